/* The explorer's state: which view is shown, the way back, and the bottom line. */
#ifndef UI_APP_H
#define UI_APP_H

#include "jobs/job.h"
#include "ui/open_incident.h"
#include "ui/view.h"
#include "ui/widgets/prompt.h"

struct app {
	struct kb *kb;
	const struct view_ops *const *views; /* by their ids */
	struct open_incident *opened;        /* the one shown; may be NULL */
	/* While one from the archive is shown, the one that the explorer was started on. */
	struct open_incident *set_aside;
	bool visiting;
	enum view_id visited_from;
	struct jobs *jobs; /* borrowed; NULL unless the Jobs view is the home */
	enum view_id home;
	enum view_id trail[VIEW_COUNT]; /* the last is shown, and going back drops it */
	int depth;
	void *states[VIEW_COUNT]; /* NULL until a view is first shown */
	struct offer offer;
	enum context help_context;
	struct prompt prompt;
	struct incident_id subject; /* of the note or fix being typed; empty for the one shown */
	struct buf message;         /* on the bottom line until the next key */
	enum style message_style;
	bool done;
};

/* Set kb, views, opened and home, and zero the rest. */
void app_start(struct app *app);
void app_release(struct app *app);

/* Shows a view on top of the present one, and returns its state. */
void *app_show(struct app *app, enum view_id view);
/* Shows a job or a saved incident, which it takes, until the user goes back from it. */
void app_visit(struct app *app, struct record *record);
/* After the archive was changed. */
void app_reload(struct app *app);
/* To the view below, or out of a visit; from the first view, it leaves if it may. */
void app_go_back(struct app *app, bool may_quit);
/* Of the view that is shown. Its state is NULL while it needs an incident and there is none. */
const struct view_ops *app_ops(const struct app *app);
void *app_state(const struct app *app);
const struct diagnosis *app_diagnosis(const struct app *app);

/* Puts the news of the incident, if it has any, on the bottom line. */
void app_tell_news(struct app *app);
PRINTF_LIKE(2, 3) void app_say(struct app *app, const char *format, ...);
PRINTF_LIKE(2, 3) void app_complain(struct app *app, const char *format, ...);

/* Ways into a view from the others. */
void log_view_open(struct app *app, struct place at, const char *sought);
void kb_view_open(struct app *app, const struct kb_entry *entry);

#endif
