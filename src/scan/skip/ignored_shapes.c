#include "scan/skip/ignored_shapes.h"

enum { TIMES_BEFORE_CHAFF = 16, NEVER = UINT8_MAX };

bool chaff_has(const struct chaff *chaff, uint64_t shape)
{
	size_t slot = shape % CHAFF_SLOTS;

	return chaff->shapes[slot] == shape && chaff->times[slot] == TIMES_BEFORE_CHAFF;
}

void chaff_learn(struct chaff *chaff, uint64_t shape, bool meant_nothing)
{
	size_t slot = shape % CHAFF_SLOTS;

	if (chaff->shapes[slot] != shape)
		chaff->times[slot] = 0;
	chaff->shapes[slot] = shape;
	if (!meant_nothing)
		chaff->times[slot] = NEVER;
	else if (chaff->times[slot] < TIMES_BEFORE_CHAFF)
		chaff->times[slot]++;
}
