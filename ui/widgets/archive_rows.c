#include "ui/widgets/archive_rows.h"

#include "ui/widgets/verdict.h"
#include "ui/widgets/words.h"

enum { CATEGORY_WIDTH = 16, WIDE = 110, NARROW = 70 };

static void add_cell(struct row *row, enum style style, const char *text, int width)
{
	struct row cell = row_of(style, text);

	row_append_column(row, &cell, width);
	row_add(row, STYLE_PLAIN, " ");
}

static int host_width(int width)
{
	return MIN(MAX(width / 8, 9), 24);
}

static struct row incident_cells(const char *const texts[4], bool title, int width)
{
	struct row row = {0};

	/* The time of day is the first thing to go. */
	add_cell(&row, STYLE_MUTED,
	         arena_printf(frame_arena(), "%.*s", width >= WIDE ? 16 : 10, texts[0]),
	         width >= WIDE ? 17 : 10);
	add_cell(&row, title ? STYLE_MUTED : STYLE_ACCENT, texts[1], host_width(width));
	if (width >= NARROW)
		add_cell(&row, title ? STYLE_MUTED : STYLE_BAD, texts[2], CATEGORY_WIDTH);
	row_add(&row, title ? STYLE_MUTED : STYLE_PLAIN, texts[3]);
	return row;
}

struct row heading_columns(int width)
{
	struct row row = incident_cells((const char *[]){"DATE", "HOST", "CATEGORY", "SUMMARY"},
	                                true, width);
	struct row state = row_of(STYLE_MUTED, "STATE");

	row_justify(&row, &state, width);
	return row;
}

struct row heading_row(const struct heading *heading, int width)
{
	struct row row =
		incident_cells((const char *[]){date_text(heading->happened_at), heading->host,
	                                        heading->category, heading->summary},
	                       false, width);
	struct row state = {0};

	if (heading->example)
		row_add(&state, STYLE_MUTED, "example");
	else
		row_add_state(&state, heading->state);
	row_justify(&row, &state, width);
	return row;
}

struct row group_columns(enum grouping grouping, int width)
{
	struct row row = row_of(STYLE_MUTED, "TIMES  OPEN  LAST        ");

	if (grouping != BY_FINGERPRINT)
		add_cell(&row, STYLE_MUTED, grouping == BY_HOST ? "HOST" : "GPU", width / 3);
	row_add(&row, STYLE_MUTED, grouping == BY_FINGERPRINT ? "CRASH" : "LATEST");
	return row;
}

struct row group_row(const struct group *group, enum grouping grouping, int width)
{
	struct row row = {0};

	row_addf(&row, group->count > 2 ? STYLE_ALARM : STYLE_PLAIN, "%5zu", group->count);
	row_addf(&row, group->open ? STYLE_CAUTION : STYLE_MUTED, "%6zu", group->open);
	row_addf(&row, STYLE_MUTED, "  %.10s  ", date_text(group->last_at));
	if (grouping != BY_FINGERPRINT)
		add_cell(&row, STYLE_ACCENT, group->key, width / 3);
	row_add(&row, STYLE_PLAIN, group->summary);
	return row;
}

void heading_add_details(struct page *page, const struct heading *heading,
                         const struct record *record)
{
	struct row facts = row_of(STYLE_CODE, heading->id.text);

	page_prose(page, 0, STYLE_STRONG, heading->summary);
	row_add_clause(&facts, STYLE_MUTED, date_text(heading->happened_at));
	if (heading->host && !span_has(span_of(heading->gpu), heading->host))
		row_add_clause(&facts, STYLE_MUTED, heading->host);
	if (heading->gpu)
		row_add_clause(&facts, STYLE_MUTED, heading->gpu);
	page_wrap(page, (struct row){0}, facts);
	page_bullet(page, row_of(STYLE_GOOD, "Fixed by "), heading->fix);
	if (record)
		verdict_add_notes(page, record);
}
