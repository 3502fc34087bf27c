#include "ui/terminal/row.h"

#include <stdlib.h>
#include <wchar.h>

#include "base/text.h"

static struct arena frame;
static bool ascii_only;

struct arena *frame_arena(void)
{
	return &frame;
}

void rows_forget(void)
{
	arena_clear(&frame);
}

void rows_use_ascii(bool ascii)
{
	ascii_only = ascii;
}

static uint32_t in_ascii(uint32_t character)
{
	static const wchar_t glyphs[] = L"─━│┃├└┊▾▸·…×●○◆■□✓✗▲▼↑↓←→‹›▌█▓▒░▁▂▃▄▅▆▇↻↳•\xfffd";
	static const char stand_ins[] = "-=|#|`:v>-~x*o*#.+x^v^v<><>|#%=.__.-=*#~>*?";
	const wchar_t *found = wcschr(glyphs, (wchar_t)character);

	_Static_assert(ARRAY_SIZE(glyphs) == ARRAY_SIZE(stand_ins), "one stand-in for each glyph");
	return found ? (uint32_t)stand_ins[found - glyphs] : character;
}

static void push(struct row *row, struct cell cell)
{
	if (row->len >= row->cap || !row->items) {
		row->cap = MAX(row->len * 2, 48);
		struct cell *grown = arena_alloc(&frame, row->cap, sizeof(*grown));
		if (row->items)
			memcpy(grown, row->items, row->len * sizeof(*grown));
		row->items = grown;
	}
	row->items[row->len++] = cell;
	row->width += cell.width;
}

/* Terminals disagree on how wide a joined or restyled emoji is, so its parts stand alone. */
static bool upsets_columns(uint32_t c)
{
	return (c >= 0x200b && c <= 0x200f) || (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff ||
	       c == 0xad || (c >= 0x1f3fb && c <= 0x1f3ff);
}

static void add_character(struct row *row, enum style style, uint32_t character)
{
	int width = 1;

	if (character >= 0x80) {
		if (upsets_columns(character))
			return;
		character = ascii_only ? in_ascii(character) : character;
		/* The measure that ncurses itself lays cells out by. */
		width = wcwidth((wchar_t)character);
	}
	if (width < 0)
		push(row, (struct cell){.character = '?', .width = 1, .style = style});
	else if (width || row->len)
		push(row, (struct cell){.character = character, .width = width, .style = style});
}

void row_add_span(struct row *row, enum style style, struct span text)
{
	struct buf safe = {0};

	text_add_printable(&safe, text);
	for (struct span rest = buf_span(&safe); rest.len;)
		add_character(row, style, text_next_character(&rest));
	buf_release(&safe);
}

void row_add(struct row *row, enum style style, const char *text)
{
	row_add_span(row, style, span_of(text));
}

struct row row_of(enum style style, const char *text)
{
	struct row row = {0};

	row_add(&row, style, text);
	return row;
}

void row_addf(struct row *row, enum style style, const char *format, ...)
{
	struct buf text = {0};
	va_list args;

	va_start(args, format);
	buf_vaddf(&text, format, args);
	va_end(args);
	row_add_span(row, style, buf_span(&text));
	buf_release(&text);
}

void row_add_prose(struct row *row, enum style style, struct span text)
{
	for (const char *open; (open = span_find(text, "`"));) {
		const char *close = span_find(span_between(open + 1, span_end(text)), "`");

		if (!close)
			break;
		row_add_span(row, style, span_between(text.at, open));
		row_add_span(row, STYLE_CODE, span_between(open + 1, close));
		text = span_between(close + 1, span_end(text));
	}
	row_add_span(row, style, text);
}

void row_add_clause(struct row *row, enum style style, const char *text)
{
	if (row->len)
		row_add(row, STYLE_RULE, " · ");
	row_add(row, style, text);
}

void row_repeat(struct row *row, enum style style, const char *text, int times)
{
	struct row once = row_of(style, text);

	for (int i = 0; i < times; i++)
		row_append(row, &once);
}

void row_pad(struct row *row, int width)
{
	while (row->width < width)
		add_character(row, STYLE_PLAIN, ' ');
}

void row_append(struct row *row, const struct row *other)
{
	for (size_t i = 0; i < other->len; i++)
		push(row, other->items[i]);
}

void row_append_part(struct row *row, const struct row *other, int first, int width)
{
	int column = 0;
	bool shown = false;

	for (size_t i = 0; i < other->len && column <= first + width; i++) {
		struct cell cell = other->items[i];
		int end = column + cell.width;

		if (cell.width)
			shown = column >= first && end <= first + width;
		if (shown)
			push(row, cell);
		else if (column < first && end > first && width > 0) /* half a wide character */
			add_character(row, cell.style, ' ');
		column = end;
	}
}

void row_append_column(struct row *row, const struct row *other, int width)
{
	struct row part = {0};

	row_append(&part, other);
	row_clip(&part, width);
	row_pad(&part, width);
	row_append(row, &part);
}

void row_clip(struct row *row, int width)
{
	if (row->width <= width)
		return;
	while (row->len && row->width >= width)
		row->width -= row->items[--row->len].width;
	if (width > 0)
		row_add(row, STYLE_MUTED, "…");
}

void row_justify(struct row *row, const struct row *right, int width)
{
	if (!right->len || right->width + 2 > width) {
		row_clip(row, width);
		return;
	}
	row_clip(row, width - right->width - 2);
	row_pad(row, width - right->width);
	row_append(row, right);
}

void row_link(struct row *row, size_t first, int request)
{
	for (size_t i = first; i < row->len; i++)
		row->items[i].request = (uint8_t)request;
}

const char *plural(uint64_t count)
{
	return count == 1 ? "" : "s";
}
