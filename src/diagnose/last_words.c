/* An error that seemed survived, or a mere complaint, is a failure when the end follows it. */
#include "diagnose/analysis.h"
#include "log/stamp.h"

/* How many ordinary lines, or steps of work, may lie between the two. */
enum {
	GAP_OF_AN_OMEN = 3,
	GAP_OF_A_LAST_COMPLAINT = 6,
	GAP_OF_ADVICE = 30, /* which a program may print between a known error and its end */
	PROGRESS_OF_OTHER_RANKS = 20,
	PROGRESS_OF_A_SUMMARY = 2,
};

static bool shows_work(struct tally gap)
{
	return gap.progress || gap.successes || gap.servings;
}

static bool led_to(const struct analysis *analysis, const struct candidate *error,
                   const struct candidate *report)
{
	struct tally gap = candidates_gap(error, report);
	bool weak = error->flags & EVENT_WEAK;

	if (error->flags & EVENT_STACK ||
	    (error->flags & EVENT_EXCEPTION && !weak && candidate_is_specific(error))) {
		uint64_t excused =
			analysis->many_processes ? PROGRESS_OF_OTHER_RANKS : PROGRESS_OF_A_SUMMARY;

		return gap.progress <= excused && !gap.successes && !gap.servings &&
		       !candidate_is_failed_import(error);
	}
	uint64_t reach = error->entry && !(error->flags & EVENT_PLAYED_DOWN)
	                         ? GAP_OF_ADVICE
	                         : GAP_OF_A_LAST_COMPLAINT;
	return !shows_work(gap) && (!weak || gap.ordinary <= reach) &&
	       (candidate_is_specific(error) || candidate_is_in(report, "unknown"));
}

/* Reports of an end show that an error which seemed survived, or a mere complaint, was not. */
struct candidate *last_words_before(const struct analysis *analysis, const struct candidate *report)
{
	struct candidate *best = NULL;

	if (report->traits & KB_OUTSIDE)
		return NULL;
	vec_each (item, &analysis->all) {
		struct candidate *next = *item;

		if (next->origin != next || next->placed || next->age != report->age ||
		    !candidate_is_own(next) || next->flags & EVENT_IGNORED ||
		    (next->flags & EVENT_RECOVERY && !candidate_reached_the_top(next->closing)) ||
		    !next->message->lines.len ||
		    (next->status != STATUS_HANDLED && next->status != STATUS_DOUBTFUL) ||
		    !candidate_precedes(next, report) ||
		    next->event->first.begin.file != report->event->first.begin.file)
			continue;
		if (led_to(analysis, next, report) &&
		    (!best || (!candidate_is_specific(best) && candidate_is_specific(next)) ||
		     next->flags & EVENT_STACK))
			best = next;
	}
	return best;
}

/* A program that swallows a known error often trips over the missing result a moment later. */
struct candidate *known_error_just_before(const struct analysis *analysis,
                                          const struct candidate *failure)
{
	vec_each (item, &analysis->all) {
		struct candidate *next = *item;

		if (candidate_is_specific(failure) || next == failure)
			break;
		if ((next->status != STATUS_HANDLED && next->status != STATUS_DOUBTFUL) ||
		    next->origin != next || next->placed || next->age != failure->age ||
		    !candidate_is_specific(next) || !candidate_is_own(next) ||
		    next->flags & (EVENT_IGNORED | EVENT_RECOVERY | EVENT_PLAYED_DOWN) ||
		    candidate_is_failed_import(next) ||
		    next->latest->last.end.file != failure->event->first.begin.file)
			continue;
		struct tally gap = candidates_gap(next, failure);
		if (!shows_work(gap) && gap.ordinary <= GAP_OF_A_LAST_COMPLAINT)
			return next;
	}
	return NULL;
}

/* Libraries say "Could not ..." about much that they then do without. */
static bool is_optional_failure(const struct candidate *complaint)
{
	static struct fixed_regex regret = {.pattern =
	                                            "^(?:Failed to|Unable to|Could not|Cannot) "};

	return !candidate_is_specific(complaint) && !complaint->event->first.writer.level &&
	       fixed_match(&regret, candidate_message(complaint));
}

static bool another_log_goes_on(const struct trace *trace, const struct printing *line)
{
	enum { MOMENT_MS = 60 * 1000 };

	vec_each (file, &trace->files)
		if (file != &trace->files.items[line->end.file] &&
		    (file->succeeded || (line->time && file->time &&
		                         stamp_distance(line->time, file->time) > MOMENT_MS)))
			return true;
	return false;
}

/* To call such a log healthy would be a worse guess than to point at the line. */
static struct candidate *first_of_the_last_omens(const struct analysis *analysis)
{
	struct candidate *first = NULL;

	vec_each (item, &analysis->all) {
		struct candidate *next = *item;
		struct tally after = trace_after(analysis->trace, next->latest);
		bool complaint = next->status == STATUS_DOUBTFUL && next->origin == next;

		if (next->flags & EVENT_RECOVERY)
			first = NULL;
		else if (!first && (complaint || next->flags & EVENT_FAILURE_WORD) &&
		         !(next->flags & EVENT_PLAYED_DOWN) && candidate_is_own(next) &&
		         !(next->traits & KB_HARMLESS) && !is_optional_failure(next) &&
		         !shows_work(after) && !after.dones && after.ordinary <= GAP_OF_AN_OMEN &&
		         !another_log_goes_on(analysis->trace, &next->latest->last))
			first = next;
	}
	return first;
}

/* With no failure at all, a complaint that the log ends on is the best that there is. */
void promote_last_complaint(struct analysis *analysis)
{
	struct candidate *best = NULL;

	vec_each (item, &analysis->all) {
		struct candidate *next = *item;

		if (next->status == STATUS_FAILURE)
			return;
		if (next->status != STATUS_DOUBTFUL || next->origin != next ||
		    next->flags & EVENT_PLAYED_DOWN)
			continue;
		if ((!next->entry && trace_after(analysis->trace, next->latest).ordinary) ||
		    is_optional_failure(next))
			continue;
		if (!best || (!candidate_is_specific(best) && candidate_is_specific(next)))
			best = next;
	}
	if (!best && (best = first_of_the_last_omens(analysis)))
		best->flags |= EVENT_FAILURE_WORD;
	if (best) {
		best->status = STATUS_FAILURE;
		best->doubted = true;
	}
}
