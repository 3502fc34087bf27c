/* The two runs' losses and other numbers, on one scale. */
#include <math.h>

#include "compare/comparison.h"
#include "compare/profile.h"
#include "report/sparks.h"

enum { VALUES_APART = 4 };

static const double FAR_APART = 1.5;

/* 1 when the bad value is far above the good one or is no number, -1 when far below, else 0. */
static int gap_at(const struct curve *curve, size_t i)
{
	double good = fabs(curve->good.values.items[i]);
	double bad = fabs(curve->bad.values.items[i]);

	if (!isfinite(good))
		return 0;
	return !isfinite(bad) || bad > good * FAR_APART ? 1 : bad * FAR_APART < good ? -1 : 0;
}

/* Single batches differ by chance, so only a gap that lasts to the end counts. */
static size_t parting_of(const struct curve *curve)
{
	size_t count = MIN(curve->good.values.len, curve->bad.values.len);
	int gap = count && curve->aligned ? gap_at(curve, count - 1) : 0;
	size_t first = count;

	while (gap && first && gap_at(curve, first - 1) == gap)
		first--;
	return count - first >= VALUES_APART ? first + 1 : 0;
}

static struct series take_series(struct metrics *metrics, const char *name)
{
	struct series taken = {0};

	vec_each (series, metrics) {
		if (series->values.len && strcmp(series->name, name) == 0) {
			taken = *series;
			*series = (struct series){.name = name};
		}
	}
	return taken;
}

void pair_curves(struct comparison *comparison, struct profile *good, struct profile *bad)
{
	vec_each (series, &bad->metrics) {
		const char *name = series->name;
		struct curve curve = {
			name, take_series(&good->metrics, name), take_series(&bad->metrics, name),
			.aligned = good->metrics_from_start && bad->metrics_from_start};

		curve.parts_at = parting_of(&curve);
		vec_push(&comparison->curves, curve);
	}
}

static size_t cells_of(const struct curve *curve, const struct series *side, size_t cells)
{
	size_t longest = curve->aligned ? MAX(curve->good.values.len, curve->bad.values.len)
	                                : side->values.len;

	return longest <= cells ? side->values.len
	                        : (side->values.len * cells + longest - 1) / longest;
}

void curve_draw(const struct curve *curve, const struct series *side, size_t cells, struct buf *out)
{
	struct spark_scale scale = SPARK_SCALE_EMPTY;

	spark_scale_widen(&scale, &curve->good, cells_of(curve, &curve->good, cells));
	spark_scale_widen(&scale, &curve->bad, cells_of(curve, &curve->bad, cells));
	cells = cells_of(curve, side, cells);
	for (size_t cell = 0; cell < cells; cell++)
		buf_adds(out, spark_for(series_peak(side, cell, cells), scale));
}

const char *curve_figures(const struct series *side, struct arena *arena)
{
	if (!side->values.len)
		return "not logged";
	return arena_printf(arena, "%.4g → %.4g", side->values.items[0], vec_last(&side->values));
}

const char *curve_heading(const struct curve *curve, struct arena *arena)
{
	size_t at = curve->parts_at;

	if (at)
		return arena_printf(arena, "The %s, apart from value %zu on: %.4g against %.4g",
		                    curve->name, at, curve->good.values.items[at - 1],
		                    curve->bad.values.items[at - 1]);
	return arena_printf(arena, "The %s%s", curve->name,
	                    curve->aligned ? "" : ", over the end of each log");
}
