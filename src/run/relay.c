#include "run/relay.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "run/channel.h"
#include "run/memory_limit.h"
#include "run/signals.h"

enum { TICK_MS = 1000, STRAGGLER_MS = 200, STALLED_READER_MS = 1000, INHERITED_FDS = 1024 };
enum {
	STATUS_OUTPUT_LOST = 1,
	STATUS_STALLED = 124,
	STATUS_CANNOT_RUN = 126,
	STATUS_NOT_FOUND = 127
};

struct relay {
	struct channel channels[TRANSCRIPT_STREAMS];
	int count;
	bool merged; /* the first channel carries stderr too */
	bool stdout_closed;
	struct transcript *awaits_remarks; /* NULL once none can come */
};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define each_channel(channel, relay)                                                               \
	for (struct channel *channel = (relay)->channels;                                          \
	     channel < (relay)->channels + (relay)->count; channel++)
// NOLINTEND(bugprone-macro-parentheses)

/* The job finds such a stream closed, and a write of ours to it fails. */
static void put_placeholder(int stream)
{
	int null = open("/dev/null", O_RDONLY | O_CLOEXEC);

	if (null != stream) {
		dup3(null, stream, O_CLOEXEC);
		close(null);
	}
}

void relay_reserve_streams(void)
{
	for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
		if (fcntl(stream, F_GETFD) < 0)
			put_placeholder(stream);
}

static bool outputs_are_one(void)
{
	struct stat out;
	struct stat err;

	return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 &&
	       out.st_dev == err.st_dev && out.st_ino == err.st_ino;
}

static bool open_channels(struct relay *relay, struct transcript *transcript)
{
	for (int output = STDOUT_FILENO; output <= STDERR_FILENO; output++) {
		if (!channel_is_needed(output))
			continue;
		relay->merged = relay->count && outputs_are_one();
		if (!relay->merged &&
		    !channel_open(&relay->channels[relay->count++], output, transcript))
			return false;
	}
	return true;
}

static _Noreturn void be_the_job(struct relay *relay, char **command, int report)
{
	each_channel (channel, relay)
		dup2(channel->pipe.theirs, channel->output);
	if (relay->merged)
		dup2(STDOUT_FILENO, STDERR_FILENO);
	prctl(PR_SET_PDEATHSIG, SIGKILL); /* the one signal that cannot be passed on */
	signals_restore();
	execvp(command[0], command);
	int problem = errno;
	(void)!write(report, &problem, sizeof(problem));
	_exit(STATUS_NOT_FOUND);
}

/* Returns -1 with errno set when the command did not start. */
static pid_t start(struct relay *relay, char **command, struct transcript *transcript)
{
	int problem = 0;
	int report[2];

	if (!open_channels(relay, transcript) || pipe2(report, O_CLOEXEC) != 0)
		return -1;
	pid_t job = fork();
	if (job == 0)
		be_the_job(relay, command, report[1]);
	if (job < 0)
		problem = errno;
	close(report[1]);
	each_channel (channel, relay)
		channel_job_started(channel, job);
	put_placeholder(STDIN_FILENO);
	if (read(report[0], &problem, sizeof(problem)) > 0)
		waitpid(job, NULL, 0);
	close(report[0]);
	errno = problem;
	return problem ? -1 : job;
}

/* Waits up to that long for output or wake, and returns the bytes that came. */
static size_t copy_some(struct relay *relay, int wake, int milliseconds)
{
	enum { WAKE, REMARKS, FIRST_CHANNEL };
	struct pollfd polls[FIRST_CHANNEL + TRANSCRIPT_STREAMS * CHANNEL_POLLS] = {
		[WAKE] = {wake, POLLIN, 0},
		[REMARKS] = {relay->awaits_remarks ? relay->awaits_remarks->reader : -1, POLLIN,
	                     0}};
	struct pollfd *next = polls + FIRST_CHANNEL;
	size_t copied = 0;
	char wakings[64];

	each_channel (channel, relay) {
		channel_prepare(channel, next, &milliseconds);
		next += CHANNEL_POLLS;
	}
	if (poll(polls, (nfds_t)(next - polls), milliseconds) < 0)
		return 0;
	if (polls[WAKE].revents)
		(void)!read(wake, wakings, sizeof(wakings));
	if (polls[REMARKS].revents && !transcript_take_remarks(relay->awaits_remarks))
		relay->awaits_remarks = NULL;
	next = polls + FIRST_CHANNEL;
	each_channel (channel, relay) {
		copied += channel_step(channel, next);
		next += CHANNEL_POLLS;
	}
	return copied;
}

