#include "ui/terminal/page.h"

void page_add(struct page *page, struct row row)
{
	if (page->len >= page->cap || !page->items) {
		page->cap = MAX(page->len * 2, 32);
		struct row *grown = arena_alloc(frame_arena(), page->cap, sizeof(*grown));
		if (page->items)
			memcpy(grown, page->items, page->len * sizeof(*grown));
		page->items = grown;
	}
	row_clip(&row, page->width);
	row.item = row.item ? row.item : page->item;
	page->items[page->len++] = row;
}

void page_append(struct page *page, const struct page *other)
{
	for (size_t i = 0; i < other->len; i++)
		page_add(page, other->items[i]);
}

void page_gap(struct page *page)
{
	page->item = 0;
	if (page->len && page->items[page->len - 1].len)
		page_add(page, (struct row){0});
}

void page_heading(struct page *page, const char *text)
{
	page_gap(page);
	page_add(page, row_of(STYLE_STRONG, text));
}

/* How many cells of text go on a row with that much room: at least one. */
static size_t fitting(const struct cell *cells, size_t count, int room)
{
	size_t last_break = 0;
	size_t last_slash = 0;
	int used = 0;

	for (size_t i = 0; i < count; i++) {
		/* Chinese has no spaces, and may break anywhere. */
		if ((cells[i].character == ' ' || cells[i].width == 2) && used > room / 3)
			last_break = i;
		if (i && cells[i - 1].character == '/' && used > room / 2)
			last_slash = i;
		used += cells[i].width;
		if (used > room)
			return last_break ? last_break : last_slash ? last_slash : MAX(i, 1);
	}
	return count;
}

void page_wrap_rows(struct page *page, struct row lead, struct row hang, struct row text,
                    int max_rows)
{
	int rows = 0;

	if (!hang.len)
		row_pad(&hang, lead.width);
	do {
		struct row row = {0};
		struct row part = text;

		row_append(&row, rows ? &hang : &lead);
		if (++rows != max_rows)
			part.len = fitting(text.items, text.len, MAX(page->width - row.width, 8));
		row_append(&row, &part);
		page_add(page, row);
		while (part.len < text.len && text.items[part.len].character == ' ')
			part.len++;
		text.len -= part.len;
		if (text.len)
			text.items += part.len;
	} while (text.len);
}

void page_wrap(struct page *page, struct row lead, struct row text)
{
	page_wrap_rows(page, lead, (struct row){0}, text, 0);
}

static struct span next_line(struct span *text)
{
	const char *end = span_find(*text, "\n");
	struct span line = end ? span_between(text->at, end) : *text;

	*text = span_skip(*text, line.len + 1);
	return line;
}

static void add_paragraphs(struct page *page, struct row lead, enum style style, const char *text)
{
	for (struct span rest = span_of(text); rest.len;) {
		struct span line = next_line(&rest);
		bool listed = span_eat(&line, "- ");
		struct row paragraph = {0};
		struct row start = {0};

		row_add_prose(&paragraph, style, line);
		if (!paragraph.len)
			continue;
		row_append(&start, &lead);
		row_add(&start, STYLE_MUTED, listed ? "• " : "");
		page_wrap(page, start, paragraph);
		lead = label_of("", lead.width);
		if (rest.len && !span_starts(rest, "- "))
			page_add(page, (struct row){0});
	}
}

void page_prose(struct page *page, int indent, enum style style, const char *text)
{
	add_paragraphs(page, label_of("", indent), style, text);
}

void page_bullet(struct page *page, struct row lead, const char *text)
{
	add_paragraphs(page, lead, STYLE_PLAIN, text);
}

void page_command(struct page *page, int indent, const char *text)
{
	struct row lead = label_of("", indent);
	struct row hang = label_of("", indent);

	row_add(&lead, STYLE_RULE, "│ ");
	row_add(&hang, STYLE_RULE, "│ ↳ ");
	for (struct span rest = span_of(text); rest.len;) {
		struct row line = {0};

		row_add_span(&line, STYLE_CODE, next_line(&rest));
		page_wrap_rows(page, lead, hang, line, 0);
	}
}

struct row label_of(const char *text, int width)
{
	struct row row = row_of(STYLE_MUTED, text);

	row_pad(&row, width);
	return row;
}
