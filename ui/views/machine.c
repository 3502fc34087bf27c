/* What the snapshots say, or else the facts in the logs: the findings first, then the machine part
 * by part. */
#include "ui/app.h"
#include "ui/widgets/machine_page.h"
#include "ui/widgets/words.h"

enum { SIDE_BY_SIDE_WIDTH = 150 };

struct machine_view {
	struct app *app;
	struct pane pane;
	size_t shown;
	size_t known; /* how many snapshots there were */
};

/* Of several machines, the one with the worst finding comes up first. */
static void *create(struct app *app)
{
	struct machine_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	view->known = app->opened->incident->snapshots.len;
	while (view->shown + 1 < view->known &&
	       app->opened->incident->snapshots.items[view->shown]->listing)
		view->shown++;
	vec_each (finding, &app_diagnosis(app)->findings) {
		if (finding->snapshot >= 0) {
			view->shown = (size_t)finding->snapshot;
			break;
		}
	}
	return view;
}

static void add_finding(struct page *page, const struct finding *finding)
{
	struct row text = {0};

	row_add_prose(&text, finding->relevant ? STYLE_STRONG : STYLE_PLAIN,
	              span_of(finding->text));
	page_wrap(page, severity_mark(finding->severity), text);
	page_bullet(page, row_of(STYLE_ACCENT, "  ↳ "), finding->fix);
}

static void add_findings(struct page *page, const struct machine_view *view)
{
	const struct findings *findings = &app_diagnosis(view->app)->findings;
	size_t elsewhere = 0;

	page_heading(page, "Findings");
	size_t before = page->len;
	vec_each (finding, findings) {
		if (finding->snapshot == (int)view->shown)
			add_finding(page, finding);
		else
			elsewhere += finding->snapshot >= 0 && finding->severity == FINDING_PROBLEM;
	}
	if (page->len == before)
		page_prose(page, 2, STYLE_MUTED, "Nothing that was recorded stands out.");
	if (elsewhere)
		page_prose(page, 2, STYLE_CAUTION,
		           arena_printf(frame_arena(), "The other snapshots show %zu problem%s.",
		                        elsewhere, plural(elsewhere)));
}

static void draw_title(const struct machine_view *view, const struct snapshot *snapshot,
                       struct rect *area)
{
	struct row title = row_of(STYLE_HEADING, snapshot->host ? snapshot->host : "Unnamed host");
	struct row note = {0};

	if (snapshot->example)
		row_add_clause(&title, STYLE_CAUTION, "a made-up example");
	if (snapshot->recorded_at >= 0)
		row_add_clause(&title, STYLE_MUTED, label_time(snapshot->recorded_at).text);
	if (snapshot->reason)
		row_add_clause(&title, STYLE_MUTED,
		               arena_printf(frame_arena(), "on %s", snapshot->reason));
	if (view->app->opened->recording)
		row_add(&note, STYLE_CAUTION, "recording…");
	else if (view->known > 1)
		row_addf(&note, STYLE_MUTED, "snapshot %zu of %zu", view->shown + 1, view->known);
	paint_rule(area, title, note);
}

static void draw_without_snapshot(const struct machine_view *view, struct rect area)
{
	paint_rule(&area, (struct row){0}, (struct row){0});
	if (view->app->opened->recording)
		paint_empty_state(area, "Recording a snapshot of this machine…",
		                  "A GPU that hangs makes this take a few seconds.");
	else
		paint_empty_state(
			area, "No snapshot of the machine",
			"The log says what failed; the machine often says why: the driver, who "
			"holds the GPU's memory, hardware errors, a full disk.\n"
			"If the job ran here, press `R` to record one now. It needs no root and "
			"starts nothing on the GPU.\n"
			"If it ran elsewhere, run `inquest snapshot -o node.json` there and add "
			"`--snapshot node.json` here.");
}