/* Its reader is waiting for that. Our stderr stays, for the verdict. */
static void close_stdout_after_job(struct relay *relay)
{
	const struct channel *first = relay->channels;

	if (relay->stdout_closed || first->output != STDOUT_FILENO || channel_is_open(first) ||
	    first->refusal.how)
		return;
	put_placeholder(STDOUT_FILENO);
	relay->stdout_closed = true;
}

/* Each write that has to wake us costs the job time, so a flood of small ones is left to gather for
 * a moment. The odd line still goes through at once. The moment grows only while it gathers much,
 * which it does not when the job waits for an answer, and stays well short of filling the pipe. */
static void let_flood_gather(size_t copied)
{
	enum { MUCH = 1024, SMALL = CHANNEL_CHUNK / 8, ENOUGH = CHANNEL_CHUNK / 4 };
	enum { WAKINGS_IN_A_FLOOD = 20, SAME_FLOOD_MS = 3, SHORT_PAUSE_MS = 2, LONG_PAUSE_MS = 10 };
	static int64_t last;
	static int wakings, pause_ms;

	wakings = copied && copied < SMALL && clock_milliseconds() - last < SAME_FLOOD_MS
	                  ? MIN(wakings + 1, WAKINGS_IN_A_FLOOD)
	                  : 0;
	if (pause_ms && copied >= MUCH)
		pause_ms = MIN(pause_ms * ENOUGH / (int)copied, LONG_PAUSE_MS);
	else
		pause_ms = wakings == WAKINGS_IN_A_FLOOD ? SHORT_PAUSE_MS : 0;
	if (pause_ms)
		poll(NULL, 0, pause_ms);
	last = clock_milliseconds();
}

static bool copy_sizes(struct relay *relay)
{
	bool changed = false;

	each_channel (channel, relay)
		changed |= channel_copy_size(channel);
	return changed;
}

/* Returns the job's status. */
static int follow(struct relay *relay, pid_t job, char **command, struct transcript *transcript)
{
	int wake = signals_follow(job, command);
	int64_t next_tick = 0;
	struct memory_limit memory;
	int status;

	transcript->progress->job = job;
	memory_limit_find(&memory);
	while (!signals_job_ended(&status)) {
		if (signals_take(SIGWINCH) && copy_sizes(relay))
			kill(job, SIGWINCH); /* its own copy came before the new size */
		if (clock_milliseconds() >= next_tick) {
			transcript_check_room(transcript);
			memory_limit_check(&memory, transcript);
			next_tick = clock_milliseconds() + TICK_MS;
		}
		let_flood_gather(copy_some(relay, wake, TICK_MS));
		close_stdout_after_job(relay);
		if (signals_came(SIGTERM))
			transcript->progress->told_to_stop = true;
	}
	memory_limit_release(&memory);
	return status;
}

static bool any_open(struct relay *relay)
{
	each_channel (channel, relay)
		if (channel_is_open(channel))
			return true;
	return false;
}

/* Gives the processes that the job left behind a moment for their last words. */
static void take_last_words(struct relay *relay)
{
	int64_t deadline = clock_milliseconds() + STRAGGLER_MS;

	each_channel (channel, relay)
		channel_job_ended(channel);
	while (any_open(relay) && clock_milliseconds() < deadline)
		copy_some(relay, -1, (int)(deadline - clock_milliseconds()) + 1);
	each_channel (channel, relay)
		channel_take_rest(channel);
}

