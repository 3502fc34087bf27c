/* The jobs of a folder, filling in as they are read: listed, searched, filtered or grouped. */
#include "jobs/listing.h"
#include "jobs/reading.h"
#include "ui/app.h"
#include "ui/widgets/job_rows.h"
#include "ui/widgets/jobs_overview.h"

enum { FIRST_ROWS_MS = 20, MORE_ROWS_MS = 80, ROOMY = 32, CRAMPED = 16 };

struct jobs_view {
	struct app *app;
	struct jobs *jobs;
	struct jobs_reading *reading; /* NULL once all are read */
	size_t unread;
	struct pane pane;
	struct buf words;
	struct job_query query;
	bool grouped;
	int group_index; /* of the group that was opened */
	struct job_selection shown;
	struct job_groups groups, causes; /* of those shown */
	struct job_groups hosts;          /* of all */
};

static bool lists_groups(const struct jobs_view *view)
{
	return view->grouped && !view->query.group;
}

static size_t count_of(const struct jobs_view *view)
{
	return lists_groups(view) ? view->groups.len : view->shown.len;
}

/* Of a group, its latest failure. */
static const struct job *selected(const struct jobs_view *view)
{
	size_t index = (size_t)view->pane.selected;

	if (index >= count_of(view))
		return NULL;
	return lists_groups(view) ? view->groups.items[index].last : view->shown.items[index];
}

static void select_again(struct jobs_view *view, int selection)
{
	struct job_selection *shown = &view->shown;

	view->query.words = buf_str(&view->words);
	jobs_select(view->jobs, view->query, shown);
	jobs_group(view->jobs->items, view->jobs->len, JOBS_BY_HOST, &view->hosts);
	jobs_group(shown->items, shown->len, JOBS_BY_CAUSE, &view->causes);
	jobs_group(shown->items, shown->len, view->query.grouping, &view->groups);
	view->pane.selected = selection;
}

static void *create(struct app *app)
{
	struct jobs_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	view->jobs = app->jobs;
	view->unread = app->jobs->len;
	view->reading = jobs_reading_start(app->jobs, app->kb, false);
	select_again(view, 0);
	if (app->jobs->notices.len)
		app_complain(app, "%s", app->jobs->notices.items[0]);
	return view;
}

static void destroy(void *state)
{
	struct jobs_view *view = state;

	jobs_reading_free(view->reading);
	buf_release(&view->words);
	vec_release(&view->shown);
	vec_release(&view->groups);
	vec_release(&view->causes);
	vec_release(&view->hosts);
	free(view);
}

/* Rows move as they are read, and a selection that the user made moves with its job. */
static int work(void *state)
{
	struct jobs_view *view = state;
	const struct job *chosen =
		view->pane.selected && !lists_groups(view) ? selected(view) : NULL;

	if (!view->reading)
		return NO_WORK;
	size_t before = view->unread;
	view->unread = jobs_reading_collect(view->reading, 0);
	if (view->unread != before)
		select_again(view, view->pane.selected);
	for (size_t i = 0; chosen && i < view->shown.len; i++)
		if (view->shown.items[i] == chosen)
			view->pane.selected = (int)i;
	if (view->unread)
		return view->unread == view->jobs->len ? FIRST_ROWS_MS : MORE_ROWS_MS;
	jobs_reading_free(view->reading);
	view->reading = NULL;
	return NO_WORK;
}

static void draw_overview(const struct jobs_view *view, struct rect *area)
{
	struct page page = pane_page(*area);
	bool roomy = area->height >= ROOMY;
	struct row unread = {0};

	if (view->unread)
		row_addf(&unread, STYLE_CAUTION, "%zu to read", view->unread);
	paint_rule(area, jobs_counts(&view->shown), unread);
	if (area->height < CRAMPED)
		return;
	jobs_add_picture(&page, &view->shown, roomy ? 3 : 1);
	if (!lists_groups(view) || view->query.grouping != JOBS_BY_CAUSE)
		jobs_add_causes(&page, &view->shown, &view->causes, roomy ? 5 : 3);
	if (!view->words.len && !view->query.group)
		jobs_add_suspects(&page, &view->hosts, roomy ? 3 : 1);
	paint_page(rect_inset(rect_take_top(area, (int)page.len)), &page);
}

static void draw_title(const struct jobs_view *view, struct rect *area)
{
	static const char *const groupings[] = {"By cause", "By host", "By GPU"};
	static const char *const filters[] = {NULL, "failed only", "cut off only", "finished only"};
	static const char *const orders[] = {"latest first", "by name", "by outcome", "by host",
	                                     "by cause"};
	const struct job_query *query = &view->query;
	struct row title =
		row_of(STYLE_HEADING, view->grouped ? groupings[query->grouping] : "Jobs");
	struct row note = {0};

	if (query->group && view->groups.len)
		row_add_clause(&title, STYLE_ACCENT, view->groups.items[0].title);
	if (query->filter)
		row_add_clause(&title, STYLE_ACCENT, filters[query->filter]);
	if (view->words.len)
		row_add_clause(&title, STYLE_ACCENT, query->words);
	if (lists_groups(view))
		row_addf(&note, STYLE_MUTED, "%zu group%s", view->groups.len,
		         plural(view->groups.len));
	else
		row_add(&note, STYLE_MUTED, orders[query->order]);
	paint_rule(area, title, note);
}