static void add_facts(struct page *page, const struct setup *setup)
{
	enum { NAME_WIDTH = 23 };

	page_heading(page, "Facts");
	vec_each (fact, &setup->facts) {
		struct row value = row_of(STYLE_PLAIN, fact->value);

		row_add_clause(&value, STYLE_MUTED, setup_source(fact, frame_arena()));
		if (setup_is_notable(setup, fact))
			page_wrap(page,
			          label_of(arena_printf(frame_arena(), "  %s ", fact->name),
			                   NAME_WIDTH),
			          value);
	}
}

static void draw_facts(struct machine_view *view, struct rect area)
{
	const struct diagnosis *diagnosis = app_diagnosis(view->app);
	bool recording = view->app->opened->recording;

	paint_rule(&area, row_of(STYLE_HEADING, "As the logs and listings describe it"),
	           row_of(recording ? STYLE_CAUTION : STYLE_MUTED,
	                  recording ? "recording…" : "not a snapshot"));
	struct page page = pane_prose(area);
	vec_each (finding, &diagnosis->findings) {
		if (finding->from_facts && !page.len)
			page_heading(&page, "Findings");
		if (finding->from_facts)
			add_finding(&page, finding);
	}
	if (diagnosis->described && diagnosis->setup.gpus.len)
		machine_page_add_gpus(&page, diagnosis->described);
	add_facts(&page, &diagnosis->setup);
	pane_draw(&view->pane, &page, area, true);
}

static bool has_page(const struct machine_view *view)
{
	return view->known || app_diagnosis(view->app)->described;
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct machine_view *view = state;
	const struct incident *incident = view->app->opened->incident;

	if (view->known != incident->snapshots.len)
		view->shown = incident->snapshots.len - 1;
	view->known = incident->snapshots.len;
	offer->context = IN_MACHINE;
	if (!has_page(view)) {
		draw_without_snapshot(view, area);
		offer_add(offer, REQ_RECORD);
		return;
	}
	const struct snapshot *snapshot =
		view->known ? incident->snapshots.items[view->shown] : NULL;
	if (!snapshot || snapshot->listing) {
		draw_facts(view, area);
		offer_add(offer, REQ_DOWN);
		offer_add(offer, REQ_RECORD);
		return;
	}
	draw_title(view, snapshot, &area);
	struct page page = pane_prose(area);
	struct page findings = {.width = area.width * 2 / 5 - 2};
	add_findings(&findings, view);
	if (area.width >= SIDE_BY_SIDE_WIDTH && (int)findings.len <= area.height) {
		paint_page(rect_inset(rect_take_left(&area, findings.width + 4)), &findings);
		page = pane_prose(area);
	} else {
		add_findings(&page, view);
	}
	machine_page_add(&page, snapshot);
	pane_draw(&view->pane, &page, area, true);
	offer_add(offer, REQ_DOWN);
	if (view->known > 1)
		offer_add(offer, REQ_LEFT);
	if (view->app->opened->seen.count)
		offer_add(offer, REQ_DIFFERENCES);
	offer_add(offer, REQ_RECORD);
	offer_add(offer, REQ_SAVE);
}

static bool handle(void *state, enum request request)
{
	struct machine_view *view = state;
	struct error err;

	if (request == REQ_RECORD) {
		if (!open_incident_record_snapshot(view->app->opened, &err))
			app_complain(view->app, "%s", err.text);
	} else if ((request == REQ_LEFT || request == REQ_RIGHT) && view->known) {
		view->shown =
			(view->shown + (request == REQ_RIGHT ? 1 : view->known - 1)) % view->known;
	} else {
		return has_page(view) && pane_move(&view->pane, request);
	}
	return true;
}

static void point(void *state, struct input input)
{
	struct machine_view *view = state;

	if (has_page(view))
		pane_point(&view->pane, input);
}

const struct view_ops machine_view = {
	.name = "Machine",
	.needs_incident = true,
	.create = create,
	.destroy = free,
	.draw = draw,
	.handle = handle,
	.point = point,
};
