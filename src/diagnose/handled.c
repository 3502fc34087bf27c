/* Rules 7 and 8: which errors the job survived, and which run each of the others ended. */
#include "diagnose/analysis.h"

enum {
	/* So many lines after an error, and a last word such as "Done", mean that the program went
	   on. */
	LINES_PAST_A_TRACEBACK = 30,
	LINES_PAST_A_LINE_EVENT = 5,
	LINES_PAST_A_COMPLAINT = 6,
	LINES_PAST_A_KNOWN_CLUE = 30,
	/* And so many, whatever they say: not all work is logged in words that we know. */
	LINES_OF_UNKNOWN_WORK = 150,
	BUFFERED_PROGRESS = 2,
};

static bool never_handled(const struct candidate *origin)
{
	return origin->traits & (KB_STICKY | KB_KERNEL | KB_OUTSIDE | KB_FATAL | KB_AFTERMATH) ||
	       origin->closing->flags & (EVENT_ABORT | EVENT_TEST | EVENT_QUOTED);
}

/* "Training done" is often printed by a `finally` or by the job script. */
static bool needs_work_as_proof(const struct candidate *origin)
{
	return origin->traits & KB_GPU_STATUS || candidate_is_in(origin, "gpu-oom");
}

static bool traceback_was_survived(const struct candidate *origin, struct tally after)
{
	unsigned flags = origin->flags | origin->closing->flags;

	if (flags & EVENT_CELL)
		return after.successes;
	/* What follows an uncaught exception is other ranks, a flushed buffer or the job script. */
	if (candidate_is_uncaught(origin))
		return after.progress > BUFFERED_PROGRESS && after.successes &&
		       origin->event->first.before.progress;
	/* A "skipping" just above a whole program's stack is more often about something else. */
	bool whole_program =
		candidate_reached_the_top(origin->closing) && !candidate_is_failed_import(origin);
	if (flags & EVENT_RECOVERY && !whole_program &&
	    (after.ordinary > 1 || after.dones || origin->event->first.writer.level == 'W'))
		return true;
	if (after.progress || (after.successes && !needs_work_as_proof(origin)))
		return true;
	/* A server that has come up survived its start; a failed request or thread needs a success.
	 */
	if (after.servings)
		return true;
	return !(flags & EVENT_THREAD) && !origin->event->first.before.servings &&
	       !needs_work_as_proof(origin) &&
	       after.ordinary > (after.dones ? LINES_PAST_A_TRACEBACK : LINES_OF_UNKNOWN_WORK);
}

static bool line_was_survived(const struct candidate *origin, struct tally after)
{
	if (origin->traits & (KB_WRAPPER | KB_VICTIM) && origin->ranks.len)
		return after.progress > BUFFERED_PROGRESS && after.successes &&
		       !(origin->traits & KB_WRAPPER);
	/* Work after a launcher's report is a buffer's or another run's, unless it ends well. */
	if (origin->traits & KB_WRAPPER && origin->status == STATUS_FAILURE &&
	    !(origin->flags & (EVENT_RECOVERY | EVENT_PLAYED_DOWN)) && !after.successes &&
	    !after.servings)
		return false;
	if (after.progress || after.servings)
		return true;
	if (needs_work_as_proof(origin) &&
	    !(origin->flags & (EVENT_RECOVERY | EVENT_PLAYED_DOWN)) &&
	    origin->status == STATUS_DOUBTFUL && after.ordinary <= LINES_PAST_A_COMPLAINT)
		return false;
	if (after.successes)
		return true;
	/* Noise at shutdown is never an exception or a known failure, nor a launcher's word of one.
	 */
	if (origin->latest->after_success && !(origin->traits & KB_WRAPPER) &&
	    !(candidate_is_own(origin) &&
	      (candidate_is_specific(origin) || origin->flags & EVENT_EXCEPTION)))
		return true;
	if (origin->flags & EVENT_RECOVERY)
		return !origin->event->first.writer.pid || !(origin->traits & KB_WRAPPER);
	if (origin->status == STATUS_DOUBTFUL)
		return after.dones ||
		       after.ordinary > (origin->traits & KB_STANDALONE ? LINES_PAST_A_KNOWN_CLUE
		                                                        : LINES_PAST_A_COMPLAINT);
	return !(origin->traits & (KB_WRAPPER | KB_VICTIM)) &&
	       !origin->event->first.before.servings &&
	       after.ordinary > (after.dones ? LINES_PAST_A_LINE_EVENT : LINES_OF_UNKNOWN_WORK);
}

static bool was_survived(const struct trace *trace, const struct candidate *origin)
{
	struct tally after = trace_after(trace, origin->closing->latest);

	if (origin->flags & EVENT_IGNORED && !(origin->traits & KB_STICKY))
		return true;
	/* A job script stops its monitors when the work is done. */
	if (origin->traits & KB_AFTERMATH && candidate_is_in(origin, "killed") &&
	    origin->latest->after_success)
		return true;
	if (never_handled(origin))
		return false;
	if (origin->flags & EVENT_STACK || origin->closing != origin)
		return traceback_was_survived(origin, after);
	return !(origin->flags & EVENT_FINAL) && line_was_survived(origin, after);
}

static void tell_ages(struct analysis *analysis)
{
	const struct trace *trace = analysis->trace;
	unsigned *last_failed = xcalloc(trace->files.len, sizeof(*last_failed));
	int last_attempt = -1;

	vec_each (item, &analysis->all) {
		const struct event *event = (*item)->event;

		uint64_t guessed = trace->files.items[event->first.begin.file].guessed_runs;

		/* Output that other nodes had buffered looks like a new run, but only victims
		 * follow it. */
		if ((*item)->status != STATUS_FAILURE ||
		    (event->run < 64 && guessed >> event->run & 1 && !candidate_is_own(*item) &&
		     !((*item)->traits & KB_OUTSIDE)))
			continue;
		last_failed[event->first.begin.file] =
			MAX(last_failed[event->first.begin.file], event->run);
		last_attempt =
			MAX(last_attempt, trace->files.items[event->first.begin.file].attempt);
	}
	vec_each (item, &analysis->all) {
		const struct event *event = (*item)->event;
		int attempt = trace->files.items[event->first.begin.file].attempt;

		(*item)->age = (int)last_failed[event->first.begin.file] - (int)event->run +
		               (attempt < 0 ? 0 : last_attempt - attempt);
		if ((*item)->status == STATUS_FAILURE)
			(*item)->age = MAX((*item)->age, 0);
	}
	free(last_failed);
}

void find_handled(struct analysis *analysis)
{
	vec_each (item, &analysis->all) {
		struct candidate *origin = *item;

		if (origin->origin == origin && origin->status <= STATUS_DOUBTFUL &&
		    was_survived(analysis->trace, origin))
			origin->status = STATUS_HANDLED;
	}
	vec_each (item, &analysis->all)
		if ((*item)->origin != *item && (*item)->status != STATUS_NONE)
			(*item)->status = (*item)->origin->status;
	tell_ages(analysis);
}
