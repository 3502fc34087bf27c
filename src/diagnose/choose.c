/* Which failure of each run came first in cause, whatever the order of print. Those that a certain
 * rule ties to another drop out, the best claim among the rest wins, and its ties are walked back.
 */
#include "diagnose/analysis.h"

enum {
	ENDED_IT,
	ENDED_A_THREAD,
	HAS_FRAMES,
	SPECIFIC,
	OF_THE_GPU,
	OVERTAKEN,
	LEFT_BEHIND,
	FOLLOWS,
	VAGUE,
	SAYS_NOTHING,
	UNKNOWN_COMPLAINT,
	LOST_ITS_PEER,
	PASSES_ON,
	FROM_OUTSIDE,
	NAMES_A_SIGNAL,
	STOPPED_BY_LAUNCHER,
	AFTER_A_TIME_OUT,
	DID_NOT_STOP_IT,
	SHOWS_THE_WAIT,
};

static const struct weight weights[] = {
	[ENDED_IT] = {5, "it ended its process"},
	[ENDED_A_THREAD] = {3, "it ended a thread or worker"},
	[HAS_FRAMES] = {3, "it has a traceback"},
	[SPECIFIC] = {3, "an entry knows this very message"},
	[OF_THE_GPU] = {2, "it is a failure of the GPU"},
	[OVERTAKEN] = {-8, "the program went on, and failed of something else"},
	[LEFT_BEHIND] = {-24, "much work was done between it and a later failure"},
	[FOLLOWS] = {-5, "another failure came before it"},
	[VAGUE] = {-4, "many causes end in these words"},
	[SAYS_NOTHING] = {-12, "it is cut off before its message"},
	[UNKNOWN_COMPLAINT] = {-10, "it is only a line that looks like an error"},
	[LOST_ITS_PEER] = {-9, "its process only lost a peer"},
	[PASSES_ON] = {-13, "it only reports the end of a process"},
	[FROM_OUTSIDE] = {-6, "it comes from outside the job"},
	[NAMES_A_SIGNAL] = {6, "it names a signal that losing a peer never brings"},
	[STOPPED_BY_LAUNCHER] = {-11, "it was stopped along with the others"},
	[AFTER_A_TIME_OUT] = {-8, "it came after a process had given up waiting"},
	[DID_NOT_STOP_IT] = {-4, "it did not stop the program"},
	[SHOWS_THE_WAIT] = {-8,
                            "it shows where the processes waited, as they do after any failure"},
};

enum {
	MOST_RUNS_JUDGED = 40,
	DEEPEST_EXPLANATION = 3,
	TELLING_AFTERMATH = 40,
	TELLING_SIGNAL = 55, /* the least specificity of a report that names one */
};

static bool has_substance(const struct candidate *failure)
{
	return candidate_is_own(failure) && !candidate_is_library_thread(failure) &&
	       !(failure->traits & KB_VAGUE) && !(failure->flags & (EVENT_RUIN | EVENT_HANG)) &&
	       failure->message->lines.len &&
	       (failure->flags & EVENT_STACK ||
	        (candidate_is_specific(failure) &&
	         (failure->kind == KIND_ERROR || kb_is_gpu_failure(failure->entry))));
}

/* A process that goes on, and then fails of something else, did not die of this. Nothing in one of
 * several processes shows that the later failure is its own. */
static bool is_overtaken(const struct analysis *analysis, const struct candidates *run,
                         const struct candidate *failure)
{
	enum { FEW_LINES = 3, MANY_LINES = 15 };

	if (analysis->many_processes ||
	    (failure->traits & (KB_STICKY | KB_KERNEL) && !(failure->flags & EVENT_CELL)) ||
	    failure->flags & (EVENT_THREAD | EVENT_RUIN))
		return false;
	vec_each (item, run) {
		const struct candidate *later = *item;

		if (later->cause || !candidate_precedes(failure, later) ||
		    !candidates_share_a_run(failure, later) || !has_substance(later) ||
		    !(later->flags & EVENT_STACK))
			continue;
		struct sequel gap = candidates_gap(analysis, failure, later);
		if (later->flags & failure->flags & EVENT_CELL || gap.steps ||
		    gap.talk > (candidate_is_specific(later) || !candidate_is_specific(failure)
		                        ? FEW_LINES
		                        : MANY_LINES))
			return true;
	}
	return false;
}

static bool is_left_behind(const struct analysis *analysis, const struct candidate *failure,
                           const struct candidate *last)
{
	struct sequel gap = candidates_gap(analysis, failure, last);

	return gap.works_on && gap.steps > STEPS_IN_LOCKSTEP && !gap.death &&
	       last->kind == KIND_ERROR &&
	       !(failure->traits & (KB_KERNEL | KB_OUTSIDE | KB_VICTIM)) &&
	       !(failure->flags & EVENT_THREAD);
}

