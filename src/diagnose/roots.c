/* Which failure of each run came first in cause, whatever the order of print. */
#include "diagnose/analysis.h"

enum { MOST_RUNS_JUDGED = 40 };

/* Whatever a program says after a scheduler's kill follows from it. And one that had caught its
 * error was still running when the kill came. */
static struct candidate *overriding_kill(const struct analysis *analysis,
                                         const struct candidates *run,
                                         const struct candidate *failure)
{
	bool caught = failure->flags & EVENT_LOGGED && !candidate_is_uncaught(failure) &&
	              !(failure->flags & EVENT_THREAD) &&
	              !(failure->traits & (KB_STICKY | KB_GPU_STATUS | KB_FATAL)) &&
	              !candidate_is_in(failure, "gpu-oom") && !analysis->many_processes;

	vec_each (item, run)
		if (candidate_in_play(*item) && (*item)->traits & KB_OUTSIDE &&
		    candidate_is_in(*item, "killed") &&
		    (caught || candidate_precedes(*item, failure)) &&
		    (*item)->event->first.begin.file == failure->event->first.begin.file)
			return *item;
	return NULL;
}

static void judge_run(struct analysis *analysis, const struct candidates *run)
{
	enum { DEEPEST_EXPLANATION = 3 };
	struct candidate *failure = first_own_failure(analysis, run);
	struct candidate *cause;

	if (!failure)
		failure = likeliest_report(run);
	cause = candidate_is_own(failure) ? known_error_just_before(analysis, failure)
	                                  : last_words_before(analysis, failure);
	if (cause) {
		cause->status = STATUS_FAILURE;
		cause->doubted = true;
		failure = cause;
	}
	struct candidate *root = failure;
	root->placed = true;
	for (int depth = 0; depth < DEEPEST_EXPLANATION; depth++) {
		cause = find_explanation(analysis, root);
		if (!cause && root == failure && candidate_is_own(failure))
			cause = overriding_kill(analysis, run, failure);
		if (!cause)
			break;
		cause->status = STATUS_FAILURE;
		cause->placed = true;
		if (candidate_precedes(root, cause) && !candidate_explains(cause, root)) {
			cause->doubted = true;
			cause->rival = root;
		}
		root->parent = cause;
		root = cause;
	}
	vec_push(&analysis->roots, root);
	hang_under_root(analysis, run, root, failure);
}

/* The origins of the latest run that has not been judged. */
static bool gather_run(struct analysis *analysis, struct candidates *run)
{
	int age = INT32_MAX;

	run->len = 0;
	vec_each (item, &analysis->all) {
		struct candidate *candidate = *item;

		candidate->deferred = false;
		if (candidate->origin != candidate || candidate->placed ||
		    candidate->status != STATUS_FAILURE || candidate->age > age)
			continue;
		if (candidate->age < age)
			run->len = 0;
		age = candidate->age;
		vec_push(run, candidate);
	}
	return run->len;
}

void find_roots(struct analysis *analysis)
{
	struct candidates run = {0};

	promote_last_complaint(analysis);
	while (analysis->roots.len < MOST_RUNS_JUDGED && gather_run(analysis, &run))
		judge_run(analysis, &run);
	if (analysis->roots.len == MOST_RUNS_JUDGED && gather_run(analysis, &run))
		vec_push(&analysis->diagnosis->verdict.remarks,
		         arena_printf(&analysis->diagnosis->arena,
		                      "Only the last %d failed runs are counted and shown.",
		                      MOST_RUNS_JUDGED));
	vec_release(&run);
}
