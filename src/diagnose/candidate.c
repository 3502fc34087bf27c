/* Questions that several rules ask about a candidate. */
#include "diagnose/analysis.h"

const struct message_line *candidate_line(const struct candidate *candidate)
{
	return candidate->line < candidate->message->lines.len
	               ? &candidate->message->lines.items[candidate->line]
	               : NULL;
}

struct span candidate_message(const struct candidate *candidate)
{
	const struct message_line *line = candidate_line(candidate);
	struct span text = span_of(line ? line->text : "");
	struct span rest = text;

	if (!candidate->event->type || !span_eat(&rest, candidate->event->type))
		return text;
	/* Ray's class is made for each error: RayTaskError(ValueError). */
	if (span_starts(rest, "(") && span_has(rest, "): "))
		rest = span_between(span_find(rest, "): ") + 1, span_end(rest));
	return !rest.len || span_eat(&rest, ":") ? span_trim(rest) : text;
}

size_t candidate_python_frames(const struct candidate *candidate)
{
	size_t count = 0;

	vec_each (frame, &candidate->event->frames)
		count += frame->origin != FRAME_NATIVE;
	return count;
}

bool candidate_is_specific(const struct candidate *candidate)
{
	return candidate->entry && candidate->entry->specificity > KB_CATCH_ALL;
}

bool candidate_is_in(const struct candidate *candidate, const char *category)
{
	return candidate->entry && strcmp(candidate->entry->category, category) == 0;
}

bool candidate_is_own(const struct candidate *candidate)
{
	return !(candidate->traits & (KB_WRAPPER | KB_VICTIM | KB_AFTERMATH | KB_OUTSIDE));
}

bool candidate_is_kill(const struct candidate *candidate)
{
	return candidate->traits & KB_OUTSIDE && candidate_is_in(candidate, "killed");
}

bool candidate_is_library_thread(const struct candidate *candidate)
{
	return candidate->flags & EVENT_THREAD && !deepest_user_frame(&candidate->event->frames) &&
	       !candidate_is_specific(candidate);
}

bool candidate_is_failed_import(const struct candidate *candidate)
{
	struct span type = span_of(candidate->event->type);

	return span_is(type, "ImportError") || span_is(type, "ModuleNotFoundError");
}

bool candidate_is_uncaught(const struct candidate *candidate)
{
	const struct candidate *closing = candidate->closing ? candidate->closing : candidate;

	/* The outermost printing decides: a wrapper comes first, the end of a chain last. */
	while (closing->event->link == LINK_INSIDE && closing->linked)
		closing = closing->linked;
	if (closing->flags & EVENT_FINAL)
		return true;
	if (closing->flags & (EVENT_LOGGED | EVENT_RECOVERY | EVENT_IGNORED | EVENT_THREAD))
		return false;
	return closing->reached_the_top;
}

bool candidate_explains(const struct candidate *cause, const struct candidate *effect)
{
	/* What only reports a hang cannot account for where the processes stood. */
	if (effect->flags & EVENT_HANG && candidate_is_in(cause, "collective-hang"))
		return false;
	return cause->entry && effect->entry && cause->entry != effect->entry &&
	       kb_explains(cause->entry, effect->entry);
}

bool candidates_in_other_processes(const struct candidate *a, const struct candidate *b)
{
	const struct writer *one = &a->event->first.writer;
	const struct writer *other = &b->event->first.writer;

	if (a->ranks.len && b->ranks.len)
		return !rangeset_overlaps(&a->ranks, &b->ranks);
	if (one->pid && other->pid)
		return one->pid != other->pid;
	return false;
}

struct sequel candidates_gap(const struct analysis *analysis, const struct candidate *a,
                             const struct candidate *b)
{
	size_t end = (a->closing ? a->closing : a)->last_sign;

	if (candidate_file(a) != candidate_file(b))
		return (struct sequel){0};
	return timeline_sequel(timeline_of(analysis, a), end,
	                       b->sign > end ? b->sign : b->last_sign);
}
