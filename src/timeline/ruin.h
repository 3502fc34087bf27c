/* A loss that turned NaN or blew up, and stayed so. */
#ifndef TIMELINE_RUIN_H
#define TIMELINE_RUIN_H

#include "timeline/timeline.h"

struct ruin {
	const struct sign *first_bad; /* NULL when the run is sound */
	const struct sign *last_bad;
	size_t steps; /* how many bad ones it logged */
	bool finite;  /* it only diverged */
};

struct ruin timeline_ruin(const struct file_timeline *file, const struct run *run);

#endif
