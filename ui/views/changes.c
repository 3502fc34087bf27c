/* What changed since a run that worked. */
#include "compare/baseline.h"
#include "compare/printing.h"
#include "ui/app.h"
#include "ui/chrome.h"

enum {
	SECTION_WIDTH = 11,
	LABEL_WIDTH = 14,
	FIGURES_WIDTH = 22,
	WIDEST_COLUMN = 40,
	WAIT_MS = 100
};

struct changes_view {
	struct app *app;
	struct pane pane;
	bool searched;   /* for the nearest earlier run that finished */
	struct buf good; /* its name; empty until there is a comparison */
	enum outcome good_outcome;
	struct comparison comparison;
};

static void *create(struct app *app)
{
	struct changes_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	return view;
}

static void destroy(void *state)
{
	struct changes_view *view = state;

	comparison_release(&view->comparison);
	buf_release(&view->good);
	free(view);
}

static void ask(struct changes_view *view, const char *initial);

static void show(struct changes_view *view, const struct record *good)
{
	struct open_incident *opened = view->app->opened;

	comparison_release(&view->comparison);
	comparison_make(&view->comparison, good->incident, opened->incident);
	opened->generation++;
	view->good_outcome = good->incident->diagnosis->outcome;
	view->pane.top = 0;
}

static void compare_with(void *state, const char *name)
{
	struct changes_view *view = state;
	struct error err;

	if (!*name || strcmp(name, "-") == 0)
		return;
	chrome_announce(view->app, "Comparing…");
	struct record *good = baseline_open(view->app->kb, name, &err);
	if (good && record_read(good, &err)) {
		show(view, good);
		buf_clear(&view->good);
		buf_adds(&view->good, name);
	} else {
		app_complain(view->app, "%s", err.text);
		ask(view, name);
	}
	record_free(good);
}

static void ask(struct changes_view *view, const char *initial)
{
	prompt_ask(&view->app->prompt,
	           (struct question){.label = "The run that worked:",
	                             .initial = initial,
	                             .hint = "a log, a folder or a saved incident",
	                             .context = view,
	                             .accept = compare_with});
}

/* Only a whole log can be compared, and the first frame comes before the search. */
static int work(void *state)
{
	struct changes_view *view = state;
	struct open_incident *opened = view->app->opened;
	struct buf name = {0};

	if (view->searched || (opened->reading == READING_MORE && !opened->read_once))
		return view->searched ? NO_WORK : WAIT_MS;
	chrome_announce(view->app, "Looking for an earlier run that finished…");
	struct record *good = baseline_nearest(opened->incident, &name);
	view->searched = true;
	if (good) {
		show(view, good);
		buf_release(&view->good);
		view->good = name;
	} else {
		ask(view, NULL);
	}
	record_free(good);
	return 0;
}

static int column_width(const struct page *page)
{
	return MIN((page->width - SECTION_WIDTH) / 3, WIDEST_COLUMN);
}

static void add_change(struct page *page, const struct difference *change)
{
	int width = column_width(page);
	enum bearing bearing = bearing_of(change);
	struct row row = label_of(change->section, SECTION_WIDTH);
	const char *values[2];

	if (strcmp(change->section, SECTION_WARNINGS) == 0) {
		page_wrap_rows(page, row, (struct row){0},
		               row_of(bearing == BEARING_ROUTINE ? STYLE_MUTED : STYLE_CAUTION,
		                      arena_printf(frame_arena(), "only now: %s", change->now)),
		               2);
		return;
	}
	change_values(change, (size_t)width - 1, frame_arena(), &values[0], &values[1]);
	struct row name =
		row_of(bearing == BEARING_LIKELY ? STYLE_STRONG : STYLE_PLAIN, change->name);
	struct row good = row_of(STYLE_GOOD, values[0]);
	struct row bad = row_of(STYLE_CAUTION, values[1]);

	row_append(&row, &name);
	if (name.width >= width + 6 || good.width >= width - 3 || bad.width > width - 3) {
		page_add(page, row);
		page_wrap(page, label_of("             then", SECTION_WIDTH + 7), good);
		page_wrap(page, label_of("             now", SECTION_WIDTH + 7), bad);
		return;
	}
	row_pad(&row, SECTION_WIDTH + width + 6);
	row_append_column(&row, &good, width - 3);
	row_append(&row, &bad);
	page_add(page, row);
}

