/* Driver errors and OOM kills from the kernel's log. "Could not read" is kept apart from "none". */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/klog.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/vec.h"
#include "snapshot_helper/facts.h"
#include "snapshot_helper/kernel_line.h"
#include "snapshot_helper/kernel_time.h"
#include "snapshot_helper/probes.h"
#include "snapshot_helper/sysfile.h"

enum { MOST_ALIKE = 4, MOST_KILLS = 16, MOST_EVENTS = 256, LONGEST_LINE = 8192 };
enum { SYSLOG_READ_ALL = 3, SYSLOG_BUFFER_SIZE = 10, FIRST_USER_PRIORITY = 8 };

struct event {
	char *copy; /* which line points into */
	struct kernel_line line;
	int64_t time;
};

struct reading {
	VEC(struct event) events;
	int64_t now;
	int64_t since, until; /* what the log covers; either may be UNKNOWN */
	struct buf address;   /* from the first line of a message that has several */
	size_t kernel_lines;  /* that were recognised as the kernel's */
	size_t damaged;
};

static bool alike(const struct kernel_line *a, const struct kernel_line *b)
{
	return a->kind == b->kind &&
	       (a->kind == KERNEL_OOM_KILL ||
	        (a->number == b->number && span_equal(a->subject, b->subject)));
}

static void forget(struct reading *reading, struct event *event)
{
	free(event->copy);
	reading->events.len--;
	memmove(event, event + 1,
	        (size_t)(reading->events.items + reading->events.len - event) * sizeof(*event));
}

static struct event event_of(struct kernel_line line, int64_t time)
{
	struct buf copy = {0};

	buf_add_span(&copy, line.text);
	buf_add_span(&copy, line.subject);
	line.text.at = copy.data;
	line.subject.at = copy.data + line.text.len;
	return (struct event){copy.data, line, time};
}

/* Keeps the latest few of each kind, so that a storm of Xid 13 cannot push out one Xid 79. */
static void take_line(struct reading *reading, struct span text, int64_t time)
{
	struct kernel_line line = kernel_line_parse(text);
	struct event *oldest = NULL;
	size_t count = 0;

	if (reading->since == UNKNOWN)
		reading->since = time;
	if (kernel_line_opening_address(text).len) {
		buf_clear(&reading->address);
		buf_add_span(&reading->address, kernel_line_opening_address(text));
	}
	if (line.kind == KERNEL_DRIVER_ERROR && span_starts(line.text, "NVRM: fallen"))
		line.subject = buf_span(&reading->address);
	reading->damaged += line.kind == KERNEL_DAMAGED;
	if (line.kind == KERNEL_OTHER || line.kind == KERNEL_DAMAGED)
		return;
	vec_each (event, &reading->events)
		if (alike(&event->line, &line) && !count++)
			oldest = event;
	if (oldest && count == (line.kind == KERNEL_OOM_KILL ? MOST_KILLS : MOST_ALIKE))
		forget(reading, oldest);
	else if (reading->events.len == MOST_EVENTS)
		forget(reading, reading->events.items);
	vec_push(&reading->events, event_of(line, time));
}

/* The kernel stamps its lines by a clock that NTP does not correct. */
static int64_t boot_time(const struct reading *reading)
{
	struct timespec running;

	clock_gettime(CLOCK_MONOTONIC_RAW, &running);
	return reading->now - running.tv_sec;
}

/* Each read gives one record: "priority,sequence,microseconds,flags;text". */
static bool read_kmsg(struct reading *reading)
{
	int fd = open("/dev/kmsg", O_RDONLY | O_NONBLOCK);
	int64_t booted = boot_time(reading);
	char record[LONGEST_LINE];
	ssize_t got;

	if (fd < 0)
		return false;
	while ((got = read(fd, record, sizeof(record))) > 0 || (got < 0 && errno == EPIPE)) {
		struct span rest = {record, (size_t)MAX(got, 0)};
		struct span header = sysfile_split(&rest, ';');
		int64_t priority = span_number(sysfile_split(&header, ','), FIRST_USER_PRIORITY);

		sysfile_split(&header, ',');
		reading->kernel_lines++;
		if (priority < FIRST_USER_PRIORITY)
			take_line(reading, sysfile_split(&rest, '\n'),
			          booted + span_number(header, 0) / 1000000);
	}
	close(fd);
	return reading->kernel_lines > 0;
}

