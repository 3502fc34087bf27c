#include "ui/actions.h"

#include <stdio.h>

#include "report/redact/redact.h"
#include "report/report.h"
#include "ui/chrome.h"
#include "ui/terminal/clipboard.h"
#include "ui/terminal/terminal.h"

enum { REPORT_COLUMNS = 100 };

static bool add_redacted_report(struct app *app, struct buf *out)
{
	struct error err;

	chrome_announce(app, "Redacting…");
	struct incident *copy = redacted_incident(app->opened->incident, &err);
	if (!copy) {
		app_complain(app, "Not copied: %s", err.text);
		return false;
	}
	report_brief(copy, REPORT_COLUMNS, out);
	incident_free(copy);
	return true;
}

/* The view's selection, else the short report. With neither, it says why and gives NULL. */
static const char *text_to_copy(struct app *app, struct buf *out)
{
	const struct view_ops *ops = app_ops(app);
	void *state = app_state(app);
	const char *what = state && ops->selection ? ops->selection(state, out) : NULL;

	if (what)
		return what;
	if (app->opened)
		return add_redacted_report(app, out) ? "a short redacted report" : NULL;
	app_complain(app, "There is nothing to copy here.");
	return NULL;
}

static void copy(struct app *app, enum request request)
{
	struct buf text = {0};
	const char *what = text_to_copy(app, &text);

	if (what && request == REQ_SHOW_PLAIN) {
		app_say(app, "%s", "");
		terminal_show_plain(buf_str(&text));
	} else if (what) {
		clipboard_set(buf_span(&text));
		app_say(app, "Copied %s. %s", what,
		        app->offer.asks ? "To answer yes, press Y."
		                        : "If it did not arrive, p shows it as text.");
	}
	buf_release(&text);
}

static bool save(struct app *app)
{
	chrome_announce(app, "Saving…");
	bool begun = open_incident_save(app->opened);
	app_tell_news(app);
	return begun;
}

/* A note can be typed while its incident is still being saved, and so has no id yet. */
static bool await_subject(struct app *app)
{
	if (app->subject.text[0])
		return true;
	if (!open_incident_is_saved(app->opened) && !save(app))
		return false;
	bool saved = open_incident_finish_saving(app->opened);
	app_tell_news(app);
	if (saved)
		app->subject = app->opened->record->heading.id;
	return saved;
}

static void ask_for_annotation(struct app *app, bool fix, const char *initial);

/* After a failure the prompt comes back, so that what was typed is not lost. */
static void store_annotation(struct app *app, bool fix, const char *text)
{
	struct error err;

	if (!span_trim(span_of(text)).len)
		return;
	if (!await_subject(app)) {
		ask_for_annotation(app, fix, text);
		return;
	}
	struct archive *archive = archive_open(ARCHIVE_WRITE, &err);
	bool stored = archive && (fix ? archive_set_fix
	                              : archive_add_note)(archive, app->subject.text, text, &err);
	archive_close(archive);
	if (!stored) {
		app_complain(app, "Not kept: %s", err.text);
		ask_for_annotation(app, fix, text);
		return;
	}
	app_reload(app);
	app_say(app, "%s",
	        fix ? "Marked as fixed. The next crash like it will show that." : "Note kept.");
}

static void accept_note(void *app, const char *text)
{
	store_annotation(app, false, text);
}

static void accept_fix(void *app, const char *text)
{
	store_annotation(app, true, text);
}

static void ask_for_annotation(struct app *app, bool fix, const char *initial)
{
	prompt_ask(&app->prompt, (struct question){.label = fix ? "Fixed by:" : "Note:",
	                                           .initial = initial,
	                                           .hint = "Enter keeps it, Esc cancels",
	                                           .context = app,
	                                           .accept = fix ? accept_fix : accept_note});
}

void actions_annotate(struct app *app, enum request request, struct incident_id id)
{
	app->subject = id;
	ask_for_annotation(app, request == REQ_FIXED, "");
}

/* The editor's setting is split at spaces; no shell ever sees the path. */
void actions_edit(struct app *app, const char *path, int line)
{
	const char *visual = getenv("VISUAL");
	const char *editor = getenv("EDITOR");
	char *words = xstrdup(visual && *visual ? visual : editor && *editor ? editor : "vi");
	VEC(char *) argv = {0};
	char position[16];
	char *rest = NULL;

	snprintf(position, sizeof(position), "+%d", line);
	for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
		vec_push(&argv, word);
	vec_push(&argv, position);
	vec_push(&argv, (char *)path);
	vec_push(&argv, NULL);
	if (terminal_run(argv.items) < 0)
		app_complain(app, "Cannot run '%s'; set $EDITOR to your editor.", argv.items[0]);
	vec_release(&argv);
	free(words);
}

static void toggle_mouse(struct app *app)
{
	bool wanted = !terminal_uses_mouse();

	terminal_use_mouse(wanted);
	if (!wanted)
		app_say(app, "The mouse is off, so it selects text. M turns it on again.");
	else if (terminal_uses_mouse())
		app_say(app, "The mouse is on.");
	else
		app_complain(app, "This terminal does not report the mouse.");
}

static void handle_for_incident(struct app *app, enum request request)
{
	struct open_incident *opened = app->opened;

	if (request == REQ_SAVE) {
		save(app);
	} else if (request == REQ_NOTE || request == REQ_FIXED) {
		if (open_incident_is_saved(opened) || save(app))
			actions_annotate(app, request, (struct incident_id){0});
	} else if (request == REQ_REPLAY) {
		app_show(app, VIEW_REPLAY);
	} else if (request == REQ_DIFFERENCES) {
		app_show(app, VIEW_EARLIER);
	} else if (request == REQ_CHANGES) {
		app_show(app, VIEW_CHANGES);
	} else if (request == REQ_FOLLOW) {
		opened->following = !opened->following;
		app_say(app, "%s",
		        opened->following ? "Following the log as it grows; F stops."
		                          : "No longer following.");
	}
}

static void handle_in_any_view(struct app *app, enum request request)
{
	if (request == REQ_COPY || request == REQ_SHOW_PLAIN)
		copy(app, request);
	else if (request == REQ_MOUSE)
		toggle_mouse(app);
	else if (request == REQ_REDRAW)
		terminal_redraw();
	else if (app->opened)
		handle_for_incident(app, request);
}

void actions_request(struct app *app, enum request request)
{
	if (app_state(app) && app_ops(app)->handle(app_state(app), request))
		return;
	if (request >= REQ_VIEW_CAUSE && request <= REQ_VIEW_ARCHIVE) {
		app->depth = 1;
		app_show(app, (enum view_id)(request - REQ_VIEW_CAUSE));
	} else if (request == REQ_HELP) {
		app->help_context = app->offer.context;
		app_show(app, VIEW_HELP);
	} else if (request == REQ_BACK || request == REQ_CANCEL) {
		app_go_back(app, request == REQ_BACK);
	} else if (request == REQ_QUIT) {
		app->done = true;
	} else {
		handle_in_any_view(app, request);
	}
}
