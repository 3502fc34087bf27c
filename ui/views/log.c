/* The log itself: a pager that opens at the root. */
#include "ui/widgets/finder.h"
#include "ui/widgets/words.h"

enum { WHEEL_ROWS = 3 };

struct log_view {
	struct app *app;
	struct pager pager;
	struct finder finder;
	unsigned generation;
	bool untouched; /* no key has moved it, so it keeps to the root as reading goes on */
	bool at_end;    /* it stays there while the log grows */
};

static const struct incident *incident_of(const struct log_view *view)
{
	return view->app->opened->incident;
}

static void go_to_root(struct log_view *view)
{
	const struct node *root = app_diagnosis(view->app)->verdict.root;

	if (root && root->at.line)
		pager_reveal(&view->pager, root->at, telling_part(root));
	else if (!view->pager.window.source)
		pager_go_to(&view->pager, 0, 0);
}

static void *create(struct app *app)
{
	if (!app->opened->incident->logs.len)
		return NULL;
	struct log_view *view = xcalloc(1, sizeof(*view));
	view->app = app;
	view->pager = (struct pager){.incident = incident_of(view), .filter = &view->finder.filter};
	view->finder = (struct finder){.app = app, .pager = &view->pager};
	view->generation = app->opened->generation;
	view->untouched = true;
	go_to_root(view);
	return view;
}

static void destroy(void *state)
{
	struct log_view *view = state;

	finder_release(&view->finder);
	pager_release(&view->pager);
	free(view);
}

static void catch_up(struct log_view *view)
{
	if (view->generation == view->app->opened->generation)
		return;
	view->generation = view->app->opened->generation;
	if (log_window_refresh(&view->pager.window))
		app_say(view->app, "The log was rotated or cut short; this is the new one.");
	if (view->at_end)
		pager_go_to_end(&view->pager);
	else if (view->untouched)
		go_to_root(view);
}

void log_view_open(struct app *app, struct place at, const char *sought)
{
	struct log_view *view = app_show(app, VIEW_LOG);

	if (!view)
		return;
	catch_up(view);
	view->untouched = view->at_end = false;
	view->finder.errand = ERRAND_NONE;
	finder_clear_filters(&view->finder);
	pager_reveal(&view->pager, at, sought ? sought : "");
}

static int work(void *state)
{
	struct log_view *view = state;

	catch_up(view);
	finder_work(&view->finder);
	return pager_work(&view->pager) || view->finder.errand ? 0 : NO_WORK;
}

static bool comes_before(struct place a, struct place b)
{
	return a.file != b.file ? a.file < b.file : a.offset < b.offset;
}

static void go_to_event(struct log_view *view, bool backward)
{
	const struct log_entry *entry = log_window_current(&view->pager.window);
	struct place here = {.file = view->pager.look.file,
	                     .offset = log_window_offset(&view->pager.window)};
	const struct node *nearest = NULL;

	if (entry && !backward)
		here.offset = entry->end - 1;
	vec_each (each, &app_diagnosis(view->app)->nodes) {
		struct place at = (*each)->at;

		if (at.line && (backward ? comes_before(at, here) : comes_before(here, at)) &&
		    (!nearest || comes_before(at, nearest->at) != backward))
			nearest = *each;
	}
	if (nearest)
		log_view_open(view->app, nearest->at, telling_part(nearest));
	else
		app_complain(view->app, "There is no event %s this line.",
		             backward ? "before" : "after");
}

static void switch_file(struct log_view *view, size_t ahead)
{
	size_t count = incident_of(view)->logs.len;
	uint32_t file = (uint32_t)((view->pager.look.file + ahead) % count);

	if (count == 1) {
		app_complain(view->app, "This incident has only one log.");
		return;
	}
	vec_each (node, &app_diagnosis(view->app)->nodes) {
		if ((*node)->at.line && (*node)->at.file == file) {
			pager_reveal(&view->pager, (*node)->at, telling_part(*node));
			return;
		}
	}
	pager_go_to(&view->pager, file, UINT64_MAX);
}

