#include "ui/widgets/pager.h"

#include "base/clock.h"

enum { SLICE_MS = 15, FEWEST_ENTRIES = 64, ROWS_AROUND_CURSOR = 2 };

void pager_release(struct pager *pager)
{
	log_window_release(&pager->window);
	free(pager->sought);
}

bool pager_work(struct pager *pager)
{
	struct log_window *window = &pager->window;
	size_t margin = (size_t)MAX(2 * pager->area.height, FEWEST_ENTRIES);
	int64_t deadline = clock_milliseconds() + SLICE_MS;
	bool counting;

	do {
		pager->filling = log_window_fill(window, margin);
		const struct log_entry *last =
			window->entries.len ? &vec_last(&window->entries) : NULL;
		counting = last && !log_cursor_line_at(window->cursor, last->offset) &&
		           log_cursor_count_more(window->cursor);
	} while ((pager->filling || counting) && clock_milliseconds() < deadline);
	return pager->filling || counting;
}

static struct page rows_of(const struct pager *pager, size_t index)
{
	return log_rows(&pager->look, &pager->window, &pager->window.entries.items[index]);
}

static void settle(struct pager *pager)
{
	struct log_window *window = &pager->window;

	if (window->entries.len)
		window->current = MIN(window->current, window->entries.len - 1);
}

/* True when the entry that starts at offset is on the screen; the cursor is then on it. */
static bool step_to(struct pager *pager, uint64_t offset)
{
	struct log_window *window = &pager->window;
	size_t index = window->current;
	int y = pager->y - pager->row;

	if (index >= window->entries.len || !pager->look.diagnosis)
		return false;
	const struct log_entry *entries = window->entries.items;
	while (index && entries[index].offset > offset && y >= 0)
		y -= (int)rows_of(pager, --index).len;
	while (index + 1 < window->entries.len && entries[index].offset < offset &&
	       y < pager->area.height)
		y += (int)rows_of(pager, index++).len;
	if (entries[index].offset != offset || y < 0 || y >= pager->area.height)
		return false;
	window->current = index;
	pager->y = y;
	return true;
}

static void open_file(struct pager *pager, uint32_t file)
{
	struct log_window *window = &pager->window;
	bool folds = !window->source || window->folds;

	if (window->source && file == pager->look.file)
		return;
	log_window_release(window);
	log_window_init(window, pager->incident->logs.items[file], pager->filter);
	window->folds = folds;
	pager->look.file = file;
	pager->look.revealed_left = 0;
}

void pager_go_to(struct pager *pager, uint32_t file, uint64_t offset)
{
	struct log_window *window = &pager->window;

	pager->look.diagnosis = pager->incident->diagnosis;
	open_file(pager, file);
	if (!step_to(pager, offset)) {
		log_window_seek(window, offset);
		pager->y = -1;
	}
	pager->row = 0;
	pager_work(pager);
}

/* An overlong line comes in pieces, and the event may be in any of them. */
static uint64_t piece_with(struct log_cursor *cursor, uint64_t offset, const char *text)
{
	struct span start = span_head(span_of(text), 24);
	struct log_piece piece;

	for (uint64_t at = offset;
	     at - offset < (64 << 20) && log_cursor_after(cursor, at, &piece) &&
	     (at == offset || piece.continues);
	     at = piece.end)
		if (memmem(piece.text.at, piece.text.len, start.at, start.len))
			return at;
	return offset;
}

void pager_reveal(struct pager *pager, struct place at, const char *sought)
{
	open_file(pager, at.file);
	log_cursor_tell(pager->window.cursor, at.offset, at.line);
	pager_go_to(pager, at.file, piece_with(pager->window.cursor, at.offset, sought));
	free(pager->sought);
	pager->sought = sought ? xstrdup(sought) : NULL;
	pager->reveals = true;
}

void pager_go_to_end(struct pager *pager)
{
	log_window_seek(&pager->window, source_size(pager->window.source));
	pager->y = pager->area.height;
	pager->row = INT32_MAX;
	pager_work(pager);
}

