#include "ui/widgets/verdict.h"

#include "ui/keys.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/words.h"

enum { LABEL_WIDTH = 7, MAX_PARTS = 20 };

enum urgency { ALWAYS, ESSENTIAL, URGENT, USEFUL, WELCOME, EXTRA };

struct parts {
	struct page pages[MAX_PARTS];
	enum urgency urgencies[MAX_PARTS];
	int count;
	int width;
	int rows_each; /* that a sentence may take */
};

static struct page *new_part(struct parts *parts, enum urgency urgency)
{
	parts->urgencies[parts->count] = urgency;
	parts->pages[parts->count] = (struct page){.width = parts->width};
	return &parts->pages[parts->count++];
}

static void add_row(struct parts *parts, enum urgency urgency, const char *label, struct row text)
{
	page_wrap_rows(new_part(parts, urgency), label_of(label, LABEL_WIDTH), (struct row){0},
	               text, parts->rows_each);
}

static void add_text(struct parts *parts, enum urgency urgency, const char *label, enum style style,
                     const char *text)
{
	struct row row = {0};

	row_add_prose(&row, style, span_of(text));
	if (text)
		add_row(parts, urgency, label, row);
}

static struct row assessment(const struct diagnosis *diagnosis)
{
	static const char *const dots[] = {"●○○ ", "●●○ ", "●●● "};
	const struct verdict *verdict = &diagnosis->verdict;
	struct row row = {0};

	if (diagnosis->provisional)
		row_add(&row, STYLE_CAUTION, "provisional");
	if (verdict->root)
		row_add_clause(&row, STYLE_BAD, verdict->category);
	row_add_clause(&row, verdict->confidence == CONFIDENCE_HIGH ? STYLE_GOOD : STYLE_CAUTION,
	               dots[verdict->confidence]);
	row_addf(&row, STYLE_PLAIN, "%s confidence", confidence_name(verdict->confidence));
	if (verdict->root && phrase_owner(verdict->owner))
		row_add_clause(&row, STYLE_PLAIN, phrase_owner(verdict->owner));
	if (verdict->root && phrase_retry(verdict->retry))
		row_add_clause(&row, STYLE_PLAIN, phrase_retry(verdict->retry));
	return row;
}

static void add_headline(struct parts *parts, const struct open_incident *opened)
{
	const struct diagnosis *diagnosis = opened->incident->diagnosis;
	struct page *page = new_part(parts, ALWAYS);
	double progress = incident_progress(opened->incident);
	struct row none = {0};

	if (diagnosis->verdict.root || !diagnosis->provisional) {
		page_wrap_rows(page, none, none,
		               row_of(STYLE_STRONG, phrase_headline(frame_arena(), diagnosis)), 2);
		page_add(page, assessment(diagnosis));
		return;
	}
	struct row status = row_of(STYLE_CAUTION, "provisional");
	row_add_clause(&status, STYLE_PLAIN, progress < 0 ? "the input is still open" : "reading ");
	if (progress >= 0)
		row_add_gauge(&status, progress, 24, STYLE_ACCENT);
	page_add(page, row_of(STYLE_STRONG, "No failure so far"));
	page_add(page, status);
}

static void add_place(struct parts *parts, const struct verdict *verdict)
{
	const struct frame *frame = verdict->user_frame;
	struct row row = label_of("Where", LABEL_WIDTH);
	struct row caveat = {0};

	if (!frame && verdict->rank == NO_RANK)
		return;
	if (verdict->rank != NO_RANK)
		row_addf(&row, STYLE_PLAIN, "rank %d%s", verdict->rank, frame ? ", " : "");
	if (frame)
		row_add_frame(&row, frame, STYLE_HEADING);
	if (frame && verdict->frame_only_noticed)
		caveat = row_of(STYLE_CAUTION, "noticed here, caused earlier");
	if (row.width + caveat.width + 2 > parts->width && caveat.len)
		caveat = row_of(STYLE_CAUTION, "or earlier");
	int room = parts->width - (caveat.len ? caveat.width + 2 : 0);
	if (frame && frame->source && row.width + 2 + (int)MIN(strlen(frame->source), 20) <= room)
		row_addf(&row, STYLE_CODE, "  %s", frame->source);
	row_clip(&row, room);
	row_pad(&row, row.width + (caveat.len ? 2 : 0));
	row_append(&row, &caveat);
	page_add(new_part(parts, ESSENTIAL), row);
}

