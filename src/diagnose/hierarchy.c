/* Where each failure of a run hangs below its root, and in what role. */
#include "diagnose/analysis.h"

static bool echoes(const struct candidate *candidate, const struct candidate *failure)
{
	bool poisoned = failure->traits & (KB_STICKY | KB_KERNEL);

	if (candidate->traits & KB_AFTERMATH || candidate->flags & EVENT_HANG ||
	    (candidate->entry && candidate->entry == failure->entry))
		return true;
	return (poisoned &&
	        candidate->traits & (KB_GPU_STATUS | KB_STICKY | KB_KERNEL | KB_VAGUE)) ||
	       candidate_explains(failure, candidate);
}

static void give_role(struct candidate *candidate, const struct candidate *failure)
{
	if (candidate->traits & KB_WRAPPER || candidate->wraps || candidate->flags & EVENT_QUOTED)
		candidate->role = candidate->traits & KB_VICTIM ? ROLE_VICTIM : ROLE_WRAPPER;
	else if (candidate->traits & KB_VICTIM)
		candidate->role = ROLE_VICTIM;
	else if (echoes(candidate, failure))
		candidate->role = ROLE_ECHO;
	else
		candidate->role = ROLE_SECONDARY;
}

static void hang_member(struct candidate *member, const struct candidate *failure)
{
	enum link link = member->event->link;
	bool follows =
		(link == LINK_CONTEXT || link == LINK_CAUSE) && candidate_stands(member->linked);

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
static struct candidate *last_words(const struct analysis *analysis, const struct candidate *end,
                                    struct candidate *failure)
{
	struct candidate *last = failure;

	vec_each (item, &analysis->all) {
		struct candidate *next = *item;

		if (next == end)
			break;
		if (next->failed_run == failure->failed_run && next->role != ROLE_WRAPPER &&
		    !(next->traits & KB_OUTSIDE) && next->origin != end &&
		    candidate_file(next) == candidate_file(end) &&
		    !candidates_in_other_processes(next, end) && !candidate_precedes(next, failure))
			last = next;
	}
	return last;
}

static void place_family(struct analysis *analysis, struct candidate *origin,
                         const struct candidate *failure)
{
	vec_each (item, &analysis->all) {
		struct candidate *member = *item;

		if (member->origin != origin || !candidate_stands(member))
			continue;
		member->failed_run = (int)analysis->failed_runs.len;
		if (member != origin)
			hang_member(member, origin->traits & KB_STICKY ? origin : failure);
	}
}

void hang_under_root(struct analysis *analysis, const struct candidates *run,
                     const struct failed_run *failed)
{
	struct candidate *failure = failed->chosen;

	for (struct candidate *step = failure;; step = step->parent) {
		step->parent = step == failed->root ? NULL : step->cause;
		step->role = !step->parent               ? ROLE_ROOT
		             : step->traits & KB_VICTIM  ? ROLE_VICTIM
		             : step->traits & KB_WRAPPER ? ROLE_WRAPPER
		                                         : ROLE_ECHO;
		place_family(analysis, step, failure);
		if (!step->parent)
			break;
	}
	vec_each (item, run) {
		struct candidate *other = *item;

		if (other->failed_run)
			continue;
		give_role(other, failure);
		bool ends_process = other->traits & KB_AFTERMATH || other->flags & EVENT_ABORT;
		other->parent = ends_process && other->role != ROLE_VICTIM
		                        ? last_words(analysis, other, failure)
		                        : failure;
		if (other->flags & EVENT_ABORT && other->role == ROLE_SECONDARY &&
		    !candidates_in_other_processes(other, failure))
			other->role = ROLE_ECHO;
		if (other->traits & KB_OUTSIDE)
			other->relation = "reported from outside";
		else if (other->role == ROLE_SECONDARY)
			other->relation = candidates_in_other_processes(other, failure)
			                          ? "in another process"
			                          : "also failed";
		place_family(analysis, other, failure);
	}
}
