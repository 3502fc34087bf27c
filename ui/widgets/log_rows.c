#include "ui/widgets/log_rows.h"

#include "ui/widgets/words.h"

enum { TAB_STOP = 8, MARGIN_BESIDE_NUMBER = 4 };

int log_text_width(const struct log_look *look)
{
	return MAX(look->width - look->number_width - MARGIN_BESIDE_NUMBER, 1);
}

int log_number_width(const struct log_window *window)
{
	uint64_t largest = 0;
	int width = 3;

	if (window->entries.len)
		largest = log_cursor_line_at(window->cursor, vec_last(&window->entries).offset);
	/* Until the lines are counted, a guess keeps the text from jumping much. */
	for (largest = largest ? largest : window->below / 100; largest >= 1000; largest /= 10)
		width++;
	return width;
}

const struct node *log_event_at(const struct log_look *look, const struct log_entry *entry,
                                bool *inside)
{
	const struct node *around = NULL;

	vec_each (each, &look->diagnosis->nodes) {
		const struct node *node = *each;

		if (!node->at.line || node->at.file != look->file)
			continue;
		*inside = node->at.offset < entry->offset || node->at.offset >= entry->end;
		if (!*inside)
			return node;
		if (!around && node->begin.offset < entry->end && node->end.offset >= entry->offset)
			around = node;
	}
	return around;
}

static void add_with_tabs(struct row *row, enum style style, struct span text)
{
	for (const char *tab; (tab = span_find(text, "\t"));) {
		row_add_span(row, style, span_between(text.at, tab));
		row_pad(row, (row->width / TAB_STOP + 1) * TAB_STOP);
		text = span_between(tab + 1, span_end(text));
	}
	row_add_span(row, style, text);
}

static struct row highlighted(const struct log_look *look, enum style style, struct span text)
{
	struct row row = {0};

	while (look->search && text.len && regex_match(look->search, text)) {
		struct span match = regex_group(look->search, 0);

		if (!match.len)
			break;
		add_with_tabs(&row, style, span_between(text.at, match.at));
		add_with_tabs(&row, STYLE_MATCH, match);
		text = span_between(span_end(match), span_end(text));
	}
	add_with_tabs(&row, style, text);
	return row;
}

struct parts {
	struct span rest;
	bool unfolded;
	int hidden;
};

/* A part that a carriage return overwrote is left out, as on a terminal, unless it was asked for.
 */
static bool next_part(const struct log_look *look, struct parts *parts, struct span *part)
{
	while (parts->rest.len) {
		*part = span_head(parts->rest, strcspn(parts->rest.at, "\r\n"));
		bool overwritten = part->len < parts->rest.len && part->at[part->len] == '\r' &&
		                   part->at[part->len + 1] != '\n';

		parts->rest = span_skip(parts->rest, part->len + 1);
		if (!span_trim(*part).len)
			continue;
		if (!overwritten || parts->unfolded ||
		    (look->search && regex_match(look->search, *part)))
			return true;
		parts->hidden++;
	}
	return false;
}

static struct row margin(const struct log_look *look, uint64_t line, const struct node *event,
                         bool reported_here)
{
	struct row row = label_of("", 1);

	if (line)
		row_addf(&row, STYLE_MUTED, "%*llu", look->number_width, (unsigned long long)line);
	row_pad(&row, look->number_width + 2);
	if (event)
		row_add(&row, role_style(event->role), reported_here ? "●" : "│");
	row_pad(&row, look->number_width + MARGIN_BESIDE_NUMBER);
	return row;
}

static struct row fold_note(const struct log_entry *entry, int hidden)
{
	struct row note = {0};

	if (entry->lines > 1)
		row_addf(&note, STYLE_ACCENT, "▸ ×%llu", (unsigned long long)entry->lines);
	else if (hidden)
		row_addf(&note, STYLE_ACCENT, "▸ %d redraw%s", hidden, plural((uint64_t)hidden));
	return note;
}

static void add_scrolled(struct page *page, int left, struct row row, const struct row *text,
                         const struct row *note)
{
	if (left && text->len) {
		row.width -= row.items[--row.len].width;
		row_add(&row, STYLE_MUTED, "‹");
	}
	row_append_part(&row, text, left, page->width - row.width + 2);
	if (note->len && row.width + 2 + note->width <= page->width) {
		row_pad(&row, row.width + 2);
		row_append(&row, note);
	} else {
		row_justify(&row, note, page->width);
	}
	page_add(page, row);
}

struct page log_rows(const struct log_look *look, const struct log_window *window,
                     const struct log_entry *entry)
{
	struct page page = {.width = look->width};
	struct parts parts = {.rest = span_of(entry->text), .unfolded = entry->unfolded};
	bool inside = false;
	const struct node *event = log_event_at(look, entry, &inside);
	enum style style = event && !inside && event->role == ROLE_ROOT ? STYLE_ALARM
	                   : event && !inside                           ? role_style(event->role)
	                                                                : STYLE_PLAIN;
	uint64_t line = entry->continues ? 0 : log_cursor_line_at(window->cursor, entry->offset);
	struct row lead = margin(look, line, event, !inside);
	int left = look->left + (entry->offset == look->revealed_offset ? look->revealed_left : 0);

	for (struct span part; next_part(look, &parts, &part);
	     lead = margin(look, 0, event, false)) {
		if (!look->wraps)
			part = span_head(part, 4 * (size_t)(left + look->width));
		struct row text = highlighted(look, style, part);
		struct row note = parts.rest.len ? (struct row){0} : fold_note(entry, parts.hidden);

		if (!look->wraps) {
			add_scrolled(&page, left, lead, &text, &note);
			continue;
		}
		row_pad(&text, text.width + (note.len ? 2 : 0));
		row_append(&text, &note);
		page_wrap_rows(&page, lead, margin(look, 0, event, false), text, 0);
	}
	if (!page.len)
		page_add(&page, lead);
	return page;
}

static struct span find_in(const struct log_look *look, struct span text, const char *sought)
{
	if (!sought)
		return look->search && regex_match(look->search, text)
		               ? regex_group(look->search, 0)
		               : (struct span){0};
	struct span start = span_head(span_of(sought), 24);
	const char *found = memmem(text.at, text.len, start.at, start.len);
	return found ? span_head(span_between(found, span_end(text)), strlen(sought))
	             : (struct span){0};
}

int log_left_for(const struct log_look *look, const struct log_entry *entry, const char *sought)
{
	struct parts parts = {.rest = span_of(entry->text), .unfolded = true};
	int width = log_text_width(look);

	for (struct span part; next_part(look, &parts, &part);) {
		struct span found = find_in(look, part, sought);
		struct row before = {0};

		if (!found.at)
			continue;
		add_with_tabs(&before, STYLE_PLAIN, span_between(part.at, found.at));
		int wanted = (int)MIN(found.len, (size_t)width * 2 / 5);
		return before.width + wanted < width ? 0 : MAX(before.width - width / 6, 0);
	}
	return 0;
}
