#include "ui/widgets/code.h"

#include "ui/keys.h"
#include "ui/widgets/words.h"

enum { TAB_WIDTH = 4 };

const struct excerpt *code_load(struct code *code, const struct incident *incident,
                                const struct frame *frame)
{
	uint64_t name = span_hash(span_of(frame->file),
	                          span_hash(span_of(frame->source), (uint64_t)frame->line));
	bool in_log = frame->at.file < incident->logs.len;

	if (name != code->loaded)
		excerpt_read(&code->excerpt, frame,
		             in_log ? source_name(incident->logs.items[frame->at.file]) : NULL);
	code->loaded = name;
	return &code->excerpt;
}

static int indent_of(struct span line)
{
	int columns = 0;

	for (size_t i = 0; i < line.len && (line.at[i] == ' ' || line.at[i] == '\t'); i++)
		columns += line.at[i] == '\t' ? TAB_WIDTH : 1;
	return columns;
}

static struct row line_number(int number, bool marked)
{
	struct row row = row_of(STYLE_ALARM, marked ? "▸" : " ");

	row_addf(&row, marked ? STYLE_STRONG : STYLE_MUTED, "%5d", number);
	row_add(&row, STYLE_RULE, " │ ");
	return row;
}

/* The indentation that the lines share is left out. */
static void add_lines(struct page *page, const struct excerpt *excerpt, int line, int rows)
{
	int first = MAX(MIN(line - excerpt->first - rows / 2, excerpt->count - rows), 0);
	int end = MIN(first + rows, excerpt->count);
	int shared = INT32_MAX;

	for (int i = first; i < end; i++)
		if (span_trim(excerpt->lines[i]).len)
			shared = MIN(shared, indent_of(excerpt->lines[i]));
	for (int i = first; i < end; i++) {
		bool marked = excerpt->first + i == line;
		struct row row = line_number(excerpt->first + i, marked);
		struct span text = span_head(span_trim(excerpt->lines[i]), 4 * (size_t)page->width);

		if (text.len)
			row_pad(&row, row.width + MIN(indent_of(excerpt->lines[i]) - shared,
			                              page->width));
		row_add_span(&row, marked ? STYLE_STRONG : STYLE_PLAIN, text);
		page_add(page, row);
	}
}

static void add_what_the_log_says(struct page *page, const struct frame *frame)
{
	if (frame->source)
		page_wrap(page, line_number(frame->line, true),
		          row_of(STYLE_STRONG, frame->source));
	else if (frame->function)
		page_wrap(page, (struct row){0}, row_of(STYLE_STRONG, frame->function));
	if (!frame->file)
		return;
	struct row note = row_of(STYLE_MUTED, frame->file);
	if (frame->line)
		row_add(&note, STYLE_MUTED, " is not on this machine.");
	page_gap(page);
	page_wrap(page, (struct row){0}, note);
}

void code_draw(struct code *code, const struct incident *incident, const struct frame *frame,
               struct rect area)
{
	const struct excerpt *excerpt = code_load(code, incident, frame);
	struct page page = {.width = rect_inset(area).width};
	struct row title = {0};
	struct row note = {0};

	row_add_frame(&title, frame, STYLE_STRONG);
	if (excerpt->path)
		keys_add_hint(&note, IN_TREE, REQ_EDIT);
	paint_rule(&area, title, note);
	if (excerpt->changed) {
		struct row warning = row_of(STYLE_CAUTION, "! The file has changed since the log");

		if (frame->source)
			row_addf(&warning, STYLE_MUTED, ", which quotes: %s", frame->source);
		page_add(&page, warning);
	}
	if (excerpt->path)
		add_lines(&page, excerpt, frame->line, area.height - (int)page.len);
	else
		add_what_the_log_says(&page, frame);
	paint_page(rect_inset(area), &page);
}

void code_draw_or_log(struct code *code, const struct incident *incident, struct place at,
                      const struct frame *frame, struct rect area)
{
	static const struct log_filter no_filter;
	struct pager *pager = &code->pager;

	if (frame && code_load(code, incident, frame)->path) {
		code_draw(code, incident, frame, area);
		return;
	}
	if (!at.line)
		return;
	pager->incident = incident;
	pager->filter = &no_filter;
	if (pager->window.source)
		log_window_refresh(&pager->window);
	if (!pager->window.entries.len || pager->look.file != at.file ||
	    log_window_offset(&pager->window) != at.offset)
		pager_reveal(pager, at, "");
	paint_rule(&area, row_of(STYLE_STRONG, log_name(incident, at.file)), (struct row){0});
	pager_draw(pager, incident->diagnosis, area);
}

void code_release(struct code *code)
{
	excerpt_release(&code->excerpt);
	pager_release(&code->pager);
}