static void add_changes(struct page *page, const struct differences *changes, enum bearing bearing)
{
	struct row heading = row_of(STYLE_HEADING, bearing_heading(bearing));
	int width = column_width(page);

	row_pad(&heading, SECTION_WIDTH + width + 6);
	row_addf(&heading, STYLE_MUTED, "%-*sNOW", MAX(width - 3, 0), "THEN");
	vec_each (change, changes) {
		if (bearing_of(change) != bearing)
			continue;
		if (change == changes->items || bearing_of(change - 1) != bearing) {
			page_gap(page);
			page_add(page, heading);
		}
		add_change(page, change);
	}
}

static void add_curve_side(struct page *page, const struct curve *curve, bool good)
{
	const struct series *side = good ? &curve->good : &curve->bad;
	struct row row = label_of(good ? "then" : "now", LABEL_WIDTH);
	struct buf line = {0};

	curve_draw(curve, side, (size_t)MAX(page->width - LABEL_WIDTH - FIGURES_WIDTH, 4), &line);
	row_add(&row, good ? STYLE_GOOD : STYLE_CAUTION, buf_str(&line));
	row_addf(&row, STYLE_MUTED, "%s%s", line.len ? "  " : "",
	         curve_figures(side, frame_arena()));
	page_add(page, row);
	buf_release(&line);
}

static void add_course(struct page *page, const struct comparison *comparison)
{
	struct labelled rows[PARTING_ROWS];
	size_t count = parting_rows(&comparison->parting, rows);

	if (count)
		page_heading(page, "Where they part");
	for (size_t i = 0; i < count; i++)
		page_wrap_rows(page, label_of(rows[i].label, LABEL_WIDTH), (struct row){0},
		               row_of(STYLE_PLAIN, rows[i].text), 2);
	vec_each (curve, &comparison->curves) {
		page_heading(page, curve_heading(curve, frame_arena()));
		add_curve_side(page, curve, true);
		add_curve_side(page, curve, false);
	}
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct changes_view *view = state;
	const struct comparison *comparison = &view->comparison;
	struct page page = pane_page(area);

	paint_rule(&area, row_of(STYLE_HEADING, "What changed"), (struct row){0});
	offer->context = IN_CHANGES;
	if (!view->searched)
		return;
	offer_add(offer, REQ_CHANGES);
	if (!view->good.len) {
		paint_empty_state(area, "No earlier run that finished was found beside this one",
		                  "Name a log, a folder or a saved incident. `inquest run --keep` "
		                  "leaves a small record of "
		                  "a healthy run to compare with.");
		return;
	}
	struct row good = row_of(STYLE_STRONG, buf_str(&view->good));
	row_add_clause(&good, view->good_outcome == OUTCOME_FINISHED ? STYLE_GOOD : STYLE_CAUTION,
	               outcome_name(view->good_outcome));
	page_wrap(&page, label_of("Since", SECTION_WIDTH), good);
	if (!comparison->changes.len) {
		page_gap(&page);
		page_prose(&page, 0, STYLE_PLAIN, phrase_no_change(comparison, frame_arena()));
	}
	if (phrase_advice(app_diagnosis(view->app)))
		page_bullet(&page, label_of("Fix", SECTION_WIDTH),
		            phrase_advice(app_diagnosis(view->app)));
	add_changes(&page, &comparison->changes, BEARING_LIKELY);
	add_course(&page, comparison);
	add_changes(&page, &comparison->changes, BEARING_POSSIBLE);
	add_changes(&page, &comparison->changes, BEARING_ROUTINE);
	pane_draw(&view->pane, &page, area, false);
	offer_add(offer, REQ_DOWN);
	offer_add(offer, REQ_PAGE_DOWN);
}

static bool handle(void *state, enum request request)
{
	struct changes_view *view = state;

	if (request == REQ_CHANGES && view->searched)
		ask(view, NULL);
	return request == REQ_CHANGES || pane_move(&view->pane, request);
}

static void point(void *state, struct input input)
{
	struct changes_view *view = state;

	pane_point(&view->pane, input);
}

const struct view_ops changes_view = {
	.name = "Changes",
	.needs_incident = true,
	.create = create,
	.destroy = destroy,
	.draw = draw,
	.handle = handle,
	.point = point,
	.work = work,
};
