/* Paddle's reports: a C++ stack, a definition stack and a summary, after an exception whose own
 * message is empty, or with no exception at all when a signal ends the process. */
#include "scan/layouts/cxx.h"
#include "scan/parser.h"

static bool awaits_summary(const struct draft *draft)
{
	return draft_is_in_message(draft) && !(draft->event.flags & EVENT_SUMMARY) &&
	       (draft->open_ended || draft->event.definition.len) && !draft->text_ended;
}

static bool open_stack(struct parser *parser)
{
	struct draft *draft = parser->draft;
	bool follows = span_has(parser->line.text, "all stacks") ||
	               span_has(parser->line.text, "all Stacks") ||
	               span_has(parser->line.text, "allstacks");

	if (!awaits_summary(draft) && !(follows && draft_is_in_message(draft)))
		draft_open(parser, &paddle_layout, EVENT_STACK | EVENT_PARTIAL);
	draft->layout = &paddle_layout;
	draft->open_ended = true;
	draft->text_ended = draft->skipping = false;
	draft->innermost_first = !span_has(parser->line.text, "most recent call last");
	return true;
}

static bool open_summary(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct event *event = &draft->event;

	if (draft->layout == &python_layout && !event->definition.len) {
		/* Frames with no header and no exception are the end of a definition stack. */
		struct frames frames = event->frames;

		event->frames = event->definition;
		event->definition = frames;
		definition_put_in_order(draft);
	} else if (draft->layout != &paddle_layout && draft->layout != &definition_layout &&
	           !awaits_summary(draft)) {
		draft_open(parser, &paddle_layout, EVENT_STACK | EVENT_PARTIAL);
	}
	event->flags |= EVENT_SUMMARY | EVENT_STACK;
	draft->layout = &paddle_layout;
	draft->open_ended = draft->skipping = true;
	draft->text_ended = false;
	return true;
}

static bool open_paddle(struct parser *parser)
{
	struct span text = parser->line.text;

	if (span_starts(text, "C++ Traceback (most") || span_starts(text, "C++ Call") ||
	    span_starts(text, "PaddlePaddle Call Stacks"))
		return open_stack(parser);
	return span_starts(text, "Error Message Summary") && open_summary(parser);
}

static bool read_numbered_frame(struct parser *parser)
{
	static struct fixed_regex numbered = {
		.pattern = "^\\d{1,3} +(?:0x[\\da-f]+p? *)?(.*?)(?: \\+ \\d+)?$"};
	struct regex *match = fixed_match(&numbered, parser->line.text);
	struct frames *native = &parser->draft->native;
	char name[CXX_NAME_SIZE];

	if (!match || (!span_has(parser->line.text, "::") && !native->len))
		return false;
	size_t before = native->len;
	draft_add_frame(parser, native, span_of(""), 0, cxx_shorten(regex_group(match, 1), name));
	if (native->len > before && !parser->draft->innermost_first)
		frames_move_last_to_front(native);
	return true;
}

static bool read_paddle(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	struct span type;

	if (is_ruler(text) || span_starts(text, "No stack trace in paddle") ||
	    span_starts(text, "Windows not support stack"))
		return true;
	/* Only another heading can follow the stack. */
	if (!draft->skipping)
		return read_numbered_frame(parser);
	draft->layout = &message_layout;
	if (!draft->event.lines.len && exception_line(text, &type) >= LIKE_A_CLASS)
		draft_add_exception(parser, type, text);
	else
		draft_add_message(parser, text);
	return true;
}

const struct layout paddle_layout = {.open = open_paddle, .read = read_paddle, .patience = 20};
