/* What changed between a run that worked and one that did not. All of it is plain data that
 * outlives both incidents; texts are printable lines. */
#ifndef COMPARE_COMPARISON_H
#define COMPARE_COMPARISON_H

#include "archive/differences.h"
#include "incident/incident.h"
#include "timeline/metrics.h"

/* Where the runs stop doing the same. Each text may be NULL, and a line 0. */
struct parting {
	struct quote shared;   /* the last line of the bad run that the good one has too */
	const char *good_next; /* what the good run said next */
	const char *bad_next;
	const char *good_step, *bad_step; /* the last of each */
};

struct curve {
	const char *name;
	struct series good, bad; /* either may be empty */
	bool aligned;            /* both begin with their runs */
	size_t parts_at;         /* from 1, the value from which they stay apart; or 0 */
};

/* All zeroes is empty. */
struct comparison {
	struct differences changes; /* the likeliest to matter first; its arena holds every text */
	size_t alike;               /* how many settings and facts are the same */
	struct parting parting;
	VEC(struct curve) curves;
};

/* Both have been diagnosed. When a change can explain the failure, bad is told of it and diagnosed
 * again. */
void comparison_make(struct comparison *comparison, const struct incident *good,
                     struct incident *bad);
void comparison_release(struct comparison *comparison);

/* The steps, in order. */
struct profile;
void rank_changes(struct differences *changes, const struct diagnosis *bad); /* ranking.c */
void find_parting(struct comparison *comparison, const struct profile *good,
                  const struct profile *bad); /* parting.c */
/* curves.c; it takes the profiles' series. */
void pair_curves(struct comparison *comparison, struct profile *good, struct profile *bad);

/* Appends a sparkline of at most that many cells, on the scale that both sides share. */
void curve_draw(const struct curve *curve, const struct series *side, size_t cells,
                struct buf *out);
const char *curve_figures(const struct series *side, struct arena *arena); /* "3.2 → 0.41" */
const char *curve_heading(const struct curve *curve, struct arena *arena);

#endif
