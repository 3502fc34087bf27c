/* Rule 6: a warning, an earlier error or outside evidence is the root only when its entry explains
 * the failure, and it fits in host and time. */
#include "diagnose/analysis.h"
#include "log/stamp.h"
#include "timeline/hosts.h"

enum {
	MINUTE_MS = 60 * 1000,
	/* A collective may wait half an hour for a dead peer, and Slurm reports a little late. */
	LONGEST_LEAD_MS = 60 * MINUTE_MS,
	LONGEST_LAG_MS = 10 * MINUTE_MS,
	/* Two logs may be in different time zones. */
	WIDEST_ZONE_MS = 14 * 60 * MINUTE_MS,
};

static enum fit host_fit(const struct candidate *evidence, const struct candidate *failure)
{
	enum fit fit =
		hosts_fit(evidence->event->first.writer.host, failure->event->first.writer.host);

	/* A victim is by its nature on another host than the cause. */
	return fit == FIT_NO && !candidate_is_own(failure) ? FIT_UNKNOWN : fit;
}

static enum fit time_fit(const struct candidate *evidence, const struct candidate *failure)
{
	int64_t noted = evidence->event->last.writer.time;
	const struct printing *failed = &failure->event->first;

	if (!noted || !failed->time)
		return FIT_UNKNOWN;
	int64_t lead = stamp_distance(noted, failed->time);
	if (lead <= LONGEST_LEAD_MS && lead >= -LONGEST_LAG_MS)
		return FIT_YES;
	/* A borrowed stamp only says that the failure came some time after it. */
	if (lead < 0 && !failed->writer.time)
		return FIT_UNKNOWN;
	return llabs(lead) <= WIDEST_ZONE_MS &&
	                       evidence->event->first.begin.file != failed->begin.file
	               ? FIT_UNKNOWN
	               : FIT_NO;
}

static enum fit outside_fit(const struct candidate *evidence, const struct candidate *failure)
{
	enum fit host = host_fit(evidence, failure);
	enum fit time = time_fit(evidence, failure);

	if (evidence->age > failure->age)
		return FIT_NO;
	/* What a scheduler writes into the job's own output is about this job. */
	if (!candidate_is_in(evidence, "hardware") &&
	    evidence->event->first.begin.file == failure->event->first.begin.file)
		return time == FIT_NO ? FIT_NO : FIT_YES;
	return MIN(host, time);
}

static enum fit fit_of(const struct candidate *cause, const struct candidate *failure)
{
	if (cause->traits & KB_OUTSIDE)
		return outside_fit(cause, failure);
	if (cause->age != failure->age || cause->deferred ||
	    cause->traits & (KB_WRAPPER | KB_VICTIM | KB_AFTERMATH))
		return FIT_NO;
	if (candidate_is_own(failure) && candidates_in_other_processes(cause, failure) &&
	    !(failure->traits & KB_VAGUE))
		return FIT_NO;
	bool same_file = cause->event->first.begin.file == failure->event->first.begin.file;
	if (same_file && cause->event->first.begin.line > failure->closing->latest->last.end.line &&
	    candidate_is_own(failure) && !(failure->traits & KB_VAGUE))
		return FIT_NO;
	struct tally gap = candidates_gap(cause, failure);
	/* One line that looks like a step may as well be a checkpoint being loaded. */
	if (gap.progress == 1 && cause->traits & KB_CLUE)
		return FIT_UNKNOWN;
	if (gap.progress)
		return cause->traits & KB_CLUE && (failure->traits & KB_VAGUE ||
		                                   !candidate_is_specific(failure) ||
		                                   candidate_is_in(cause, failure->entry->category))
		               ? FIT_UNKNOWN
		               : FIT_NO;
	return FIT_YES;
}

/* A traceback that lost its exception is best explained by an error logged just above it. */
static bool speaks_for_cut_off(const struct candidate *cause, const struct candidate *failure)
{
	enum { JUST_ABOVE = 3 };

	return !failure->message->lines.len && candidate_is_specific(cause) &&
	       !(cause->traits & KB_HARMLESS) && cause->event->first.writer.level == 'E' &&
	       candidate_precedes(cause, failure) &&
	       candidates_gap(cause, failure).ordinary <= JUST_ABOVE;
}

static bool says_more(const struct candidate *one, const struct candidate *other)
{
	if ((one->traits ^ other->traits) & KB_OUTSIDE)
		return one->traits & KB_OUTSIDE;
	return one->entry->specificity > other->entry->specificity;
}

struct candidate *find_explanation(struct analysis *analysis, const struct candidate *failure)
{
	struct candidate *best = NULL;

	vec_each (item, &analysis->all) {
		struct candidate *cause = *item;

		if (cause->placed || cause->origin != cause || cause->status == STATUS_NONE ||
		    !(candidate_explains(cause, failure) || speaks_for_cut_off(cause, failure)))
			continue;
		enum fit fit = fit_of(cause, failure);
		if (fit != FIT_NO && (!best || says_more(cause, best))) {
			best = cause;
			best->loosely_placed = fit == FIT_UNKNOWN;
		}
	}
	return best;
}
