/* What lines that are no events tell the scan: where a message ends, and where each rank stood. */
#include <limits.h>

#include "scan/parser.h"

static struct regex *scanned_mark(struct parser *parser, enum mark mark)
{
	struct regex *match =
		matcher_may_be(parser->matcher, mark)
			? matcher_mark_on_line(parser->matcher, mark, parser->line.text)
			: NULL;

	parser->line_mattered |= match != NULL;
	return match;
}

static int64_t number_named(const struct regex *match, const char *name)
{
	struct span digits = regex_named(match, name);

	return digits.len ? span_number(digits, -1) : -1;
}

/* A launcher's banner or a prompt is never a part of the message above it. */
static void end_messages(struct parser *parser)
{
	for (struct stream *stream = parser->streams.oldest; stream; stream = stream->newer)
		if (draft_is_in_message(&stream->draft) || stream == parser->stream)
			draft_close(parser, stream);
}

static void note_collective(struct parser *parser, const struct regex *match)
{
	struct trace *trace = parser->trace;
	struct span operation = regex_named(match, "operation");
	/* The rank in the message counts within a process group; the prefix is global. */
	int64_t rank = parser->line.writer.rank != NO_RANK ? parser->line.writer.rank
	                                                   : number_named(match, "rank");
	struct collective_group seen = {
		.timed_out = operation.len,
		.sequence = number_named(match, operation.len ? "sequence" : "enqueued"),
		.completed = number_named(match, "completed"),
		.at = parser->line.at,
	};

	if (rank < 0 || rank >= INT_MAX)
		return;
	vec_each (group, &trace->collectives) {
		if (group->sequence == seen.sequence && group->completed == seen.completed &&
		    span_equal(operation, span_of(group->operation))) {
			rangeset_add(&group->ranks, (int)rank);
			trace_note_count_update(
				trace, (struct count_update){
					       .group = (size_t)(group - trace->collectives.items),
					       .rank = (int)rank,
					       .begin = seen.at,
					       .end_line = seen.at.line});
			return;
		}
	}
	if (trace->collectives.len == TRACE_MOST_COLLECTIVES)
		return;
	seen.operation = operation.len ? arena_span(&trace->arena, operation) : NULL;
	rangeset_add(&seen.ranks, (int)rank);
	vec_push(&trace->collectives, seen);
}

void marks_note_any_line(struct parser *parser)
{
	struct regex *match;

	if (scanned_mark(parser, MARK_RUN))
		end_messages(parser);
	if ((match = scanned_mark(parser, MARK_COLLECTIVE)))
		note_collective(parser, match);
	if ((match = scanned_mark(parser, MARK_WORLD)) && number_named(match, "size") < INT_MAX)
		parser->trace->world_size =
			MAX(parser->trace->world_size, (int)number_named(match, "size"));
}

bool marks_show_work(struct parser *parser)
{
	static const enum mark kinds[] = {MARK_PROGRESS, MARK_DONE,   MARK_SERVING, MARK_PROMPT,
	                                  MARK_SUCCESS,  MARK_SAVING, MARK_SAVED};

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		if (matcher_mark_on_line(parser->matcher, kinds[i], parser->line.text))
			return true;
	return false;
}

void marks_note_ordinary_line(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;

	if (is_ruler(text))
		return;
	parser_remember(parser, 0);
	parser->file->ordinary++;
	if (!draft->layout)
		return;
	if (matcher_mark_on_line(parser->matcher, MARK_PROMPT, text))
		end_messages(parser);
	else if (draft_is_in_message(draft) && draft->strays == 1 &&
	         matcher_mark_on_line(parser->matcher, MARK_RECOVERY, text) &&
	         !marks_show_work(parser))
		draft->event.flags |= EVENT_RECOVERY;
}
