/* What a view is to the explorer. Each view's file fills in one of these tables. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "base/buf.h"
#include "ui/widgets/pane.h"

struct app;

enum view_id {
	/* The first five have tabs. */
	VIEW_CAUSE,
	VIEW_LOG,
	VIEW_MACHINE,
	VIEW_KB,
	VIEW_ARCHIVE,
	VIEW_REPLAY,
	VIEW_EARLIER,
	VIEW_JOBS,
	VIEW_CHANGES,
	VIEW_HELP,
	VIEW_COUNT,
};

enum { MAX_HINTS = 12, NO_WORK = -1 };

/* The keys that work right now, most useful first. */
struct offer {
	enum context context;
	enum request hints[MAX_HINTS + 1];
	int count;
	bool nested; /* going back stays within the view */
	bool asks;   /* a yes-or-no question is on the screen */
};

struct view_ops {
	const char *name;
	bool needs_incident; /* its state lives as long as the incident is the one shown */
	void *(*create)(struct app *app);
	void (*destroy)(void *state);
	/* Runs after every key, so the others may rely on what it laid out. */
	void (*draw)(void *state, struct rect area, struct offer *offer);
	/* False leaves the request to the explorer. */
	bool (*handle)(void *state, enum request request);
	void (*point)(void *state, struct input input);
	/* The rest may be NULL. */
	void (*enter)(void *state);
	/* Sets out to the selected text and names it, as in "the command"; NULL without one. */
	const char *(*selection)(void *state, struct buf *out);
	/* A short slice of work. Returns the milliseconds until the next, or NO_WORK. */
	int (*work)(void *state);
};

extern const struct view_ops cause_view, log_view, machine_view, kb_view, archive_view, replay_view,
	earlier_view, jobs_view, changes_view, help_view;

static inline void offer_add(struct offer *offer, enum request request)
{
	if (offer->count < MAX_HINTS)
		offer->hints[offer->count++] = request;
}

#endif
