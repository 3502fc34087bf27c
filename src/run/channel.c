#include "run/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"

/* The grace lets the rest of a traceback reach the transcript. */
enum { GRACE_MS = 50, RETRY_MS = 250, LARGEST_PIPE = 1 << 20, LONGEST_BACKLOG = 16 << 20 };

static void close_end(int *fd)
{
	if (*fd >= 0)
		close(*fd);
	*fd = -1;
}

bool channel_is_needed(int output)
{
	struct pollfd reader = {output, 0, 0};
	struct stat about;

	if (fstat(output, &about) != 0 || (fcntl(output, F_GETFL) & O_ACCMODE) == O_RDONLY ||
	    (poll(&reader, 1, 0) == 1 && reader.revents & POLLERR))
		return false;
	return !S_ISCHR(about.st_mode) || isatty(output) || write(output, "", 0) == 0;
}

bool channel_copy_size(const struct channel *channel)
{
	struct winsize size, before;

	return channel->kind == TO_TERMINAL && ioctl(channel->output, TIOCGWINSZ, &size) == 0 &&
	       ioctl(channel->pipe.ours, TIOCGWINSZ, &before) == 0 &&
	       memcmp(&size, &before, sizeof(size)) != 0 &&
	       ioctl(channel->pipe.ours, TIOCSWINSZ, &size) == 0;
}

static bool open_terminal(struct channel *channel)
{
	struct job_pipe *ends = &channel->pipe;
	struct termios modes;

	if (tcgetattr(channel->output, &modes) != 0 ||
	    (ends->ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) < 0)
		return false;
	const char *name = unlockpt(ends->ours) == 0 ? ptsname(ends->ours) : NULL;
	if (!name || (ends->theirs = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC)) < 0) {
		close_end(&ends->ours);
		return false;
	}
	modes.c_oflag &= ~(tcflag_t)OPOST; /* the real terminal will do that */
	tcsetattr(ends->theirs, TCSANOW, &modes);
	channel->kind = TO_TERMINAL;
	channel_copy_size(channel);
	return true;
}

static bool open_pipe(struct channel *channel)
{
	struct statfs system;
	struct stat about;
	int ends[2];

	if (fstat(channel->output, &about) != 0 || pipe2(ends, O_CLOEXEC) != 0)
		return false;
	channel->pipe = (struct job_pipe){ends[0], ends[1]};
	if (!S_ISFIFO(about.st_mode) && !S_ISSOCK(about.st_mode) && !isatty(channel->output))
		channel->kind = TO_FILE;
	else if (fstatfs(channel->output, &system) == 0 && system.f_type == PIPEFS_MAGIC)
		channel->kind = TO_PIPE;
	else
		channel->kind = TO_OTHER_READER;
	return true;
}

bool channel_open(struct channel *channel, int output, struct transcript *transcript)
{
	*channel = (struct channel){.output = output, .pipe = {-1, -1}, .transcript = transcript};
	return (open_terminal(channel) || open_pipe(channel)) &&
	       fcntl(channel->pipe.ours, F_SETFL, O_NONBLOCK) == 0;
}

void channel_job_started(struct channel *channel, pid_t job)
{
	channel->job = job;
	/* A reader waits for the stream's end. A file does not, and may need a refusal. */
	if (channel->kind != TO_FILE)
		close_end(&channel->pipe.theirs);
}

void channel_job_ended(struct channel *channel)
{
	refusal_end(&channel->refusal, &channel->pipe);
	close_end(&channel->pipe.theirs);
}

bool channel_is_open(const struct channel *channel)
{
	return channel->pipe.ours >= 0 || channel->backlog.len;
}

/* Copies the end of the backlog to the transcript. */
static void record_from(struct channel *channel, size_t offset)
{
	if (channel->transcript && channel->backlog.len > offset)
		transcript_add(channel->transcript, channel->output - STDOUT_FILENO,
		               span_skip(buf_span(&channel->backlog), offset));
}

static size_t take(struct channel *channel)
{
	struct buf *backlog = &channel->backlog;
	size_t before = backlog->len;

	if (channel->pipe.ours < 0)
		return 0;
	ssize_t got = read(channel->pipe.ours, buf_reserve(backlog, CHANNEL_CHUNK), CHANNEL_CHUNK);
	if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
		close_end(&channel->pipe.ours);
	buf_set_len(backlog, before + (size_t)MAX(got, 0));
	record_from(channel, before);
	return backlog->len - before;
}

void channel_take_rest(struct channel *channel)
{
	for (size_t total = 0, got = 1; got && total < LARGEST_PIPE; total += got)
		got = take(channel);
}

/* The job's next write then fails as it would have. */
static void reader_has_gone(struct channel *channel)
{
	take(channel);
	close_end(&channel->pipe.ours);
	buf_clear(&channel->backlog);
}

