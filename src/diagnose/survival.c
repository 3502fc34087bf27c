/* Whether an error ended its run, or the job survived it. */
#include "diagnose/analysis.h"

enum {
	NEVER_SURVIVED,
	RUINS,
	STANDS_STILL,
	STAYED,
	UNCAUGHT,
	TRACEBACK,
	KNOWN_ERROR,
	LOOKS_LIKE_ONE,
	KNOWN_WORDS,
	SAYS_FATAL,
	OF_THE_GPU,
	NOTHING_FOLLOWS,
	DEATH_FOLLOWS,
	ALONE,
	ONLY_LINE,
	IGNORED,
	GOES_ON,
	PLAYED_DOWN,
	OPTIONAL,
	MERE_CLUE,
	LIBRARY_THREAD,
	WORKS_ON,
	WORK_GOES_ON,
	STEPS_FOLLOW,
	LOOP_GOES_ON,
	TALKS_ON,
	SERVES,
	OF_A_SERVER,
	SUCCESS_FOLLOWS,
	DONE_FOLLOWS,
	AFTER_SUCCESS,
	AT_SHUTDOWN,
	TOLD_TO_STOP,
	SURVIVED_BEFORE,
	OUTLIVED,
	ELSEWHERE_SUCCEEDS,
};

static const struct weight weights[] = {
	[NEVER_SURVIVED] = {16, "no process survives this"},
	[RUINS] = {12, "the loss never recovers"},
	[STANDS_STILL] = {8, "the processes stood there, and no work follows"},
	[STAYED] = {6, "they stayed there, or made calls that do not match"},
	[UNCAUGHT] = {12, "nothing caught it"},
	[TRACEBACK] = {5, "it has a traceback"},
	[KNOWN_ERROR] = {4, "it is an exception or a known failure"},
	[LOOKS_LIKE_ONE] = {-2, "it only looks like an error"},
	[KNOWN_WORDS] = {3, "an entry knows its words"},
	[SAYS_FATAL] = {11, "it calls itself fatal"},
	[OF_THE_GPU] = {3, "it is a failure of the GPU"},
	[NOTHING_FOLLOWS] = {3, "the run stops on it"},
	[DEATH_FOLLOWS] = {6, "a process is then reported dead, with no work between"},
	[ONLY_LINE] = {10, "it is the only line, so it is what the user asks about"},
	[ALONE] = {5, "the log holds nothing else, as a paste does"},
	[IGNORED] = {-12, "Python ignores it"},
	[GOES_ON] = {-7, "the program says that it goes on"},
	[PLAYED_DOWN] = {-8, "it is logged as a warning or less"},
	[LIBRARY_THREAD] = {-4, "it ended a library's own thread, which often fails at exit"},
	[MERE_CLUE] = {-4, "it matters only when something fails of it"},
	[OPTIONAL] = {-3, "programs often do without what failed"},
	[WORKS_ON] = {-14, "the same process works on"},
	[WORK_GOES_ON] = {-8, "work goes on after it, in this process or another"},
	[STEPS_FOLLOW] = {-6, "steps follow, though a buffer may have held them"},
	[LOOP_GOES_ON] = {-6, "the lines of a loop keep coming"},
	[TALKS_ON] = {-3, "the program has much more to say"},
	[SERVES] = {-8, "the server then comes up"},
	[OF_A_SERVER] = {-3, "a server logs errors and goes on"},
	[SUCCESS_FOLLOWS] = {-7, "the program goes on to end well"},
	[DONE_FOLLOWS] = {-2, "a \"done\" follows, perhaps the job script's"},
	[AT_SHUTDOWN] = {-10, "the program was already shutting down in order"},
	[AFTER_SUCCESS] = {-7, "the work had already ended well"},
	[TOLD_TO_STOP] = {-10, "that is how the helpers of a finished job are stopped"},
	[SURVIVED_BEFORE] = {-8, "the job has survived the same error before"},
	[OUTLIVED] = {-9, "its process lives on until something else ends it"},
	[ELSEWHERE_SUCCEEDS] = {-9, "another log of the job ends in success"},
};

enum { FEW_LINES = 3, MUCH_TALK = 30, CLEAR_ENDING = 4 };

