/* Scrolling and selection for any page. When its rows carry items the pane is a list, and moving
 * moves the selection; otherwise it scrolls. All zeroes is a pane at its top. */
#ifndef UI_WIDGETS_PANE_H
#define UI_WIDGETS_PANE_H

#include "ui/keys.h"
#include "ui/terminal/input.h"
#include "ui/terminal/paint.h"

struct pane {
	int top;      /* the first row shown */
	int selected; /* the index of an item */
	/* As last drawn. */
	struct rect area;
	struct page page;
	int items;
};

/* An empty page that fits a pane in that area, which keeps a margin and a scroll bar. */
struct page pane_page(struct rect area);
/* The same for prose, which is hard to read on long lines or against the scroll bar. */
struct page pane_prose(struct rect area);
void pane_draw(struct pane *pane, const struct page *page, struct rect area, bool focused);
/* False for a request that is no vertical movement. */
bool pane_move(struct pane *pane, enum request request);
bool pane_has_more(const struct pane *pane);

enum pointing { POINTED_ELSEWHERE, POINTED_INSIDE, POINTED_AT_SELECTION };

/* The wheel moves, and a click selects. */
enum pointing pane_point(struct pane *pane, struct input input);

#endif
