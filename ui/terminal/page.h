/* Rows of one width, with wrapping. Like rows, a page lives until the next frame. */
#ifndef UI_TERMINAL_PAGE_H
#define UI_TERMINAL_PAGE_H

#include "ui/terminal/row.h"

struct page {
	struct row *items;
	size_t len;
	size_t cap;
	int width;
	int item; /* given to the rows that are added */
};

/* Cuts the row to the page's width. */
void page_add(struct page *page, struct row row);
void page_append(struct page *page, const struct page *other);
/* One empty row, unless the page is empty or already ends in one. */
void page_gap(struct page *page);
void page_heading(struct page *page, const char *text);

/* Wraps text between words. lead starts the first row and hang the others; an empty hang indents
 * as far as lead. With max_rows above 0, the last row allowed ends in an ellipsis. */
void page_wrap_rows(struct page *page, struct row lead, struct row hang, struct row text,
                    int max_rows);
void page_wrap(struct page *page, struct row lead, struct row text);
/* Paragraphs separated by \n, with `code` and "- " list items. NULL adds nothing. */
void page_prose(struct page *page, int indent, enum style style, const char *text);
void page_bullet(struct page *page, struct row lead, const char *text);
/* A command or snippet, line by line, behind a bar. NULL adds nothing. */
void page_command(struct page *page, int indent, const char *text);
/* A muted label in a column of that width, to lead a row. */
struct row label_of(const char *text, int width);

/* Prose is hard to read on longer lines than this. */
enum { READABLE_WIDTH = 100 };

#endif