static void weigh_own(struct candidate *failure, bool follows, bool overtaken)
{
	struct weighing *claim = &failure->claim;
	bool specific = candidate_is_specific(failure);

	weigh(claim, ENDED_IT,
	      candidate_is_uncaught(failure) || failure->flags & EVENT_SAYS_FATAL ||
	              failure->traits & (KB_FATAL | KB_STICKY | KB_KERNEL));
	weigh(claim, ENDED_A_THREAD,
	      failure->flags & EVENT_THREAD && !candidate_is_library_thread(failure));
	weigh(claim, HAS_FRAMES, candidate_python_frames(failure));
	weigh(claim, SPECIFIC, specific);
	weigh(claim, OF_THE_GPU,
	      failure->entry && kb_is_gpu_failure(failure->entry) && !(failure->traits & KB_VAGUE));
	weigh(claim, OVERTAKEN, overtaken);
	weigh(claim, FOLLOWS, follows);
	weigh(claim, VAGUE,
	      failure->traits & KB_VAGUE ||
	              (failure->flags & EVENT_ABORT && candidate_is_in(failure, "host-crash")));
	weigh(claim, SAYS_NOTHING, !failure->message->lines.len);
	weigh(claim, UNKNOWN_COMPLAINT,
	      failure->kind == KIND_COMPLAINT && !specific &&
	              !(failure->flags & EVENT_SAYS_FATAL) && failure->message->lines.len);
	weigh(claim, DID_NOT_STOP_IT, failure->flags & EVENT_RUIN);
}

/* A process that has lost its peer aborts or is terminated; it gets no SIGKILL or SIGSEGV. */
static bool is_beyond_a_victim(const struct candidate *report)
{
	return report->entry->specificity >= TELLING_AFTERMATH &&
	       !candidate_is_in(report, "killed");
}

/* victim is the first process that lost a peer before it, or NULL. */
static void weigh_report(struct candidate *report, const struct candidate *victim, bool is_first)
{
	struct weighing *claim = &report->claim;
	bool outside = report->traits & KB_OUTSIDE && !(report->traits & (KB_VICTIM | KB_WRAPPER));
	bool lost_peer = report->traits & KB_VICTIM;
	bool telling =
		!outside && !lost_peer && report->entry && !candidate_is_in(report, "unknown") &&
		(report->traits & KB_AFTERMATH ? !victim || is_beyond_a_victim(report)
	                                       : report->entry->specificity >= TELLING_SIGNAL);

	weigh(claim, FROM_OUTSIDE, outside);
	weigh(claim, FOLLOWS, outside && !is_first);
	weigh(claim, LOST_ITS_PEER, lost_peer);
	weigh(claim, STOPPED_BY_LAUNCHER, lost_peer && candidate_is_in(report, "killed"));
	weigh(claim, HAS_FRAMES,
	      weighing_has(claim, STOPPED_BY_LAUNCHER) && candidate_python_frames(report));
	weigh(claim, SPECIFIC,
	      weighing_has(claim, STOPPED_BY_LAUNCHER) &&
	              report->entry->confidence > CONFIDENCE_LOW);
	weigh(claim, PASSES_ON, !outside && !lost_peer);
	weigh(claim, NAMES_A_SIGNAL, telling);
	weigh(claim, SPECIFIC,
	      !outside && !lost_peer && !telling && report->entry &&
	              !candidate_is_in(report, "unknown"));
	weigh(claim, AFTER_A_TIME_OUT,
	      !lost_peer && victim && candidate_is_in(victim, "collective-hang"));
}

static void weigh_claims(const struct analysis *analysis, const struct candidates *run)
{
	const struct candidate *victim = NULL;
	bool follows = false;
	bool reported = false;

	vec_each (item, run) {
		struct candidate *failure = *item;

		if (failure->cause)
			continue;
		failure->claim.table = weights;
		if (failure->flags & EVENT_HANG)
			weigh(&failure->claim, SHOWS_THE_WAIT, true);
		else if (candidate_is_own(failure))
			weigh_own(failure, follows, is_overtaken(analysis, run, failure));
		else
			weigh_report(failure, victim, !reported);
		weigh(&failure->claim, LEFT_BEHIND,
		      is_left_behind(analysis, failure, vec_last(run)));
		if (weighing_has(&failure->claim, LEFT_BEHIND))
			continue;
		follows |= has_substance(failure) && !weighing_has(&failure->claim, OVERTAKEN);
		reported |= !candidate_is_own(failure);
		if (!victim && failure->traits & KB_VICTIM && !candidate_is_in(failure, "killed"))
			victim = failure;
	}
}

/* Of equal claims the earliest wins. With an answer, only those that would give another count. */
static struct candidate *best_claim(const struct candidates *run, const struct failed_run *answer)
{
	struct candidate *best = NULL;

	vec_each (item, run) {
		struct candidate *next = *item;

		if (!next->claim.table ||
		    (answer && (next == answer->chosen || next == answer->root ||
		                (answer->root->flags & EVENT_HANG && !candidate_is_own(next)) ||
		                (next->entry && next->entry == answer->chosen->entry &&
		                 candidate_is_specific(next)))))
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
