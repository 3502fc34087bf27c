#include "ui/widgets/pane.h"

enum { WHEEL_ROWS = 3 };

struct page pane_page(struct rect area)
{
	return (struct page){.width = MAX(area.width - 2, 1)};
}

struct page pane_prose(struct rect area)
{
	return (struct page){.width = MAX(MIN(area.width - 3, READABLE_WIDTH), 1)};
}

static int clamp(int value, int low, int high)
{
	return MAX(MIN(value, high), low);
}

/* Headings above the selection, and what trails the last item, come into view with it. */
static void reveal_selection(struct pane *pane)
{
	const struct row *rows = pane->page.items;
	int count = (int)pane->page.len;
	int first = 0;

	while (first < count - 1 && rows[first].item != pane->selected + 1)
		first++;
	int last = first;
	while (last + 1 < count && rows[last + 1].item == pane->selected + 1)
		last++;
	int before = pane->selected ? MIN(1, pane->area.height / 4) : first;
	int after = pane->selected == pane->items - 1 ? count : MIN(1, pane->area.height / 4);
	pane->top = clamp(pane->top, last + after + 1 - pane->area.height, first - before);
	pane->top = clamp(pane->top, 0, first);
	pane->top = MAX(pane->top, MIN(first, last + 1 - pane->area.height));
}

static void draw_scroll_bar(const struct pane *pane)
{
	int height = pane->area.height;
	int hidden = (int)pane->page.len - height;

	if (hidden <= 0 || pane->area.width < 3)
		return;
	struct rect strip = {pane->area.y, pane->area.x + pane->area.width - 1, height, 1};
	int size = clamp(height * height / (int)pane->page.len, 1, height);
	int start = (pane->top * (height - size) + hidden / 2) / hidden;
	struct row thumb = row_of(STYLE_RULE, "┃");
	for (int y = start; y < start + size; y++)
		paint_row(strip, y, &thumb, false);
}

void pane_draw(struct pane *pane, const struct page *page, struct rect area, bool focused)
{
	pane->area = area;
	pane->page = *page;
	pane->items = 0;
	for (size_t i = 0; i < page->len; i++)
		pane->items = MAX(pane->items, page->items[i].item);
	pane->selected = clamp(pane->selected, 0, pane->items - 1);
	if (pane->items)
		reveal_selection(pane);
	pane->top = clamp(pane->top, 0, (int)page->len - area.height);
	for (int y = 0; y < area.height && pane->top + y < (int)page->len; y++) {
		const struct row *content = &page->items[pane->top + y];
		bool selected = content->item == pane->selected + 1;
		struct row row = row_of(focused ? STYLE_ACCENT : STYLE_RULE, selected ? "▌" : " ");

		row_append(&row, content);
		paint_row(area, y, &row, selected && focused);
	}
	draw_scroll_bar(pane);
}

static void move_by(struct pane *pane, int rows)
{
	if (pane->items)
		pane->selected = clamp(pane->selected + rows, 0, pane->items - 1);
	else
		pane->top = clamp(pane->top + rows, 0, (int)pane->page.len - pane->area.height);
}

bool pane_move(struct pane *pane, enum request request)
{
	int rows;

	if (request == REQ_DOWN || request == REQ_UP)
		rows = 1;
	else if (request == REQ_PAGE_DOWN || request == REQ_PAGE_UP)
		rows = MAX(pane->area.height - 1, 1);
	else if (request == REQ_HALF_DOWN || request == REQ_HALF_UP)
		rows = MAX(pane->area.height / 2, 1);
	else if (request == REQ_BOTTOM || request == REQ_TOP)
		rows = (int)pane->page.len;
	else
		return false;
	bool up = request == REQ_UP || request == REQ_PAGE_UP || request == REQ_HALF_UP ||
	          request == REQ_TOP;
	move_by(pane, up ? -rows : rows);
	return true;
}

bool pane_has_more(const struct pane *pane)
{
	return pane->top + pane->area.height < (int)pane->page.len;
}

enum pointing pane_point(struct pane *pane, struct input input)
{
	if (!rect_holds(pane->area, input.y, input.x))
		return POINTED_ELSEWHERE;
	if (input.key != INPUT_CLICK) {
		int rows = pane->items ? 1 : WHEEL_ROWS;

		move_by(pane, input.key == INPUT_WHEEL_UP ? -rows : rows);
		return POINTED_INSIDE;
	}
	size_t index = (size_t)(pane->top + input.y - pane->area.y);
	int item = index < pane->page.len ? pane->page.items[index].item : 0;
	if (item == pane->selected + 1)
		return POINTED_AT_SELECTION;
	if (item)
		pane->selected = item - 1;
	return POINTED_INSIDE;
}
