/* Where each failure of a run hangs below its root, and in what role. */
#include "diagnose/analysis.h"

static bool echoes(const struct suspect *suspect, const struct suspect *failure)
{
	bool poisoned = failure->traits & (KB_STICKY | KB_KERNEL);

	if (suspect->traits & KB_AFTERMATH || (suspect->entry && suspect->entry == failure->entry))
		return true;
	return (poisoned && suspect->traits & (KB_GPU_STATUS | KB_STICKY | KB_KERNEL | KB_VAGUE)) ||
	       suspect_explains(failure, suspect);
}

static void give_role(struct suspect *suspect, const struct suspect *failure)
{
	if (suspect->traits & KB_WRAPPER || suspect->wraps || suspect->flags & EVENT_QUOTED)
		suspect->role = suspect->traits & KB_VICTIM ? ROLE_VICTIM : ROLE_WRAPPER;
	else if (suspect->traits & KB_VICTIM)
		suspect->role = ROLE_VICTIM;
	else if (echoes(suspect, failure))
		suspect->role = ROLE_ECHO;
	else
		suspect->role = ROLE_SECONDARY;
}

static void hang_member(struct suspect *member, const struct suspect *failure)
{
	enum link link = member->event->link;
	bool follows = (link == LINK_CONTEXT || link == LINK_CAUSE) &&
	               member->linked->standing != STANDING_NONE;

	member->parent = follows ? member->linked : member->origin;
	give_role(member, failure);
	if (link == LINK_CONTEXT)
		member->relation = "while handling it";
	else if (link == LINK_CAUSE)
		member->relation = "raised from it";
	else if (link == LINK_INSIDE && !member->wraps)
		member->relation = "beside it";
	if (member->role == ROLE_SECONDARY && link != LINK_CONTEXT && link != LINK_INSIDE)
		member->role = ROLE_WRAPPER;
}

/* The last thing that the same process printed before it died. */
static struct suspect *last_words(const struct inquiry *inquiry, const struct suspect *end,
                                  struct suspect *failure)
{
	struct suspect *last = failure;

	vec_each (item, &inquiry->all) {
		struct suspect *next = *item;

		if (next == end)
			break;
		if (next->placed && next->run == failure->run && next->role != ROLE_WRAPPER &&
		    !(next->traits & KB_OUTSIDE) && next->origin != end &&
		    next->event->first.begin.file == end->event->first.begin.file &&
		    !suspects_in_other_processes(next, end) && !suspect_precedes(next, failure))
			last = next;
	}
	return last;
}

static void place_family(struct inquiry *inquiry, struct suspect *origin,
                         const struct suspect *failure)
{
	vec_each (item, &inquiry->all) {
		struct suspect *member = *item;

		if (member->origin != origin || member->standing == STANDING_NONE)
			continue;
		member->placed = true;
		member->standing = STANDING_FAILURE;
		member->run = (int)inquiry->roots.len;
		if (member != origin)
			hang_member(member, origin->traits & KB_STICKY ? origin : failure);
	}
}

static void note_rival(struct suspect *root, const struct suspect *failure,
                       const struct suspect *other)
{
	if (other->role != ROLE_SECONDARY || !suspect_is_own(other) || other->traits & KB_VAGUE ||
	    root->traits & (KB_KERNEL | KB_OUTSIDE))
		return;
	if (!suspect_is_specific(other) && suspect_is_specific(failure))
		return;
	if (!other->entry || !suspect_is_in(root, other->entry->category)) {
		root->doubted = true;
		root->rival = other;
	}
}

void hang_under_root(struct inquiry *inquiry, const struct suspects *run, struct suspect *root,
                     struct suspect *failure)
{
	for (struct suspect *step = failure;; step = step->parent) {
		step->role = step == root                ? ROLE_ROOT
		             : step->traits & KB_VICTIM  ? ROLE_VICTIM
		             : step->traits & KB_WRAPPER ? ROLE_WRAPPER
		                                         : ROLE_ECHO;
		if (step->parent && step->parent->rival == step) {
			step->role = ROLE_SECONDARY;
			step->relation = "caught before it";
		}
		place_family(inquiry, step, failure);
		if (!step->parent)
			break;
	}
	vec_each (item, run) {
		struct suspect *other = *item;

		if (other->placed || other->deferred || other->standing != STANDING_FAILURE)
			continue;
		give_role(other, failure);
		bool ends_process = other->traits & KB_AFTERMATH || other->flags & EVENT_ABORT;
		other->parent = ends_process && other->role != ROLE_VICTIM
		                        ? last_words(inquiry, other, failure)
		                        : failure;
		if (other->flags & EVENT_ABORT && other->role == ROLE_SECONDARY &&
		    !suspects_in_other_processes(other, failure))
			other->role = ROLE_ECHO;
		if (other->traits & KB_OUTSIDE)
			other->relation = "reported from outside";
		else if (other->role == ROLE_SECONDARY)
			other->relation = suspects_in_other_processes(other, failure)
			                          ? "in another process"
			                          : "also failed";
		place_family(inquiry, other, failure);
		note_rival(root, failure, other);
	}
}
