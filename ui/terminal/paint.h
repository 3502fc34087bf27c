/* Puts rows on the screen. Nothing is sent before paint_flush, and then only what changed. */
#ifndef UI_TERMINAL_PAINT_H
#define UI_TERMINAL_PAINT_H

#include "ui/terminal/page.h"

struct rect {
	int y, x, height, width;
};

/* Each cuts a strip off area, as much as there is, and returns it. */
struct rect rect_take_top(struct rect *area, int height);
struct rect rect_take_bottom(struct rect *area, int height);
struct rect rect_take_left(struct rect *area, int width);
/* Without one column on either side. */
struct rect rect_inset(struct rect area);
bool rect_holds(struct rect area, int y, int x);

/* Starts a frame, and returns the whole screen. */
struct rect paint_begin(void);
/* Draws on the area's row y, if it has one. A selected row is filled to the area's edge. */
void paint_row(struct rect area, int y, const struct row *row, bool selected);
/* The top or bottom line, after a margin of one column. */
void paint_bar(struct rect area, const struct row *row);
void paint_page(struct rect area, const struct page *page);
/* Takes a row off the top of area for a line across it, with a title and a note in it. */
void paint_rule(struct rect *area, struct row title, struct row note);
/* A title and advice in the middle of an area that has nothing else to show. */
void paint_empty_state(struct rect area, const char *title, const char *advice);
/* Shows the terminal's cursor there; it is hidden otherwise. */
void paint_cursor(int y, int x);
void paint_flush(void);
void paint_release(void);

/* The request of the cell that the last frame drew there, or 0. */
int paint_request_at(int y, int x);

#endif
