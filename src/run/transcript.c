#include "run/transcript.h"

#include <errno.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "incident/run_folder.h"
#include "run/excerpt.h"

enum { MOST_FOR_A_JOB = 64 << 20, MOST_FOR_A_TASK = 32 << 20, LEAST_FOR_A_TASK = 2 << 20 };
enum { LONGEST_HELD = 1 << 16, OUR_STREAM = TRANSCRIPT_STREAMS, READER_PATIENCE_MS = 10000 };

static size_t limit_for(int tasks)
{
	size_t limit = (size_t)MIN(MAX(MOST_FOR_A_JOB / tasks, LEAST_FOR_A_TASK), MOST_FOR_A_TASK);
	struct rlimit file_size;

	getrlimit(RLIMIT_FSIZE, &file_size);
	return MIN(limit, file_size.rlim_cur);
}

/* It is a file, so that the analyst can follow it like any growing log. */
static void map_text(struct transcript *transcript, size_t limit)
{
	/* RHEL 7 has the system call, but its glibc has no function for it. */
	int fd = limit >= 2 * (size_t)SHORTEST_EXCERPT
	                 ? (int)syscall(SYS_memfd_create, "transcript", MFD_CLOEXEC)
	                 : -1;
	char *text = mmap(NULL, limit, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);

	if (text == MAP_FAILED) {
		close(fd);
		return;
	}
	transcript->text_fd = fd;
	transcript->text = text;
	transcript->limit = limit;
}

void transcript_init(struct transcript *transcript, int log_fd, int tasks)
{
	struct progress *progress = mmap(NULL, sizeof(*progress), PROT_READ | PROT_WRITE,
	                                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	if (progress == MAP_FAILED)
		die_out_of_memory();
	progress->last_output = clock_milliseconds();
	*transcript = (struct transcript){.progress = progress,
	                                  .text_fd = -1,
	                                  .reader = -1,
	                                  .late_at = {.edition = 1},
	                                  .open_line = -1};
	map_text(transcript, limit_for(tasks));
	log_file_init(&transcript->file, log_fd);
}

static struct span text_of(const struct transcript *transcript)
{
	return (struct span){transcript->limit ? transcript->text : "", transcript->len};
}

static bool wake_reader(const struct transcript *transcript)
{
	return send(transcript->reader, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL) == 1;
}

/* No line should go before it has been read. Only a flood outruns the analyst; if that is stuck,
 * the job waits for it once. */
static void wait_for_reader(struct transcript *transcript)
{
	const struct progress *progress = transcript->progress;
	int64_t deadline = clock_milliseconds() + READER_PATIENCE_MS;

	if (bookmark_equal(progress->read, transcript->late_at) || !wake_reader(transcript))
		return;
	while (!progress->busy && !bookmark_equal(progress->read, progress->end)) {
		if (clock_milliseconds() >= deadline) {
			transcript->late_at = progress->read;
			return;
		}
		poll(NULL, 0, 1);
	}
}

static void shorten(struct transcript *transcript)
{
	struct progress *progress = transcript->progress;

	wait_for_reader(transcript);
	struct bookmark end = progress->end;
	struct bookmark failure = progress->failure;
	if (failure.edition == end.edition)
		transcript->failure = failure.offset;
	progress->end = (struct bookmark){end.edition + 1, 0};
	transcript->len = excerpt_make(transcript->text, transcript->len, transcript->limit / 2,
	                               &transcript->failure);
	(void)!ftruncate(transcript->text_fd, (off_t)transcript->len);
	progress->end = (struct bookmark){end.edition + 2, (uint32_t)transcript->len};
	log_file_empty(&transcript->file);
	wake_reader(transcript);
}

static void append(struct transcript *transcript, struct span bytes)
{
	while (bytes.len && transcript->limit) {
		if (transcript->len == transcript->limit)
			shorten(transcript);
		ssize_t written = pwrite(transcript->text_fd, bytes.at,
		                         MIN(bytes.len, transcript->limit - transcript->len),
		                         (off_t)transcript->len);
		struct bookmark end = transcript->progress->end;

		if (written <= 0)
			break;
		transcript->len += (size_t)written;
		transcript->progress->end =
			(struct bookmark){end.edition, (uint32_t)transcript->len};
		bytes = span_skip(bytes, (size_t)written);
	}
	log_file_update(&transcript->file, text_of(transcript));
}

static void append_from(struct transcript *transcript, int stream, struct span bytes)
{
	if (!bytes.len)
		return;
	if (transcript->open_line >= 0 && transcript->open_line != stream)
		append(transcript, span_of("\n"));
	append(transcript, bytes);
	transcript->open_line = bytes.at[bytes.len - 1] == '\n' ? -1 : stream;
}

void transcript_add(struct transcript *transcript, int stream, struct span bytes)
{
	struct buf *held = &transcript->held[stream];
	size_t whole = bytes.len;

	transcript->progress->last_output = clock_milliseconds();
	while (whole && bytes.at[whole - 1] != '\n' && bytes.at[whole - 1] != '\r')
		whole--;
	if (held->len + bytes.len - whole > LONGEST_HELD)
		whole = bytes.len;
	if (whole && held->len) {
		buf_add(held, bytes.at, whole);
		append_from(transcript, stream, buf_span(held));
		buf_clear(held);
	} else {
		append_from(transcript, stream, span_head(bytes, whole));
	}
	buf_add_span(held, span_skip(bytes, whole));
}

void transcript_word_remark(struct buf *line, const char *format, va_list args)
{
	buf_adds(line, RUN_REMARK);
	buf_vaddf(line, format, args);
	buf_addc(line, '\n');
}

void transcript_remark(struct transcript *transcript, const char *format, ...)
{
	struct buf line = {0};
	va_list args;

	va_start(args, format);
	transcript_word_remark(&line, format, args);
	va_end(args);
	append_from(transcript, OUR_STREAM, buf_span(&line));
	buf_release(&line);
}

bool transcript_take_remarks(struct transcript *transcript)
{
	char lines[4096];
	ssize_t got;

	while ((got = recv(transcript->reader, lines, sizeof(lines), MSG_DONTWAIT)) > 0)
		append_from(transcript, OUR_STREAM, (struct span){lines, (size_t)got});
	return got < 0 && (errno == EAGAIN || errno == EINTR);
}

void transcript_check_room(struct transcript *transcript)
{
	log_file_check_room(&transcript->file);
	log_file_update(&transcript->file, text_of(transcript));
}

void transcript_end(struct transcript *transcript, const char *last_line)
{
	for (int stream = 0; stream < TRANSCRIPT_STREAMS; stream++)
		append_from(transcript, stream, buf_span(&transcript->held[stream]));
	transcript_remark(transcript, "%s", last_line);
	transcript->progress->on_disk = transcript->file.len == transcript->len;
	transcript->progress->ended_at = clock_milliseconds();
	transcript->progress->ended = true;
}

void transcript_release(struct transcript *transcript)
{
	for (int stream = 0; stream < TRANSCRIPT_STREAMS; stream++)
		buf_release(&transcript->held[stream]);
	if (transcript->limit) {
		munmap(transcript->text, transcript->limit);
		close(transcript->text_fd);
	}
	munmap(transcript->progress, sizeof(*transcript->progress));
}
