#include "base/wrap.h"

#include <utf8proc.h>

#include "base/text.h"

static size_t columns_of_next(struct span *text)
{
	return (size_t)utf8proc_charwidth((utf8proc_int32_t)text_next_character(text));
}

size_t wrap_measure(struct span text)
{
	size_t columns = 0;

	while (text.len)
		columns += columns_of_next(&text);
	return columns;
}

/* A line may end after any wide character, since those scripts have no spaces. */
static struct span take_word(struct span *text)
{
	const char *start = text->at;

	while (text->len && *text->at != ' ' && *text->at != '\n')
		if (columns_of_next(text) > 1)
			break;
	return span_between(start, text->at);
}

void wrap_add(struct buf *out, const char *lead, size_t indent, size_t width, struct span text)
{
	size_t column = wrap_measure(span_of(lead));
	bool line_has_text = false;

	buf_adds(out, lead);
	while (text.len) {
		size_t gap = 0;

		if (span_eat(&text, "\n")) {
			buf_addc(out, '\n');
			column = 0;
			line_has_text = false;
			continue;
		}
		while (span_eat(&text, " "))
			gap++;
		struct span word = take_word(&text);
		size_t size = wrap_measure(word);
		if (!word.len)
			continue;
		if (line_has_text && column + gap + size > width) {
			buf_addc(out, '\n');
			column = gap = 0;
		}
		gap += column ? 0 : indent;
		for (size_t i = 0; i < gap; i++)
			buf_addc(out, ' ');
		buf_add_span(out, word);
		column += gap + size;
		line_has_text = true;
	}
	buf_addc(out, '\n');
}
