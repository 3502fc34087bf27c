/* How far the job got, and which checkpoint can be resumed from. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "log/clean/clean.h"
#include "log/clean/parts.h"
#include "log/clean/prefix.h"

enum { LOOK_BACK = 64 * 1024, LONGEST_QUOTE = 200 };

static bool shows_progress(struct kb *kb, struct span text)
{
	struct kb_table marks = kb_table(kb, "marks");

	vec_each (row, &marks)
		if (span_is(span_of(kb_cell(row, "kind")), "progress") && row->pattern.source &&
		    kb_pattern_match(&row->pattern, text))
			return true;
	return false;
}

static const char *progress_in(struct diagnosis *diagnosis, struct prefixes *prefixes,
                               struct span raw)
{
	struct buf clean = {0};
	struct span last = span_head(raw, 0);
	struct writer writer;

	line_clean(raw, &clean);
	for (struct span rest = buf_span(&clean); rest.len;) {
		struct span part = take_part(&rest);

		if (!span_has(part, "Loading ") && !span_has(part, "Error") &&
		    shows_progress(diagnosis->kb, part))
			last = part;
	}
	const char *text =
		last.len ? diagnosis_printable(
				   diagnosis,
				   text_clip(span_trim(prefixes_peel(prefixes, last, &writer)),
	                                     LONGEST_QUOTE))
			 : NULL;
	buf_release(&clean);
	return text;
}

static struct quote last_step_before(struct diagnosis *diagnosis, struct source *source,
                                     struct place place)
{
	uint64_t from = place.offset > LOOK_BACK ? place.offset - LOOK_BACK : 0;
	size_t before = (size_t)(place.offset - from);
	char *bytes = xmalloc((size_t)2 * LOOK_BACK);
	size_t len = source_read(source, from, bytes, before + LOOK_BACK);
	struct prefixes *prefixes = prefixes_new(diagnosis->kb);
	struct quote found = {0};
	/* The failure's own line counts, since a bar may be glued to its start. */
	const char *end = len > before ? memchr(bytes + before, '\n', len - before) : NULL;

	for (len = end ? (size_t)(end - bytes) : len; !found.text && len && place.line;
	     place.line--) {
		size_t start = len;

		while (start && bytes[start - 1] != '\n')
			start--;
		place.offset = from + start;
		found = (struct quote){
			progress_in(diagnosis, prefixes, (struct span){bytes + start, len - start}),
			place};
		len = start ? start - 1 : 0;
	}
	prefixes_free(prefixes);
	free(bytes);
	return found.text ? found : (struct quote){0};
}

static const struct frame *saving_frame(const struct node *node)
{
	static struct fixed_regex saving = {
		.pattern = "^_?(?:save(?:_(?:ckpt|checkpoint|model|state|pretrained|file|weights))?"
			   "|legacy_save|atomic_save)$"};

	vec_each (frame, &node->frames)
		if (frame->function && fixed_match(&saving, span_of(frame->function)))
			return frame;
	return NULL;
}

static struct quote quote_of(struct diagnosis *diagnosis, struct landmark landmark)
{
	return (struct quote){landmark.text ? diagnosis_printable(diagnosis, span_of(landmark.text))
	                                    : NULL,
	                      landmark.at};
}

void find_last_progress(struct analysis *analysis)
{
	enum { LINES_OF_A_SAVE = 10 };
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct last_progress *progress = &diagnosis->progress;
	const struct event *first = NULL;
	struct node *failed_save = NULL;

	vec_each (item, &analysis->all) {
		const struct candidate *candidate = *item;

		if (!candidate->node || candidate->run != 1 || candidate->traits & KB_CLUE)
			continue;
		first = first ? first : candidate->event;
		if (!failed_save && saving_frame(candidate->node))
			failed_save = candidate->node;
	}
	if (!first)
		return;
	progress->last_step = last_step_before(
		diagnosis, analysis->inputs->logs[first->first.begin.file], first->first.begin);
	progress->last_checkpoint = quote_of(diagnosis, first->saved);
	if (first->saving.text &&
	    (failed_save || (first->saving.at.file == first->first.begin.file &&
	                     first->saving.at.line + LINES_OF_A_SAVE >= first->first.begin.line &&
	                     progress->last_step.at.line <= first->saving.at.line)))
		progress->broken_save = quote_of(diagnosis, first->saving);
	else if (first->saving.text)
		progress->last_checkpoint = quote_of(diagnosis, first->saving);
	if (failed_save && failed_save->parent && failed_save->role != ROLE_WRAPPER)
		failed_save->relation = "the save failed too";
	if (!failed_save && !progress->broken_save.text)
		return;
	if (!progress->broken_save.text)
		progress->broken_save =
			(struct quote){arena_printf(&diagnosis->arena, "the save in %s() failed",
		                                    saving_frame(failed_save)->function),
		                       failed_save->at};
	add_finding(diagnosis, "save-failed",
	            "A save failed part-way, so the file that it wrote is unusable.");
}
