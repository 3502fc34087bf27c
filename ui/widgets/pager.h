/* A cursor over the rows of one log, for the Log view and for replay. */
#ifndef UI_WIDGETS_PAGER_H
#define UI_WIDGETS_PAGER_H

#include "incident/incident.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/log_rows.h"

/* Set incident and filter, zero the rest, and call pager_go_to first. */
struct pager {
	const struct incident *incident;
	const struct log_filter *filter;
	struct log_window window;
	struct log_look look;
	int row;        /* of the cursor, among those of the window's current entry */
	int y;          /* of the cursor on the screen */
	uint64_t until; /* when not 0, nothing from this offset on is shown */
	bool filling;
	bool reveals;     /* the next frame scrolls sideways to what was jumped to */
	char *sought;     /* that is this text, or with NULL the search's match */
	struct rect area; /* as last drawn */
};

void pager_release(struct pager *pager);

/* Moves to a line, scrolling only if it is out of sight. */
void pager_go_to(struct pager *pager, uint32_t file, uint64_t offset);
/* The same, and sideways to a text in it: sought, or with NULL the search's match. */
void pager_reveal(struct pager *pager, struct place at, const char *sought);
void pager_go_to_end(struct pager *pager);
/* After the filter or the folding has changed. */
void pager_reload(struct pager *pager);
/* Moves the cursor; with scroll, the text moves under it instead. */
void pager_move(struct pager *pager, int rows, bool scroll);
void pager_scroll_sideways(struct pager *pager, int columns);
/* A slice of filling the screen and numbering its lines. True while more remains. */
bool pager_work(struct pager *pager);
void pager_draw(struct pager *pager, const struct diagnosis *diagnosis, struct rect area);

#endif
