#include "machine/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buf.h"
#include "base/vec.h"

static const char HELPER[] = "inquest-snapshot";

struct recording {
	pid_t pid;
	int fd;
	struct buf output;
};

char *recording_helper_path(void)
{
	char self[PATH_MAX];
	ssize_t len = readlink("/proc/self/exe", self, sizeof(self));
	const char *slash = len > 0 ? memrchr(self, '/', (size_t)len) : NULL;

	if (slash) {
		char *path = xasprintf("%.*s/%s", (int)(slash - self), self, HELPER);

		if (access(path, X_OK) == 0)
			return path;
		free(path);
	}
	return xstrdup(HELPER);
}

/* In a process group of its own, so that a Ctrl-C meant for a job does not cost its snapshot. */
static int spawn(pid_t *pid, char **argv, int output)
{
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	sigset_t none;

	sigemptyset(&none);
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
	posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
	int problem = posix_spawnp(pid, argv[0], &files, &attributes, argv, environ);
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&files);
	return problem;
}

struct recording *recording_start(const char *const *arguments, struct error *err)
{
	struct recording *recording = NULL;
	VEC(char *) argv = {0};
	int ends[2];
	pid_t pid;

	if (pipe2(ends, O_CLOEXEC) != 0) {
		error_errno(err, "cannot start '%s'", HELPER);
		return NULL;
	}
	vec_push(&argv, recording_helper_path());
	for (; arguments && *arguments; arguments++)
		vec_push(&argv, (char *)*arguments);
	vec_push(&argv, NULL);
	if ((errno = spawn(&pid, argv.items, ends[1])) != 0) {
		error_errno(err, "cannot start '%s'", argv.items[0]);
		close(ends[0]);
	} else {
		fcntl(ends[0], F_SETFL, O_NONBLOCK);
		recording = xmalloc(sizeof(*recording));
		*recording = (struct recording){.pid = pid, .fd = ends[0]};
	}
	close(ends[1]);
	free(argv.items[0]);
	vec_release(&argv);
	return recording;
}

bool recording_step(struct recording *recording)
{
	enum { CHUNK = 1 << 16 };
	struct buf *output = &recording->output;

	while (output->len <= SNAPSHOT_MAX_BYTES) {
		ssize_t got = read(recording->fd, buf_reserve(output, CHUNK), CHUNK);

		if (got <= 0)
			return got == 0 || (errno != EAGAIN && errno != EINTR);
		buf_set_len(output, output->len + (size_t)got);
	}
	return true;
}

struct snapshot *recording_finish(struct recording *recording, struct error *err)
{
	struct pollfd waiting = {.fd = recording->fd, .events = POLLIN};
	struct snapshot *snapshot = NULL;

	while (!recording_step(recording))
		poll(&waiting, 1, -1);
	if (!recording->output.len)
		error_set(err, "'%s' recorded nothing; run 'inquest snapshot' to see why", HELPER);
	else
		snapshot = snapshot_parse(HELPER, buf_span(&recording->output), err);
	if (snapshot)
		snapshot->name = arena_printf(&snapshot->arena, "%s.snapshot.json",
		                              snapshot->host ? snapshot->host : "machine");
	recording_cancel(recording);
	return snapshot;
}

void recording_cancel(struct recording *recording)
{
	if (!recording)
		return;
	close(recording->fd);
	kill(-recording->pid, SIGTERM);
	kill(recording->pid, SIGKILL);
	while (waitpid(recording->pid, NULL, 0) < 0 && errno == EINTR)
		continue;
	buf_release(&recording->output);
	free(recording);
}
