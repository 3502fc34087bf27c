/* A line that reports something by itself: one that an entry looks for, an exception without its
 * traceback, or a complaint that no entry knows. */
#include "scan/parser.h"

/* Marks the stream that holds a line printed in the middle of another's traceback. */
#define ASIDE UINT64_C(0x5555555555555554)

static bool entry_fits(const struct parser *parser, const struct kb_entry *entry)
{
	vec_each (condition, &entry->when)
		if (condition->negated
		            ? condition->subject == KB_ON_MESSAGE &&
		                      kb_pattern_match(&condition->pattern, parser->line.text)
		            : condition->subject == KB_ON_FRAME && entry->traits & KB_HARMLESS)
			return false;
	return true;
}

static unsigned traits_on_line(struct parser *parser)
{
	unsigned traits = 0;

	vec_each (match, parser_scanned_entries(parser))
		if (entry_fits(parser, match->entry))
			traits |= match->entry->traits;
	return traits;
}

static bool is_played_down(struct parser *parser)
{
	char level = parser->line.writer.level;

	return (level && level != 'E' && level != 'F') ||
	       matcher_mark_on_line(parser->matcher, MARK_WARNING, parser->line.text);
}

static void open_line_event(struct parser *parser, unsigned flags, struct span type)
{
	struct stream *stream = parser->stream;
	const struct event *previous = stream->previous;

	if (stream->draft.layout && !draft_is_in_message(&stream->draft)) {
		parser->stream =
			streams_use(&parser->streams, stream->key ^ ASIDE, parser->line.at.line);
		parser->draft = &parser->stream->draft;
	}
	draft_open(parser, &message_layout, flags);
	if (!type.len) {
		draft_add_message(parser, parser->line.text);
		return;
	}
	/* An exception that was never raised has no traceback, but still a place in the chain. */
	if (stream->link && previous && parser->stream == stream) {
		parser->draft->event.link = stream->link;
		parser->draft->event.linked = previous;
		stream->link = LINK_NONE;
	}
	draft_add_exception(parser, type, parser->line.text);
}

bool line_event_open(struct parser *parser)
{
	struct span text = parser->line.text;
	char level = parser->line.writer.level;
	unsigned traits = traits_on_line(parser);
	struct span type;
	enum likeness likeness = exception_line(text, &type);
	bool exception =
		(likeness == LIKE_AN_ERROR &&
	         (type.len < text.len || span_has(type, "Interrupt"))) ||
		(likeness == LIKE_A_CLASS && span_has(type, ".") && span_has(type, "Traceback"));
	bool complaint = !traits && !exception &&
	                 (level == 'E' || level == 'F' ||
	                  matcher_mark_on_line(parser->matcher, MARK_FATAL, text) ||
	                  matcher_mark_on_line(parser->matcher, MARK_COMPLAINT, text) ||
	                  matcher_knows_gpu_failure(parser->matcher, text));

	if (!(traits || exception || complaint) ||
	    matcher_mark_on_line(parser->matcher, MARK_IGNORE, text))
		return false;
	/* Some servers log all of stderr as errors, progress included. */
	if (complaint && (is_ruler(text) || marks_show_work(parser)))
		return false;
	unsigned flags = complaint ? EVENT_WEAK : 0;
	if (matcher_mark_on_line(parser->matcher, MARK_FINAL, parser->line.whole))
		flags = EVENT_FINAL;
	else if (matcher_mark_on_line(parser->matcher, MARK_FATAL, parser->line.whole))
		flags |= EVENT_SAYS_FATAL;
	if (is_played_down(parser))
		flags |= EVENT_WEAK | EVENT_PLAYED_DOWN;
	if (!(traits & (KB_HARMLESS | KB_KERNEL | KB_VICTIM)) &&
	    matcher_mark_on_line(parser->matcher, MARK_RECOVERY, text))
		flags |= EVENT_RECOVERY;
	parser_remember(parser, traits);
	open_line_event(parser, flags, exception ? type : span_head(text, 0));
	return true;
}
