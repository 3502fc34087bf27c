/* A line of styled cells, laid out without a terminal. Whatever is added becomes printable here,
 * so no text can steer the terminal. All zeroes is an empty row. Rows need no freeing: they all
 * live until rows_forget, which starts each frame. */
#ifndef UI_TERMINAL_ROW_H
#define UI_TERMINAL_ROW_H

#include "base/arena.h"
#include "ui/terminal/style.h"

struct cell {
	uint32_t character;
	uint8_t width; /* 0 for a combining mark */
	uint8_t style;
	uint8_t request; /* what a click on it asks for, or 0 */
};

struct row {
	struct cell *items;
	size_t len;
	size_t cap;
	int width;
	int item; /* in a list, 1 + the index of the item that it belongs to; else 0 */
};

/* Memory that lasts as long as rows do. */
struct arena *frame_arena(void);
void rows_forget(void);
/* Replaces lines, arrows and blocks with ASCII of the same width from now on. */
void rows_use_ascii(bool ascii);

struct row row_of(enum style style, const char *text);
void row_add(struct row *row, enum style style, const char *text); /* accepts NULL text */
void row_add_span(struct row *row, enum style style, struct span text);
PRINTF_LIKE(3, 4) void row_addf(struct row *row, enum style style, const char *format, ...);
/* Shows what stands between backticks as code. */
void row_add_prose(struct row *row, enum style style, struct span text);
/* Adds " · " first, unless the row is empty. */
void row_add_clause(struct row *row, enum style style, const char *text);
void row_repeat(struct row *row, enum style style, const char *text, int times);
void row_pad(struct row *row, int width);
void row_append(struct row *row, const struct row *other);
/* Appends the columns of other from first on, at most width of them. */
void row_append_part(struct row *row, const struct row *other, int first, int width);
/* Appends other, cut or padded to exactly that width. */
void row_append_column(struct row *row, const struct row *other, int width);
/* Ends the row in an ellipsis if it is wider. */
void row_clip(struct row *row, int width);
/* Puts right against the right edge, and cuts the row to make room for it. */
void row_justify(struct row *row, const struct row *right, int width);
/* Makes the cells from index first on clickable. */
void row_link(struct row *row, size_t first, int request);

/* "s" unless count is 1. */
const char *plural(uint64_t count);

#endif
