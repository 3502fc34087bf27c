/* Joins what one failure printed apart: an announcement, a summary, a definition stack.
 * And parts what only stands together. */
#include "diagnose/analysis.h"

static bool has_empty_message(const struct candidate *candidate)
{
	return candidate->flags & EVENT_EXCEPTION && candidate->event->lines.len == 1 &&
	       span_ends(span_of(candidate->event->lines.items[0].text), ":") &&
	       !candidate_message(candidate).len;
}

static void adopt_summary(struct analysis *analysis, struct candidate *summary)
{
	vec_each (item, &analysis->all) {
		struct candidate *exception = *item;

		if (exception == summary || exception->message != exception->event ||
		    exception->traits & KB_WRAPPER || !has_empty_message(exception) ||
		    !candidates_share_a_run(exception, summary) ||
		    candidates_in_other_processes(exception, summary))
			continue;
		candidate_take_message(analysis->trace, exception, summary->event,
		                       summary->line_count);
		if (!exception->definition.len)
			exception->definition = summary->definition;
		summary->copy_of = exception;
		return;
	}
}

/* Anomaly mode prints the forward stack as a warning, before the error that it belongs to. */
static void give_definition_to_next(const struct analysis *analysis, struct candidate **from)
{
	struct candidate **end = analysis->all.items + analysis->all.len;

	for (struct candidate **next = from + 1; next < end; next++) {
		if (!((*next)->flags & EVENT_STACK) || candidates_in_other_processes(*from, *next))
			continue;
		if (!(*next)->definition.len && !candidates_gap(analysis, *from, *next).steps)
			(*next)->definition = (*from)->definition;
		return;
	}
}

static void give_definition_to_timeouts(const struct analysis *analysis,
                                        const struct candidate *from)
{
	vec_each (item, &analysis->all)
		if (candidate_is_in(*item, "collective-hang") && !(*item)->definition.len &&
		    candidate_precedes(*item, from) && !candidates_in_other_processes(*item, from))
			(*item)->definition = from->definition;
}

/* "Exception in thread ..." and "ERROR: training failed" only introduce the traceback below. */
static bool introduces(const struct candidate *complaint, const struct candidate *next)
{
	bool announcer = complaint->traits & KB_WRAPPER &&
	                 !(complaint->flags & (EVENT_STACK | EVENT_EXCEPTION)) &&
	                 !complaint->ranks.len;

	return (complaint->kind == KIND_COMPLAINT || announcer) &&
	       !candidate_is_specific(complaint) && next->flags & EVENT_STACK &&
	       next->event->first.begin.file == complaint->event->first.begin.file &&
	       next->event->first.begin.line <= complaint->event->first.end.line + 2;
}

/* Nothing marks the end of a message, so the scan may have taken the next run's first lines for it.
 */
static void end_message_with_its_run(const struct analysis *analysis, struct candidate *candidate)
{
	const struct file_timeline *file = timeline_of(analysis, candidate);
	const struct event *event = candidate->event;
	size_t next = timeline_run_of(file, candidate->sign) + 1;
	size_t count = event->lines.len;

	while (next < file->runs.len && count > 1 &&
	       event->lines.items[count - 1].at.line >=
	               file->signs.items[file->runs.items[next].first].at.line)
		count--;
	if (count < event->lines.len)
		candidate_take_message(analysis->trace, candidate, event, count);
}

void join_parts(struct analysis *analysis)
{
	vec_each (item, &analysis->all)
		end_message_with_its_run(analysis, *item);
	vec_each (item, &analysis->all) {
		struct candidate *candidate = *item;

		if (item + 1 < analysis->all.items + analysis->all.len &&
		    introduces(candidate, item[1]))
			candidate->copy_of = item[1];
		else if (candidate->flags & EVENT_SUMMARY && candidate->event->lines.len &&
		         !candidate_python_frames(candidate))
			adopt_summary(analysis, candidate);
		else if (candidate->flags & EVENT_COLLECTIVE)
			give_definition_to_timeouts(analysis, candidate);
		else if (!candidate->event->lines.len && candidate->definition.len)
			give_definition_to_next(analysis, item);
	}
}
