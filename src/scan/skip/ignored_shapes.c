#include "scan/skip/ignored_shapes.h"

#include "base/shape.h"

enum { TIMES_BEFORE_IGNORED = 16, NEVER = UINT8_MAX, LONGEST_IGNORED = 2048 };

uint64_t ignorable_shape(struct span line)
{
	return line.len <= LONGEST_IGNORED ? shape_hash(line, 0) : 0;
}

bool ignored_shapes_has(const struct ignored_shapes *ignored_shapes, uint64_t shape)
{
	size_t slot = shape % IGNORED_SHAPE_SLOTS;

	return ignored_shapes->shapes[slot] == shape &&
	       ignored_shapes->times[slot] == TIMES_BEFORE_IGNORED;
}

void ignored_shapes_learn(struct ignored_shapes *ignored_shapes, uint64_t shape, bool meant_nothing)
{
	size_t slot = shape % IGNORED_SHAPE_SLOTS;

	if (!shape)
		return;
	if (ignored_shapes->shapes[slot] != shape)
		ignored_shapes->times[slot] = 0;
	ignored_shapes->shapes[slot] = shape;
	if (!meant_nothing)
		ignored_shapes->times[slot] = NEVER;
	else if (ignored_shapes->times[slot] < TIMES_BEFORE_IGNORED)
		ignored_shapes->times[slot]++;
}
