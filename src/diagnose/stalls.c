/* Whether a stall that `inquest run` saw was the end of its run, or only a pause. */
#include "diagnose/analysis.h"

enum { STOOD_STILL };

static const struct weight weights[] = {
	[STOOD_STILL] = {16, "the job stood still, and never went on"},
};

bool entry_is_stall(const struct kb_entry *entry)
{
	return entry && strcmp(entry->id, "run-stalled") == 0;
}

static bool comes_after(const struct candidate *later, const struct candidate *stall)
{
	return candidate_file(later) == candidate_file(stall) &&
	       MAX(later->sign, later->last_sign) > MAX(stall->sign, stall->last_sign);
}

static bool has_passed(const struct analysis *analysis, const struct candidate *stall)
{
	vec_each (item, &analysis->all)
		if ((*item)->entry && strcmp((*item)->entry->id, "run-stall-passed") == 0 &&
		    comes_after(*item, stall))
			return true;
	return false;
}

void drop_passed_stalls(struct analysis *analysis)
{
	vec_each (item, &analysis->all)
		if (entry_is_stall((*item)->entry) && has_passed(analysis, *item))
			(*item)->kind = KIND_NOISE;
}

/* A program that fails of something else after a long silence was at work in it. */
static bool fails_by_itself(const struct analysis *analysis, const struct candidate *stall)
{
	vec_each (item, &analysis->all) {
		const struct candidate *later = *item;

		if (candidate_is_failure(later) && later->message->lines.len &&
		    comes_after(later, stall) && candidates_share_a_run(later, stall))
			return !candidate_explains(stall, later) && !(later->traits & KB_VICTIM) &&
			       !candidate_is_in(later, "collective-hang");
	}
	return false;
}

void weigh_stalls(struct analysis *analysis)
{
	vec_each (item, &analysis->all) {
		struct candidate *stall = *item;

		if (!entry_is_stall(stall->entry) || !candidate_is_origin(stall))
			continue;
		/* Every rank's log has the line, whichever rank is to blame. */
		stall->rank = NO_RANK;
		stall->ranks.len = 0;
		stall->fate = (struct weighing){0};
		stall->sequel =
			timeline_sequel(timeline_of(analysis, stall), stall->last_sign, SIZE_MAX);
		if (stall->sequel.works_on || fails_by_itself(analysis, stall)) {
			stall->kind = KIND_WARNING;
		} else {
			stall->fate.table = weights;
			weigh(&stall->fate, STOOD_STILL, true);
		}
	}
}
