/* Keeps count of how the job was doing: its runs, progress, checkpoints and collectives. */
#include <limits.h>

#include "base/text.h"
#include "scan/parser.h"

enum { PROGRESS_THAT_SETTLES = 3, MOST_RANKS_COUNTED = 65536, LONGEST_LANDMARK = 300 };
enum { LINES_OF_A_SHUTDOWN = 10 };

static struct regex *scanned_mark(struct parser *parser, enum mark mark)
{
	struct regex *match = matcher_may_be(parser->matcher, mark)
	                              ? matcher_mark(parser->matcher, mark, parser->line.text)
	                              : NULL;

	parser->line_mattered |= match != NULL;
	return match;
}

static int64_t number_named(const struct regex *match, const char *name)
{
	struct span digits = regex_named(match, name);

	return digits.len ? span_number(digits, -1) : -1;
}

static void start_run(struct parser *parser)
{
	struct traced_file *file = parser->file;

	for (struct stream *stream = parser->streams.oldest; stream; stream = stream->newer)
		if (draft_is_in_message(&stream->draft) || stream == parser->stream)
			draft_close(parser, stream);
	if (file->failed_in_run)
		vec_push(&file->run_ends, file->tally);
	file->failed_in_run = file->succeeded = file->ended = false;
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

static void note_checkpoint(struct parser *parser, struct buf *text, struct place *at)
{
	buf_clear(text);
	buf_add_span(text, text_clip(parser->line.text, LONGEST_LANDMARK));
	*at = parser->line.at;
}

void marks_note_any_line(struct parser *parser)
{
	struct regex *match;

	if (scanned_mark(parser, MARK_RUN))
		start_run(parser);
	if ((match = scanned_mark(parser, MARK_COLLECTIVE)))
		note_collective(parser, match);
	if ((match = scanned_mark(parser, MARK_WORLD)) && number_named(match, "size") < INT_MAX)
		parser->trace->world_size =
			MAX(parser->trace->world_size, (int)number_named(match, "size"));
}

bool marks_show_work(struct parser *parser)
{
	static const enum mark kinds[] = {MARK_PROGRESS, MARK_DONE, MARK_SERVING, MARK_PROMPT};

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		if (matcher_mark(parser->matcher, kinds[i], parser->line.text))
			return true;
	return scanned_mark(parser, MARK_SUCCESS) || scanned_mark(parser, MARK_SAVING) ||
	       scanned_mark(parser, MARK_SAVED);
}

static void count_for_rank(struct trace *trace, int rank)
{
	uint64_t *count = map_get(&trace->progress_by_rank, (uint64_t)rank);

	if (!count && trace->progress_by_rank.len < MOST_RANKS_COUNTED) {
		count = arena_alloc(&trace->arena, 1, sizeof(*count));
		map_put(&trace->progress_by_rank, (uint64_t)rank, count);
	}
	if (count)
		++*count;
}

/* A bar is redrawn after a crash, so it counts only when it has moved since, or is another that ran
 * to its end. */
static void note_progress(struct parser *parser, int64_t step, int64_t steps)
{
	struct traced_file *file = parser->file;
	int rank = parser->line.writer.rank != NO_RANK ? parser->line.writer.rank : file->rank;
	bool moved =
		step < 0 ||
		(file->bar_step >= 0 &&
	         (step > file->bar_step || (step == steps && file->bar_step == file->bar_steps)));

	if (step >= 0) {
		file->bar_step = step;
		file->bar_steps = steps;
	}
	if (!moved)
		return;
	file->tally.progress++;
	file->succeeded = false;
	if (rank != NO_RANK) {
		file->tally.ranked_progress++;
		count_for_rank(parser->trace, rank);
	}
	if (file->ended && file->tally.progress >= file->progress_at_end + PROGRESS_THAT_SETTLES) {
		start_run(parser);
		file->guessed_runs |=
			file->run_ends.len < 64 ? UINT64_C(1) << file->run_ends.len : 0;
	}
	/* The save must have worked, or the work would not go on. */
	if (parser->saving.len && step < 0) {
		buf_clear(&parser->saved);
		buf_add_span(&parser->saved, buf_span(&parser->saving));
		parser->saved_at = parser->saving_at;
		buf_clear(&parser->saving);
	}
	if (++parser->vigil_progress >= PROGRESS_THAT_SETTLES)
		parser->vigil = 0;
}

static bool note_checkpoints(struct parser *parser)
{
	enum { LINES_TO_SEE_IT_END = 50 };

	if (scanned_mark(parser, MARK_SAVED)) {
		note_checkpoint(parser, &parser->saved, &parser->saved_at);
		buf_clear(&parser->saving);
	} else if (scanned_mark(parser, MARK_SAVING)) {
		note_checkpoint(parser, &parser->saving, &parser->saving_at);
		parser->vigil = MAX(parser->vigil, LINES_TO_SEE_IT_END);
		parser->vigil_progress = 0;
	} else {
		return false;
	}
	return true;
}

void marks_count_line(struct parser *parser)
{
	struct traced_file *file = parser->file;
	struct span text = parser->line.text;
	struct regex *match;

	parser->vigil -= parser->vigil > 0;
	file->tally.ordinary++;
	if (file->tally.ordinary > file->succeeded_until)
		file->succeeded = false;
	if (scanned_mark(parser, MARK_SUCCESS)) {
		file->tally.successes++;
		file->succeeded_until = UINT64_MAX;
		file->succeeded = true;
	} else if (note_checkpoints(parser)) {
		return;
	} else if ((match = matcher_mark(parser->matcher, MARK_PROGRESS, text))) {
		note_progress(parser, number_named(match, "step"), number_named(match, "steps"));
	} else if (matcher_mark(parser->matcher, MARK_PROMPT, text)) {
		start_run(parser);
	} else if (matcher_mark(parser->matcher, MARK_DONE, text)) {
		file->tally.dones++;
		file->succeeded_until = MAX(file->succeeded ? file->succeeded_until : 0,
		                            file->tally.ordinary + LINES_OF_A_SHUTDOWN);
		file->succeeded = true;
	} else if (matcher_mark(parser->matcher, MARK_SERVING, text)) {
		file->tally.servings++;
	} else if (draft_is_in_message(parser->draft) && parser->draft->strays == 1 &&
	           matcher_mark(parser->matcher, MARK_RECOVERY, text)) {
		parser->draft->event.flags |= EVENT_RECOVERY;
	}
}

void marks_note_ordinary_line(struct parser *parser)
{
	if (is_ruler(parser->line.text))
		return;
	parser_remember(parser, 0);
	marks_count_line(parser);
}
