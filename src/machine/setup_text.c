#include "machine/setup_text.h"

#include "base/literal_set.h"
#include "log/clean/clean.h"
#include "machine/listings.h"

enum { LONGEST_LINE = 8192 };

struct setup_reader {
	struct kb_table rows;
	struct buf image;
	struct literal_set literals; /* tagged with their rows' numbers */
	struct tags found;
	struct buf clean;
};

struct setup_reader *setup_reader_new(struct kb *kb)
{
	struct setup_reader *reader = xcalloc(1, sizeof(*reader));
	struct literal_draft draft = {0};

	reader->rows = kb_table(kb, "facts");
	for (uint32_t i = 0; i < reader->rows.len; i++)
		if (span_is(span_of(kb_cell(&reader->rows.items[i], "in")), "line"))
			vec_each (literal, &reader->rows.items[i].pattern.literals)
				literal_draft_add(&draft, span_of(*literal), i);
	literal_draft_choose_grams(&draft);
	literal_draft_finish(&draft, &reader->image);
	reader->literals = literal_set_at(reader->image.data);
	return reader;
}

void setup_reader_free(struct setup_reader *reader)
{
	buf_release(&reader->image);
	buf_release(&reader->clean);
	vec_release(&reader->found);
	free(reader);
}

static void read_banner(struct setup_reader *reader, struct setup *setup, struct span line,
                        struct origin origin)
{
	reader->found.len = 0;
	literal_set_find(&reader->literals, line, &reader->found);
	vec_each (number, &reader->found)
		setup_add_match(setup, &reader->rows.items[*number], line, origin);
}

void setup_reader_read(struct setup_reader *reader, struct setup *setup, struct span text,
                       struct origin start, uint64_t failure)
{
	struct setup read = {0};
	enum listing open = LISTING_NONE;

	if (listing_read_wandb(setup, text, start.file))
		return;
	for (struct origin origin = start; text.len; origin.at.line++) {
		const char *end = memchr(text.at, '\n', text.len);
		struct span raw = span_between(text.at, end ? end : span_end(text));

		line_clean(span_head(raw, LONGEST_LINE), &reader->clean);
		struct span line = span_trim(buf_span(&reader->clean));
		read.latest_stands = origin.at.offset < failure;
		read.job_is_over = failure && !read.latest_stands;
		if (!listing_read_line(&open, &read, line, origin))
			read_banner(reader, &read, line, origin);
		text = span_skip(text, raw.len + 1);
		origin.at.offset += raw.len + 1;
	}
	setup_merge(setup, &read);
	setup_release(&read);
}
