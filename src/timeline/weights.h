/* Every judgement is a sum of named reasons, so that it has a margin and can be shown. */
#ifndef TIMELINE_WEIGHTS_H
#define TIMELINE_WEIGHTS_H

#include <stdbool.h>
#include <stdint.h>

struct weight {
	int points;
	const char *reason;
};

struct weighing {
	const struct weight *table; /* of at most 64 rows; NULL when nothing was weighed */
	uint64_t rows;              /* a bit for each that holds */
	int sum;
};

static inline bool weighing_has(const struct weighing *weighing, unsigned row)
{
	return weighing->rows >> row & 1;
}

static inline void weigh(struct weighing *weighing, unsigned row, bool holds)
{
	if (!holds || weighing_has(weighing, row))
		return;
	weighing->rows |= UINT64_C(1) << row;
	weighing->sum += weighing->table[row].points;
}

#endif
