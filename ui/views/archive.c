/* Saved incidents: listed, searched or grouped. While there are none, the examples stand in. */
#include "archive/examples.h"
#include "ui/actions.h"
#include "ui/widgets/archive_rows.h"

enum { DETAIL_ROWS = 7 };

struct archive_view {
	struct app *app;
	struct pane pane;
	struct listing listing;
	struct groups groups;
	struct buf words;
	bool grouped;
	enum grouping grouping;
	char *group; /* the key of the group that was opened */
	int group_index;
	bool shows_examples;
	struct error failure;
	struct record *preview; /* of the selected incident, for its notes */
};

static bool lists_groups(const struct archive_view *view)
{
	return view->grouped && !view->group;
}

static void forget(struct archive_view *view)
{
	listing_release(&view->listing);
	groups_release(&view->groups);
	record_free(view->preview);
	view->preview = NULL;
}

static void reload(void *state)
{
	struct archive_view *view = state;
	struct archive_query query = {buf_str(&view->words), view->group,
	                              .grouping = view->grouping};
	struct error err;
	struct archive *archive = archive_open(ARCHIVE_READ, &err);

	forget(view);
	bool read =
		archive &&
		(lists_groups(view) ? archive_group(archive, view->grouping, &view->groups, &err)
	                            : archive_list(archive, &query, &view->listing, &err));
	archive_close(archive);
	error_set(&view->failure, "%s", read ? "" : err.text);
	view->shows_examples = read && !view->listing.len && !view->words.len && !view->grouped;
	if (view->shows_examples)
		examples_list(view->app->kb, &view->listing);
}

static void *create(struct app *app)
{
	struct archive_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	return view;
}

static void destroy(void *state)
{
	struct archive_view *view = state;

	forget(view);
	buf_release(&view->words);
	free(view->group);
	free(view);
}

static size_t count_of(const struct archive_view *view)
{
	return lists_groups(view) ? view->groups.len : view->listing.len;
}

static const struct heading *selected(const struct archive_view *view)
{
	size_t index = (size_t)view->pane.selected;

	return index < view->listing.len ? &view->listing.items[index] : NULL;
}

static void load_preview(struct archive_view *view, const struct heading *heading)
{
	struct error err;

	if (view->shows_examples ||
	    (view->preview && strcmp(view->preview->heading.id.text, heading->id.text) == 0))
		return;
	struct archive *archive = archive_open(ARCHIVE_GLANCE, &err);
	record_free(view->preview);
	view->preview =
		archive ? archive_load(archive, view->app->kb, heading->id.text, &err) : NULL;
	archive_close(archive);
}

static void draw_title(const struct archive_view *view, struct rect *area)
{
	static const char *const groupings[] = {"by crash", "by host", "by GPU"};
	struct row title =
		row_of(STYLE_HEADING, view->shows_examples ? "Examples" : "Saved incidents");
	struct row note = {0};

	if (view->grouped)
		row_add_clause(&title, STYLE_PLAIN, groupings[view->grouping]);
	if (view->group && view->grouping != BY_FINGERPRINT)
		row_add_clause(&title, STYLE_ACCENT, view->group);
	if (view->words.len)
		row_add_clause(&title, STYLE_ACCENT, buf_str(&view->words));
	row_addf(&note, STYLE_MUTED, "%zu %s%s", count_of(view),
	         lists_groups(view) ? "group" : "incident", plural(count_of(view)));
	paint_rule(area, title, note);
}

/* Only the rows that can come into view are laid out, since there may be many thousands. */
static void draw_table(struct archive_view *view, struct rect area)
{
	struct page page = pane_page(area);
	struct row columns = lists_groups(view) ? group_columns(view->grouping, page.width)
	                                        : heading_columns(page.width);
	int count = (int)count_of(view);

	paint_row(rect_inset(rect_take_top(&area, 1)), 0, &columns, false);
	view->pane.selected = MIN(view->pane.selected, count - 1);
	for (int i = 0; i < count; i++) {
		struct row row = {0};

		if (abs(i - view->pane.selected) <= area.height)
			row = lists_groups(view) ? group_row(&view->groups.items[i], view->grouping,
			                                     page.width)
			                         : heading_row(&view->listing.items[i], page.width);
		row.item = i + 1;
		page_add(&page, row);
	}
	pane_draw(&view->pane, &page, area, true);
}

static void draw_details(struct archive_view *view, struct rect area)
{
	struct page page = pane_page(area);

	paint_rule(&area, (struct row){0}, (struct row){0});
	load_preview(view, selected(view));
	heading_add_details(&page, selected(view), view->preview);
	paint_page(rect_inset(area), &page);
}

