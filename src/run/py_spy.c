#include "run/py_spy.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { CHUNK = 4096, LONGEST_DUMP = 1 << 20 };

static pid_t start(pid_t target, int output)
{
	char number[16];
	char *const command[] = {(char[]){"py-spy"},
	                         (char[]){"dump"},
	                         (char[]){"--nonblocking"},
	                         (char[]){"--full-filenames"},
	                         (char[]){"--pid"},
	                         number,
	                         NULL};
	posix_spawn_file_actions_t actions;
	pid_t spy;

	snprintf(number, sizeof(number), "%d", target);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
	posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
	int problem = posix_spawnp(&spy, command[0], &actions, NULL, command, environ);
	posix_spawn_file_actions_destroy(&actions);
	return problem ? -1 : spy;
}

/* Returns whether it came to the end. */
static bool read_until(int fd, int64_t deadline, struct buf *out)
{
	while (out->len < LONGEST_DUMP && poll(&(struct pollfd){fd, POLLIN, 0}, 1,
	                                       (int)MAX(deadline - clock_milliseconds(), 0)) == 1) {
		ssize_t got = read(fd, buf_reserve(out, CHUNK), CHUNK);

		if (got <= 0)
			return got == 0;
		buf_set_len(out, out->len + (size_t)got);
	}
	return false;
}

bool py_spy_dump(pid_t pid, int64_t deadline, struct buf *out)
{
	int status = -1;
	int ends[2];

	buf_clear(out);
	if (clock_milliseconds() >= deadline || pipe2(ends, O_CLOEXEC) != 0)
		return false;
	pid_t spy = start(pid, ends[1]);
	close(ends[1]);
	if (spy > 0) {
		bool done = read_until(ends[0], deadline, out);

		if (!done)
			kill(spy, SIGKILL);
		/* One that reads a process in a hung file system may not die at once. */
		waitpid(spy, &status, done ? 0 : WNOHANG);
	}
	close(ends[0]);
	return status == 0 && out->len;
}