void pager_reload(struct pager *pager)
{
	log_window_seek(&pager->window, log_window_offset(&pager->window));
	pager->row = 0;
	pager_work(pager);
}

static bool step(struct pager *pager, int direction, int *rows_here)
{
	struct log_window *window = &pager->window;

	if (pager->row + direction >= 0 && pager->row + direction < *rows_here) {
		pager->row += direction;
		return true;
	}
	if (direction < 0 ? !window->current : window->current + 1 >= window->entries.len)
		return false;
	window->current += (size_t)direction;
	*rows_here = (int)rows_of(pager, window->current).len;
	pager->row = direction < 0 ? *rows_here - 1 : 0;
	return true;
}

void pager_move(struct pager *pager, int rows, bool scroll)
{
	int direction = rows < 0 ? -1 : 1;

	if (!pager->window.entries.len)
		return;
	settle(pager);
	int rows_here = (int)rows_of(pager, pager->window.current).len;
	for (; rows && step(pager, direction, &rows_here); rows -= direction)
		pager->y = MAX(pager->y + (scroll ? 0 : direction), 0);
	pager_work(pager);
}

void pager_scroll_sideways(struct pager *pager, int columns)
{
	struct log_look *look = &pager->look;

	if (columns < 0 && !look->left)
		look->revealed_left = MAX(look->revealed_left + columns, 0);
	look->left = MAX(MIN(look->left + columns, 2 * PIECE_SIZE), 0);
}

/* The rows from the cursor's on, or those before it with the nearest first. */
static struct page gather(const struct pager *pager, size_t index, int direction)
{
	const struct log_window *window = &pager->window;
	struct page rows = {.width = pager->look.width};
	struct page entry = rows_of(pager, index);
	int row = pager->row - (direction < 0);

	while ((int)rows.len < pager->area.height) {
		if (row >= 0 && row < (int)entry.len) {
			page_add(&rows, entry.items[row]);
			row += direction;
			continue;
		}
		index += (size_t)direction;
		if (index >= window->entries.len ||
		    (pager->until && window->entries.items[index].offset >= pager->until))
			break;
		entry = rows_of(pager, index);
		row = direction < 0 ? (int)entry.len - 1 : 0;
	}
	return rows;
}

void pager_draw(struct pager *pager, const struct diagnosis *diagnosis, struct rect area)
{
	const struct log_window *window = &pager->window;
	const struct log_entry *current = log_window_current(window);

	pager->area = area;
	pager->look.diagnosis = diagnosis;
	pager->look.width = area.width;
	pager->look.number_width = log_number_width(window);
	if (!current || area.height < 1)
		return;
	if (pager->reveals) {
		pager->look.left = 0;
		pager->look.revealed_offset = current->offset;
		pager->look.revealed_left = log_left_for(&pager->look, current, pager->sought);
	}
	pager->reveals = false;
	size_t index = (size_t)(current - window->entries.items);
	pager->row = MIN(pager->row, (int)rows_of(pager, index).len - 1);
	struct page above = gather(pager, index, -1);
	struct page below = gather(pager, index, 1);

	/* A failure is the end of its traceback, so most of the screen goes to what came before. */
	int y = pager->y < 0 ? area.height * 2 / 3 : pager->y;
	int around = MIN(ROWS_AROUND_CURSOR, (area.height - 1) / 2);
	y = MAX(MIN(y, area.height - 1 - around), around);
	y = MIN(MAX(y, area.height - (int)below.len), (int)above.len);
	pager->y = y;
	for (int i = 0; i < y; i++)
		paint_row(area, y - 1 - i, &above.items[i], false);
	for (int i = 0; i < (int)below.len; i++)
		paint_row(area, y + i, &below.items[i], false);
	/* Only a mark moves with the cursor: a lit row would cost two rows of output a key. */
	struct row mark = row_of(STYLE_PLAIN, "▌");
	paint_row(area, y, &mark, false);
}
