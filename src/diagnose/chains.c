/* Within one printed chain: the first exception is its origin, unless that one only
 * passes another on. */
#include "diagnose/analysis.h"

/* Appends a family in the order of cause: what is printed inside an event comes before it. */
static void list_members(struct candidate *candidate, struct candidates *members)
{
	for (struct candidate *next = candidate->first_follower; next; next = next->next_follower)
		if (next->event->link == LINK_INSIDE)
			list_members(next, members);
	vec_push(members, candidate);
	for (struct candidate *next = candidate->first_follower; next; next = next->next_follower)
		if (next->event->link != LINK_INSIDE)
			list_members(next, members);
}

/* Libraries raise and catch plain exceptions to find their way, and then say what they meant. */
static bool is_control_flow(const struct candidate *candidate, const struct candidate *next)
{
	bool plain = !candidate_is_specific(candidate) ||
	             (candidate->traits & KB_VAGUE && !(candidate->traits & KB_GPU_STATUS));

	return plain && !deepest_user_frame(&candidate->event->frames) &&
	       candidate_is_specific(next) && next->linked == candidate;
}

/* "ninja returned non-zero" is a wrapper, even where an entry knows what kind of failure it is. */
static bool is_worded_like_a_wrapper(const struct candidate *candidate)
{
	vec_each (match, &candidate->event->matches)
		if (match->entry->traits & KB_WRAPPER && match->line == candidate->line)
			return true;
	return false;
}

/* A function that catches its own plain exception and raises another says what it meant. */
static bool is_reworded(const struct candidate *candidate, const struct candidate *next)
{
	const struct frames *caught = &candidate->event->frames;
	const struct frames *raised = &next->event->frames;

	if (candidate_is_specific(candidate) || next->linked != candidate || caught->len != 1 ||
	    !raised->len || caught->items[0].origin != FRAME_USER)
		return false;
	return span_starts(span_of(vec_last(raised).source), "raise ") &&
	       span_is(span_of(vec_last(raised).function), span_of(caught->items[0].function).at) &&
	       candidate_message(next).len;
}

static bool gives_way(const struct candidate *candidate, const struct candidate *next)
{
	if (candidate->wraps || candidate->kind != KIND_ERROR || candidate->copy_of ||
	    !candidate->event->lines.len)
		return true;
	if (is_reworded(candidate, next))
		return true;
	if (candidate->traits & KB_WRAPPER)
		return !(next->traits & KB_WRAPPER) &&
		       (next->event->link != LINK_CONTEXT || candidate_is_specific(next));
	if (candidate_is_specific(next) && candidate_is_own(next) &&
	    next->event->link == LINK_CAUSE &&
	    (candidate_explains(next, candidate) ||
	     (is_worded_like_a_wrapper(candidate) &&
	      next->entry->specificity > candidate->entry->specificity)))
		return true;
	/* A dying worker's signal may land in the middle of a library's routine `except`. */
	if (is_control_flow(candidate, next) &&
	    (!candidate_message(candidate).len ||
	     (candidate->event->frames.len == 1 &&
	      (candidate_is_in(next, "host-oom") || candidate_is_in(next, "killed")))))
		return true;
	/* A placeholder that was never raised, such as JAX's note on its hidden frames. */
	return !candidate->event->frames.len && !candidate_is_specific(candidate) &&
	       next->event->link == LINK_CAUSE;
}

static void settle_family(struct candidates *members)
{
	struct candidate **first = members->items;
	struct candidate **end = members->items + members->len;
	struct candidate *closing = *first;

	while (first + 1 < end && gives_way(first[0], first[1]))
		first++;
	struct candidate *origin = *first;
	if (first + 1 < end && is_control_flow(origin, first[1]) && candidate_is_own(first[1]) &&
	    !(first[1]->traits & KB_GPU_STATUS)) {
		origin->named_by = first[1];
		origin->entry = first[1]->entry;
		origin->traits = first[1]->traits;
	}
	vec_each (item, members) {
		struct candidate *member = *item;

		member->origin = origin;
		if (member->last_sign > closing->last_sign)
			closing = member;
		if (origin->rank == NO_RANK && member->rank != NO_RANK) {
			origin->rank = member->rank;
			rangeset_add(&origin->ranks, member->rank);
		}
	}
	origin->closing = closing;
}

void follow_chains(struct analysis *analysis)
{
	struct candidates members = {0};

	for (size_t i = analysis->trace->events.len; i--;) {
		struct candidate *candidate = &analysis->by_index[i];

		if (!candidate->event->linked || candidate->copy_of)
			continue;
		candidate->linked = &analysis->by_index[candidate->event->linked->index];
		if (candidate->linked->copy_of && candidate->linked->copy_of->event->likeness ==
		                                          candidate->linked->event->likeness)
			candidate->linked = candidate->linked->copy_of;
		candidate->next_follower = candidate->linked->first_follower;
		candidate->linked->first_follower = candidate;
		candidate->linked->wraps |=
			candidate->event->link == LINK_INSIDE && candidate->event->lines.len;
	}
	vec_each (item, &analysis->all) {
		if ((*item)->linked)
			continue;
		members.len = 0;
		list_members(*item, &members);
		settle_family(&members);
	}
	vec_release(&members);
}
