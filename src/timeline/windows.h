/* The parts of a file that the timeline reads, in the order in which they were written. */
#ifndef TIMELINE_WINDOWS_H
#define TIMELINE_WINDOWS_H

#include "timeline/timeline.h"

struct window_of_log {
	struct place from; /* the start of a line */
	uint64_t to;
};

struct windows {
	struct window_of_log *items;
	size_t len;
	size_t cap;
};

/* All of a small log; of a larger one its start, its end and the surroundings of its latest errors.
 * spans are the file's, in order. The share is 1 over the number of files. */
void windows_of_log(struct windows *windows, struct source *source, struct place end,
                    const struct event_span *spans, size_t count, size_t share);
/* A notebook's cells, in the order in which they were run. */
void windows_of_notebook(struct windows *windows, struct source *source, struct place end);

#endif
