#include "ui/terminal/paint.h"

#include <curses.h>

#include "base/vec.h"
#include "ui/terminal/theme.h"

struct hot_cell {
	int y, x, request;
};

static VEC(struct hot_cell) hot_cells;
static struct {
	int y, x;
	bool wanted;
} cursor;

struct rect rect_take_top(struct rect *area, int height)
{
	struct rect strip = {area->y, area->x, MAX(MIN(height, area->height), 0), area->width};

	area->y += strip.height;
	area->height -= strip.height;
	return strip;
}

struct rect rect_take_bottom(struct rect *area, int height)
{
	height = MAX(MIN(height, area->height), 0);
	area->height -= height;
	return (struct rect){area->y + area->height, area->x, height, area->width};
}

struct rect rect_take_left(struct rect *area, int width)
{
	struct rect strip = {area->y, area->x, area->height, MAX(MIN(width, area->width), 0)};

	area->x += strip.width;
	area->width -= strip.width;
	return strip;
}

struct rect rect_inset(struct rect area)
{
	return (struct rect){area.y, area.x + 1, area.height, MAX(area.width - 2, 0)};
}

bool rect_holds(struct rect area, int y, int x)
{
	return y >= area.y && y < area.y + area.height && x >= area.x && x < area.x + area.width;
}

struct rect paint_begin(void)
{
	rows_forget();
	hot_cells.len = 0;
	cursor.wanted = false;
	theme_use(STYLE_PLAIN, SURFACE_PLAIN);
	erase();
	return (struct rect){0, 0, LINES, COLS};
}

/* Draws the cell at index with the combining marks after it, and returns the next index. */
static size_t paint_cell(int y, int x, const struct row *row, size_t index, enum surface surface)
{
	const struct cell *cell = &row->items[index];
	wchar_t text[CCHARW_MAX + 1] = {(wchar_t)cell->character};
	size_t len = 1;
	cchar_t complex;

	for (index++; index < row->len && !row->items[index].width; index++)
		if (len < CCHARW_MAX)
			text[len++] = (wchar_t)row->items[index].character;
	theme_use(cell->style, surface);
	if (cell->width && setcchar(&complex, text, A_NORMAL, 0, NULL) == OK)
		mvadd_wch(y, x, &complex);
	if (cell->request)
		vec_push(&hot_cells, (struct hot_cell){y, x, cell->request});
	return index;
}

static void paint_on(enum surface surface, struct rect area, int y, const struct row *row)
{
	struct row line = {0};

	if (y < 0 || y >= area.height)
		return;
	row_append_part(&line, row, 0, area.width);
	if (surface != SURFACE_PLAIN)
		row_pad(&line, area.width);
	int x = area.x;
	for (size_t i = 0; i < line.len;) {
		int width = line.items[i].width;

		i = paint_cell(area.y + y, x, &line, i, surface);
		x += width;
	}
}

void paint_row(struct rect area, int y, const struct row *row, bool selected)
{
	paint_on(selected ? SURFACE_SELECTED : SURFACE_PLAIN, area, y, row);
}

void paint_bar(struct rect area, const struct row *row)
{
	struct row line = label_of("", 1);

	row_append(&line, row);
	row_pad(&line, area.width);
	paint_on(SURFACE_BAR, area, 0, &line);
}

void paint_page(struct rect area, const struct page *page)
{
	for (int y = 0; y < area.height && y < (int)page->len; y++)
		paint_row(area, y, &page->items[y], false);
}

static void add_spaced(struct row *row, const struct row *text)
{
	if (!text->len)
		return;
	row_add(row, STYLE_RULE, " ");
	row_append(row, text);
	row_add(row, STYLE_RULE, " ");
}

void paint_rule(struct rect *area, struct row title, struct row note)
{
	struct rect strip = rect_take_top(area, 1);
	struct row row = row_of(STYLE_RULE, "─");
	struct row end = {0};

	if (note.width + MIN(title.width, 30) + 7 <= strip.width)
		add_spaced(&end, &note);
	row_add(&end, STYLE_RULE, "─");
	row_clip(&title, strip.width - end.width - 4);
	add_spaced(&row, &title);
	row_repeat(&row, STYLE_RULE, "─", strip.width - row.width - end.width);
	row_append(&row, &end);
	paint_row(strip, 0, &row, false);
}

void paint_empty_state(struct rect area, const char *title, const char *advice)
{
	struct page page = {.width = MIN(area.width - 4, 64)};

	page_prose(&page, 0, STYLE_STRONG, title);
	page_gap(&page);
	page_prose(&page, 0, STYLE_PLAIN, advice);
	rect_take_top(&area, (area.height - (int)page.len) / 3);
	rect_take_left(&area, (area.width - page.width) / 2);
	paint_page(area, &page);
}

void paint_cursor(int y, int x)
{
	cursor.y = y;
	cursor.x = x;
	cursor.wanted = true;
}

void paint_flush(void)
{
	leaveok(stdscr, !cursor.wanted);
	if (cursor.wanted)
		move(cursor.y, cursor.x);
	else
		curs_set(0);
	refresh();
	if (cursor.wanted)
		curs_set(1);
}

void paint_release(void)
{
	vec_release(&hot_cells);
	arena_release(frame_arena());
}

int paint_request_at(int y, int x)
{
	vec_each (cell, &hot_cells)
		if (cell->y == y && cell->x == x)
			return cell->request;
	return 0;
}
