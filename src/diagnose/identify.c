/* Gives each event its entry and its most specific line. */
#include "diagnose/analysis.h"
#include "scan/matcher.h"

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
                                      size_t line_count, bool scanned_only)
{
	const struct match *best = NULL;

	vec_each (match, &event->matches) {
		unsigned traits = match->entry->traits;

		if (match->line >= line_count ||
		    (scanned_only && (!(traits & KB_SCANNED) || match->line)) ||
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

void candidate_take_message(const struct trace *trace, struct candidate *candidate,
                            const struct event *message, size_t line_count)
{
	bool bare = !(candidate->flags & (EVENT_STACK | EVENT_EXCEPTION));
	const struct match *picked_by = bare ? best_match(trace, message, line_count, true) : NULL;
	bool warning = picked_by && picked_by->entry->traits & (KB_HARMLESS | KB_CLUE);
	const struct match *match =
		warning ? picked_by : best_match(trace, message, line_count, false);

	candidate->message = message;
	candidate->line_count = line_count;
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

static enum kind kind_of(const struct candidate *candidate)
{
	const unsigned never_played_down = KB_KERNEL | KB_STICKY | KB_FATAL | KB_OUTSIDE |
	                                   KB_VICTIM | KB_WRAPPER | KB_AFTERMATH;
	const struct event *event = candidate->event;

	if (is_stack_of_a_warning(event) && !(event->flags & EVENT_PARTIAL))
		return KIND_NOISE;
	if (!event->lines.len && (event->flags & EVENT_PARTIAL || !(event->flags & EVENT_STACK)))
		return event->frames.len > 1 ? KIND_COMPLAINT : KIND_NOISE;
	if ((candidate->traits & (KB_CLUE | KB_HARMLESS)) == KB_CLUE &&
	    !(candidate->flags & EVENT_PLAYED_DOWN))
		return KIND_COMPLAINT;
	if (candidate->traits & (KB_HARMLESS | KB_CLUE))
		return KIND_WARNING;
	if (candidate->flags & EVENT_WEAK &&
	    !(candidate->traits & KB_SCANNED && candidate->traits & never_played_down))
		return KIND_COMPLAINT;
	return KIND_ERROR;
}

/* Python ignores what a destructor raises, even when other output has garbled its saying so. */
static bool starts_in_a_destructor(const struct event *event)
{
	return event->frames.len && !(event->flags & EVENT_ABORT) &&
	       span_is(span_of(event->frames.items[0].function), "__del__");
}

static bool starts_a_program(const struct analysis *analysis, const struct candidate *candidate)
{
	if (!candidate_python_frames(candidate))
		return false;
	const struct frame *frame = candidate->event->frames.items;
	struct span file = span_of(frame->file);
	struct span type = span_of(candidate->event->type);

	if (matcher_mark(analysis->inputs->matcher, MARK_ENTRY_POINT, span_of(frame->function)))
		return true;
	/* Without a header, a frame that names no function is a place that some message quotes. */
	if (!frame->function && candidate->flags & EVENT_PARTIAL &&
	    !span_has(type, "SyntaxError") && !span_has(type, "IndentationError"))
		return false;
	/* A library's own top level is the start only when it catches a failed import. */
	return (!frame->function || span_is(span_of(frame->function), "<module>")) &&
	       !span_has(file, "-packages") && !span_ends(file, "__init__.py");
}

void identify_candidates(struct analysis *analysis)
{
	const struct trace *trace = analysis->trace;

	analysis->by_index = xcalloc(trace->events.len, sizeof(*analysis->by_index));
	vec_each (item, &trace->events) {
		const struct event *event = *item;
		struct candidate *candidate = &analysis->by_index[event->index];

		candidate->event = event;
		candidate->flags =
			event->flags | (starts_in_a_destructor(event) ? EVENT_IGNORED : 0);
		candidate->reached_the_top = starts_a_program(analysis, candidate);
		/* A harmless line above the user's whole stack is about something else. */
		if (!(event->flags & EVENT_LOGGED) && candidate->reached_the_top &&
		    event->frames.items[0].origin == FRAME_USER)
			candidate->flags &= ~(unsigned)EVENT_RECOVERY;
		candidate->count = event->count;
		candidate->definition = event->definition;
		candidate->rank = event->first.writer.rank;
		rangeset_add_all(&candidate->ranks, &event->ranks);
		candidate_take_message(trace, candidate, event, event->lines.len);
		candidate->kind = kind_of(candidate);
		vec_push(&analysis->all, candidate);
	}
}