static bool is_never_survived(const struct candidate *origin)
{
	return origin->traits & (KB_STICKY | KB_KERNEL | KB_OUTSIDE | KB_FATAL) ||
	       origin->closing->flags & (EVENT_ABORT | EVENT_TEST | EVENT_QUOTED);
}

static bool is_of_the_gpu(const struct candidate *origin)
{
	return origin->traits & KB_GPU_STATUS || candidate_is_in(origin, "gpu-oom");
}

static const struct sign *sign_of(const struct analysis *analysis,
                                  const struct candidate *candidate)
{
	return &timeline_of(analysis, candidate)->signs.items[candidate->sign];
}

static bool is_optional(const struct analysis *analysis, const struct candidate *origin)
{
	if (origin->flags & EVENT_STACK)
		return candidate_is_failed_import(origin) && !candidate_is_uncaught(origin);
	return !candidate_is_specific(origin) && !origin->event->first.writer.level &&
	       mark_match(&analysis->timeline.marks, MARK_OPTIONAL, candidate_message(origin));
}

/* What it is, whatever follows. */
static void weigh_nature(const struct analysis *analysis, struct candidate *origin)
{
	struct weighing *fate = &origin->fate;
	unsigned flags = origin->flags | origin->closing->flags;
	bool complaint = origin->kind == KIND_COMPLAINT;
	bool certain = is_never_survived(origin) && !complaint;
	bool uncaught = candidate_is_uncaught(origin) || sign_of(analysis, origin)->end == END_JOB;
	/* A "skipping" just above a whole program's stack is more often about something else. */
	bool whole_program =
		origin->closing->reached_the_top && !candidate_is_failed_import(origin);

	weigh(fate, NEVER_SURVIVED, certain);
	weigh(fate, UNCAUGHT, !complaint && uncaught);
	weigh(fate, TRACEBACK, !complaint && !uncaught && flags & EVENT_STACK);
	weigh(fate, KNOWN_ERROR, !complaint && !uncaught && !(flags & EVENT_STACK));
	weigh(fate, LOOKS_LIKE_ONE, complaint);
	weigh(fate, KNOWN_WORDS, complaint && candidate_is_specific(origin));
	weigh(fate, OF_THE_GPU, is_of_the_gpu(origin) && !(flags & EVENT_RECOVERY));
	weigh(fate, SAYS_FATAL, complaint && flags & EVENT_SAYS_FATAL && !(flags & EVENT_RECOVERY));
	weigh(fate, IGNORED, flags & EVENT_IGNORED && !(origin->traits & KB_STICKY));
	weigh(fate, GOES_ON, flags & EVENT_RECOVERY && !whole_program);
	weigh(fate, PLAYED_DOWN, flags & EVENT_PLAYED_DOWN && complaint);
	weigh(fate, MERE_CLUE,
	      (origin->traits & (KB_CLUE | KB_STANDALONE)) == KB_CLUE &&
	              origin->event->first.writer.level != 'E');
	weigh(fate, LIBRARY_THREAD, candidate_is_library_thread(origin));
	weigh(fate, OPTIONAL, is_optional(analysis, origin));
}

/* With the steps in another file, errors that stand together may lie hours apart. */
static bool works_elsewhere(const struct analysis *analysis, const struct candidate *origin)
{
	const struct file_timeline *own = timeline_of(analysis, origin);

	if (timeline_latest(own, origin->sign, 1U << SIGN_WORK))
		return false;
	for (size_t i = 0; i < analysis->endings.len; i++) {
		const struct file_timeline *file = &analysis->timeline.files.items[i];

		if (file != own && timeline_latest(file, file->signs.len, 1U << SIGN_WORK))
			return true;
	}
	return false;
}

