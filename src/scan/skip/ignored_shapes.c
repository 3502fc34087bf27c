#include "scan/skip/ignored_shapes.h"

enum { TIMES_BEFORE_IGNORED = 16, NEVER = UINT8_MAX };

bool ignored_shapes_has(const struct ignored_shapes *ignored_shapes, uint64_t shape)
{
	size_t slot = shape % IGNORED_SHAPE_SLOTS;

	return ignored_shapes->shapes[slot] == shape &&
	       ignored_shapes->times[slot] == TIMES_BEFORE_IGNORED;
}

void ignored_shapes_learn(struct ignored_shapes *ignored_shapes, uint64_t shape, bool meant_nothing)
{
	size_t slot = shape % IGNORED_SHAPE_SLOTS;

	if (ignored_shapes->shapes[slot] != shape)
		ignored_shapes->times[slot] = 0;
	ignored_shapes->shapes[slot] = shape;
	if (!meant_nothing)
		ignored_shapes->times[slot] = NEVER;
	else if (ignored_shapes->times[slot] < TIMES_BEFORE_IGNORED)
		ignored_shapes->times[slot]++;
}
