/* Which failure of each run came first in cause, whatever the order of print. */
#include "diagnose/analysis.h"

enum { MOST_RUNS_JUDGED = 40 };

/* Whatever a program says after a scheduler's kill follows from it. And one that had caught its
 * error was still running when the kill came. */
static struct suspect *overriding_kill(const struct inquiry *inquiry, const struct suspects *run,
                                       const struct suspect *failure)
{
	bool caught = failure->flags & EVENT_LOGGED && !suspect_is_uncaught(failure) &&
	              !(failure->flags & EVENT_THREAD) &&
	              !(failure->traits & (KB_STICKY | KB_GPU_STATUS | KB_FATAL)) &&
	              !suspect_is_in(failure, "gpu-oom") && !inquiry->many_processes;

	vec_each (item, run)
		if (suspect_in_play(*item) && (*item)->traits & KB_OUTSIDE &&
		    suspect_is_in(*item, "killed") &&
		    (caught || suspect_precedes(*item, failure)) &&
		    (*item)->event->first.begin.file == failure->event->first.begin.file)
			return *item;
	return NULL;
}

static void judge_run(struct inquiry *inquiry, const struct suspects *run)
{
	enum { DEEPEST_EXPLANATION = 3 };
	struct suspect *failure = first_own_failure(inquiry, run);
	struct suspect *cause;

	if (!failure)
		failure = likeliest_report(run);
	cause = suspect_is_own(failure) ? known_error_just_before(inquiry, failure)
	                                : last_words_before(inquiry, failure);
	if (cause) {
		cause->standing = STANDING_FAILURE;
		cause->doubted = true;
		failure = cause;
	}
	struct suspect *root = failure;
	root->placed = true;
	for (int depth = 0; depth < DEEPEST_EXPLANATION; depth++) {
		cause = find_explanation(inquiry, root);
		if (!cause && root == failure && suspect_is_own(failure))
			cause = overriding_kill(inquiry, run, failure);
		if (!cause)
			break;
		cause->standing = STANDING_FAILURE;
		cause->placed = true;
		if (suspect_precedes(root, cause) && !suspect_explains(cause, root)) {
			cause->doubted = true;
			cause->rival = root;
		}
		root->parent = cause;
		root = cause;
	}
	vec_push(&inquiry->roots, root);
	hang_under_root(inquiry, run, root, failure);
}

/* The origins of the latest run that has not been judged. */
static bool gather_run(struct inquiry *inquiry, struct suspects *run)
{
	int age = INT32_MAX;

	run->len = 0;
	vec_each (item, &inquiry->all) {
		struct suspect *suspect = *item;

		suspect->deferred = false;
		if (suspect->origin != suspect || suspect->placed ||
		    suspect->standing != STANDING_FAILURE || suspect->age > age)
			continue;
		if (suspect->age < age)
			run->len = 0;
		age = suspect->age;
		vec_push(run, suspect);
	}
	return run->len;
}

void find_roots(struct inquiry *inquiry)
{
	struct suspects run = {0};

	promote_last_complaint(inquiry);
	while (inquiry->roots.len < MOST_RUNS_JUDGED && gather_run(inquiry, &run))
		judge_run(inquiry, &run);
	if (inquiry->roots.len == MOST_RUNS_JUDGED && gather_run(inquiry, &run))
		vec_push(&inquiry->diagnosis->verdict.remarks,
		         arena_printf(&inquiry->diagnosis->arena,
		                      "Only the last %d failed runs are counted and shown.",
		                      MOST_RUNS_JUDGED));
	vec_release(&run);
}