/* Only the rows that can come into view are laid out. */
static void draw_table(struct jobs_view *view, struct rect area)
{
	struct page page = pane_page(area);
	enum job_grouping grouping = view->query.grouping;
	struct job_columns columns = job_columns_fit(view->jobs, page.width);
	struct row titles =
		lists_groups(view) ? job_group_titles(grouping, page.width) : job_titles(columns);
	int count = (int)count_of(view);

	paint_row(rect_inset(rect_take_top(&area, 1)), 0, &titles, false);
	for (int i = 0; i < count; i++) {
		struct row row = {0};

		if (abs(i - view->pane.selected) <= area.height)
			row = lists_groups(view)
			              ? job_group_row(&view->groups.items[i], grouping,
			                              &view->hosts, page.width)
			              : job_row(view->shown.items[i], columns, &view->hosts);
		row.item = i + 1;
		page_add(&page, row);
	}
	pane_draw(&view->pane, &page, area, true);
}

static bool is_narrowed(const struct jobs_view *view)
{
	return view->words.len || view->query.filter || view->grouped;
}

static void draw_nothing(const struct jobs_view *view, struct rect area)
{
	if (view->reading)
		paint_empty_state(area, "None so far", "The jobs are still being read.");
	else if (view->shown.len)
		paint_empty_state(area, "Nothing to group this way",
		                  "No log names one. `Tab` groups another way.");
	else if (is_narrowed(view))
		paint_empty_state(area, "No job is like that", "`Esc` lists them all again.");
	else
		paint_empty_state(area, "No job ran in that time", "Give `--since` a longer one.");
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct jobs_view *view = state;
	int detail_rows = area.height >= ROOMY ? 6 : area.height > CRAMPED ? 4 : 0;

	view->pane.selected = MAX(MIN(view->pane.selected, (int)count_of(view) - 1), 0);
	view->pane.area = (struct rect){0};
	draw_overview(view, &area);
	draw_title(view, &area);
	if (selected(view) && detail_rows)
		job_draw_details(selected(view), rect_take_bottom(&area, detail_rows));
	if (selected(view))
		draw_table(view, area);
	else
		draw_nothing(view, area);
	*offer = (struct offer){IN_JOBS, .nested = is_narrowed(view)};
	if (selected(view))
		offer_add(offer, REQ_OPEN);
	offer_add(offer, REQ_GROUP);
	offer_add(offer, REQ_FILTER);
	offer_add(offer, REQ_SEARCH);
	if (!lists_groups(view))
		offer_add(offer, REQ_SORT);
}

static void open_job(struct jobs_view *view, enum view_id first_view)
{
	struct error err;

	if (!selected(view))
		return;
	struct incident *incident = job_open(selected(view), view->app->kb, &err);
	if (!incident) {
		app_complain(view->app, "%s", err.text);
		return;
	}
	app_visit(view->app, record_new(FROM_LOGS, incident));
	app_show(view->app, first_view);
}

static void open_selected(struct jobs_view *view)
{
	if (!lists_groups(view) || !selected(view)) {
		open_job(view, VIEW_CAUSE);
		return;
	}
	view->group_index = view->pane.selected;
	view->query.group = view->groups.items[view->group_index].key;
	select_again(view, 0);
}

static void change_words(void *state, const char *text)
{
	struct jobs_view *view = state;

	buf_clear(&view->words);
	buf_add_span(&view->words, span_trim(span_of(text)));
	select_again(view, 0);
}

static void next_grouping(struct jobs_view *view)
{
	bool last = view->grouped && view->query.grouping == JOBS_BY_GPU;

	view->query.grouping = view->grouped && !last ? view->query.grouping + 1 : JOBS_BY_CAUSE;
	view->query.group = NULL;
	view->grouped = !last;
}

/* Undoes one narrowing, and returns the row to select. */
static int widen(struct jobs_view *view)
{
	if (view->words.len) {
		buf_clear(&view->words);
	} else if (view->query.group) {
		view->query.group = NULL;
		return view->group_index;
	} else if (view->grouped) {
		view->grouped = false;
	} else {
		view->query.filter = JOBS_ALL;
	}
	return 0;
}

/* False for a request that leaves the list as it is. */
static bool change_list(struct jobs_view *view, enum request request)
{
	int selection = 0;

	if (request == REQ_GROUP)
		next_grouping(view);
	else if (request == REQ_FILTER)
		view->query.filter = (view->query.filter + 1) % JOB_FILTERS;
	else if (request == REQ_SORT && !lists_groups(view))
		view->query.order = (view->query.order + 1) % JOB_ORDERS;
	else if ((request == REQ_BACK || request == REQ_CANCEL) && is_narrowed(view))
		selection = widen(view);
	else
		return false;
	select_again(view, selection);
	return true;
}

static bool handle(void *state, enum request request)
{
	struct jobs_view *view = state;

	if (request == REQ_OPEN)
		open_selected(view);
	else if (request >= REQ_VIEW_CAUSE && request <= REQ_VIEW_MACHINE)
		open_job(view, (enum view_id)(request - REQ_VIEW_CAUSE));
	else if (request == REQ_SEARCH)
		prompt_ask(&view->app->prompt,
		           (struct question){.label = "Search:",
		                             .hint = "words of a name, a host or a cause",
		                             .context = view,
		                             .change = change_words});
	else
		return change_list(view, request) ||
		       (count_of(view) && pane_move(&view->pane, request));
	return true;
}

static void point(void *state, struct input input)
{
	struct jobs_view *view = state;

	if (pane_point(&view->pane, input) == POINTED_AT_SELECTION)
		open_selected(view);
}

static const char *selection(void *state, struct buf *out)
{
	const struct job *job = selected(state);

	if (!job)
		return NULL;
	buf_adds(out, job->name);
	return "the job's name";
}

const struct view_ops jobs_view = {
	.name = "Jobs",
	.create = create,
	.destroy = destroy,
	.draw = draw,
	.handle = handle,
	.point = point,
	.selection = selection,
	.work = work,
};
