/* Gives each event its entry, its most specific line, and the parts that were printed apart. */
#include "diagnose/analysis.h"

static bool log_conditions_hold(const struct trace *trace, const struct kb_entry *entry)
{
	vec_each (condition, &entry->when)
		if (condition->subject == KB_ON_LOG &&
		    (trace_sighting(trace, &condition->pattern) != NULL) == condition->negated)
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

static void choose_entry(const struct trace *trace, struct suspect *suspect,
                         const struct event *message)
{
	bool bare = !(suspect->flags & (EVENT_STACK | EVENT_EXCEPTION));
	const struct match *picked_by = bare ? best_match(trace, message, true) : NULL;
	bool warning = picked_by && picked_by->entry->traits & (KB_HARMLESS | KB_CLUE);
	const struct match *match = warning ? picked_by : best_match(trace, message, false);

	suspect->message = message;
	suspect->match = match;
	suspect->entry = match ? match->entry : NULL;
	suspect->traits = match ? match->entry->traits : 0;
	suspect->line = match && (match->line || suspect_is_specific(suspect) ||
	                          suspect->traits & KB_WRAPPER)
	                        ? match->line
	                        : first_telling_line(message);
	if (suspect->flags & EVENT_QUOTED && bare && suspect_is_own(suspect))
		suspect->traits |= KB_WRAPPER;
	/* Cut off before it reached the user's code, it is most likely the launcher's own. */
	if (!message->lines.len && message->frames.len && !deepest_user_frame(&message->frames))
		suspect->traits |= KB_WRAPPER;
	if (!bare)
		suspect->traits &= ~(unsigned)KB_CLUE;
	else if (!picked_by && !(suspect->flags & (EVENT_FINAL | EVENT_QUOTED)))
		suspect->flags |= EVENT_WEAK;
}

/* NumPy prints the stack of a mere warning, with the first frame on the header's line. */
static bool is_stack_of_a_warning(const struct event *event)
{
	return !event->lines.len && event->frames.len &&
	       event->frames.items[0].at.line == event->first.begin.line;
}

static enum standing first_standing(const struct suspect *suspect)
{
	const unsigned never_played_down = KB_KERNEL | KB_STICKY | KB_FATAL | KB_OUTSIDE |
	                                   KB_VICTIM | KB_WRAPPER | KB_AFTERMATH;
	const struct event *event = suspect->event;

	if (event->flags & EVENT_OMEN ||
	    (is_stack_of_a_warning(event) && !(event->flags & EVENT_PARTIAL)))
		return STANDING_NONE;
	if (!event->lines.len && (event->flags & EVENT_PARTIAL || !(event->flags & EVENT_STACK)))
		return event->frames.len > 1 ? STANDING_DOUBTFUL : STANDING_NONE;
	if (suspect->traits & KB_CLUE && suspect->traits & KB_STANDALONE &&
	    !(suspect->flags & EVENT_PLAYED_DOWN))
		return STANDING_DOUBTFUL;
	if (suspect->traits & (KB_HARMLESS | KB_CLUE))
		return STANDING_WARNING;
	if (suspect->flags & EVENT_WEAK &&
	    !(suspect->traits & KB_SCANNED && suspect->traits & never_played_down))
		return STANDING_DOUBTFUL;
	return STANDING_FAILURE;
}

static bool has_empty_message(const struct suspect *suspect)
{
	return suspect->flags & EVENT_EXCEPTION && suspect->event->lines.len == 1 &&
	       span_ends(span_of(suspect->event->lines.items[0].text), ":") &&
	       !suspect_message(suspect).len;
}

static void adopt_summary(struct inquiry *inquiry, struct suspect *summary)
{
	vec_each (item, &inquiry->all) {
		struct suspect *exception = *item;

		if (exception == summary || exception->message != exception->event ||
		    exception->traits & KB_WRAPPER || !has_empty_message(exception) ||
		    exception->event->first.begin.file != summary->event->first.begin.file ||
		    suspects_in_other_processes(exception, summary))
			continue;
		choose_entry(inquiry->trace, exception, summary->event);
		if (!exception->definition.len)
			exception->definition = summary->definition;
		summary->standing = STANDING_NONE;
		return;
	}
}

/* Anomaly mode prints the forward stack as a warning, before the error that it belongs to. */
static void give_definition_to_next(struct suspect **from, struct suspect **end)
{
	for (struct suspect **next = from + 1; next < end; next++) {
		if (!((*next)->flags & EVENT_STACK) || suspects_in_other_processes(*from, *next))
			continue;
		if (!(*next)->definition.len && !suspects_gap(*from, *next).progress)
			(*next)->definition = (*from)->definition;
		return;
	}
}

static void give_definition_to_timeouts(const struct inquiry *inquiry, const struct suspect *from)
{
	vec_each (item, &inquiry->all)
		if (suspect_is_in(*item, "collective-hang") && !(*item)->definition.len &&
		    suspect_precedes(*item, from) && !suspects_in_other_processes(*item, from))
			(*item)->definition = from->definition;
}

/* "Exception in thread ..." and "ERROR: training failed" only introduce the traceback below. */
static bool introduces(const struct suspect *complaint, const struct suspect *next)
{
	bool announcer = complaint->traits & KB_WRAPPER &&
	                 !(complaint->flags & (EVENT_STACK | EVENT_EXCEPTION)) &&
	                 !complaint->ranks.len;

	return (complaint->standing == STANDING_DOUBTFUL || announcer) &&
	       !suspect_is_specific(complaint) && next->flags & EVENT_STACK &&
	       next->event->first.begin.file == complaint->event->first.begin.file &&
	       next->event->first.begin.line <= complaint->event->first.end.line + 2;
}

/* Insertion sort: the order across files is not strictly transitive, which qsort may not be given.
 */
static void put_in_order(struct suspects *all)
{
	for (size_t i = 1; i < all->len; i++) {
		struct suspect *moved = all->items[i];
		size_t at = i;

		for (; at && suspect_precedes(moved, all->items[at - 1]); at--)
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

void identify_suspects(struct inquiry *inquiry)
{
	const struct trace *trace = inquiry->trace;

	inquiry->by_index = xcalloc(trace->events.len, sizeof(*inquiry->by_index));
	vec_each (item, &trace->events) {
		const struct event *event = *item;
		struct suspect *suspect = &inquiry->by_index[event->index];

		suspect->event = suspect->earliest = suspect->latest = event;
		suspect->flags = event->flags | (starts_in_a_destructor(event) ? EVENT_IGNORED : 0);
		suspect->count = event->count;
		suspect->definition = event->definition;
		suspect->rank = event->first.writer.rank;
		rangeset_add_all(&suspect->ranks, &event->ranks);
		choose_entry(trace, suspect, event);
		suspect->standing = first_standing(suspect);
		vec_push(&inquiry->all, suspect);
	}
	put_in_order(&inquiry->all);
	vec_each (item, &inquiry->all) {
		struct suspect *suspect = *item;

		if (item + 1 < inquiry->all.items + inquiry->all.len &&
		    introduces(suspect, item[1]))
			suspect->standing = STANDING_NONE;
		else if (suspect->flags & EVENT_SUMMARY && suspect->event->lines.len &&
		         !suspect_python_frames(suspect))
			adopt_summary(inquiry, suspect);
		else if (suspect->flags & EVENT_COLLECTIVE)
			give_definition_to_timeouts(inquiry, suspect);
		else if (!suspect->event->lines.len && suspect->definition.len)
			give_definition_to_next(item, inquiry->all.items + inquiry->all.len);
	}
}
