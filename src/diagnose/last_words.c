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

static bool led_to(const struct inquiry *inquiry, const struct suspect *error,
                   const struct suspect *report)
{
	struct tally gap = suspects_gap(error, report);
	bool weak = error->flags & EVENT_WEAK;

	if (error->flags & EVENT_STACK ||
	    (error->flags & EVENT_EXCEPTION && !weak && suspect_is_specific(error))) {
		uint64_t excused =
			inquiry->many_processes ? PROGRESS_OF_OTHER_RANKS : PROGRESS_OF_A_SUMMARY;

		return gap.progress <= excused && !gap.successes && !gap.servings &&
		       !suspect_is_failed_import(error);
	}
	uint64_t reach = error->entry && !(error->flags & EVENT_PLAYED_DOWN)
	                         ? GAP_OF_ADVICE
	                         : GAP_OF_A_LAST_COMPLAINT;
	return !shows_work(gap) && (!weak || gap.ordinary <= reach) &&
	       (suspect_is_specific(error) || suspect_is_in(report, "unknown"));
}

/* Reports of an end show that an error which seemed survived, or a mere complaint, was not. */
struct suspect *last_words_before(const struct inquiry *inquiry, const struct suspect *report)
{
	struct suspect *best = NULL;

	if (report->traits & KB_OUTSIDE)
		return NULL;
	vec_each (item, &inquiry->all) {
		struct suspect *next = *item;

		if (next->origin != next || next->placed || next->age != report->age ||
		    !suspect_is_own(next) || next->flags & EVENT_IGNORED ||
		    (next->flags & EVENT_RECOVERY && !suspect_reached_the_top(next->closing)) ||
		    !next->message->lines.len ||
		    (next->standing != STANDING_HANDLED && next->standing != STANDING_DOUBTFUL) ||
		    !suspect_precedes(next, report) ||
		    next->event->first.begin.file != report->event->first.begin.file)
			continue;
		if (led_to(inquiry, next, report) &&
		    (!best || (!suspect_is_specific(best) && suspect_is_specific(next)) ||
		     next->flags & EVENT_STACK))
			best = next;
	}
	return best;
}

/* A program that swallows a known error often trips over the missing result a moment later. */
struct suspect *known_error_just_before(const struct inquiry *inquiry,
                                        const struct suspect *failure)
{
	vec_each (item, &inquiry->all) {
		struct suspect *next = *item;

		if (suspect_is_specific(failure) || next == failure)
			break;
		if ((next->standing != STANDING_HANDLED && next->standing != STANDING_DOUBTFUL) ||
		    next->origin != next || next->placed || next->age != failure->age ||
		    !suspect_is_specific(next) || !suspect_is_own(next) ||
		    next->flags & (EVENT_IGNORED | EVENT_RECOVERY | EVENT_PLAYED_DOWN) ||
		    suspect_is_failed_import(next) ||
		    next->latest->last.end.file != failure->event->first.begin.file)
			continue;
		struct tally gap = suspects_gap(next, failure);
		if (!shows_work(gap) && gap.ordinary <= GAP_OF_A_LAST_COMPLAINT)
			return next;
	}
	return NULL;
}

/* Libraries say "Could not ..." about much that they then do without. */
static bool is_mere_regret(const struct suspect *complaint)
{
	static struct fixed_regex regret = {.pattern =
	                                            "^(?:Failed to|Unable to|Could not|Cannot) "};

	return !suspect_is_specific(complaint) && !complaint->event->first.writer.level &&
	       fixed_match(&regret, suspect_message(complaint));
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
static struct suspect *first_of_the_last_omens(const struct inquiry *inquiry)
{
	struct suspect *first = NULL;

	vec_each (item, &inquiry->all) {
		struct suspect *next = *item;
		struct tally after = trace_after(inquiry->trace, next->latest);
		bool complaint = next->standing == STANDING_DOUBTFUL && next->origin == next;

		if (next->flags & EVENT_RECOVERY)
			first = NULL;
		else if (!first && (complaint || next->flags & EVENT_OMEN) &&
		         !(next->flags & EVENT_PLAYED_DOWN) && suspect_is_own(next) &&
		         !(next->traits & KB_HARMLESS) && !is_mere_regret(next) &&
		         !shows_work(after) && !after.dones && after.ordinary <= GAP_OF_AN_OMEN &&
		         !another_log_goes_on(inquiry->trace, &next->latest->last))
			first = next;
	}
	return first;
}

/* With no failure at all, a complaint that the log ends on is the best that there is. */
void promote_last_complaint(struct inquiry *inquiry)
{
	struct suspect *best = NULL;

	vec_each (item, &inquiry->all) {
		struct suspect *next = *item;

		if (next->standing == STANDING_FAILURE)
			return;
		if (next->standing != STANDING_DOUBTFUL || next->origin != next ||
		    next->flags & EVENT_PLAYED_DOWN)
			continue;
		if ((!next->entry && trace_after(inquiry->trace, next->latest).ordinary) ||
		    is_mere_regret(next))
			continue;
		if (!best || (!suspect_is_specific(best) && suspect_is_specific(next)))
			best = next;
	}
	if (!best && (best = first_of_the_last_omens(inquiry)))
		best->flags |= EVENT_OMEN;
	if (best) {
		best->standing = STANDING_FAILURE;
		best->doubted = true;
	}
}
