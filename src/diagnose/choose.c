/* Which failure of each run came first in cause, whatever the order of print. Those that a certain
 * rule ties to another drop out, the best claim among the rest wins, and its ties are walked back.
 */
#include "diagnose/analysis.h"

enum { MOST_RUNS_JUDGED = 40, DEEPEST_EXPLANATION = 3 };

static bool gives_another_answer(const struct candidate *failure, const struct failed_run *answer)
{
	if (failure == answer->chosen || failure == answer->root)
		return false;
	if (answer->root->flags & EVENT_HANG && !candidate_is_own(failure))
		return false;
	return failure->entry != answer->chosen->entry || !candidate_is_specific(failure);
}

/* Of equal claims the earliest wins. With an answer, only those that would give another count. */
static struct candidate *best_claim(const struct candidates *run, const struct failed_run *answer)
{
	struct candidate *best = NULL;

	vec_each (item, run) {
		struct candidate *next = *item;

		if (!next->claim.table || (answer && !gives_another_answer(next, answer)))
			continue;
		if (!best || next->claim.sum > best->claim.sum)
			best = next;
	}
	return best;
}

static struct candidate *walk_back(const struct analysis *analysis, struct candidate *failure)
{
	for (int depth = 0;; depth++) {
		if (!failure->cause && depth < DEEPEST_EXPLANATION)
			tie_to_explanation(analysis, failure);
		if (!failure->cause)
			return failure;
		failure = failure->cause;
	}
}

/* Other work goes on in the same file, though no new run was seen to begin. */
static bool is_outlasted(const struct candidate *failure)
{
	return failure->sequel.works_on && !failure->sequel.death && !failure->sequel.stopped &&
	       !(failure->traits & (KB_OUTSIDE | KB_STICKY | KB_KERNEL)) &&
	       failure->sequel.steps > STEPS_IN_LOCKSTEP;
}

static void judge_run(struct analysis *analysis, const struct candidates *run)
{
	struct failed_run failed = {.surest = run->items[0]};

	vec_each (item, run) {
		tie_to_cause(run, *item);
		failed.surest = (*item)->fate.sum > failed.surest->fate.sum ? *item : failed.surest;
		failed.is_last |= (*item)->run + 1 == timeline_of(analysis, *item)->runs.len &&
		                  !is_outlasted(*item);
	}
	weigh_claims(analysis, run);
	failed.chosen = best_claim(run, NULL);
	failed.root = walk_back(analysis, failed.chosen);
	if (!analysis->failed_runs.len) {
		examine_snapshots(analysis, run, failed.root);
		failed.root = failed.root->cause ? failed.root->cause : failed.root;
	}
	failed.rival = best_claim(run, &failed);
	vec_push(&analysis->failed_runs, failed);
	hang_under_root(analysis, run, &failed);
}

void choose_roots(struct analysis *analysis)
{
	struct candidates run = {0};

	while (analysis->failed_runs.len < MOST_RUNS_JUDGED && gather_run(analysis, &run))
		judge_run(analysis, &run);
	if (!analysis->failed_runs.len)
		examine_snapshots(analysis, NULL, NULL);
	if (analysis->failed_runs.len == MOST_RUNS_JUDGED && gather_run(analysis, &run))
		remark(analysis->diagnosis,
		       arena_printf(&analysis->diagnosis->arena,
		                    "Only the last %d failed runs are counted and shown.",
		                    MOST_RUNS_JUDGED));
	vec_release(&run);
}
