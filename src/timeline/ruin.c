#include "timeline/ruin.h"

#include <math.h>

enum { MOST_CURVES = 16, FEWEST_BAD_STEPS = 2, FEWEST_DIVERGED_STEPS = 5, DIVERGED_FACTOR = 1000 };

/* The losses of one series. */
struct curve {
	uint64_t shape;
	size_t count;
	float highest_at_start; /* which a sound run never passes by much */
	struct ruin streak;     /* of bad values, up to the latest */
	const struct sign *first_not_finite;
	const struct sign *last_sound;
};

static void extend(struct curve *curve, const struct sign *sign)
{
	enum { FIRST_STEPS = 3 };
	bool finite = isfinite(sign->loss);

	if (curve->count++ < FIRST_STEPS && finite)
		curve->highest_at_start = fmaxf(curve->highest_at_start, fabsf(sign->loss));
	if (finite && sign->loss <= fmaxf(curve->highest_at_start, 1) * DIVERGED_FACTOR) {
		curve->streak = (struct ruin){0};
		curve->last_sound = sign;
	}
	if (finite)
		curve->first_not_finite = NULL;
	else if (!curve->first_not_finite)
		curve->first_not_finite = sign;
	if (curve->last_sound == sign)
		return;
	if (!curve->streak.steps++)
		curve->streak.first_bad = sign;
	curve->streak.last_bad = sign;
}

static struct ruin ruin_of(const struct curve *curve)
{
	struct ruin ruin = curve->streak;

	ruin.finite = !curve->first_not_finite;
	if (!ruin.finite)
		ruin.first_bad = curve->first_not_finite;
	return ruin.steps >= (ruin.finite ? FEWEST_DIVERGED_STEPS : FEWEST_BAD_STEPS)
	               ? ruin
	               : (struct ruin){0};
}

struct ruin timeline_ruin(const struct file_timeline *file, const struct run *run)
{
	struct curve curves[MOST_CURVES] = {0};
	const struct curve *longest = curves;

	for (size_t i = run->first; i < run->end; i++) {
		const struct sign *sign = &file->signs.items[i];
		struct curve *curve = curves;

		if (!(sign->flags & SIGN_HAS_LOSS))
			continue;
		while (curve < curves + MOST_CURVES && curve->count && curve->shape != sign->shape)
			curve++;
		if (curve == curves + MOST_CURVES)
			continue;
		curve->shape = sign->shape;
		extend(curve, sign);
		longest = curve->count > longest->count ? curve : longest;
	}
	/* The loss that is logged most often is the training loss. Another may have shown it
	 * sooner. */
	struct ruin ruin = ruin_of(longest);
	for (const struct curve *curve = curves; ruin.first_bad && curve < curves + MOST_CURVES;
	     curve++) {
		const struct sign *bad = curve->first_not_finite;

		if (bad && bad < ruin.first_bad &&
		    (!longest->last_sound || bad > longest->last_sound))
			ruin.first_bad = bad;
	}
	return ruin;
}