static void draw_nothing(const struct archive_view *view, struct rect area)
{
	if (view->failure.text[0])
		paint_empty_state(area, "The archive cannot be read", view->failure.text);
	else if (view->words.len)
		paint_empty_state(
			area, "No saved incident has these words",
			"Messages, frames, file names and notes are searched. `Esc` lists "
			"everything again.");
	else
		paint_empty_state(area, "Nothing to group this way",
		                  "Hosts and GPUs come from the logs and snapshots of saved "
		                  "incidents. `Tab` groups another way.");
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct archive_view *view = state;
	struct page welcome = pane_page(area);

	draw_title(view, &area);
	if (view->shows_examples && area.height > 10) {
		page_prose(
			&welcome, 0, STYLE_PLAIN,
			"Nothing is saved yet: `s` keeps an open incident here, with its logs and "
			"your notes. Until then, open or replay one of these made-up examples.");
		paint_page(rect_inset(rect_take_top(&area, (int)welcome.len + 1)), &welcome);
	}
	struct rect details = rect_take_bottom(&area, view->listing.len && area.height >= 14
	                                                      ? MAX(area.height / 3, DETAIL_ROWS)
	                                                      : 0);
	view->pane.area = (struct rect){0};
	if (count_of(view))
		draw_table(view, area);
	else
		draw_nothing(view, area);
	if (details.height && selected(view))
		draw_details(view, details);
	*offer = (struct offer){IN_ARCHIVE, .nested = view->words.len || view->grouped};
	if (count_of(view))
		offer_add(offer, REQ_OPEN);
	if (selected(view))
		offer_add(offer, REQ_REPLAY);
	if (view->shows_examples)
		return;
	offer_add(offer, REQ_SEARCH);
	offer_add(offer, REQ_GROUP);
	for (int i = 0; selected(view) && i < 3; i++)
		offer_add(offer, (enum request[]){REQ_FIXED, REQ_NOTE, REQ_DELETE}[i]);
}

static void show_anew(struct archive_view *view, char *group, int selection)
{
	free(view->group);
	view->group = group;
	view->pane.selected = selection;
	reload(view);
}

static void change_words(void *state, const char *text)
{
	struct archive_view *view = state;

	buf_clear(&view->words);
	buf_add_span(&view->words, span_trim(span_of(text)));
	view->grouped = false;
	show_anew(view, NULL, 0);
}

static void next_grouping(struct archive_view *view)
{
	bool last = view->grouped && view->grouping == BY_GPU;

	view->grouping = view->grouped && !last ? view->grouping + 1 : BY_FINGERPRINT;
	view->grouped = !last;
	buf_clear(&view->words);
	show_anew(view, NULL, 0);
}

static void open_selected(struct archive_view *view, bool replays)
{
	struct error err;

	if (lists_groups(view) && view->groups.len) {
		view->group_index = view->pane.selected;
		show_anew(view, xstrdup(view->groups.items[view->group_index].key), 0);
		return;
	}
	if (!selected(view))
		return;
	struct archive *archive = view->shows_examples ? NULL : archive_open(ARCHIVE_READ, &err);
	const char *id = selected(view)->id.text;
	struct record *record = view->shows_examples ? example_open(view->app->kb, id)
	                        : archive ? archive_load(archive, view->app->kb, id, &err)
	                                  : NULL;
	archive_close(archive);
	if (!record) {
		app_complain(view->app, "%s", view->shows_examples ? "No such example." : err.text);
		return;
	}
	app_visit(view->app, record);
	if (replays)
		app_show(view->app, VIEW_REPLAY);
}

static void delete_selected(void *state, const char *text)
{
	struct archive_view *view = state;
	struct app *app = view->app;
	struct error err;
	struct archive *archive = archive_open(ARCHIVE_WRITE, &err);

	(void)text;
	if (archive && archive_remove(archive, app->subject.text, &err))
		app_say(app, "Deleted %s.", app->subject.text);
	else
		app_complain(app, "Not deleted: %s", err.text);
	archive_close(archive);
	app_reload(app);
	if (view->group && !view->listing.len)
		show_anew(view, NULL, view->group_index);
}

static void change_selected(struct archive_view *view, enum request request)
{
	const struct heading *heading = selected(view);

	if (!heading) {
		app_complain(view->app, "Select an incident first.");
	} else if (view->shows_examples) {
		app_complain(view->app,
		             "The examples are built in. Open one and save it to change it.");
	} else if (request == REQ_DELETE) {
		view->app->subject = heading->id;
		prompt_ask(&view->app->prompt,
		           (struct question){
				   .label = arena_printf(frame_arena(),
		                                         "Delete %s, with its logs and notes?",
		                                         heading->id.text),
				   .confirms = true,
				   .context = view,
				   .accept = delete_selected});
	} else {
		actions_annotate(view->app, request, heading->id);
	}
}

static bool handle(void *state, enum request request)
{
	struct archive_view *view = state;
	bool back = request == REQ_BACK || request == REQ_CANCEL;

	if (request == REQ_OPEN || request == REQ_REPLAY)
		open_selected(view, request == REQ_REPLAY);
	else if (request == REQ_NOTE || request == REQ_FIXED || request == REQ_DELETE)
		change_selected(view, request);
	else if (request == REQ_GROUP)
		next_grouping(view);
	else if (request == REQ_SEARCH)
		prompt_ask(&view->app->prompt,
		           (struct question){.label = "Search:",
		                             .hint = "words of a message, a frame or a note",
		                             .context = view,
		                             .change = change_words});
	else if (back && view->group)
		show_anew(view, NULL, view->group_index);
	else if (back && (view->words.len || view->grouped))
		change_words(view, "");
	else
		return count_of(view) && pane_move(&view->pane, request);
	return true;
}

static void point(void *state, struct input input)
{
	struct archive_view *view = state;

	if (pane_point(&view->pane, input) == POINTED_AT_SELECTION)
		open_selected(view, false);
}

static const char *selection(void *state, struct buf *out)
{
	const struct heading *heading = selected(state);

	if (!heading)
		return NULL;
	buf_addf(out, "inquest replay %s", heading->id.text);
	return "the command that reopens it";
}

const struct view_ops archive_view = {
	.name = "Archive",
	.create = create,
	.destroy = destroy,
	.enter = reload,
	.draw = draw,
	.handle = handle,
	.point = point,
	.selection = selection,
};
