/* Rules 1 and 4 within one printed chain: the first exception is its origin, unless that one only
 * passes another on. */
#include "diagnose/analysis.h"

/* Appends a family in the order of cause: what is printed inside an event comes before it. */
static void list_members(struct suspect *suspect, struct suspects *members)
{
	for (struct suspect *next = suspect->first_follower; next; next = next->next_follower)
		if (next->event->link == LINK_INSIDE)
			list_members(next, members);
	vec_push(members, suspect);
	for (struct suspect *next = suspect->first_follower; next; next = next->next_follower)
		if (next->event->link != LINK_INSIDE)
			list_members(next, members);
}

/* Libraries raise and catch plain exceptions to find their way, and then say what they meant. */
static bool is_control_flow(const struct suspect *suspect, const struct suspect *next)
{
	bool plain = !suspect_is_specific(suspect) ||
	             (suspect->traits & KB_VAGUE && !(suspect->traits & KB_GPU_STATUS));

	return plain && !deepest_user_frame(&suspect->event->frames) && suspect_is_specific(next) &&
	       next->linked == suspect;
}

/* "ninja returned non-zero" is a wrapper, even where an entry knows what kind of failure it is. */
static bool is_worded_like_a_wrapper(const struct suspect *suspect)
{
	vec_each (match, &suspect->event->matches)
		if (match->entry->traits & KB_WRAPPER && match->line == suspect->line)
			return true;
	return false;
}

static bool gives_way(const struct suspect *suspect, const struct suspect *next)
{
	if (suspect->wraps || suspect->standing != STANDING_FAILURE || !suspect->event->lines.len)
		return true;
	if (suspect->traits & KB_WRAPPER)
		return !(next->traits & KB_WRAPPER) &&
		       (next->event->link != LINK_CONTEXT || suspect_is_specific(next));
	if (suspect_is_specific(next) && suspect_is_own(next) && next->event->link == LINK_CAUSE &&
	    (suspect_explains(next, suspect) ||
	     (is_worded_like_a_wrapper(suspect) &&
	      next->entry->specificity > suspect->entry->specificity)))
		return true;
	/* A dying worker's signal may land in the middle of a library's routine `except`. */
	if (is_control_flow(suspect, next) &&
	    (!suspect_message(suspect).len ||
	     (suspect->event->frames.len == 1 &&
	      (suspect_is_in(next, "host-oom") || suspect_is_in(next, "killed")))))
		return true;
	/* A placeholder that was never raised, such as JAX's note on its hidden frames. */
	return !suspect->event->frames.len && !suspect_is_specific(suspect) &&
	       next->event->link == LINK_CAUSE;
}

static void settle_family(struct suspects *members)
{
	struct suspect **first = members->items;
	struct suspect **end = members->items + members->len;
	struct suspect *closing = *first;

	while (first + 1 < end && gives_way(first[0], first[1]))
		first++;
	struct suspect *origin = *first;
	if (first + 1 < end && is_control_flow(origin, first[1]) && suspect_is_own(first[1]) &&
	    !(first[1]->traits & KB_GPU_STATUS)) {
		origin->named_by = first[1];
		origin->entry = first[1]->entry;
		origin->traits = first[1]->traits;
	}
	vec_each (item, members) {
		struct suspect *member = *item;

		member->origin = origin;
		if (member->latest->last.end.line > closing->latest->last.end.line)
			closing = member;
		if (origin->rank == NO_RANK && member->rank != NO_RANK) {
			origin->rank = member->rank;
			rangeset_add(&origin->ranks, member->rank);
		}
	}
	origin->closing = closing;
}

void follow_chains(struct inquiry *inquiry)
{
	struct suspects members = {0};

	for (size_t i = inquiry->all.len; i--;) {
		struct suspect *suspect = &inquiry->by_index[i];

		if (!suspect->event->linked)
			continue;
		suspect->linked = &inquiry->by_index[suspect->event->linked->index];
		suspect->next_follower = suspect->linked->first_follower;
		suspect->linked->first_follower = suspect;
		suspect->linked->wraps |=
			suspect->event->link == LINK_INSIDE && suspect->event->lines.len;
	}
	vec_each (item, &inquiry->all) {
		if ((*item)->linked)
			continue;
		members.len = 0;
		list_members(*item, &members);
		settle_family(&members);
	}
	vec_release(&members);
}
