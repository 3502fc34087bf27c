/* Lines that stop the filter over and over and never mean anything, such as those that log a metric
 * called "MeanAbsoluteError". Once their shape is known, they are passed over unparsed. */
#ifndef SCAN_SKIP_IGNORED_SHAPES_H
#define SCAN_SKIP_IGNORED_SHAPES_H

#include "base/span.h"

enum { IGNORED_SHAPE_SLOTS = 1024 };

/* All zeroes knows nothing. A shape takes its slot from any other, so this never grows. */
struct ignored_shapes {
	uint64_t shapes[IGNORED_SHAPE_SLOTS];
	uint8_t times[IGNORED_SHAPE_SLOTS];
};

/* 0 for a line that is too long to be ignored. */
uint64_t ignorable_shape(struct span line);
bool ignored_shapes_has(const struct ignored_shapes *ignored_shapes, uint64_t shape);
void ignored_shapes_learn(struct ignored_shapes *ignored_shapes, uint64_t shape,
                          bool meant_nothing);

#endif
