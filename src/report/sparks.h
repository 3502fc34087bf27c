/* A series of numbers as a line of bars. */
#ifndef REPORT_SPARKS_H
#define REPORT_SPARKS_H

#include <math.h>

#include "timeline/metrics.h"

struct spark_scale {
	double low, high;
};

#define SPARK_SCALE_EMPTY ((struct spark_scale){INFINITY, -INFINITY})

/* The peak of the values that share a cell, or NaN if one of them is no number. There are at most
 * as many cells as values. */
double series_peak(const struct series *series, size_t cell, size_t cells);
void spark_scale_widen(struct spark_scale *scale, const struct series *series, size_t cells);
const char *spark_for(double value, struct spark_scale scale);

#endif