static void add_history(struct parts *parts, const struct open_incident *opened)
{
	const struct record *record = opened->record;
	const struct diagnosis *diagnosis = opened->incident->diagnosis;
	struct buf change = {0};

	if (record->origin != FROM_LOGS && !diagnosis->provisional &&
	    record_judged_differently(record, diagnosis, &change))
		add_text(parts, URGENT, "Then", STYLE_CAUTION, buf_str(&change));
	buf_release(&change);
	add_text(parts, URGENT, "Fixed", STYLE_GOOD, record->heading.fix);
	if (opened->seen.text) {
		struct row row = label_of("Before", LABEL_WIDTH);
		struct row hint = {0};

		row_add(&row, STYLE_GOOD, opened->seen.text);
		keys_add_hint(&hint, IN_TREE, REQ_DIFFERENCES);
		row_justify(&row, &hint, MIN(parts->width, row.width + 2 + hint.width));
		page_add(new_part(parts, ESSENTIAL), row);
	}
	if (record->notes.len)
		add_text(parts, WELCOME, "Noted", STYLE_PLAIN, vec_last(&record->notes).text);
}

static void add_charts(struct parts *parts, const struct open_incident *opened)
{
	const struct diagnosis *diagnosis = opened->incident->diagnosis;

	chart_memory(new_part(parts, URGENT), label_of("Memory", LABEL_WIDTH), &diagnosis->memory);
	chart_ranks(new_part(parts, USEFUL), label_of("Ranks", LABEL_WIDTH), &diagnosis->ranks, 1);
	vec_each (series, &opened->metrics) {
		if (series->first_bad == series->values.len)
			continue;
		struct row label = label_of("Trend", LABEL_WIDTH);
		row_addf(&label, STYLE_PLAIN, "%s ", series->name);
		chart_series(new_part(parts, USEFUL), label, series);
		break;
	}
}

static void add_circumstances(struct parts *parts, const struct open_incident *opened)
{
	const struct diagnosis *diagnosis = opened->incident->diagnosis;
	const struct verdict *verdict = &diagnosis->verdict;

	if (!outcome_is_failure(diagnosis->outcome) && !diagnosis->provisional)
		add_text(parts, URGENT, diagnosis->outcome == OUTCOME_FINISHED ? "Ends" : "Stops",
		         STYLE_PLAIN, diagnosis->outcome_line.text);
	vec_each (finding, &diagnosis->findings) {
		if (!finding->relevant || (finding->snapshot < 0 && !finding->from_facts) ||
		    finding->severity > FINDING_CAUTION)
			continue;
		add_text(parts, URGENT, "Found", STYLE_PLAIN, finding->text);
		break;
	}
	if (diagnosis->progress.broken_save.text)
		add_text(parts, URGENT, "Lost", STYLE_CAUTION,
		         "The last save was cut short; do not resume from it.");
	if (verdict->runner_up)
		add_text(parts, USEFUL, "Or", STYLE_PLAIN, verdict->runner_up->title);
	if (verdict->remarks.len)
		add_text(parts, WELCOME, "Also", STYLE_PLAIN, verdict->remarks.items[0]);
	if (opened->incident->notices.len)
		add_text(parts, USEFUL, "Input", STYLE_CAUTION, opened->incident->notices.items[0]);
	if (diagnosis->progress.last_step.at.line != diagnosis->outcome_line.at.line)
		add_text(parts, EXTRA, "Got to", STYLE_PLAIN, diagnosis->progress.last_step.text);
}

