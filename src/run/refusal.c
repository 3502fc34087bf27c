#include "run/refusal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/file.h"

enum { LONGEST_STATUS = 1 << 20, READ_SIZE = 1 << 20 };

/* Python does, and when it is unbuffered it takes a write that would block for a success. */
static bool ignores_sigpipe(pid_t job)
{
	static const char field[] = "\nSigIgn:";
	char *path = xasprintf("/proc/%d/status", job);
	struct buf status = {0};
	struct error ignored;

	file_read(path, LONGEST_STATUS, &status, &ignored);
	const char *mask = strstr(buf_str(&status), field);
	bool ignores = mask && strtoull(mask + strlen(field), NULL, 16) >> (SIGPIPE - 1) & 1;
	buf_release(&status);
	free(path);
	return ignores;
}

static ssize_t take_all(const struct job_pipe *pipe, struct buf *accepted)
{
	ssize_t got = read(pipe->ours, buf_reserve(accepted, READ_SIZE), READ_SIZE);

	buf_set_len(accepted, accepted->len + (size_t)MAX(got, 0));
	return got;
}

static bool was_woken(const struct refusal *refusal)
{
	return epoll_wait(refusal->attempts, &(struct epoll_event){0}, 1, 0) == 1;
}

/* A pipe of one page takes a write of a page only when it is empty, so the plug is all it holds. */
static void plug(struct refusal *refusal, const struct job_pipe *pipe, struct buf *accepted)
{
	size_t page = (size_t)getpagesize();
	char *filling = xcalloc(1, page);

	/* A writer that filled the pipe to the brim has been turned away already. */
	do
		refusal->noticed |= take_all(pipe, accepted) == fcntl(pipe->ours, F_GETPIPE_SZ);
	while ((fcntl(pipe->ours, F_SETPIPE_SZ, (int)page) < 0 && errno == EBUSY) ||
	       (write(pipe->theirs, filling, page) < 0 && errno == EAGAIN));
	was_woken(refusal);
	free(filling);
}

static void unplug(struct refusal *refusal, const struct job_pipe *pipe)
{
	size_t page = (size_t)getpagesize();
	char *filling = xmalloc(page);

	refusal->noticed |= was_woken(refusal);
	(void)!read(pipe->ours, filling, page);
	free(filling);
}

void refusal_begin(struct refusal *refusal, struct job_pipe *pipe, pid_t job, struct buf *accepted)
{
	if (ignores_sigpipe(job)) {
		refusal->how = REFUSING_CLOSED;
		take_all(pipe, accepted);
		close(pipe->ours);
		pipe->ours = -1;
		return;
	}
	refusal->how = REFUSING_FULL;
	refusal->flags = fcntl(pipe->theirs, F_GETFL);
	refusal->size = fcntl(pipe->theirs, F_GETPIPE_SZ);
	refusal->attempts = epoll_create1(EPOLL_CLOEXEC);
	epoll_ctl(refusal->attempts, EPOLL_CTL_ADD, pipe->ours,
	          &(struct epoll_event){.events = EPOLLIN | EPOLLET});
	fcntl(pipe->theirs, F_SETFL, refusal->flags | O_NONBLOCK);
	plug(refusal, pipe, accepted);
}

void refusal_renew(struct refusal *refusal, const struct job_pipe *pipe, struct buf *accepted)
{
	if (refusal->how != REFUSING_FULL)
		return;
	fcntl(pipe->theirs, F_SETFL, refusal->flags | O_NONBLOCK);
	unplug(refusal, pipe);
	poll(&(struct pollfd){pipe->ours, POLLIN, 0}, 1, 1);
	plug(refusal, pipe, accepted);
}

void refusal_end(struct refusal *refusal, struct job_pipe *pipe)
{
	if (refusal->how == REFUSING_CLOSED) {
		char *path = xasprintf("/proc/self/fd/%d", pipe->theirs);

		pipe->ours = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
		free(path);
	} else if (refusal->how == REFUSING_FULL) {
		fcntl(pipe->theirs, F_SETFL, refusal->flags);
		unplug(refusal, pipe);
		fcntl(pipe->ours, F_SETPIPE_SZ, refusal->size);
		close(refusal->attempts);
	}
	refusal->how = NOT_REFUSING;
}
