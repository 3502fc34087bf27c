/* The weights behind a verdict, for `report --why` and the explorer. */
#include "base/text.h"
#include "diagnose/analysis.h"

enum { MOST_SHOWN = 4, LONGEST_SUBJECT = 100 };

static void add_reasons(struct diagnosis *diagnosis, const char *question, const char *subject,
                        struct place at, const struct weighing *weighing)
{
	struct weighed_question weighed = {
		question,
		{arena_span(&diagnosis->arena, text_clip(span_of(subject), LONGEST_SUBJECT)), at},
		weighing->sum,
		NULL,
		0};

	weighed.reasons =
		arena_alloc(&diagnosis->arena, (size_t)__builtin_popcountll(weighing->rows) + 1,
	                    sizeof(*weighed.reasons));
	for (unsigned row = 0; row < 64; row++)
		if (weighing_has(weighing, row))
			weighed.reasons[weighed.reason_count++] = weighing->table[row];
	vec_push(&diagnosis->questions, weighed);
}

static void add_for(struct diagnosis *diagnosis, const char *question,
                    const struct candidate *candidate, const struct weighing *weighing)
{
	const struct message_line *line = candidate_line(candidate);

	add_reasons(diagnosis, question,
	            line ? diagnosis_printable(diagnosis, span_of(line->text)) : "a traceback",
	            line ? line->at : candidate->event->first.begin, weighing);
}

static const char *tie_phrase(const struct candidate *effect)
{
	static const char *const phrases[] = {
		[TIE_EXPLAINED] = "its entry says that it leads to the failure above",
		[TIE_ECHO] = "after it, every call to the GPU fails",
		[TIE_UNDEFINED] = "a cell that fails leaves its names undefined",
		[TIE_STOPPED] = "the failure above was printed after it",
		[TIE_TORN_DOWN] = "the failure above came after it, in the same process",
	};

	return phrases[effect->tie];
}

static void explain_failure(const struct analysis *analysis, const struct failed_run *failed)
{
	struct diagnosis *diagnosis = analysis->diagnosis;

	add_for(diagnosis, "Did the run fail?", failed->surest, &failed->surest->fate);
	if (failed->chosen != failed->surest)
		add_for(diagnosis, "Did the run fail?", failed->chosen, &failed->chosen->fate);
	add_for(diagnosis, "Which failure came first?", failed->chosen, &failed->chosen->claim);
	if (failed->rival)
		add_for(diagnosis, "Which failure came first?", failed->rival,
		        &failed->rival->claim);
	for (const struct candidate *step = failed->chosen; step != failed->root;
	     step = step->cause)
		add_for(diagnosis, "What led to it?", step->cause,
		        &(struct weighing){&(struct weight){0, tie_phrase(step)}, 1, 0});
}

static void explain_cuts(const struct analysis *analysis)
{
	const struct candidate *chosen =
		analysis->failed_runs.len ? analysis->failed_runs.items[0].chosen : NULL;

	if (!analysis->timeline.files.len)
		return;
	const struct file_timeline *file =
		chosen ? timeline_of(analysis, chosen) : analysis->timeline.files.items;
	size_t first = chosen ? chosen->run : file->runs.len - 1;
	for (size_t i = MAX(first, 1); i < MIN(first + 2, file->runs.len); i++) {
		struct quote start =
			quote_of_sign(analysis, &file->signs.items[file->runs.items[i].first]);

		add_reasons(analysis->diagnosis, "Does a new run begin here?", start.text, start.at,
		            &file->runs.items[i].why);
	}
}

void list_reasons(const struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	size_t shown = 0;

	explain_cuts(analysis);
	if (diagnosis->outcome_line.text && !outcome_is_failure(diagnosis->outcome))
		add_reasons(diagnosis, "Did the last run come to its end?",
		            diagnosis->outcome_line.text, diagnosis->outcome_line.at,
		            &analysis->finished);
	if (analysis->failed_runs.len)
		explain_failure(analysis, &analysis->failed_runs.items[0]);
	for (size_t i = analysis->all.len; i-- && shown < MOST_SHOWN;) {
		const struct candidate *error = analysis->all.items[i];

		if (error->node && error->fate.table && !error->failed_run && ++shown)
			add_for(diagnosis, "Did an error that was set aside end the run?", error,
			        &error->fate);
	}
}