static int take_request_to_stop(void)
{
	static const int requests[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
	int taken = 0;

	for (size_t i = 0; i < ARRAY_SIZE(requests); i++)
		if (signals_take(requests[i]))
			taken = requests[i];
	return taken;
}

/* Waits for the slowest reader, as the job would have. One that has stalled is given up after a
 * signal that would have ended that wait, which is then returned. */
static int deliver_rest(struct relay *relay, int stop)
{
	int64_t moved_at = clock_milliseconds();

	for (bool waiting = true; waiting;) {
		waiting = false;
		each_channel (channel, relay) {
			if (channel->backlog.len && channel_deliver(channel, STRAGGLER_MS))
				moved_at = clock_milliseconds();
			waiting |= channel->backlog.len > 0;
		}
		close_stdout_after_job(relay);
		stop = stop ? stop : take_request_to_stop();
		if (waiting && stop && clock_milliseconds() - moved_at > STALLED_READER_MS)
			return stop;
	}
	return 0;
}

/* A daemon that the job started must not die of SIGPIPE because we are done. Each stream has a
 * process of its own, which holds nothing else open. */
static void serve_stragglers(const struct channel *channel)
{
	if (channel->pipe.ours < 0 || fork() != 0)
		return;
	struct relay relay = {.channels = {*channel}, .count = 1};
	relay.channels[0].transcript = NULL;
	for (int fd = 0; fd < INHERITED_FDS; fd++)
		if (fd != channel->pipe.ours && fd != channel->output)
			close(fd);
	while (relay.channels[0].pipe.ours >= 0 || (any_open(&relay) && !relay.channels[0].error))
		copy_some(&relay, -1, TICK_MS);
	_exit(0);
}

static void finish(struct relay *relay, struct ending *ending)
{
	int status = ending->job_status;
	int stop = WIFSIGNALED(status) && signals_take(WTERMSIG(status)) ? WTERMSIG(status) : 0;

	take_request_to_stop(); /* the job has dealt with those */
	take_last_words(relay);
	int stopped_by = deliver_rest(relay, stop);
	ending->status = stopped_by ? W_EXITCODE(0, stopped_by) : status;
	each_channel (channel, relay) {
		if (channel->reported_error)
			ending->output_error = channel->reported_error;
		if (channel->lost && !channel->refusal.noticed && ending->status == 0)
			ending->status = W_EXITCODE(STATUS_OUTPUT_LOST, 0);
		if (!stopped_by)
			serve_stragglers(channel);
	}
	put_placeholder(STDOUT_FILENO);
}

/* A job that we ended has not succeeded, whatever its handler says. */
static void end_stall(struct transcript *transcript, struct ending *ending)
{
	const struct progress *progress = transcript->progress;

	transcript_take_remarks(transcript);
	if (progress->stall == STALL_ENDED_BY_US)
		ending->status = W_EXITCODE(STATUS_STALLED, 0);
	else if (progress->stall == STALL_STANDS && ending->job_status == 0 &&
	         !progress->told_to_stop)
		transcript_remark(transcript, STALL_PASSED);
}

bool relay_job(char **command, struct transcript *transcript, struct ending *ending,
               struct error *err)
{
	struct relay relay = {.awaits_remarks = transcript};
	pid_t job = start(&relay, command, transcript);

	*ending = (struct ending){0};
	if (job < 0) {
		ending->status =
			W_EXITCODE(errno == ENOENT ? STATUS_NOT_FOUND : STATUS_CANNOT_RUN, 0);
		error_errno(err, "cannot run '%s'", command[0]);
	} else {
		ending->job_status = follow(&relay, job, command, transcript);
		finish(&relay, ending);
		end_stall(transcript, ending);
	}
	each_channel (channel, &relay)
		channel_release(channel);
	return job >= 0;
}
