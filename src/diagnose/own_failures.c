/* Rules 2 and 8: of the failures that processes report of themselves, the one to start from. */
#include "diagnose/analysis.h"

/* Ordinary lines between two errors that show the first not to have ended the program. */
enum { GAP_BEFORE_A_KNOWN_CAUSE = 3, GAP_BEFORE_ANYTHING = 15 };

/* Whether a launcher or the shell reported an end after a and before b. */
static bool ended_between(const struct suspects *run, const struct suspect *a,
                          const struct suspect *b)
{
	vec_each (item, run) {
		const struct suspect *end = *item;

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
static bool ends_in_other_output(const struct suspect *suspect)
{
	return suspect->closing->event->lines.len > suspect->closing->line + 1 &&
	       !(suspect->traits & (KB_GPU_STATUS | KB_VAGUE));
}

/* Whether earlier was over and done with, survived or as a run of its own, when later happened. */
static bool supersedes(const struct inquiry *inquiry, const struct suspects *run,
                       const struct suspect *later, const struct suspect *earlier)
{
	struct tally gap = suspects_gap(earlier, later);
	bool worked = gap.progress || gap.successes || gap.servings;
	bool uncaught = suspect_is_uncaught(earlier);

	if (suspect_is_uncaught(later) && ended_between(run, earlier, later) &&
	    (worked || !inquiry->many_processes))
		return true;
	if (earlier->traits & (KB_STICKY | KB_KERNEL))
		return worked && uncaught && !inquiry->many_processes &&
		       !(earlier->flags & EVENT_CELL);
	if (earlier->flags & EVENT_RECOVERY)
		return !suspect_explains(earlier, later) || worked;
	if (suspects_in_other_processes(earlier, later) || (uncaught && inquiry->many_processes))
		return false;
	if (worked ||
	    (earlier->flags & later->flags & EVENT_CELL && !suspect_explains(earlier, later)))
		return true;
	if (earlier->flags & EVENT_THREAD || later->traits & KB_VAGUE ||
	    suspect_explains(earlier, later) || earlier->traits & KB_FATAL)
		return false;
	if (uncaught)
		return suspect_is_uncaught(later) && !(later->flags & (EVENT_ABORT | EVENT_TEST)) &&
		       (gap.ordinary || ends_in_other_output(earlier));
	if (suspect_is_failed_import(earlier) && suspect_is_uncaught(later))
		return true;
	/* A native crash close behind an error is usually its teardown. */
	bool stands_alone = suspect_is_specific(later) && !suspect_is_in(later, "host-crash");
	return gap.ordinary >= (stands_alone ? GAP_BEFORE_A_KNOWN_CAUSE : GAP_BEFORE_ANYTHING);
}

/* Whether later is the better root although both belong to one crash. */
static bool outranks(const struct suspect *later, const struct suspect *earlier)
{
	if (earlier->traits & KB_KERNEL)
		return false;
	if (later->traits & KB_KERNEL)
		return earlier->traits & (KB_STICKY | KB_GPU_STATUS | KB_VAGUE) || !earlier->entry;
	if (!earlier->event->lines.len)
		return later->event->lines.len;
	if (earlier->traits & KB_STICKY)
		return later->traits & KB_STICKY && !(earlier->flags & EVENT_STACK) &&
		       suspect_python_frames(later) && !suspects_in_other_processes(earlier, later);
	if (suspect_explains(later, earlier) && !suspect_explains(earlier, later))
		return true;
	if (earlier->traits & KB_VAGUE && !(later->traits & KB_VAGUE) && suspect_is_specific(later))
		return suspects_in_other_processes(earlier, later) ||
		       !(earlier->flags & EVENT_STACK);
	if (!(earlier->flags & (EVENT_STACK | EVENT_FINAL)) &&
	    !(earlier->traits & (KB_FATAL | KB_GPU_STATUS)) && suspect_is_uncaught(later) &&
	    suspect_is_specific(later) && !(later->traits & KB_VAGUE) &&
	    !suspect_explains(earlier, later) && !suspects_in_other_processes(earlier, later) &&
	    !suspect_is_in(earlier, later->entry->category))
		return true;
	/* A line that knows little gives way to the traceback that ended the program. */
	return !(earlier->flags & EVENT_STACK) && later->flags & EVENT_STACK &&
	       !(later->traits & KB_VAGUE) && !suspect_explains(earlier, later) &&
	       (!suspect_is_specific(earlier) ||
	        (later->entry && suspect_is_in(earlier, later->entry->category) &&
	         later->entry->specificity >= earlier->entry->specificity));
}

static void set_aside(const struct suspects *run, struct suspect *earlier,
                      const struct suspect *later)
{
	if (!suspect_is_uncaught(earlier) &&
	    !(earlier->traits & (KB_STICKY | KB_KERNEL | KB_FATAL)) &&
	    !ended_between(run, earlier, later)) {
		earlier->standing = STANDING_HANDLED;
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
static bool shares_its_fate(const struct suspect *failure, const struct suspect *victim)
{
	/* Where a paste ends within a traceback, that is most likely one more victim's. */
	if (!failure->message->lines.len && victim->flags & EVENT_EXCEPTION)
		return true;
	/* A time-out takes minutes, so a stray line after it is not its cause. */
	if (!failure->entry && !(failure->flags & (EVENT_STACK | EVENT_EXCEPTION)) &&
	    suspect_is_in(victim, "collective-hang"))
		return true;
	/* After a collective is torn down, the calls that waited on it return garbage or fail. */
	return !suspects_in_other_processes(victim, failure) &&
	       (suspect_explains(victim, failure) ||
	        (victim->rank != NO_RANK && victim->rank == failure->rank &&
	         !suspect_is_specific(failure)));
}

static bool follows_a_lost_peer(const struct suspects *run, const struct suspect *failure)
{
	vec_each (victim, run)
		if (suspect_in_play(*victim) && (*victim)->traits & KB_VICTIM &&
		    suspect_precedes(*victim, failure) && shares_its_fate(failure, *victim))
			return true;
	return false;
}

struct suspect *first_own_failure(const struct inquiry *inquiry, const struct suspects *run)
{
	struct suspect *best = NULL;

	vec_each (item, run) {
		struct suspect *next = *item;

		if (!suspect_in_play(next) || !suspect_is_own(next) ||
		    follows_a_lost_peer(run, next))
			continue;
		if (best && supersedes(inquiry, run, next, best)) {
			set_aside(run, best, next);
			next->rival = best;
			best = next;
		} else if (!best || outranks(next, best)) {
			best = next;
		}
	}
	return best;
}
