/* The numbers that a job printed on its way to the failure: loss, gradient norm, memory. The
 * patterns are the knowledge base's table "metrics". */
#ifndef TIMELINE_METRICS_H
#define TIMELINE_METRICS_H

#include "base/vec.h"
#include "kb/kb.h"
#include "log/input/source.h"
#include "log/line.h"

struct series {
	const char *name;
	VEC(double) values;
	size_t first_bad;  /* the index of the first NaN or infinity, or values.len */
	uint64_t bad_line; /* where that was printed; 0 when the lines have no numbers */
};

/* All zeroes is none. */
struct metrics {
	struct series *items;
	size_t len;
	size_t cap;
};

/* Reads a bounded stretch before a place, whose line may be 0, and keeps the series that are long
 * enough to draw. */
void metrics_read(struct metrics *metrics, struct kb *kb, struct source *source, struct place end);
void metrics_release(struct metrics *metrics);
/* The number that a match has captured as `value`. */
double metrics_value(const struct regex *match);

#endif
