/* Lines that stop the filter over and over and never mean anything, such as those that log a metric
 * called "MeanAbsoluteError". Once their shape is known, they are passed over unparsed. */
#ifndef SCAN_SKIP_IGNORED_SHAPES_H
#define SCAN_SKIP_IGNORED_SHAPES_H

#include "base/span.h"

enum { CHAFF_SLOTS = 1024 };

/* All zeroes knows nothing. A shape takes its slot from any other, so this never grows. */
struct chaff {
	uint64_t shapes[CHAFF_SLOTS];
	uint8_t times[CHAFF_SLOTS];
};

bool chaff_has(const struct chaff *chaff, uint64_t shape);
void chaff_learn(struct chaff *chaff, uint64_t shape, bool meant_nothing);

#endif
