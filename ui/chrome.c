#include "ui/chrome.h"

#include "ui/widgets/words.h"

/* The view whose tab is lit: the help, say, lies on top of another. */
static enum view_id lit_tab(const struct app *app)
{
	int depth = app->depth - 1;

	while (depth && app->trail[depth] > VIEW_ARCHIVE)
		depth--;
	return app->trail[depth];
}

static struct row tabs(const struct app *app, bool named)
{
	struct row row = {0};

	for (int view = VIEW_CAUSE; view <= VIEW_ARCHIVE; view++) {
		enum request request = (enum request)(REQ_VIEW_CAUSE + view);
		const char *key = keys_name(IN_SHEET, request);
		const char *name = app->views[view]->name;
		size_t first = row.len;

		if ((enum view_id)view == lit_tab(app)) {
			row_addf(&row, STYLE_BADGE, " %s %s ", key, name);
		} else {
			row_addf(&row, STYLE_ACCENT, " %s ", key);
			if (named)
				row_addf(&row, STYLE_MUTED, "%s ", name);
		}
		row_link(&row, first, (int)request);
	}
	return row;
}

static struct row subject(const struct open_incident *opened, int width)
{
	const struct incident *incident = opened->incident;
	struct row row = {0};

	row_add(&row, STYLE_STRONG, log_name(incident, 0));
	if (incident->logs.len > 1)
		row_addf(&row, STYLE_MUTED, " +%zu", incident->logs.len - 1);
	const char *host = incident->snapshots.len ? incident->snapshots.items[0]->host : NULL;
	if (host && row.width + 3 + (int)strlen(host) <= width)
		row_add_clause(&row, STYLE_MUTED, host);
	row_clip(&row, width);
	return row;
}

static struct row state_of(const struct open_incident *opened)
{
	double progress = incident_progress(opened->incident);
	struct row row = {0};

	if (opened->following)
		row_add(&row, STYLE_GOOD, " following");
	else if (opened->reading != READING_DONE && progress >= 0)
		row_addf(&row, STYLE_CAUTION, " %d%% read", (int)(progress * 100));
	else if (opened->reading != READING_DONE)
		row_add(&row, STYLE_CAUTION, " reading");
	else if (opened->record->heading.example)
		row_add(&row, STYLE_CAUTION, " example");
	else if (open_incident_is_saved(opened))
		row_add(&row, STYLE_GOOD, " saved");
	return row;
}

static void draw_top(const struct app *app, struct rect area)
{
	struct row right = tabs(app, area.width >= 76);
	struct row row = row_of(STYLE_HEADING, "inquest  ");

	if (app->opened) {
		struct row state = state_of(app->opened);
		struct row name = subject(app->opened,
		                          area.width - right.width - row.width - state.width - 3);

		row_append(&row, &name);
		row_append(&row, &state);
	} else if (app->jobs) {
		row_add(&row, STYLE_STRONG, app->jobs->subject);
	}
	row_justify(&row, &right, area.width - 1);
	paint_bar(area, &row);
}

/* A long message takes a row of the view too. */
static void draw_message(const struct app *app, struct rect area)
{
	struct page page = {.width = rect_inset(area).width};
	struct row none = {0};

	page_wrap_rows(&page, none, none, row_of(app->message_style, buf_str(&app->message)), 2);
	for (size_t i = page.len; i-- > 0 && area.y > 0; area.y--)
		paint_bar(area, &page.items[i]);
}

static void draw_bottom(const struct app *app, struct rect area)
{
	bool at_home = app->depth == 1 && !app->visiting && !app->offer.nested;
	struct row keys =
		keys_bar(app->offer.context, app->offer.hints, at_home, rect_inset(area).width);

	if (app->prompt.open) {
		prompt_draw(&app->prompt, area);
		area.y--;
	} else {
		paint_bar(area, &keys);
	}
	if (app->message.len)
		draw_message(app, area);
}

/* In place of a view that needs an incident. */
static void draw_no_incident(const struct app *app, struct rect area, struct offer *offer)
{
	if (app->opened) {
		paint_empty_state(area, "This incident has no log",
		                  "Name the job's log beside the snapshot: `inquest train.log "
		                  "--snapshot node.json`.");
		return;
	}
	paint_empty_state(
		area, "No incident is open",
		"Run `inquest train.log` on the log of a job that failed, or press `5` and "
		"open a saved incident or one of the examples.");
	offer_add(offer, REQ_VIEW_ARCHIVE);
	offer_add(offer, REQ_VIEW_KB);
}

void chrome_draw(struct app *app)
{
	struct rect area = paint_begin();
	struct rect top = rect_take_top(&area, 1);
	struct rect bottom = rect_take_bottom(&area, 1);

	app->offer = (struct offer){.context = IN_SHEET};
	if (app_state(app))
		app_ops(app)->draw(app_state(app), area, &app->offer);
	else
		draw_no_incident(app, area, &app->offer);
	draw_top(app, top);
	draw_bottom(app, bottom);
}

void chrome_announce(struct app *app, const char *text)
{
	app_say(app, "%s", text);
	chrome_draw(app);
	paint_flush();
	buf_clear(&app->message);
}
