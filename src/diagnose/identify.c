/* Gives each event its entry, its most specific line, and the parts that were printed apart. */
#include "diagnose/analysis.h"

static bool log_conditions_hold(const struct trace *trace, const struct kb_entry *entry)
{
	vec_each (condition, &entry->when)
		if (condition->subject == KB_ON_LOG &&
		    (trace_watched_match(trace, &condition->pattern) != NULL) == condition->negated)
			return false;
	return true;
}

static bool only_passes_on(const struct kb_entry *entry)
{
	return entry->traits & (KB_WRAPPER | KB_AFTERMATH);
}

/* Matches come in the order of their lines. */
static bool beats(const struct match *later, const struct match *best)
{
	const struct kb_entry *entry = later->entry;

	if (later->line > best->line) {
		if (only_passes_on(best->entry) != only_passes_on(entry))
			return only_passes_on(best->entry) ||
			       best->entry->specificity < entry->specificity;
		/* Advice printed under a sticky error cannot change what it is. */
		if (best->entry->traits & KB_STICKY && !(entry->traits & (KB_STICKY | KB_KERNEL)))
			return false;
		return entry->specificity > best->entry->specificity ||
		       (entry != best->entry && kb_explains(entry, best->entry) &&
		        !kb_explains(best->entry, entry));
	}
	if (entry->specificity != best->entry->specificity)
		return entry->specificity > best->entry->specificity;
	if (entry->when.len != best->entry->when.len)
		return entry->when.len > best->entry->when.len;
	return later->len > best->len;
}

static const struct match *best_match(const struct trace *trace, const struct event *event,
                                      bool scanned_only)
{
	const struct match *best = NULL;

	vec_each (match, &event->matches) {
		unsigned traits = match->entry->traits;

		if ((scanned_only && (!(traits & KB_SCANNED) || match->line)) ||
		    (traits & KB_HARMLESS && match->line))
			continue;
		if (log_conditions_hold(trace, match->entry) && (!best || beats(match, best)))
			best = match;
	}
	return best;
}

/* Without an entry to point at one, the first line that says anything. */
static uint32_t first_telling_line(const struct event *event)
{
	for (uint32_t i = 0; i < event->lines.len; i++)
		if (!span_ends(span_of(event->lines.items[i].text), ":"))
			return i;
	return 0;
}

static void choose_entry(const struct trace *trace, struct candidate *candidate,
                         const struct event *message)
{
	bool bare = !(candidate->flags & (EVENT_STACK | EVENT_EXCEPTION));
	const struct match *picked_by = bare ? best_match(trace, message, true) : NULL;
	bool warning = picked_by && picked_by->entry->traits & (KB_HARMLESS | KB_CLUE);
	const struct match *match = warning ? picked_by : best_match(trace, message, false);

	candidate->message = message;
	candidate->match = match;
	candidate->entry = match ? match->entry : NULL;
	candidate->traits = match ? match->entry->traits : 0;
	candidate->line = match && (match->line || candidate_is_specific(candidate) ||
	                            candidate->traits & KB_WRAPPER)
	                          ? match->line
	                          : first_telling_line(message);
	if (candidate->flags & EVENT_QUOTED && bare && candidate_is_own(candidate))
		candidate->traits |= KB_WRAPPER;
	/* Cut off before it reached the user's code, it is most likely the launcher's own. */
	if (!message->lines.len && message->frames.len && !deepest_user_frame(&message->frames))
		candidate->traits |= KB_WRAPPER;
	if (!bare)
		candidate->traits &= ~(unsigned)KB_CLUE;
	else if (!picked_by && !(candidate->flags & (EVENT_FINAL | EVENT_QUOTED)))
		candidate->flags |= EVENT_WEAK;
}

/* NumPy prints the stack of a mere warning, with the first frame on the header's line. */
static bool is_stack_of_a_warning(const struct event *event)
{
	return !event->lines.len && event->frames.len &&
	       event->frames.items[0].at.line == event->first.begin.line;
}

static enum status first_status(const struct candidate *candidate)
{
	const unsigned never_played_down = KB_KERNEL | KB_STICKY | KB_FATAL | KB_OUTSIDE |
	                                   KB_VICTIM | KB_WRAPPER | KB_AFTERMATH;
	const struct event *event = candidate->event;