/* Its process printed other things, and then died of something else. */
static bool is_outlived(const struct analysis *analysis, const struct candidate *origin)
{
	const struct sequel *after = &origin->sequel;

	if (origin->flags & EVENT_THREAD || analysis->many_processes)
		return false;
	if (after->death ? after->lines_to_death > MUCH_TALK
	                 : after->stopped && !is_of_the_gpu(origin))
		return true;
	for (size_t i = origin->order + 1; i < analysis->all.len; i++) {
		const struct candidate *later = analysis->all.items[i];
		bool signal = later->traits & KB_AFTERMATH;

		if (!candidate_is_origin(later) || !candidates_share_a_run(origin, later) ||
		    !(signal || (candidate_is_own(later) && candidate_is_uncaught(later))))
			continue;
		if (candidate_explains(origin, later))
			return false;
		struct sequel gap = candidates_gap(analysis, origin, later);
		return (origin->flags & EVENT_STACK && !is_of_the_gpu(origin) &&
		        works_elsewhere(analysis, origin)) ||
		       (!signal &&
		        (gap.steps || gap.talk > FEW_LINES || candidate_is_failed_import(origin)));
	}
	return false;
}

/* Every rank may say it, and one may log its last step in between. But what is said again after
 * more work only ends one round of a loop. */
static bool is_a_first_success(const struct file_timeline *file, const struct sign *sign)
{
	enum { MOST_REPEATS = 64 };
	int steps = 0;

	if (!sign || sign->kind != SIGN_SUCCESS)
		return false;
	for (int i = 0; i < MOST_REPEATS && sign && steps <= 1; i++) {
		if (sign->kind == SIGN_SUCCESS && sign->flags & SIGN_NEW)
			return true;
		steps += sign->kind == SIGN_WORK;
		sign = timeline_latest(file, (size_t)(sign - file->signs.items),
		                       1U << SIGN_WORK | 1U << SIGN_SUCCESS);
	}
	return false;
}

static void weigh_what_came_before(const struct analysis *analysis, struct candidate *origin)
{
	const struct file_timeline *file = timeline_of(analysis, origin);
	const struct sign *latest = timeline_latest(
		file, origin->sign, 1U << SIGN_WORK | 1U << SIGN_SUCCESS | 1U << SIGN_STOPPING);
	struct sequel repeats = timeline_sequel(file, origin->sign, origin->last_sign);
	struct weighing *fate = &origin->fate;

	weigh(fate, AFTER_SUCCESS, is_a_first_success(file, latest));
	weigh(fate, AT_SHUTDOWN, latest && latest->kind == SIGN_STOPPING);
	weigh(fate, TOLD_TO_STOP,
	      candidate_is_in(origin, "killed") &&
	              (weighing_has(fate, AT_SHUTDOWN) ||
	               (weighing_has(fate, AFTER_SUCCESS) && origin->traits & KB_AFTERMATH)));
	weigh(fate, SURVIVED_BEFORE,
	      origin->count > 1 && repeats.steps > 1 &&
	              (!weighing_has(fate, UNCAUGHT) ||
	               (repeats.works_on && origin->sequel.works_on)));
	weigh(fate, OF_A_SERVER,
	      origin->kind == KIND_COMPLAINT &&
	              timeline_latest(file, origin->sign, 1U << SIGN_SERVING));
	weigh(fate, ONLY_LINE,
	      analysis->timeline.files.len == 1 && file->signs.len == 1 &&
	              !(origin->flags & EVENT_PLAYED_DOWN));
	weigh(fate, ALONE,
	      analysis->timeline.files.len == 1 && file->talk <= FEW_LINES &&
	              !file->milestones.len && candidate_is_specific(origin) &&
	              !(origin->flags & (EVENT_PLAYED_DOWN | EVENT_RECOVERY)) &&
	              !mark_match(&analysis->timeline.marks, MARK_OPTIONAL,
	                          candidate_message(origin)));
}

/* stdout and stderr of one process, or the files of several. Only stamps put them in one order. */
static void weigh_other_logs(const struct analysis *analysis, struct candidate *origin)
{
	const struct file_timeline *own = timeline_of(analysis, origin);

	for (size_t i = 0; i < analysis->endings.len && origin->run + 1 == own->runs.len; i++) {
		const struct file_timeline *file = &analysis->timeline.files.items[i];

		if (file == own)
			continue;
		if (sign_of(analysis, origin)->time && vec_last(&file->runs).ended)
			weigh(&origin->fate, WORKS_ON,
			      timeline_sequel_since(file, origin->time, origin->rank).works_on);
		weigh(&origin->fate, ELSEWHERE_SUCCEEDS,
		      analysis->endings.items[i].finished.sum >= CLEAR_ENDING &&
		              !is_of_the_gpu(origin));
	}
}

