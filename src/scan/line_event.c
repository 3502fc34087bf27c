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
	static struct fixed_regex warning = {
		.pattern = "^(?:\\S+:\\d+: \\w*Warning|\\W*(?:WARNING|[Ww]arning))\\b"};
	char level = parser->line.writer.level;

	return (level && level != 'E' && level != 'F') || fixed_match(&warning, parser->line.text);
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
	                  matcher_mark(parser->matcher, MARK_COMPLAINT, text) ||
	                  matcher_knows_gpu_failure(parser->matcher, text));

	if (!(traits || exception || complaint) || matcher_mark(parser->matcher, MARK_IGNORE, text))
		return false;
	/* Some servers log all of stderr as errors, progress included. */
	if (complaint && (is_ruler(text) || marks_show_work(parser)))
		return false;
	/* Without its prefix, a failed check of glog is still fatal. */
	unsigned flags = level == 'F' || span_starts(text, "Check failed: ") ? EVENT_FINAL
	                 : complaint                                         ? EVENT_WEAK
	                                                                     : 0;
	if (is_played_down(parser))
		flags |= EVENT_WEAK | EVENT_PLAYED_DOWN;
	if (!(traits & (KB_HARMLESS | KB_CLUE | KB_KERNEL | KB_VICTIM)) &&
	    matcher_mark(parser->matcher, MARK_RECOVERY, text))
		flags |= EVENT_RECOVERY;
	parser_remember(parser, traits);
	if (traits & KB_WRAPPER && parser->about.pid != parser->line.writer.pid) {
		parser->file->ended = true;
		parser->file->progress_at_end = parser->file->tally.progress;
	}
	/* A warning may share its line with the work, as a loss of NaN does. */
	if (traits & (KB_HARMLESS | KB_CLUE) && !exception)
		marks_count_line(parser);
	open_line_event(parser, flags, exception ? type : span_head(text, 0));
	return true;
}

void line_event_note_failure_word(struct parser *parser)
{
	struct span text = parser->line.text;

	if (!parser->in_last_lines || parser->file->failed_in_run || parser->file->succeeded ||
	    parser->draft->layout || !matcher_mark(parser->matcher, MARK_FAILURE_WORD, text) ||
	    is_played_down(parser) || python_introduction(text) ||
	    matcher_mark(parser->matcher, MARK_IGNORE, text) ||
	    matcher_mark(parser->matcher, MARK_RECOVERY, text) || marks_show_work(parser))
		return;
	open_line_event(parser, EVENT_WEAK | EVENT_FAILURE_WORD, span_head(text, 0));
	draft_close(parser, parser->stream);
}
