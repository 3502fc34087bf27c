/* Questions to a timeline: where a sign lies, and what its run did before and after it. */
#ifndef TIMELINE_SEQUEL_H
#define TIMELINE_SEQUEL_H

#include "timeline/timeline.h"

/* Ranks move in step, so when the others have taken so many steps, each one is alive. */
enum { STEPS_IN_LOCKSTEP = 20 };

struct sequel {
	size_t steps;       /* of the same process, or of one that the log does not name */
	size_t other_steps; /* of other processes */
	bool works_on;      /* some of them came too late for a buffer to have held them */
	bool success, done, serving;
	bool death; /* a process is reported dead or missed, with no work between but what the
	               others may do meanwhile */
	size_t lines_to_death;
	bool stopped; /* by the scheduler */
	size_t laps;  /* lines of a loop that has no counter */
	size_t talk;  /* new lines of other kinds */
};

/* Between two signs of one file; to may be SIZE_MAX, and it never goes past the end of the run. */
struct sequel timeline_sequel(const struct file_timeline *file, size_t from, size_t to);
/* What another file shows after a time, for a process of that rank. */
struct sequel timeline_sequel_since(const struct file_timeline *file, int64_t time, int rank);
/* Python holds stdout back when it is no terminal, and prints it after the traceback. */
bool is_past_any_buffer(const struct file_timeline *file, size_t from, const struct sign *sign);
/* The latest sign of one of those kinds (a bit for each) before another in its run, or NULL. */
const struct sign *timeline_latest(const struct file_timeline *file, size_t before, unsigned kinds);

size_t timeline_run_of(const struct file_timeline *file, size_t sign);
size_t timeline_run_at(const struct file_timeline *file, struct place place);
/* The sign's stamp, else the latest before it in its run, else 0. */
int64_t timeline_time_at(const struct file_timeline *file, size_t sign);

#endif
