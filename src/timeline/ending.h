/* How a run stops when no failure ends it. */
#ifndef TIMELINE_ENDING_H
#define TIMELINE_ENDING_H

#include "timeline/timeline.h"
#include "timeline/weights.h"

enum { LAST_LINES = 4 };

struct ending {
	struct weighing finished; /* above 0 it came to its end; else it is cut off */
	const struct sign *sign;  /* the line that shows it; NULL in an empty run */
};

/* Of the file's last run. */
struct ending timeline_ending(const struct timeline *timeline, const struct file_timeline *file);
/* What that run said last, the latest first: new lines that belong to no event, since its work. */
size_t timeline_last_lines(const struct file_timeline *file, const struct sign *lines[LAST_LINES]);

#endif
