#include "ui/loop.h"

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
	[VIEW_JOBS] = &jobs_view,       [VIEW_CHANGES] = &changes_view,
};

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
		actions_request(app, (enum request)clicked);
	else if (!mouse)
		actions_request(app, keys_request(app->offer.context, input.key));
	else if (app_state(app))
		app_ops(app)->point(app_state(app), input);
}

static int sooner(int a, int b)
{
	return a < 0 || (b >= 0 && b < a) ? b : a;
}

static int work(struct app *app)
{
	const struct view_ops *ops = app_ops(app);
	struct open_incident *opened = app->opened;
	int wait = opened ? open_incident_work(opened) : NO_WORK;

	if (opened && opened->unreadable)
		app->done = true;
	else if (opened)
		app_tell_news(app);
	if (app_state(app) && ops->work)
		wait = sooner(wait, ops->work(app_state(app)));
	return wait;
}

static void loop(struct app *app)
{
	int64_t flushed_at = clock_milliseconds();
	int wait = 0;

	chrome_draw(app);
	paint_flush();
	while (!app->done &&
	       terminal_wait(app->opened ? open_incident_waiting_on(app->opened) : -1, wait)) {
		struct input input;
		bool typed = false;

		/* Views keep pointers into the diagnosis that they drew, which work may replace. */
		while (!app->done && input_read(&input)) {
			if (!typed)
				chrome_draw(app);
			take_input(app, input);
			chrome_draw(app);
			typed = true;
		}
		wait = work(app);
		if (app->done ||
		    (!typed && !wait && clock_milliseconds() - flushed_at < BUSY_FRAME_MS))
			continue;
		chrome_draw(app);
		paint_flush();
		flushed_at = clock_milliseconds();
	}
}

void loop_run_jobs(struct kb *kb, struct jobs *jobs)
{
	struct app app = {.kb = kb, .views = views, .jobs = jobs, .home = VIEW_JOBS};

	app_start(&app);
	loop(&app);
	app_release(&app);
}

bool loop_run(struct kb *kb, struct open_incident *opened, enum view_id home, struct error *err)
{
	struct app app = {.kb = kb, .views = views, .opened = opened, .home = home};

	app_start(&app);
	if (!opened || !opened->unreadable)
		loop(&app);
	struct open_incident *first = app.visiting ? app.set_aside : app.opened;
	if (first && first->saving)
		chrome_announce(&app, "Still saving…");
	bool sound = !first || (!first->unreadable && open_incident_finish_saving(first));
	if (!sound)
		*err = first->news;
	app_release(&app);
	return sound;
}
