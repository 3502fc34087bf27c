/* The other times that this crash was seen, and how the machine of each differed from this one. */
#include "ui/app.h"
#include "ui/widgets/archive_rows.h"

enum { MOST_LISTED = 200, LIST_ROWS = 6 };

struct earlier_view {
	struct app *app;
	struct listing listing;
	struct pane list_pane, pane;
	int compared; /* the index that differences is of, or -1 */
	struct differences differences;
	struct error failure;
};

static void *create(struct app *app)
{
	struct earlier_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	return view;
}

static void destroy(void *state)
{
	struct earlier_view *view = state;

	listing_release(&view->listing);
	differences_release(&view->differences);
	free(view);
}

static void enter(void *state)
{
	struct earlier_view *view = state;
	const struct open_incident *opened = view->app->opened;
	const struct seen *seen = &opened->seen;
	struct archive_query query = {.group = seen->fingerprint, .limit = MOST_LISTED};
	struct error err;
	struct archive *archive = seen->count ? archive_open(ARCHIVE_READ, &err) : NULL;
	size_t kept = 0;

	listing_release(&view->listing);
	view->compared = -1;
	if (seen->count && !(archive && archive_list(archive, &query, &view->listing, &err)))
		app_complain(view->app, "%s", err.text);
	archive_close(archive);
	vec_each (heading, &view->listing) {
		if (strcmp(heading->id.text, opened->record->heading.id.text) == 0)
			continue;
		if (strcmp(heading->id.text, seen->earlier.text) == 0)
			view->list_pane.selected = (int)kept;
		view->listing.items[kept++] = *heading;
	}
	view->listing.len = kept;
}

static void compare(struct earlier_view *view, const struct heading *heading)
{
	struct error err;
	struct archive *archive = archive_open(ARCHIVE_READ, &err);

	differences_release(&view->differences);
	bool compared =
		archive && archive_compare(archive, heading->id.text, view->app->opened->incident,
	                                   &view->differences, &err);
	error_set(&view->failure, "%s", compared ? "" : err.text);
	archive_close(archive);
	view->compared = view->list_pane.selected;
	view->pane.top = 0;
}

static void add_columns(struct page *page, struct row name, struct row then, struct row now)
{
	int width = MIN(page->width / 3, 40);
	struct row row = {0};

	/* What differs may be at the end of a long value, so those get rows of their own. */
	if (then.width >= width || now.width > page->width - 2 * width) {
		page_add(page, name);
		page_wrap(page, label_of("    then", 10), then);
		page_wrap(page, label_of("    now", 10), now);
		return;
	}
	row_append_column(&row, &name, width - 1);
	row_pad(&row, width);
	row_append_column(&row, &then, width);
	row_append(&row, &now);
	page_add(page, row);
}

static void add_differences(struct page *page, const struct earlier_view *view)
{
	const char *section = "";

	if (view->failure.text[0])
		page_prose(
			page, 0, STYLE_MUTED,
			arena_printf(frame_arena(), "Nothing to compare: %s.", view->failure.text));
	else if (!view->differences.len)
		page_prose(page, 0, STYLE_PLAIN,
		           "The driver, the packages and the variables are the same.");
	vec_each (difference, &view->differences) {
		struct row name = label_of("", 2);

		if (strcmp(section, difference->section) != 0)
			add_columns(page, row_of(STYLE_STRONG, difference->section),
			            row_of(STYLE_MUTED, *section ? "" : "THEN"),
			            row_of(STYLE_MUTED, *section ? "" : "NOW"));
		section = difference->section;
		row_add(&name, STYLE_PLAIN, difference->name);
		add_columns(page, name, row_of(STYLE_ACCENT, difference->then),
		            row_of(STYLE_CAUTION, difference->now));
	}
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct earlier_view *view = state;
	struct page list = pane_page(area);
	struct page page = pane_page(area);

	paint_rule(&area, row_of(STYLE_HEADING, "The same crash before"), (struct row){0});
	if (!view->listing.len) {
		paint_empty_state(
			area, "This crash has not been seen before",
			"Save it with `s` and say what fixed it with `x`. If it comes back, "
			"the first screen says so, and this one shows how the two machines "
			"differ.");
		return;
	}
	vec_each (heading, &view->listing) {
		list.item++;
		page_add(&list, heading_row(heading, list.width));
	}
	pane_draw(&view->list_pane, &list,
	          rect_take_top(&area, MIN((int)list.len, MIN(LIST_ROWS, area.height / 3))), true);
	const struct heading *heading = &view->listing.items[view->list_pane.selected];
	if (view->compared != view->list_pane.selected)
		compare(view, heading);
	paint_rule(&area, row_of(STYLE_STRONG, "That machine and this one"),
	           row_of(STYLE_MUTED, heading->id.text));
	page_bullet(&page, row_of(STYLE_GOOD, "Fixed by "), heading->fix);
	page_gap(&page);
	add_differences(&page, view);
	pane_draw(&view->pane, &page, area, false);
	offer_add(offer, REQ_DOWN);
	offer_add(offer, REQ_PAGE_DOWN);
}

static bool handle(void *state, enum request request)
{
	struct earlier_view *view = state;
	bool in_list = view->listing.len > 1 && (request == REQ_DOWN || request == REQ_UP);

	return pane_move(in_list ? &view->list_pane : &view->pane, request);
}

static void point(void *state, struct input input)
{
	struct earlier_view *view = state;

	if (view->listing.len && !pane_point(&view->list_pane, input))
		pane_point(&view->pane, input);
}

const struct view_ops earlier_view = {
	.name = "Earlier",
	.needs_incident = true,
	.create = create,
	.destroy = destroy,
	.enter = enter,
	.draw = draw,
	.handle = handle,
	.point = point,
};
