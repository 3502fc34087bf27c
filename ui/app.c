#include "ui/app.h"

#include "ui/actions.h"
#include "ui/chrome.h"
#include "ui/terminal/terminal.h"

/* While there is work, the screen follows it at this pace. */
enum { BUSY_FRAME_MS = 120 };

static const struct view_ops *const views[VIEW_COUNT] = {
	[VIEW_CAUSE] = &cause_view,     [VIEW_LOG] = &log_view,
	[VIEW_MACHINE] = &machine_view, [VIEW_KB] = &kb_view,
	[VIEW_ARCHIVE] = &archive_view, [VIEW_REPLAY] = &replay_view,
	[VIEW_EARLIER] = &earlier_view, [VIEW_HELP] = &help_view,
};

const struct view_ops *app_view_ops(enum view_id view)
{
	return views[view];
}

enum view_id app_view(const struct app *app)
{
	return app->trail[app->depth - 1];
}

const struct diagnosis *app_diagnosis(const struct app *app)
{
	return app->open_incident->incident->diagnosis;
}

/* NULL for a view that needs an incident while there is none. */
static void *shown_state(const struct app *app)
{
	return app->states[app_view(app)];
}

void *app_show(struct app *app, enum view_id view)
{
	const struct view_ops *ops = views[view];
	int depth = 0;

	while (depth < app->depth && app->trail[depth] != view)
		depth++;
	app->trail[depth] = view;
	app->depth = depth + 1;
	if (!app->states[view] && (app->open_incident || !ops->needs_incident))
		app->states[view] = ops->create(app);
	if (app->states[view] && ops->enter)
		ops->enter(app->states[view]);
	return app->states[view];
}

static void close_views(struct app *app, bool all)
{
	for (int view = 0; view < VIEW_COUNT; view++) {
		if (!app->states[view] || !(all || views[view]->needs_incident))
			continue;
		views[view]->destroy(app->states[view]);
		app->states[view] = NULL;
	}
}

static void start_trail(struct app *app, enum view_id view)
{
	app->depth = 0;
	app_show(app, view);
}

void app_visit(struct app *app, struct record *record)
{
	close_views(app, false);
	if (app->visiting)
		open_incident_free(app->open_incident);
	else
		app->set_aside = app->open_incident;
	app->visiting = true;
	app->open_incident = open_incident_of_record(record);
	start_trail(app, VIEW_CAUSE);
}

static void end_visit(struct app *app)
{
	close_views(app, false);
	open_incident_free(app->open_incident);
	app->open_incident = app->set_aside;
	app->set_aside = NULL;
	app->visiting = false;
	start_trail(app, app->home);
	app_show(app, VIEW_ARCHIVE);
}

void app_reload(struct app *app)
{
	if (app->open_incident)
		open_incident_reload(app->open_incident);
	if (app->set_aside)
		open_incident_reload(app->set_aside);
	app_show(app, app_view(app));
}

static void go_back(struct app *app, bool may_quit)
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

static void draw(struct app *app)
{
	struct rect area = paint_begin();
	struct rect top = rect_take_top(&area, 1);
	struct rect bottom = rect_take_bottom(&area, 1);

	app->offer = (struct offer){.context = IN_SHEET};
	if (shown_state(app))
		views[app_view(app)]->draw(shown_state(app), area, &app->offer);
	else
		chrome_draw_no_incident(app, area, &app->offer);
	chrome_draw_top(app, top);
	chrome_draw_bottom(app, bottom);
}

void app_announce(struct app *app, const char *text)
{
	app_say(app, "%s", text);
	draw(app);
	paint_flush();
	buf_clear(&app->message);
}

void app_request(struct app *app, enum request request)
{
	if (shown_state(app) && views[app_view(app)]->handle(shown_state(app), request))
		return;
	if (request >= REQ_VIEW_CAUSE && request <= REQ_VIEW_ARCHIVE) {
		app->depth = 1;
		app_show(app, (enum view_id)(request - REQ_VIEW_CAUSE));
	} else if (request == REQ_HELP) {
		app->help_context = app->offer.context;
		app_show(app, VIEW_HELP);
	} else if (request == REQ_BACK || request == REQ_CANCEL) {
		go_back(app, request == REQ_BACK);
	} else if (request == REQ_QUIT) {
		app->done = true;
	} else {
		actions_handle(app, request);
	}
}

static void take_input(struct app *app, struct input input)
{
	bool mouse = input.key >= INPUT_CLICK;
	int clicked = input.key == INPUT_CLICK ? paint_request_at(input.y, input.x) : 0;

	if (input.key == INPUT_UNKNOWN || (mouse && app->prompt.open))
		return;
	buf_clear(&app->message);
	if (app->prompt.open && prompt_type(&app->prompt, input.key))
		return;
	/* Of the keys that a prompt leaves, only those that move through its results get by. */
	if (app->prompt.open && input.key != INPUT_UP && input.key != INPUT_DOWN)
		return;
	if (clicked)
		app_request(app, (enum request)clicked);
	else if (!mouse)
		app_request(app, keys_request(app->offer.context, input.key));
	else if (shown_state(app))
		views[app_view(app)]->point(shown_state(app), input);
}

static int sooner(int a, int b)
{
	return a < 0 || (b >= 0 && b < a) ? b : a;
}

static int work(struct app *app)
{
	const struct view_ops *ops = views[app_view(app)];
	struct open_incident *open_incident = app->open_incident;
	int wait = open_incident ? open_incident_work(open_incident) : NO_WORK;

	if (open_incident && open_incident->unreadable) {
		app->done = true;
	} else if (open_incident && open_incident->news.text[0]) {
		(open_incident->bad_news ? app_complain : app_say)(app, "%s",
		                                                   open_incident->news.text);
		open_incident->news.text[0] = '\0';
	}
	if (shown_state(app) && ops->work)
		wait = sooner(wait, ops->work(shown_state(app)));
	return wait;
}

static void loop(struct app *app)
{
	int64_t flushed_at = clock_milliseconds();
	int wait = 0;

	draw(app);
	paint_flush();
	while (!app->done &&
	       terminal_wait(app->open_incident ? open_incident_waiting_on(app->open_incident) : -1,
	                     wait)) {
		struct input input;
		bool typed = false;

		/* Views keep pointers into the diagnosis that they drew, which work may replace. */
		while (!app->done && input_read(&input)) {
			if (!typed)
				draw(app);
			take_input(app, input);
			draw(app);
			typed = true;
		}
		wait = work(app);
		if (app->done ||
		    (!typed && !wait && clock_milliseconds() - flushed_at < BUSY_FRAME_MS))
			continue;
		draw(app);
		paint_flush();
		flushed_at = clock_milliseconds();
	}
}

bool app_run(struct kb *kb, struct open_incident *open_incident, enum view_id home,
             struct error *err)
{
	struct app app = {.kb = kb, .open_incident = open_incident, .home = home};

	start_trail(&app, home);
	if (!open_incident || !open_incident->unreadable)
		loop(&app);
	bool readable = !app.open_incident || !app.open_incident->unreadable;
	if (!readable)
		*err = app.open_incident->news;
	close_views(&app, true);
	open_incident_free(app.open_incident);
	open_incident_free(app.set_aside);
	prompt_release(&app.prompt);
	buf_release(&app.message);
	return readable;
}
