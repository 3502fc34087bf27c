/* How long a job has shown no life. A line that repeats a wait is none. Often only one rank prints,
 * so the tasks of a job tell each other of theirs through a file in the run's folder. */
#ifndef RUN_SILENCE_H
#define RUN_SILENCE_H

#include "run/evidence.h"
#include "run/transcript.h"
#include "scan/mark_table.h"

enum { REMEMBERED_WAITS = 64 };

struct silence {
	const struct transcript *transcript;
	struct mark_table marks;
	struct bookmark read;
	int64_t last_output;
	bool within_a_line; /* output had come at the last look, and no whole line */
	uint64_t waits[REMEMBERED_WAITS];
	size_t wait_count;
	bool repeats; /* a wait has been repeated since the last sign of life */
	/* The times are in clock_milliseconds, but for the pulse, which is only ever compared. */
	const char *pulse_path; /* NULL for a job of one task */
	int64_t pulse, period, next_beat, next_feel;
	bool owes_a_beat;
};

void silence_init(struct silence *silence, const struct transcript *transcript, struct kb *kb,
                  struct evidence *evidence, int64_t stall_ms);
/* Whether this task has printed something new since the last call. */
bool silence_is_broken(struct silence *silence);
/* Call it often. The other tasks learn of life within one period. */
void silence_tell_others(struct silence *silence, bool alive);
/* Whether another task has told of life since the last call. Unless urgent, it looks only once in a
 * period. */
bool silence_is_broken_elsewhere(struct silence *silence, bool urgent);

#endif
