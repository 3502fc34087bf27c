#include "report/sparks.h"

double series_peak(const struct series *series, size_t cell, size_t cells)
{
	size_t count = series->values.len;
	double peak = -INFINITY;

	for (size_t i = cell * count / cells; i < (cell + 1) * count / cells; i++) {
		if (!isfinite(series->values.items[i]))
			return NAN;
		peak = MAX(peak, series->values.items[i]);
	}
	return peak;
}

void spark_scale_widen(struct spark_scale *scale, const struct series *series, size_t cells)
{
	for (size_t cell = 0; cell < cells; cell++) {
		scale->low = fmin(scale->low, series_peak(series, cell, cells));
		scale->high = fmax(scale->high, series_peak(series, cell, cells));
	}
}

const char *spark_for(double value, struct spark_scale scale)
{
	static const char *const levels[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇"};
	const size_t top = ARRAY_SIZE(levels) - 1;
	/* A value that explodes would flatten everything before it. */
	bool logarithmic = scale.low > 0 && scale.high > 100 * scale.low;
	double share = logarithmic ? log(value / scale.low) / log(scale.high / scale.low)
	               : scale.high > scale.low ? (value - scale.low) / (scale.high - scale.low)
	                                        : 0;

	return isnan(value) ? "✗" : levels[share > 0 ? lround(fmin(share, 1) * (double)top) : 0];
}