/* A reader that is ready takes this much at once, and with no other writer's bytes inside it. */
static struct span next_lines(struct span bytes)
{
	const char *end = bytes.len > PIPE_BUF ? memrchr(bytes.at, '\n', PIPE_BUF) : NULL;

	return end ? span_between(bytes.at, end + 1) : span_head(bytes, PIPE_BUF);
}

static bool is_ready(int output, int milliseconds)
{
	return poll(&(struct pollfd){output, POLLOUT, 0}, 1, milliseconds) == 1;
}

/* Writes what the output takes now. Returns the errno of a failure, or 0. */
static int write_backlog(struct channel *channel)
{
	struct span rest = buf_span(&channel->backlog);
	bool to_file = channel->kind == TO_FILE;
	int error = 0;

	while (rest.len && (to_file || is_ready(channel->output, 0))) {
		struct span part = to_file ? rest : next_lines(rest);
		ssize_t sent = write(channel->output, part.at, part.len);

		if (sent < 0) {
			error = errno == EINTR || errno == EAGAIN ? 0 : errno;
			break;
		}
		rest = span_skip(rest, (size_t)sent);
	}
	if (channel->backlog.len)
		memmove(channel->backlog.data, rest.at, rest.len);
	buf_set_len(&channel->backlog, rest.len);
	return error;
}

static void pass_on(struct channel *channel)
{
	int error = write_backlog(channel);

	if (error && channel->kind != TO_FILE) {
		reader_has_gone(channel);
		return;
	}
	if (error && !channel->error) {
		channel->retry_at = clock_milliseconds() + GRACE_MS;
		if (channel->transcript) {
			log_file_give_up(&channel->transcript->file);
			error = write_backlog(channel);
		}
	}
	channel->error = error;
}

static void report_error(struct channel *channel)
{
	channel->reported_error = channel->error;
	if (channel->transcript)
		transcript_remark(channel->transcript, "cannot write the job's output: %s",
		                  strerror(channel->error));
}

static void lose_backlog(struct channel *channel)
{
	if (!channel->reported_error)
		report_error(channel);
	channel->lost = true;
	buf_clear(&channel->backlog);
}

static void try_file_again(struct channel *channel)
{
	pass_on(channel);
	channel->retry_at = clock_milliseconds() + RETRY_MS;
	size_t before = channel->backlog.len;
	if (!channel->error) {
		refusal_end(&channel->refusal, &channel->pipe);
		return;
	}
	if (channel->refusal.how)
		refusal_renew(&channel->refusal, &channel->pipe, &channel->backlog);
	else if (channel->pipe.theirs >= 0)
		refusal_begin(&channel->refusal, &channel->pipe, channel->job, &channel->backlog);
	record_from(channel, before);
	/* Again after more output, so that it stands next to whatever the job makes of the error.
	 */
	if (!channel->reported_error || channel->backlog.len > before)
		report_error(channel);
	if (channel->backlog.len > LONGEST_BACKLOG)
		lose_backlog(channel);
}

void channel_prepare(const struct channel *channel, struct pollfd polls[CHANNEL_POLLS],
                     int *milliseconds)
{
	bool waits = channel->backlog.len && !channel->error;
	/* Another reader may yet open a named pipe. */
	bool watched = channel->kind == TO_PIPE && channel->pipe.ours >= 0;

	polls[0] =
		(struct pollfd){waits || channel->refusal.how ? -1 : channel->pipe.ours, POLLIN, 0};
	polls[1] = (struct pollfd){waits || watched ? channel->output : -1, waits ? POLLOUT : 0, 0};
	if (channel->error)
		*milliseconds =
			(int)MIN(*milliseconds, MAX(channel->retry_at - clock_milliseconds(), 0));
}

size_t channel_step(struct channel *channel, const struct pollfd polls[CHANNEL_POLLS])
{
	size_t taken = polls[0].revents ? take(channel) : 0;

	if (channel->kind == TO_PIPE && polls[1].revents & POLLERR)
		reader_has_gone(channel);
	else if (!channel->error)
		pass_on(channel);
	else if (clock_milliseconds() >= channel->retry_at ||
	         (!channel->refusal.how && channel->backlog.len > CHANNEL_CHUNK))
		try_file_again(channel);
	return taken;
}

bool channel_deliver(struct channel *channel, int milliseconds)
{
	size_t before = channel->backlog.len;

	if (is_ready(channel->output, milliseconds))
		pass_on(channel);
	if (channel->error)
		lose_backlog(channel);
	return channel->backlog.len < before;
}

void channel_release(struct channel *channel)
{
	close_end(&channel->pipe.ours);
	close_end(&channel->pipe.theirs);
	buf_release(&channel->backlog);
}
