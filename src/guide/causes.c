/* How likely each cause is. The figures only order the causes and show movement: an entry ranks its
 * causes, and gives no frequencies. */
#include <math.h>

#include "guide/builder.h"

static const double NEXT_IN_RANK = 0.7;
static const double EVIDENCE[] = {
	[KB_AGAINST] = 1 / 6.0, [KB_HINT] = 2, [KB_STRONG] = 6, [KB_CERTAIN] = 200};
static const double CONFIRMED = 4;

static double factor_of(const struct kb_strings *effects, const struct kb_cause *cause)
{
	vec_each (effect, effects)
		if (strcmp(*effect + 1, cause->id) == 0)
			return **effect == '+' ? CONFIRMED : 0;
	return 1;
}

static bool is_present(const struct builder *builder, const struct kb_evidence *evidence)
{
	return builder->diagnosis &&
	       diagnosis_holds(builder->diagnosis, builder->node, &evidence->when);
}

static double factor_of_replies(const struct kb_page *page, const enum reply *replies,
                                const struct kb_cause *cause)
{
	double factor = 1;

	for (size_t i = 0; i < page->steps.len; i++) {
		if (replies[i] == REPLY_YES)
			factor *= factor_of(&page->steps.items[i].yes, cause);
		if (replies[i] == REPLY_NO)
			factor *= factor_of(&page->steps.items[i].no, cause);
	}
	return factor;
}

void guide_weigh(const struct builder *builder, const enum reply *replies, double *weights)
{
	const struct kb_page *page = builder->page;
	double total = 0;

	for (size_t i = 0; i < page->causes.len; i++) {
		const struct kb_cause *cause = &page->causes.items[i];

		weights[i] = pow(NEXT_IN_RANK, (double)MIN(i, (size_t)4)) *
		             factor_of_replies(page, replies, cause);
		vec_each (evidence, &cause->evidence)
			if (is_present(builder, evidence))
				weights[i] *= EVIDENCE[evidence->weight];
		total += weights[i];
	}
	for (size_t i = 0; total > 0 && i < page->causes.len; i++)
		weights[i] /= total;
}

bool guide_step_matters(const struct kb_page *page, const struct kb_step *step,
                        const double *weights)
{
	const struct kb_cause *first = NULL;

	if ((!step->yes.len && !step->no.len) || page->causes.len < 2)
		return true;
	for (size_t i = 0; i < page->causes.len; i++) {
		const struct kb_cause *cause = &page->causes.items[i];

		if (weights[i] == 0)
			continue;
		/* A calculation about a cause that is still in play is part of its fix. */
		if (step->results.len && factor_of(&step->yes, cause) == CONFIRMED)
			return true;
		if (first && (factor_of(&step->yes, cause) != factor_of(&step->yes, first) ||
		              factor_of(&step->no, cause) != factor_of(&step->no, first)))
			return true;
		first = cause;
	}
	return false;
}

static int trend_of(double now, double before)
{
	return fabs(now - before) < 1e-9 ? 0 : now > before ? 1 : -1;
}

/* Causes of equal weight keep the entry's order. */
static size_t rank_of(const double *weights, size_t count, size_t index)
{
	size_t rank = 0;

	for (size_t i = 0; i < count; i++)
		rank += weights[i] > weights[index] || (weights[i] == weights[index] && i < index);
	return rank;
}

/* The weightiest evidence that speaks for a cause, or NULL. */
static const struct kb_evidence *best_evidence(const struct builder *builder,
                                               const struct kb_cause *cause)
{
	const struct kb_evidence *best = NULL;

	vec_each (evidence, &cause->evidence)
		if (evidence->weight > (best ? best->weight : KB_AGAINST) &&
		    is_present(builder, evidence))
			best = evidence;
	return best;
}

static const char *explain(struct builder *builder, const struct kb_evidence *evidence)
{
	return evidence->because ? builder_fill(builder, evidence->because, TEMPLATE_PROSE, NULL)
	                         : diagnosis_point_to(builder->diagnosis, builder->node,
	                                              &evidence->when, &builder->guide->arena);
}

static struct guide_cause describe(struct builder *builder, const struct kb_cause *cause)
{
	const struct kb_evidence *evidence = best_evidence(builder, cause);

	builder->cause = cause;
	struct guide_cause described = {
		.text = builder_fill(builder, cause->text, TEMPLATE_PROSE, NULL),
		.fix = builder_fill(builder, cause->fix, TEMPLATE_PROSE, NULL),
		.command = builder_fill(builder, cause->command, TEMPLATE_COMMAND, NULL),
		.because = evidence ? explain(builder, evidence) : NULL,
		.owner = cause->owner,
		.retry = cause->retry,
		.is_change = cause->is_change,
		.certain = evidence && evidence->weight == KB_CERTAIN,
		.confirmed = evidence != NULL,
	};
	builder->cause = NULL;
	return described;
}

void guide_rank_causes(struct builder *builder, const enum reply *replies, const double *weights,
                       const double *before)
{
	struct guide *guide = builder->guide;
	size_t count = builder->page->causes.len;
	size_t alive = 0;
	int shared = 0;

	for (size_t i = 0; i < count; i++) {
		vec_push(&guide->causes, (struct guide_cause){0});
		alive += weights[i] > 0;
	}
	for (size_t i = 0; i < count; i++) {
		const struct kb_cause *cause = &builder->page->causes.items[i];
		/* Each cause in play gets a point first, so that none looks ruled out. */
		int share =
			weights[i] > 0 ? 1 + (int)(weights[i] * fmax(100 - (double)alive, 0)) : 0;

		struct guide_cause *ranked = &guide->causes.items[rank_of(weights, count, i)];

		*ranked = describe(builder, cause);
		ranked->confirmed |= factor_of_replies(builder->page, replies, cause) > 1;
		ranked->share = share;
		ranked->trend = trend_of(weights[i], before[i]);
		shared += share;
	}
	if (alive && shared < 100)
		guide->causes.items[0].share += 100 - shared;
	guide->settled = alive == 1;
}
