/* The end of the short report: the fix, what to try next, and the one check that tells more. */
#include "guide/guide.h"
#include "report/phrases.h"
#include "report/sheet.h"

enum { MOST_FINDINGS = 3 };

static void put_command(struct sheet *sheet, const char *command)
{
	if (command)
		sheet_verbatim(sheet, 4, command);
}

static void put_findings(struct sheet *sheet, const struct diagnosis *diagnosis)
{
	size_t shown = 0;

	vec_each (finding, &diagnosis->findings) {
		if (finding->severity > FINDING_CAUTION || shown == MOST_FINDINGS ||
		    (!finding->relevant && finding->severity != FINDING_PROBLEM))
			continue;
		if (!shown++)
			sheet_heading(sheet, "Found");
		sheet_item(sheet, "  ", "%s", finding->text);
	}
}

static void put_fix(struct sheet *sheet, struct guide *guide, const struct advice *fix)
{
	sheet_heading(sheet, guide_label(fix));
	if (fix->cause)
		sheet_item(sheet, "  ", "%s", guide_reason(guide, fix->cause));
	sheet_item(sheet, "  ", "%s",
	           fix->text ? fix->text : "The evidence rules out every known cause.");
	put_command(sheet, fix->command);
}

static void put_fallback(struct sheet *sheet, const struct plan *plan)
{
	const struct advice *next = NULL;

	vec_each (advice, plan)
		if (advice != plan->items && advice->text &&
		    (!next || (advice->kind == ADVICE_CHECK && next->kind != ADVICE_CHECK)))
			next = advice;
	if (!next)
		return;
	sheet_heading(sheet, next->check ? "Check" : "Also");
	if (next->check && next->command)
		sheet_item(sheet, "  ", "%s:", guide_heading(next->check, &sheet->phrases));
	else if (next->check)
		sheet_item(sheet, "  ", "%s. %s", guide_heading(next->check, &sheet->phrases),
		           next->text);
	else
		sheet_item(sheet, "  ", "%s%s%s", next->cause ? next->cause->text : "",
		           next->cause ? " " : "", next->text);
	put_command(sheet, next->command);
	if (next->check)
		sheet_item(sheet, "  ", "%s", next->check->ask);
}

static void put_progress(struct sheet *sheet, const struct incident *incident)
{
	const struct last_progress *progress = &incident->diagnosis->progress;
	const struct quote *save =
		progress->broken_save.text ? &progress->broken_save : &progress->last_checkpoint;

	if (save->text && incident->diagnosis->outcome != OUTCOME_FINISHED)
		sheet_item(sheet, "  ", "%s %s.",
		           progress->broken_save.text
		                   ? "Do not resume from the save that was cut short at"
		                   : "The last whole checkpoint was saved at",
		           phrase_place(&sheet->phrases, incident, save->at, LOG_BY_PATH));
}

void sheet_advice(struct sheet *sheet, const struct incident *incident)
{
	const struct diagnosis *diagnosis = incident->diagnosis;
	const struct node *subject = guide_subject(diagnosis);

	put_findings(sheet, diagnosis);
	if (!guide_has_advice(diagnosis))
		return;
	const struct answers none = {0};
	struct guide *guide = guide_build(diagnosis, subject, &none);
	struct plan plan = guide_plan(guide, diagnosis);

	if (plan.len) {
		put_fix(sheet, guide, plan.items);
		put_progress(sheet, incident);
		if (!plan.items[0].proven)
			put_fallback(sheet, &plan);
	}
	guide_free(guide);
}
