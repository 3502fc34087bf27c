#include "run/silence.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/regex.h"
#include "incident/run_folder.h"

enum { MOST_READ = 1 << 16, BEATS_IN_A_STALL = 10, LONGEST_PERIOD_MS = 30000 };

void silence_init(struct silence *silence, const struct transcript *transcript, struct kb *kb,
                  struct evidence *evidence, int64_t stall_ms)
{
	*silence = (struct silence){
		.transcript = transcript,
		.last_output = transcript->progress->last_output,
		.pulse_path = evidence->task->count > 1 ? evidence_path(evidence, ".pulse") : NULL,
		.period = MIN(stall_ms / BEATS_IN_A_STALL, LONGEST_PERIOD_MS),
		.owes_a_beat = true};
	mark_table_init(&silence->marks, kb);
}

static bool is_news(struct silence *silence, struct span line)
{
	if (!span_trim(line).len || span_starts(line, RUN_REMARK))
		return false;
	const struct regex *match = mark_match(&silence->marks, MARK_WAIT, line);
	if (!match)
		return true;
	uint64_t wait = span_hash(regex_named(match, "wait"), 0);
	for (size_t i = 0; i < MIN(silence->wait_count, REMEMBERED_WAITS); i++) {
		if (silence->waits[i] == wait) {
			silence->repeats = true;
			return false;
		}
	}
	silence->waits[silence->wait_count++ % REMEMBERED_WAITS] = wait;
	return true;
}

/* From the end, so that a job at work costs one line. */
static bool holds_news(struct silence *silence, struct bookmark end)
{
	static char text[MOST_READ];
	size_t len = end.offset - silence->read.offset;

	if (end.edition != silence->read.edition || len > sizeof(text) ||
	    pread(silence->transcript->text_fd, text, len, silence->read.offset) != (ssize_t)len)
		return true;
	while (len) {
		size_t start = len;

		while (start && text[start - 1] != '\n' && text[start - 1] != '\r')
			start--;
		if (is_news(silence, (struct span){text + start, len - start}))
			return true;
		len = start ? start - 1 : 0;
	}
	return false;
}

bool silence_is_broken(struct silence *silence)
{
	int64_t last_output = silence->transcript->progress->last_output;
	struct bookmark end = silence->transcript->progress->end;
	bool grew = !bookmark_equal(end, silence->read);
	/* A row of dots is life, but the first half of a wait is not. */
	bool broken = grew ? holds_news(silence, end) : silence->within_a_line;

	silence->within_a_line = !grew && last_output != silence->last_output;
	silence->last_output = last_output;
	silence->read = end;
	silence->repeats &= !broken;
	return broken;
}

/* NFS shows a change only to those who open the file. */
static int64_t touch_pulse(const struct silence *silence, bool beat)
{
	int fd =
		open(silence->pulse_path, O_CLOEXEC | (beat ? O_WRONLY | O_CREAT : O_RDONLY), 0600);
	struct stat about;

	if (fd < 0)
		return silence->pulse;
	bool known = (!beat || futimens(fd, NULL) == 0) && fstat(fd, &about) == 0;
	close(fd);
	return known ? about.st_mtim.tv_sec * 1000 + about.st_mtim.tv_nsec / 1000000
	             : silence->pulse;
}

void silence_tell_others(struct silence *silence, bool alive)
{
	silence->owes_a_beat |= alive;
	if (!silence->pulse_path || !silence->owes_a_beat ||
	    clock_milliseconds() < silence->next_beat)
		return;
	silence->pulse = touch_pulse(silence, true);
	silence->owes_a_beat = false;
	silence->next_beat = silence->next_feel = clock_milliseconds() + silence->period;
}

bool silence_is_broken_elsewhere(struct silence *silence, bool urgent)
{
	int64_t before = silence->pulse;

	if (!silence->pulse_path || (!urgent && clock_milliseconds() < silence->next_feel))
		return false;
	silence->pulse = touch_pulse(silence, false);
	silence->next_feel = clock_milliseconds() + silence->period;
	return silence->pulse != before;
}
