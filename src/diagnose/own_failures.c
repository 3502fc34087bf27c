/* Rules 2 and 8: of the failures that processes report of themselves, the one to start from. */
#include "diagnose/analysis.h"

/* Ordinary lines between two errors that show the first not to have ended the program. */
enum { GAP_BEFORE_A_KNOWN_CAUSE = 3, GAP_BEFORE_ANYTHING = 15 };

/* Whether a launcher or the shell reported an end after a and before b. */
static bool ended_between(const struct candidates *run, const struct candidate *a,
                          const struct candidate *b)
{
	vec_each (item, run) {
		const struct candidate *end = *item;

		if (end->traits & (KB_WRAPPER | KB_AFTERMATH) &&
		    end->event->first.begin.file == a->event->first.begin.file &&
		    end->event->first.begin.line > a->closing->latest->last.end.line &&
		    end->event->first.begin.line < b->event->first.begin.line)
			return tally_between(end->event->first.after, b->event->first.before)
			               .ordinary > 1;
	}
	return false;
}

/* Nothing marks the end of a message, so the next run's first words may have been taken for it. */
static bool ends_in_other_output(const struct candidate *candidate)
{
	return candidate->closing->event->lines.len > candidate->closing->line + 1 &&
	       !(candidate->traits & (KB_GPU_STATUS | KB_VAGUE));
}

/* Whether earlier was over and done with, survived or as a run of its own, when later happened. */
static bool supersedes(const struct analysis *analysis, const struct candidates *run,
                       const struct candidate *later, const struct candidate *earlier)
{
	struct tally gap = candidates_gap(earlier, later);
	bool worked = gap.progress || gap.successes || gap.servings;
	bool uncaught = candidate_is_uncaught(earlier);

	if (candidate_is_uncaught(later) && ended_between(run, earlier, later) &&
	    (worked || !analysis->many_processes))
		return true;
	if (earlier->traits & (KB_STICKY | KB_KERNEL))
		return worked && uncaught && !analysis->many_processes &&
		       !(earlier->flags & EVENT_CELL);
	if (earlier->flags & EVENT_RECOVERY)
		return !candidate_explains(earlier, later) || worked;
	if (candidates_in_other_processes(earlier, later) || (uncaught && analysis->many_processes))
		return false;
	if (worked ||
	    (earlier->flags & later->flags & EVENT_CELL && !candidate_explains(earlier, later)))
		return true;
	if (earlier->flags & EVENT_THREAD || later->traits & KB_VAGUE ||
	    candidate_explains(earlier, later) || earlier->traits & KB_FATAL)
		return false;
	if (uncaught)
		return candidate_is_uncaught(later) &&
		       !(later->flags & (EVENT_ABORT | EVENT_TEST)) &&
		       (gap.ordinary || ends_in_other_output(earlier));
	if (candidate_is_failed_import(earlier) && candidate_is_uncaught(later))
		return true;
	/* A native crash close behind an error is usually its teardown. */
	bool stands_alone = candidate_is_specific(later) && !candidate_is_in(later, "host-crash");
	return gap.ordinary >= (stands_alone ? GAP_BEFORE_A_KNOWN_CAUSE : GAP_BEFORE_ANYTHING);
}

/* Whether later is the better root although both belong to one crash. */
static bool outranks(const struct candidate *later, const struct candidate *earlier)
{
	if (earlier->traits & KB_KERNEL)
		return false;
	if (later->traits & KB_KERNEL)
		return earlier->traits & (KB_STICKY | KB_GPU_STATUS | KB_VAGUE) || !earlier->entry;
	if (!earlier->event->lines.len)
		return later->event->lines.len;
	if (earlier->traits & KB_STICKY)
		return later->traits & KB_STICKY && !(earlier->flags & EVENT_STACK) &&
		       candidate_python_frames(later) &&
		       !candidates_in_other_processes(earlier, later);
	if (candidate_explains(later, earlier) && !candidate_explains(earlier, later))
		return true;
	if (earlier->traits & KB_VAGUE && !(later->traits & KB_VAGUE) &&
	    candidate_is_specific(later))
		return candidates_in_other_processes(earlier, later) ||
		       !(earlier->flags & EVENT_STACK);
	if (!(earlier->flags & (EVENT_STACK | EVENT_FINAL)) &&
	    !(earlier->traits & (KB_FATAL | KB_GPU_STATUS)) && candidate_is_uncaught(later) &&
	    candidate_is_specific(later) && !(later->traits & KB_VAGUE) &&
	    !candidate_explains(earlier, later) && !candidates_in_other_processes(earlier, later) &&
	    !candidate_is_in(earlier, later->entry->category))
		return true;
	/* A line that knows little gives way to the traceback that ended the program. */
	return !(earlier->flags & EVENT_STACK) && later->flags & EVENT_STACK &&
	       !(later->traits & KB_VAGUE) && !candidate_explains(earlier, later) &&
	       (!candidate_is_specific(earlier) ||
	        (later->entry && candidate_is_in(earlier, later->entry->category) &&
	         later->entry->specificity >= earlier->entry->specificity));
}

static void set_aside(const struct candidates *run, struct candidate *earlier,
                      const struct candidate *later)
{
	if (!candidate_is_uncaught(earlier) &&
	    !(earlier->traits & (KB_STICKY | KB_KERNEL | KB_FATAL)) &&
	    !ended_between(run, earlier, later)) {
		earlier->status = STATUS_HANDLED;
		return;
	}
	earlier->deferred = true;
	vec_each (item, run) {
		const struct printing *last = &(*item)->closing->latest->last;

		if (last->end.file == later->event->first.begin.file &&
		    last->end.line < later->event->first.begin.line &&
		    tally_between(last->after, later->event->first.before).ordinary)
			(*item)->deferred = true;
	}
}

/* For a failure that is printed after a victim's. */
static bool shares_its_fate(const struct candidate *failure, const struct candidate *victim)
{
	/* Where a paste ends within a traceback, that is most likely one more victim's. */
	if (!failure->message->lines.len && victim->flags & EVENT_EXCEPTION)
		return true;
	/* A time-out takes minutes, so a stray line after it is not its cause. */
	if (!failure->entry && !(failure->flags & (EVENT_STACK | EVENT_EXCEPTION)) &&
	    candidate_is_in(victim, "collective-hang"))
		return true;
	/* After a collective is torn down, the calls that waited on it return garbage or fail. */
	return !candidates_in_other_processes(victim, failure) &&
	       (candidate_explains(victim, failure) ||
	        (victim->rank != NO_RANK && victim->rank == failure->rank &&
	         !candidate_is_specific(failure)));
}

static bool follows_a_lost_peer(const struct candidates *run, const struct candidate *failure)
{
	vec_each (victim, run)
		if (candidate_in_play(*victim) && (*victim)->traits & KB_VICTIM &&
		    candidate_precedes(*victim, failure) && shares_its_fate(failure, *victim))
			return true;
	return false;
}

struct candidate *first_own_failure(const struct analysis *analysis, const struct candidates *run)
{
	struct candidate *best = NULL;

	vec_each (item, run) {
		struct candidate *next = *item;

		if (!candidate_in_play(next) || !candidate_is_own(next) ||
		    follows_a_lost_peer(run, next))
			continue;
		if (best && supersedes(analysis, run, next, best)) {
			set_aside(run, best, next);
			next->rival = best;
			best = next;
		} else if (!best || outranks(next, best)) {
			best = next;
		}
	}
	return best;
}
