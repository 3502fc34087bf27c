/* What layouts ask about the present line and those just before it. */
#include "scan/parser.h"

enum { RECENT_REACH = 40 };

bool is_ruler(struct span text)
{
	size_t len = 0;

	while (len < text.len && text.at[len] && strchr("-=*_\"`~^#", text.at[len]))
		len++;
	return len == text.len;
}

void parser_remember(struct parser *parser, unsigned traits)
{
	struct recent_line *recent = &parser->recent[parser->recent_count++ % RECENT_LINES];
	struct span text = span_head(parser->line.text, sizeof(recent->text) - 1);

	memcpy(recent->text, text.at, text.len);
	recent->text[text.len] = '\0';
	recent->writer = parser->line.writer;
	recent->at = parser->line.at;
	recent->traits = traits;
}

const struct recent_line *parser_recent_line(const struct parser *parser, int skip)
{
	const struct line *line = &parser->line;

	for (size_t back = 1; back <= MIN(parser->recent_count, (size_t)RECENT_LINES); back++) {
		const struct recent_line *recent =
			&parser->recent[(parser->recent_count - back) % RECENT_LINES];
		bool same = recent->writer.stream == line->writer.stream ||
		            (back == 1 && recent->writer.stamped > line->writer.stamped);

		if (recent->at.line + RECENT_REACH < line->at.line)
			break;
		if (same && skip-- == 0)
			return recent;
	}
	return NULL;
}

const struct matches *parser_scanned_entries(struct parser *parser)
{
	if (!parser->found_known) {
		parser->about = parser->line.writer;
		matcher_find_entries(parser->matcher, parser->line.text, REACH_SCANNED,
		                     &parser->found, &parser->about);
		parser->found_known = true;
	}
	return &parser->found;
}
