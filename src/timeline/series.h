/* Lines that recur with a counter. They are work when the counter advances and brings a result. */
#ifndef TIMELINE_SERIES_H
#define TIMELINE_SERIES_H

#include "timeline/line_shape.h"
#include "timeline/timeline.h"

/* Those of one file. All zeroes is none. */
struct series_set {
	struct arena arena;
	struct map by_key;
};

/* Takes the file's latest sign, which is talk so far, and makes it work if it is; its series'
 * earlier lines then become work too. known says that a mark calls the line progress. False when
 * the line only repeats the one before, as a bar that is redrawn does. */
bool series_follow(struct series_set *set, struct file_timeline *file,
                   const struct line_shape *shape, uint64_t stream, bool known);
bool series_is_work(const struct series_set *set, const struct line_shape *shape, uint64_t stream);
void series_set_release(struct series_set *set);

#endif
