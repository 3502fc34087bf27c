/* What VS Code's debugger shows: the type, the message, and then the frames, deepest first. */
#include "scan/parser.h"

static bool open_debugger(struct parser *parser)
{
	struct span text = parser->line.text;
	struct span type;

	if (!span_eat(&text, "Exception has occurred: "))
		return false;
	const char *note = span_find(text, " ");
	if (!exception_line(note ? span_between(text.at, note) : text, &type))
		return false;
	draft_open(parser, &debugger_layout, EVENT_STACK | EVENT_FINAL | EVENT_EXCEPTION);
	parser->draft->event.type = arena_span(&parser->stream->arena, type);
	return true;
}

static bool read_debugger(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct frames *frames = &draft->event.frames;
	struct span text = parser->line.text;
	struct python_frame frame;

	if (python_frame_line(text, &frame)) {
		draft_add_frame(parser, frames, frame.file, frame.line, frame.function);
		draft->deepest_first = true;
	} else if (!frames->len && !draft->strays && !span_has(text, "raceback (most")) {
		draft_add_message(parser, text);
	} else if (frames->len && (!draft->source_lines || is_ruler(text))) {
		draft_add_source(parser, frames, text);
	} else {
		return false;
	}
	return true;
}

const struct layout debugger_layout = {
	.open = open_debugger, .read = read_debugger, .reads_first = true};