/* Containers often allow the system call and lack the device. */
static bool read_syslog_call(struct reading *reading)
{
	int size = klogctl(SYSLOG_BUFFER_SIZE, NULL, 0);

	if (size <= 0)
		return false;
	char *text = xmalloc((size_t)size);
	size = klogctl(SYSLOG_READ_ALL, text, size);
	for (struct span rest = {text, (size_t)MAX(size, 0)}; rest.len;) {
		struct span line = sysfile_split(&rest, '\n');

		take_line(reading, line, kernel_line_time(line, reading->now, boot_time(reading)));
	}
	free(text);
	return size > 0;
}

/* A file may be from another boot, so seconds since the boot place nothing. */
static bool read_file(struct reading *reading, const char *path, bool mixed)
{
	FILE *file = fopen(path, "r");
	char text[LONGEST_LINE];
	struct stat about;

	if (!file)
		return false;
	while (fgets(text, sizeof(text), file)) {
		struct span line = {text, strcspn(text, "\n")};
		bool tagged = span_has(line, " kernel: ");

		if (mixed && !tagged)
			continue;
		reading->kernel_lines += tagged || span_has(line, "NVRM: ") ||
		                         (span_starts(line, "[") && span_has(line, "] ")) ||
		                         kernel_line_time(line, reading->now, 0) != UNKNOWN;
		/* Most lines are of no interest, and reading a time is slow. */
		bool timed =
			reading->since == UNKNOWN || kernel_line_parse(line).kind != KERNEL_OTHER;
		take_line(reading, line,
		          timed ? kernel_line_time(line, reading->now, UNKNOWN) : UNKNOWN);
	}
	/* The system's own files are still being written. */
	if (!mixed && fstat(fileno(file), &about) == 0 && S_ISREG(about.st_mode))
		reading->until = about.st_mtime;
	fclose(file);
	errno = ENODATA;
	return reading->kernel_lines > 0 || reading->events.len > 0;
}

/* Returns where it was read, or NULL with errno set. */
static const char *read_kernel_log(struct reading *reading, const char *given)
{
	static const char *const files[] = {"/var/log/kern.log", "/var/log/messages"};

	if (given)
		return read_file(reading, given, false) ? given : NULL;
	if (read_kmsg(reading))
		return "/dev/kmsg";
	if (read_syslog_call(reading))
		return "syslog(2)";
	int refusal = errno;
	for (size_t i = 0; i < ARRAY_SIZE(files); i++)
		if (read_file(reading, files[i], true))
			return files[i];
	errno = refusal;
	return NULL;
}

static void fact_time(const char *name, int64_t time)
{
	if (time != UNKNOWN)
		fact_text(name, label_time(time).text);
}

static void record_event(const struct event *event)
{
	const struct kernel_line *line = &event->line;
	bool kill = line->kind == KERNEL_OOM_KILL;

	facts_new_row(kill ? "oom_kills" : line->kind == KERNEL_XID ? "xids" : "driver_errors");
	fact_time("time", event->time);
	if (line->subject.len)
		fact_span(kill ? "name" : "pci", line->subject);
	if (line->kind != KERNEL_DRIVER_ERROR)
		fact_number(kill ? "pid" : "code", line->number);
	fact_span("text", line->text);
}

void probe_kernel_log(const struct request *request)
{
	struct reading reading = {.now = time(NULL), .since = UNKNOWN, .until = UNKNOWN};

	facts_announce("read", request->kernel_log);
	const char *source = read_kernel_log(&reading, request->kernel_log);
	if (!source) {
		fact_gap("kernel log", "%s",
		         errno == EPERM || errno == EACCES ? "permission denied"
		         : errno == ENODATA                ? "the file holds no kernel messages"
		                                           : strerror(errno));
		return;
	}
	fact_text("kernel_log", source);
	fact_time("kernel_log_since", reading.since);
	fact_time("kernel_log_until", reading.until);
	fact_list("xids");
	fact_list("driver_errors");
	fact_list("oom_kills");
	vec_each (event, &reading.events) {
		record_event(event);
		free(event->copy);
	}
	if (reading.damaged)
		fact_gap("kernel log", "%zu of its Xid lines are cut off or damaged",
		         reading.damaged);
	buf_release(&reading.address);
	vec_release(&reading.events);
}