static bool move(struct log_view *view, enum request request)
{
	struct pager *pager = &view->pager;
	int page = MAX(pager->area.height - 1, 1);
	int half_width = MAX(log_text_width(&pager->look) / 2, 1);

	if (request == REQ_DOWN || request == REQ_UP)
		pager_move(pager, request == REQ_UP ? -1 : 1, false);
	else if (request == REQ_PAGE_DOWN || request == REQ_PAGE_UP)
		pager_move(pager, request == REQ_PAGE_UP ? -page : page, true);
	else if (request == REQ_HALF_DOWN || request == REQ_HALF_UP)
		pager_move(pager, (request == REQ_HALF_UP ? -page : page) / 2, true);
	else if (request == REQ_TOP)
		pager_go_to(pager, pager->look.file, 0);
	else if (request == REQ_BOTTOM)
		pager_go_to_end(pager);
	else if (request == REQ_LEFT || request == REQ_RIGHT)
		pager_scroll_sideways(pager, request == REQ_LEFT ? -half_width : half_width);
	else if (request == REQ_NEXT_EVENT || request == REQ_PREVIOUS_EVENT)
		go_to_event(view, request == REQ_PREVIOUS_EVENT);
	else if (request == REQ_NEXT_FILE || request == REQ_PREVIOUS_FILE)
		switch_file(view, request == REQ_NEXT_FILE ? 1 : incident_of(view)->logs.len - 1);
	else
		return finder_handle(&view->finder, request);
	if (request == REQ_TOP || request == REQ_BOTTOM)
		pager->look.left = 0;
	return true;
}

static bool handle(void *state, enum request request)
{
	struct log_view *view = state;
	struct pager *pager = &view->pager;
	bool was_busy = view->finder.errand;

	view->finder.errand = ERRAND_NONE;
	if (move(view, request)) {
		view->untouched = false;
		view->at_end = request == REQ_BOTTOM;
	} else if (request == REQ_FOLD) {
		log_window_toggle(&pager->window);
		pager_reload(pager);
	} else if (request == REQ_FOLD_ALL) {
		pager->window.folds = !pager->window.folds;
		pager_reload(pager);
	} else if (request == REQ_WRAP) {
		pager->look.wraps = !pager->look.wraps;
		pager->row = pager->look.left = 0;
	} else if (request == REQ_FOLLOW) {
		view->at_end = !view->app->opened->following;
		if (view->at_end)
			pager_go_to_end(pager);
		return false;
	} else {
		return request == REQ_CANCEL && (was_busy || finder_clear_filters(&view->finder) ||
		                                 finder_clear_search(&view->finder));
	}
	return true;
}

static void point(void *state, struct input input)
{
	struct log_view *view = state;
	struct pager *pager = &view->pager;
	int rows = input.y - pager->area.y - pager->y;

	view->untouched = view->at_end = false;
	if (input.key != INPUT_CLICK)
		pager_move(pager, input.key == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS, true);
	else if (!rows)
		handle(view, REQ_FOLD);
	else if (rect_holds(pager->area, input.y, input.x))
		pager_move(pager, rows, false);
}

static const char *selection(void *state, struct buf *out)
{
	struct log_view *view = state;
	const struct log_entry *entry = log_window_current(&view->pager.window);

	if (!entry)
		return NULL;
	const char *redraw = strrchr(entry->text, '\r');
	buf_adds(out, redraw ? redraw + 1 : entry->text);
	return "the line";
}

static struct row status_title(const struct log_view *view)
{
	const struct pager *pager = &view->pager;
	const struct log_entry *entry = log_window_current(&pager->window);
	struct row row = row_of(STYLE_STRONG, log_name(incident_of(view), pager->look.file));
	bool inside;
	const struct node *event = entry ? log_event_at(&pager->look, entry, &inside) : NULL;

