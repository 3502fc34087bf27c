#include "ui/app.h"

static enum view_id app_view(const struct app *app)
{
	return app->trail[app->depth - 1];
}

const struct diagnosis *app_diagnosis(const struct app *app)
{
	return app->opened->incident->diagnosis;
}

const struct view_ops *app_ops(const struct app *app)
{
	return app->views[app_view(app)];
}

void *app_state(const struct app *app)
{
	return app->states[app_view(app)];
}

void *app_show(struct app *app, enum view_id view)
{
	const struct view_ops *ops = app->views[view];
	int depth = 0;

	while (depth < app->depth && app->trail[depth] != view)
		depth++;
	app->trail[depth] = view;
	app->depth = depth + 1;
	if (!app->states[view] && (app->opened || !ops->needs_incident))
		app->states[view] = ops->create(app);
	if (app->states[view] && ops->enter)
		ops->enter(app->states[view]);
	return app->states[view];
}

static void close_views(struct app *app, bool all)
{
	for (int view = 0; view < VIEW_COUNT; view++) {
		if (!app->states[view] || !(all || app->views[view]->needs_incident))
			continue;
		app->views[view]->destroy(app->states[view]);
		app->states[view] = NULL;
	}
}

static void start_trail(struct app *app, enum view_id view)
{
	app->depth = 0;
	app_show(app, view);
}

void app_start(struct app *app)
{
	enum view_id first = app->home;

	/* Leaving a replay leads to the incident that it showed. */
	if (first == VIEW_REPLAY)
		app->home = VIEW_CAUSE;
	start_trail(app, app->home);
	if (first != app->home)
		app_show(app, first);
}

void app_release(struct app *app)
{
	close_views(app, true);
	open_incident_free(app->opened);
	open_incident_free(app->set_aside);
	prompt_release(&app->prompt);
	buf_release(&app->message);
}

void app_visit(struct app *app, struct record *record)
{
	app->visited_from = app_view(app) == VIEW_JOBS ? VIEW_JOBS : VIEW_ARCHIVE;
	close_views(app, false);
	if (app->visiting)
		open_incident_free(app->opened);
	else
		app->set_aside = app->opened;
	app->visiting = true;
	app->opened = open_incident_of_record(record);
	start_trail(app, VIEW_CAUSE);
}

static void end_visit(struct app *app)
{
	close_views(app, false);
	open_incident_free(app->opened);
	app->opened = app->set_aside;
	app->set_aside = NULL;
	app->visiting = false;
	start_trail(app, app->home);
	app_show(app, app->visited_from);
}

void app_reload(struct app *app)
{
	if (app->opened)
		open_incident_reload(app->opened);
	if (app->set_aside)
		open_incident_reload(app->set_aside);
	app_show(app, app_view(app));
}

void app_go_back(struct app *app, bool may_quit)
{
	if (app->depth > 1)
		app_show(app, app->trail[app->depth - 2]);
	else if (app->visiting)
		end_visit(app);
	else
		app->done = may_quit;
}

PRINTF_LIKE(3, 0)
static void set_message(struct app *app, enum style style, const char *format, va_list args)
{
	buf_clear(&app->message);
	buf_vaddf(&app->message, format, args);
	if (app->message.len && is_letter(app->message.data[0]))
		app->message.data[0] &= ~0x20;
	app->message_style = style;
}

void app_say(struct app *app, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	set_message(app, STYLE_GOOD, format, args);
	va_end(args);
}

void app_complain(struct app *app, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	set_message(app, STYLE_CAUTION, format, args);
	va_end(args);
}

void app_tell_news(struct app *app)
{
	struct open_incident *opened = app->opened;

	if (!opened->news.text[0])
		return;
	(opened->bad_news ? app_complain : app_say)(app, "%s", opened->news.text);
	opened->news.text[0] = '\0';
}
