/* How far the job got, and which checkpoint can be resumed from. */
#include "diagnose/analysis.h"

static const struct frame *saving_frame(const struct analysis *analysis, const struct node *node)
{
	vec_each (frame, &node->frames)
		if (frame->function &&
		    mark_match(&analysis->timeline.marks, MARK_SAVER, span_of(frame->function)))
			return frame;
	return NULL;
}

/* A save that was only announced has worked if the work went on after it. */
static void find_saves(const struct analysis *analysis, const struct file_timeline *file,
                       size_t end, bool save_failed)
{
	enum { LINES_OF_A_SAVE = 10 };
	const unsigned saves = 1U << SIGN_SAVING | 1U << SIGN_SAVED;
	struct last_progress *progress = &analysis->diagnosis->progress;
	const struct sign *save = timeline_latest(file, end, saves);

	if (save && save->kind == SIGN_SAVING) {
		size_t index = (size_t)(save - file->signs.items);
		struct sequel since = timeline_sequel(file, index, end);

		if (!since.steps && (save_failed || since.talk <= LINES_OF_A_SAVE)) {
			progress->broken_save = quote_of_sign(analysis, save);
			save = timeline_latest(file, index, saves);
		}
	}
	progress->last_checkpoint = quote_of_sign(analysis, save);
}

/* Where stderr has a file of its own, the steps are in another of the same attempt. */
const struct file_timeline *file_with_work(const struct analysis *analysis,
                                           const struct candidate *failure)
{
	const struct file_timeline *files = analysis->timeline.files.items;
	const struct traced_file *traced = analysis->trace->files.items;
	size_t own = failure ? candidate_file(failure) : analysis->timeline.files.len - 1;
	const struct file_timeline *most = &files[own];

	for (size_t i = 0; i < analysis->timeline.files.len; i++)
		if ((traced[i].attempt == traced[own].attempt ||
		     MIN(traced[i].attempt, traced[own].attempt) < 0) &&
		    files[i].milestones.len > most->milestones.len)
			most = &files[i];
	return most;
}

void find_last_progress(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct last_progress *progress = &diagnosis->progress;
	const struct candidate *first = NULL;
	struct node *failed_save = NULL;

	vec_each (item, &analysis->all) {
		const struct candidate *candidate = *item;

		if (!candidate->node || candidate->failed_run != 1 || candidate->traits & KB_CLUE ||
		    !candidate->node->at.line)
			continue;
		first = first ? first : candidate;
		if (!failed_save && saving_frame(analysis, candidate->node))
			failed_save = candidate->node;
	}
	if (!first && (diagnosis->outcome != OUTCOME_CUT_OFF || !analysis->timeline.files.len))
		return;
	const struct file_timeline *file = first ? timeline_of(analysis, first) : NULL;
	if (!first || (!timeline_latest(file, first->sign, 1U << SIGN_WORK) &&
	               outcome_is_failure(diagnosis->outcome)))
		file = file_with_work(analysis, first);
	size_t end = first && file == timeline_of(analysis, first) ? first->sign : file->signs.len;
	progress->last_step = quote_of_sign(analysis, timeline_latest(file, end, 1U << SIGN_WORK));
	find_saves(analysis, file, end, failed_save);
	if (failed_save && failed_save->parent && failed_save->role != ROLE_WRAPPER)
		failed_save->relation = "the save failed too";
	if (failed_save &&
	    mark_match(&analysis->timeline.marks, MARK_UNOPENED, span_of(failed_save->message))) {
		progress->broken_save = (struct quote){0};
		return;
	}
	if (!failed_save && !progress->broken_save.text)
		return;
	if (!progress->broken_save.text)
		progress->broken_save =
			(struct quote){arena_printf(&diagnosis->arena, "the save in %s() failed",
		                                    saving_frame(analysis, failed_save)->function),
		                       failed_save->at};
	add_finding(diagnosis, "save-failed",
	            "A save failed part-way, so the file that it wrote is unusable.");
}
