/* Makes a job's writes to a pipe fail, as they would to the full disk behind it, and later succeed
 * again. A pipe cannot say ENOSPC, and closing it kills with SIGPIPE a job that would have lived.
 * So unless the job ignores that signal, its end is made non-blocking and the pipe is kept full. */
#ifndef RUN_REFUSAL_H
#define RUN_REFUSAL_H

#include <sys/types.h>

#include "base/buf.h"

struct job_pipe {
	int ours;   /* the end that we read, without blocking; -1 while it is closed */
	int theirs; /* shares its flags with the end that the job writes; or -1 */
};

/* All zeroes is no refusal. */
struct refusal {
	enum { NOT_REFUSING, REFUSING_CLOSED, REFUSING_FULL } how;
	bool noticed;    /* the job is known to have had a write fail */
	int flags, size; /* of the pipe before */
	int attempts;    /* an epoll that a failed write wakes */
};

/* What the job had already written is added to accepted, here and in refusal_renew. */
void refusal_begin(struct refusal *refusal, struct job_pipe *pipe, pid_t job, struct buf *accepted);
/* Call this now and then: it lets a write through that waits instead of failing. */
void refusal_renew(struct refusal *refusal, const struct job_pipe *pipe, struct buf *accepted);
void refusal_end(struct refusal *refusal, struct job_pipe *pipe);

#endif