/* A closing word straight after an error is as likely the job script's as the program's. */
static bool goes_on_to_end_well(const struct analysis *analysis, const struct candidate *origin)
{
	const struct sequel *after = &origin->sequel;
	size_t file = candidate_file(origin);

	if (after->death || (!after->steps && after->talk <= FEW_LINES))
		return false;
	return after->success || (file < analysis->endings.len &&
	                          origin->run + 1 == timeline_of(analysis, origin)->runs.len &&
	                          analysis->endings.items[file].finished.sum >= CLEAR_ENDING);
}

static bool dies_of_it(const struct analysis *analysis, const struct candidate *origin)
{
	const struct sequel *after = &origin->sequel;
	const struct weighing *fate = &origin->fate;

	if (!after->death || after->serving || weighing_has(fate, OUTLIVED) ||
	    weighing_has(fate, IGNORED) || (weighing_has(fate, OPTIONAL) && after->steps))
		return false;
	/* The other ranks may have much to print before the launcher speaks. */
	return after->lines_to_death <= MUCH_TALK ||
	       (origin->flags & EVENT_STACK && analysis->many_processes);
}

/* What follows an uncaught exception is mostly other ranks, a flushed buffer or the job script. */
static void weigh_sequel(const struct analysis *analysis, struct candidate *origin)
{
	const struct sequel *after = &origin->sequel;
	struct weighing *fate = &origin->fate;
	bool uncaught = weighing_has(fate, UNCAUGHT);
	bool in_cell = origin->flags & EVENT_CELL;
	bool cell_interrupted = in_cell && candidate_is_in(origin, "killed");
	bool own_success =
		after->works_on && after->success && !analysis->many_processes && !in_cell;
	bool loops = after->laps > MUCH_TALK && !after->death;
	bool lively = loops || after->works_on || after->steps > 1 || after->serving;

	weigh(fate, uncaught && !cell_interrupted ? WORK_GOES_ON : WORKS_ON,
	      after->works_on && !after->death);
	weigh(fate, OUTLIVED, !uncaught && is_outlived(analysis, origin));
	weigh(fate, DEATH_FOLLOWS, dies_of_it(analysis, origin));
	weigh(fate, NOTHING_FOLLOWS, !lively && after->talk <= FEW_LINES);
	weigh(fate, SUCCESS_FOLLOWS,
	      (!uncaught || own_success) && goes_on_to_end_well(analysis, origin));
	if (uncaught)
		return;
	weigh(fate, STEPS_FOLLOW, !weighing_has(fate, WORKS_ON) && after->steps > 1);
	weigh(fate, LOOP_GOES_ON, loops && !after->works_on);
	weigh(fate, TALKS_ON, after->talk > MUCH_TALK);
	weigh(fate, SERVES, after->serving);
	weigh(fate, DONE_FOLLOWS,
	      (after->done || after->success) && !weighing_has(fate, SUCCESS_FOLLOWS));
	weigh_other_logs(analysis, origin);
}

void weigh_survival(struct analysis *analysis)
{
	vec_each (item, &analysis->all) {
		struct candidate *origin = *item;

		if (!candidate_is_origin(origin) || origin->kind == KIND_WARNING)
			continue;
		origin->fate.table = weights;
		if (origin->flags & EVENT_RUIN) {
			weigh(&origin->fate, RUINS, true);
			continue;
		}
		origin->sequel = timeline_sequel(timeline_of(analysis, origin),
		                                 origin->closing->last_sign, SIZE_MAX);
		if (origin->flags & EVENT_HANG) {
			weigh(&origin->fate, STANDS_STILL, true);
			weigh(&origin->fate, STAYED, analysis->hang.is_certain);
			weigh_other_logs(analysis, origin);
			continue;
		}
		weigh_nature(analysis, origin);
		if (weighing_has(&origin->fate, NEVER_SURVIVED))
			continue;
		weigh_what_came_before(analysis, origin);
		weigh_sequel(analysis, origin);
	}
}
