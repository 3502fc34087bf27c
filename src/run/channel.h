/* One stream on its way from the job to our output and to the transcript. No step waits for the
 * output, so a slow reader of one stream holds up neither the other nor a signal. */
#ifndef RUN_CHANNEL_H
#define RUN_CHANNEL_H

#include <poll.h>

#include "run/refusal.h"
#include "run/transcript.h"

enum { CHANNEL_POLLS = 2, CHANNEL_CHUNK = 1 << 16 };

struct channel {
	int output; /* STDOUT_FILENO or STDERR_FILENO */
	enum { TO_FILE, TO_TERMINAL, TO_PIPE, TO_OTHER_READER } kind;
	struct job_pipe pipe;          /* or a pseudo-terminal */
	struct transcript *transcript; /* may be NULL */
	pid_t job;
	struct buf backlog; /* taken from the job, and not yet by the output */
	/* A file that fails, as on a full disk, is tried again until the job ends. */
	int error; /* 0 while it works */
	int64_t retry_at;
	struct refusal refusal;
	int reported_error; /* one that reached the job or lost output */
	bool lost;          /* output that the job believes written */
};

/* Whether anything could be written there. If not, the job is best given it as it is. */
bool channel_is_needed(int output);
/* Gives pipe.theirs, for the job to write to. On failure errno says why. */
bool channel_open(struct channel *channel, int output, struct transcript *transcript);
void channel_job_started(struct channel *channel, pid_t job);
/* From now on the channel closes when the last process that the job left behind lets go. */
void channel_job_ended(struct channel *channel);
bool channel_is_open(const struct channel *channel);
/* Gives a pseudo-terminal the size of the real one, and returns whether that is a new one. */
bool channel_copy_size(const struct channel *channel);

/* Fills in what to poll, and lowers *milliseconds if it needs a step sooner than that. */
void channel_prepare(const struct channel *channel, struct pollfd polls[CHANNEL_POLLS],
                     int *milliseconds);
/* Returns the bytes that it took from the job. */
size_t channel_step(struct channel *channel, const struct pollfd polls[CHANNEL_POLLS]);
/* Takes all that the job has written, however slow the output is. */
void channel_take_rest(struct channel *channel);
/* Waits that long for the output to take some of the backlog, and returns whether it did. The
 * backlog of a file that still fails is lost. */
bool channel_deliver(struct channel *channel, int milliseconds);
void channel_release(struct channel *channel);

#endif