	if (event->flags & EVENT_FAILURE_WORD ||
	    (is_stack_of_a_warning(event) && !(event->flags & EVENT_PARTIAL)))
		return STATUS_NONE;
	if (!event->lines.len && (event->flags & EVENT_PARTIAL || !(event->flags & EVENT_STACK)))
		return event->frames.len > 1 ? STATUS_DOUBTFUL : STATUS_NONE;
	if (candidate->traits & KB_CLUE && candidate->traits & KB_STANDALONE &&
	    !(candidate->flags & EVENT_PLAYED_DOWN))
		return STATUS_DOUBTFUL;
	if (candidate->traits & (KB_HARMLESS | KB_CLUE))
		return STATUS_WARNING;
	if (candidate->flags & EVENT_WEAK &&
	    !(candidate->traits & KB_SCANNED && candidate->traits & never_played_down))
		return STATUS_DOUBTFUL;
	return STATUS_FAILURE;
}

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
		    exception->event->first.begin.file != summary->event->first.begin.file ||
		    candidates_in_other_processes(exception, summary))
			continue;
		choose_entry(analysis->trace, exception, summary->event);
		if (!exception->definition.len)
			exception->definition = summary->definition;
		summary->status = STATUS_NONE;
		return;
	}
}

/* Anomaly mode prints the forward stack as a warning, before the error that it belongs to. */
static void give_definition_to_next(struct candidate **from, struct candidate **end)
{
	for (struct candidate **next = from + 1; next < end; next++) {
		if (!((*next)->flags & EVENT_STACK) || candidates_in_other_processes(*from, *next))
			continue;
		if (!(*next)->definition.len && !candidates_gap(*from, *next).progress)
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

	return (complaint->status == STATUS_DOUBTFUL || announcer) &&
	       !candidate_is_specific(complaint) && next->flags & EVENT_STACK &&
	       next->event->first.begin.file == complaint->event->first.begin.file &&
	       next->event->first.begin.line <= complaint->event->first.end.line + 2;
}

/* Insertion sort: the order across files is not strictly transitive, which qsort may not be given.
 */
static void put_in_order(struct candidates *all)
{
	for (size_t i = 1; i < all->len; i++) {
		struct candidate *moved = all->items[i];
		size_t at = i;

		for (; at && candidate_precedes(moved, all->items[at - 1]); at--)
			all->items[at] = all->items[at - 1];
		all->items[at] = moved;
	}
}

/* Python ignores what a destructor raises, even when other output has garbled its saying so. */
static bool starts_in_a_destructor(const struct event *event)
{
	return event->frames.len && !(event->flags & EVENT_ABORT) &&
	       span_is(span_of(event->frames.items[0].function), "__del__");
}

void identify_candidates(struct analysis *analysis)
{
	const struct trace *trace = analysis->trace;

	analysis->by_index = xcalloc(trace->events.len, sizeof(*analysis->by_index));
	vec_each (item, &trace->events) {
		const struct event *event = *item;
		struct candidate *candidate = &analysis->by_index[event->index];

		candidate->event = candidate->earliest = candidate->latest = event;
		candidate->flags =
			event->flags | (starts_in_a_destructor(event) ? EVENT_IGNORED : 0);
		candidate->count = event->count;
		candidate->definition = event->definition;
		candidate->rank = event->first.writer.rank;
		rangeset_add_all(&candidate->ranks, &event->ranks);
		choose_entry(trace, candidate, event);
		candidate->status = first_status(candidate);
		vec_push(&analysis->all, candidate);
	}
	put_in_order(&analysis->all);
	vec_each (item, &analysis->all) {
		struct candidate *candidate = *item;

		if (item + 1 < analysis->all.items + analysis->all.len &&
		    introduces(candidate, item[1]))
			candidate->status = STATUS_NONE;
		else if (candidate->flags & EVENT_SUMMARY && candidate->event->lines.len &&
		         !candidate_python_frames(candidate))
			adopt_summary(analysis, candidate);
		else if (candidate->flags & EVENT_COLLECTIVE)
			give_definition_to_timeouts(analysis, candidate);
		else if (!candidate->event->lines.len && candidate->definition.len)
			give_definition_to_next(item, analysis->all.items + analysis->all.len);
	}
}