/* A command that does not fit beside the advice gets a row of its own. */
static void add_advice(struct parts *parts, const char *label, struct row row, const char *command)
{
	struct row code = row_of(STYLE_CODE, command);
	struct row none = {0};

	row_add(&row, STYLE_PLAIN, code.len ? " " : "");
	if (code.len && LABEL_WIDTH + row.width + code.width > parts->width &&
	    parts->rows_each > 1) {
		struct page *page = new_part(parts, ESSENTIAL);

		page_wrap_rows(page, label_of(label, LABEL_WIDTH), none, row, parts->rows_each);
		page_wrap_rows(page, label_of("", LABEL_WIDTH), none, code, parts->rows_each);
		return;
	}
	row_append(&row, &code);
	add_row(parts, ESSENTIAL, label, row);
}

/* Beside a command, a check's title or the first sentence is enough. */
static struct row advice_row(const struct advice *advice)
{
	struct span text = span_of(advice->text);
	const char *stop = advice->command ? span_find(text, ". ") : NULL;
	struct row row = {0};

	if (advice->kind == ADVICE_CHECK) {
		row = step_title(advice->check, STYLE_PLAIN);
		row_add(&row, STYLE_PLAIN, advice->command ? ":" : ". ");
		text = span_of(advice->command ? "" : advice->check->ask);
	} else if (advice->kind == ADVICE_DEAD_END) {
		text = span_of("No known cause is left; `u` in the guide takes an answer back.");
	} else if (stop) {
		text = span_between(text.at, stop + 1);
	}
	row_add_prose(&row, STYLE_PLAIN, text);
	return row;
}

/* The verdict's next steps know nothing of the answers given, so the plan is made with those. */
static void add_next(struct parts *parts, const struct open_incident *opened)
{
	const struct diagnosis *diagnosis = opened->incident->diagnosis;
	struct guide *guide =
		guide_build(diagnosis, guide_subject(diagnosis), &opened->record->answers);
	struct plan plan = guide_plan(guide, diagnosis);
	const struct advice *first = plan.items;
	const struct guide_cause *cause = first->cause;

	if (cause && (cause->confirmed || guide->causes.len > 1))
		add_text(parts, cause->confirmed ? URGENT : WELCOME,
		         guide->settled || cause->certain ? "Cause" : "Likely", STYLE_PLAIN,
		         cause->because ? guide_reason(guide, cause) : cause->text);
	if (plan.len)
		add_advice(parts, guide_label(first), advice_row(first), first->command);
	guide_free(guide);
}

void verdict_add(struct page *page, const struct open_incident *opened, int rows, bool with_charts)
{
	struct parts parts = {.width = page->width, .rows_each = rows < 7 ? 1 : 2};
	bool chosen[MAX_PARTS] = {0};

	add_headline(&parts, opened);
	add_place(&parts, &opened->incident->diagnosis->verdict);
	if (with_charts)
		add_charts(&parts, opened);
	add_circumstances(&parts, opened);
	add_history(&parts, opened);
	parts.rows_each = rows < 5 ? 1 : 2;
	if (rows && guide_has_advice(opened->incident->diagnosis))
		add_next(&parts, opened);
	for (enum urgency urgency = ALWAYS; urgency <= EXTRA; urgency++) {
		rows -= urgency >= WELCOME; /* these must not fill the screen to the brim */
		for (int i = 0; i < parts.count; i++) {
			if (parts.urgencies[i] != urgency ||
			    (urgency && (int)parts.pages[i].len > rows))
				continue;
			chosen[i] = true;
			rows -= (int)parts.pages[i].len;
		}
	}
	for (int i = 0; i < parts.count; i++)
		if (chosen[i])
			page_append(page, &parts.pages[i]);
}