	if (incident_of(view)->logs.len > 1)
		row_addf(&row, STYLE_MUTED, " %u/%zu", pager->look.file + 1,
		         incident_of(view)->logs.len);
	if (event)
		row_add_clause(&row, role_style(event->role), role_name(event->role));
	if (view->finder.filter.pattern) {
		row_add_clause(&row, STYLE_CAUTION, "only ");
		row_add(&row, STYLE_CAUTION, buf_str(&view->finder.filter_text));
	}
	if (view->finder.filter.ranks.len)
		row_add_clause(&row, STYLE_CAUTION, ranks_text(&view->finder.filter.ranks));
	if (pager->look.search) {
		row_add_clause(&row, STYLE_ACCENT, "/");
		row_add(&row, STYLE_ACCENT, buf_str(&view->finder.search_text));
	}
	if (source_damage(pager->window.source))
		row_add_clause(&row, STYLE_CAUTION, source_damage(pager->window.source));
	return row;
}

static int percent_at(const struct log_window *window, uint64_t offset)
{
	return (int)(offset * 100 / MAX(source_size(window->source), 1));
}

static struct row status_note(const struct log_view *view)
{
	const struct log_window *window = &view->pager.window;
	const struct log_entry *entry = log_window_current(window);
	struct row row = {0};

	if (view->finder.errand == ERRAND_SEARCH)
		row_addf(&row, STYLE_CAUTION, "searching %s at %d%%",
		         log_name(incident_of(view), view->finder.file),
		         percent_at(&view->finder.window, view->finder.target));
	else if (view->finder.errand == ERRAND_LINE)
		row_addf(&row, STYLE_CAUTION, "counting lines, %d%%",
		         (int)(log_cursor_counted(window->cursor) * 100));
	else if (view->pager.filling)
		row_addf(&row, STYLE_CAUTION, "looked at %d%%",
		         percent_at(window, window->below - window->above));
	else if (entry && view->pager.look.left)
		row_addf(&row, STYLE_MUTED, "column %d · %d%%", view->pager.look.left + 1,
		         percent_at(window, entry->end));
	else if (entry)
		row_addf(&row, STYLE_MUTED, "%d%%", percent_at(window, entry->end));
	return row;
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct log_view *view = state;
	struct rect status = rect_take_top(&area, 1);

	catch_up(view);
	pager_draw(&view->pager, app_diagnosis(view->app), area);
	paint_rule(&status, status_title(view), status_note(view));
	const struct log_entry *entry = log_window_current(&view->pager.window);
	if (!entry && view->pager.filling)
		paint_empty_state(area, "Looking for lines that pass the filter…",
		                  "Press `Esc` to see all lines again.");
	else if (!entry && finder_filters(&view->finder))
		paint_empty_state(area, "No line passes the filter",
		                  "Press `Esc` to see all lines again.");
	else if (!entry)
		paint_empty_state(area, "Nothing has been read from this log yet",
		                  "Its lines appear here as they arrive.");
	offer->context = IN_LOG;
	offer_add(offer, REQ_NEXT_EVENT);
	offer_add(offer, view->pager.look.search ? REQ_NEXT_MATCH : REQ_SEARCH);
	if (view->finder.errand || finder_filters(&view->finder))
		offer_add(offer, REQ_CANCEL);
	if (incident_of(view)->logs.len > 1)
		offer_add(offer, REQ_NEXT_FILE);
	offer_add(offer, REQ_FILTER);
	if (app_diagnosis(view->app)->ranks.world_size)
		offer_add(offer, REQ_FILTER_RANK);
	offer_add(offer, REQ_FOLD);
	offer_add(offer, REQ_WRAP);
	offer_add(offer, REQ_FOLLOW);
	offer_add(offer, REQ_GO_TO_LINE);
	offer_add(offer, REQ_COPY);
}

const struct view_ops log_view = {
	.name = "Log",
	.needs_incident = true,
	.create = create,
	.destroy = destroy,
	.draw = draw,
	.handle = handle,
	.point = point,
	.selection = selection,
	.work = work,
};
