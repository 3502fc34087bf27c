/* pytest's failure reports: listings, "E" lines, and each frame's place after or before them. */
#include "scan/parser.h"

static bool open_pytest(struct parser *parser)
{
	static struct fixed_regex title = {.pattern = "^_{3,} (?:ERROR |\\S*[Tt]est).* _{3,}$"};
	struct stream *stream = parser->stream;
	bool chained = stream->link && stream->previous && stream->previous->flags & EVENT_TEST;

	if (!chained &&
	    (!span_starts(parser->line.text, "___") || !fixed_match(&title, parser->line.text)))
		return false;
	if (!chained) {
		draft_close(parser, stream);
		stream->link = LINK_NONE;
	}
	python_open_traceback(parser, &pytest_layout, EVENT_FINAL | EVENT_TEST);
	parser->draft->event.flags &= ~(unsigned)(EVENT_LOGGED | EVENT_RECOVERY);
	return !chained || pytest_layout.read(parser);
}

static void read_error(struct parser *parser, struct span text)
{
	struct draft *draft = parser->draft;
	struct span type;

	if (!text.len)
		return;
	if (draft->event.lines.len)
		draft_add_message(parser, text);
	else if (exception_line(text, &type))
		draft_add_exception(parser, type, text);
	else if (span_starts(text, "assert "))
		draft_add_exception(parser, span_of("AssertionError"), text);
	draft->layout = &pytest_layout;
}

static bool read_place(struct parser *parser)
{
	static struct fixed_regex place = {
		.pattern = "^(\\S+\\.py|<[^>]+>):(\\d+):(?: in (\\S+)| \\w+)?$"};
	struct draft *draft = parser->draft;
	struct regex *match = fixed_match(&place, parser->line.text);

	if (!match)
		return false;
	struct span function = regex_group(match, 3);
	draft_add_frame(parser, &draft->event.frames, regex_group(match, 1),
	                span_number(regex_group(match, 2), 0),
	                function.len ? function : span_of(draft->function));
	draft->function = NULL;
	/* The short form gives the source after the place, the long one before it. */
	if (!function.len)
		draft_add_source(parser, &draft->event.frames, buf_span(&draft->held));
	buf_clear(&draft->held);
	return true;
}

/* The long form names a frame's function only in its listing. */
static void note_function(struct parser *parser, struct span text)
{
	span_eat(&text, "async ");
	const char *end = span_eat(&text, "def ") ? span_find(span_head(text, 200), "(") : NULL;

	if (end && !parser->draft->function)
		parser->draft->function =
			arena_span(&parser->stream->arena, span_between(text.at, end));
}

static bool read_pytest(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	struct span before = span_trim(span_between(parser->line.whole.at, text.at));

	if (span_starts(text, "____") || span_starts(text, "During handling") ||
	    span_starts(text, "The above exception"))
		return false;
	if (span_starts(text, "=====") || span_starts(text, "-----") ||
	    span_has(text, "raceback (most")) {
		draft_close(parser, parser->stream);
		return false;
	}
	if (span_eat(&text, "E  ") || span_is(text, "E")) {
		read_error(parser, span_is(text, "E") ? span_head(text, 0) : span_trim(text));
	} else if (read_place(parser)) {
		return true;
	} else if (draft->event.frames.len && !draft->source_lines) {
		draft_add_source(parser, &draft->event.frames, text);
	} else if (span_ends(before, ">")) {
		buf_clear(&draft->held);
		buf_add_span(&draft->held, text);
	} else {
		note_function(parser, text);
	}
	return true;
}

const struct layout pytest_layout = {.open = open_pytest, .read = read_pytest, .reads_first = true};
