/* How sure a verdict is: no surer than its message allows, nor than its narrowest margin. */
#include "diagnose/analysis.h"

/* The least margins, in points of the weights. docs/figures.md says how often each is right. */
enum { SURE_FATE = 11, FAIR_FATE = 3, SURE_CLAIM = 3, SURE_ENDING = 4 };

bool is_damaged(const struct inputs *inputs)
{
	for (size_t i = 0; i < inputs->log_count; i++)
		if (source_damage(inputs->logs[i]))
			return true;
	return false;
}

/* Tracebacks that are alike do no harm when they run into one another. */
bool is_interleaved(const struct analysis *analysis, const struct candidate *root)
{
	enum { CLOSE_BY = 4 };
	const struct printing *own = &root->event->first;

	for (size_t i = 0; root->flags & EVENT_INTERLEAVED && i < analysis->all.len; i++) {
		const struct candidate *other = analysis->all.items[i];

		if (other->flags & EVENT_EXCEPTION && other->entry != root->entry &&
		    other->origin != root && !(other->traits & KB_WRAPPER) &&
		    candidates_share_a_run(other, root) &&
		    other->event->first.end.line + CLOSE_BY >= own->begin.line &&
		    other->event->first.begin.line <= own->end.line + CLOSE_BY)
			return true;
	}
	return false;
}

bool has_close_rival(const struct failed_run *failed)
{
	const struct candidate *rival = failed->rival;

	if (!rival || failed->root->traits & (KB_KERNEL | KB_OUTSIDE))
		return false;
	/* Two processes that die of different things are two answers, however they compare. */
	if (candidate_is_own(rival) && candidate_is_specific(rival) &&
	    candidate_is_uncaught(rival) && !(rival->traits & KB_VAGUE) &&
	    rival->role == ROLE_SECONDARY)
		return !candidate_is_in(failed->root, rival->entry->category);
	return failed->chosen->claim.sum - rival->claim.sum < SURE_CLAIM;
}

bool is_loosely_tied(const struct failed_run *failed)
{
	for (const struct candidate *step = failed->chosen; step; step = step->cause)
		if (step->loosely_tied)
			return true;
	return false;
}

static enum confidence by_fate(int margin)
{
	return margin >= SURE_FATE   ? CONFIDENCE_HIGH
	       : margin >= FAIR_FATE ? CONFIDENCE_MEDIUM
	                             : CONFIDENCE_LOW;
}

static enum confidence of_no_failure(const struct analysis *analysis)
{
	enum confidence confidence =
		abs(analysis->finished.sum) >= SURE_ENDING && !analysis->diagnosis->provisional
			? CONFIDENCE_HIGH
			: CONFIDENCE_MEDIUM;

	vec_each (item, &analysis->all) {
		const struct candidate *error = *item;

		if (error->fate.table)
			confidence = MIN(confidence, by_fate(-error->fate.sum));
		/* It may have ended a run whose end was not seen. */
		if (error->fate.table && error->kind == KIND_ERROR &&
		    deepest_user_frame(&error->event->frames))
			confidence = MIN(confidence, CONFIDENCE_MEDIUM);
	}
	return is_damaged(analysis->inputs) ? CONFIDENCE_LOW : confidence;
}

/* A kill from outside after an error that did not end its process may be the real end. */
static bool leaves_an_end_unexplained(const struct analysis *analysis,
                                      const struct failed_run *failed)
{
	vec_each (item, &analysis->all) {
		const struct candidate *other = *item;

		if (other->failed_run == 1 && other != failed->root && candidate_is_origin(other) &&
		    other->traits & (KB_OUTSIDE | KB_AFTERMATH) &&
		    (candidate_is_in(other, "host-oom") || candidate_is_kill(other)) &&
		    !candidate_is_in(failed->root, other->entry->category) &&
		    !candidate_is_uncaught(failed->chosen))
			return true;
	}
	return false;
}

static enum confidence of_failure(const struct analysis *analysis, const struct failed_run *failed)
{
	enum confidence confidence =
		MIN(analysis->diagnosis->verdict.confidence, by_fate(failed->surest->fate.sum));

	if (has_close_rival(failed) || is_loosely_tied(failed) || failed->root->named_by ||
	    is_interleaved(analysis, failed->root) || leaves_an_end_unexplained(analysis, failed) ||
	    failed->chosen->fate.sum < SURE_FATE || analysis->trace->events_dropped)
		confidence = MIN(confidence, CONFIDENCE_MEDIUM);
	return confidence;
}

void rate_confidence(const struct analysis *analysis)
{
	analysis->diagnosis->verdict.confidence =
		analysis->failed_runs.len ? of_failure(analysis, analysis->failed_runs.items)
					  : of_no_failure(analysis);
}
