/* Python writes an exception's module, name, colon and message one by one, so processes that share
 * a stream and fail together give "RuntimeErrorRuntimeError: : out of memoryout of memory". */
#include "scan/parser.h"

/* The last copy of a text that is printed several times over. */
static struct span last_copy(struct span text)
{
	enum { SHORTEST = 4, MOST_COPIES = 8 };

	for (size_t copies = MOST_COPIES; copies > 1; copies--) {
		size_t len = text.len / copies;

		if (len >= SHORTEST && text.len % copies == 0 &&
		    span_equal(span_skip(text, len), span_head(text, text.len - len)))
			return span_skip(text, text.len - len);
	}
	return text;
}

static struct span without_colons(struct span text)
{
	do
		text = span_trim(text);
	while (span_eat(&text, ":"));
	return text;
}

/* Another process's source line has landed where the message should be. */
static bool is_source_code(const struct draft *draft, struct span text)
{
	vec_each (frame, &draft->event.frames)
		if (frame->source && span_starts(text, frame->source))
			return true;
	return span_starts(text, "raise ") || span_starts(text, "return ") ||
	       span_starts(text, "File \"");
}

/* The module is often torn off, but an earlier printing may have kept it. */
static void note_type(struct parser *parser, struct span name)
{
	const struct event *previous = parser->stream->previous;
	const char *bare = arena_span(&parser->stream->arena, name);
	struct span whole;

	if (previous && span_ends(span_of(previous->type), bare))
		parser->draft->event.type = previous->type;
	else if (exception_line(parser->line.text, &whole) && span_ends(whole, bare))
		parser->draft->event.type = arena_span(&parser->stream->arena, whole);
	else
		parser->draft->event.type = bare;
}

bool interleaved_read_exception(struct parser *parser)
{
	/* Not in source code, where a name is raised, caught or called. */
	static struct fixed_regex name = {
		.pattern = "(?:raise|except) [\\w.]+(*SKIP)(*FAIL)|"
			   "((?:[A-Z][A-Za-z]*?){0,1}?(?:Error|Exception))\\1*+(?![(),a-z])"};
	static struct fixed_regex wordless = {
		.pattern = "^(?:Assertion|NotImplemented|Memory|Timeout|EOF)Error$"};
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	struct regex *match = fixed_match(&name, text);
	bool named = match != NULL;

	if (named) {
		text = span_between(span_end(regex_group(match, 0)), span_end(text));
		note_type(parser, regex_group(match, 1));
	}
	if (named && fixed_match(&wordless, parser->line.text))
		return false;
	const char *colon = draft->event.type ? span_find(text, ": ") : NULL;
	if (!colon)
		return named;
	text = span_between(colon, span_end(text));
	if (span_starts(text, ":  "))
		return true;
	text = without_colons(text);
	if ((match = fixed_match(&name, text)) && regex_group(match, 0).at == text.at)
		text = without_colons(span_skip(text, regex_group(match, 0).len));
	if (text.len && !is_source_code(draft, text))
		draft_add_exception(parser, span_of(draft->event.type), last_copy(text));
	return true;
}
