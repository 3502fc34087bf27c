#include <limits.h>

#include "base/text.h"
#include "scan/parser.h"

enum { LONGEST_NAME = 512, OUTER_FRAMES_KEPT = 100, MOST_MATCHES = 64 };
/* Well above what a draft can hold at one time. */
enum { MOST_DRAFT_BYTES = 4 << 20 };

void draft_open(struct parser *parser, const struct layout *layout, unsigned flags)
{
	struct draft *draft = parser->draft;
	struct printing *printing = &draft->event.first;
	struct traced_file *file = parser->file;

	draft_close(parser, parser->stream);
	parser->streams.drafts++;
	draft->layout = layout;
	draft->header_indent = parser->line.indent;
	draft->spacing = MIN(parser->stream->blanks, 1);
	draft->event.flags = flags;
	draft->warning_key = flags & EVENT_PLAYED_DOWN ? warning_key(parser) : 0;
	printing->begin = parser->line.at;
	printing->writer = parser->line.writer;
	printing->ordinary = file->ordinary;
	if (printing->writer.rank == NO_RANK)
		printing->writer.rank = file->rank;
	if (printing->writer.local_rank == NO_RANK)
		printing->writer.local_rank = file->local_rank;
	draft_extend(parser);
}

void draft_extend(struct parser *parser)
{
	struct printing *printing = &parser->draft->event.first;

	if (!parser->draft->layout)
		return;
	printing->end = parser->line.at;
	if (parser->stream->arena.bytes > MOST_DRAFT_BYTES)
		stream_compact(parser->stream);
}

static const char *keep(struct parser *parser, struct span text, size_t most)
{
	return text.len ? arena_span(&parser->stream->arena, text_clip(text, most)) : NULL;
}

/* Past the limit the middle goes: the outermost and the deepest frames tell the most. */
void draft_add_frame(struct parser *parser, struct frames *frames, struct span file, int64_t line,
                     struct span function)
{
	if (frames->len == TRACE_MOST_FRAMES) {
		parser->trace->stack_shortened = true;
		frames->len--;
		memmove(frames->items + OUTER_FRAMES_KEPT, frames->items + OUTER_FRAMES_KEPT + 1,
		        (frames->len - OUTER_FRAMES_KEPT) * sizeof(*frames->items));
	}
	vec_push(frames,
	         (struct frame){
			 .file = keep(parser, file, LONGEST_NAME),
			 .function = keep(parser, function, LONGEST_NAME),
			 .line = line > 0 && line < INT_MAX ? (int)line : 0,
			 .origin = frames == &parser->draft->native ? FRAME_NATIVE : FRAME_USER,
			 .at = parser->line.at,
		 });
	parser->draft->source_lines = 0;
	parser->draft->frame_indent = parser->line.indent;
}

void frames_reverse(struct frames *frames)
{
	for (size_t i = 0; i < frames->len / 2; i++) {
		struct frame swapped = frames->items[i];

		frames->items[i] = frames->items[frames->len - 1 - i];
		frames->items[frames->len - 1 - i] = swapped;
	}
}

void draft_add_source(struct parser *parser, struct frames *frames, struct span source)
{
	if (frames->len && !vec_last(frames).source)
		vec_last(frames).source = keep(parser, span_trim(source), LONGEST_NAME / 2);
	parser->draft->source_lines++;
}

static void read_rank_in_text(struct span text, struct writer *writer)
{
	const char *tag = writer->rank == NO_RANK ? span_find(span_head(text, 200), "Rank ") : NULL;
	struct span rest =
		tag ? span_between(tag + strlen("Rank "), span_end(text)) : span_head(text, 0);
	int64_t rank;

	if (span_eat_number(&rest, &rank) && span_starts(rest, "]") && rank < INT_MAX)
		writer->rank = (int)rank;
}

static enum reach reach_for(const struct parser *parser)
{
	enum { LINES_WORTH_A_CATCH_ALL = 6 };
	const struct event *event = &parser->draft->event;

	return event->lines.len >= LINES_WORTH_A_CATCH_ALL || event->flags & EVENT_PLAYED_DOWN ||
	                       span_starts(parser->line.text, "terminate called") ||
	                       span_starts(parser->line.text, "Exception raised from ") ||
	                       matcher_is_settled_by(parser->matcher, &event->matches)
	               ? REACH_LITERALS
	               : REACH_ALL;
}

static bool has_new_match(const struct event *event, const struct matches *alone,
                          const struct matches *joined)
{
	vec_each (match, joined) {
		bool known = false;

		vec_each (old, &event->matches)
			known |= old->entry == match->entry;
		vec_each (old, alone)
			known |= old->entry == match->entry;
		if (!known)
			return true;
	}
	return false;
}

/* A message's first line may have been wrapped. It is joined again where rich is known to wrap,
 * or where an entry matches only across the break. */
static bool rejoin(struct parser *parser, struct span text)
{
	enum { NARROWEST = 25, WIDEST = 260 };
	struct event *event = &parser->draft->event;
	struct message_line *first = event->lines.items;
	size_t width = strlen(first->whole);
	struct writer about = event->first.writer;
	struct matches found = {0};
	bool joined = false;

	if (width < (parser->draft->word_wrapped ? NARROWEST : 2 * NARROWEST) ||
	    width > (parser->draft->word_wrapped ? LONGEST_MESSAGE_LINE / 4 : WIDEST) ||
	    parser->line.indent > parser->draft->header_indent || text.len > WIDEST)
		return false;
	for (int spaces = 1; spaces >= 0 && !joined; spaces--) {
		const char *whole = arena_printf(&parser->stream->arena, "%s%*s%.*s", first->whole,
		                                 spaces, "", (int)text.len, text.at);
		const char *message = whole + (first->text - first->whole);

		matcher_look_at(parser->matcher, span_of(whole));
		matcher_find_entries(parser->matcher, span_of(message), reach_for(parser), &found,
		                     &about);
		joined = has_new_match(event, &parser->found, &found) ||
		         (parser->draft->word_wrapped && whole[width - 1] != '.' &&
		          whole[width - 1] != ':');
		if (!joined)
			continue;
		*first = (struct message_line){message, whole, first->at};
		event->matches.len = 0;
		vec_each (match, &found)
			vec_push(&event->matches, *match);
	}
	matcher_look_at(parser->matcher, parser->line.whole);
	vec_release(&found);
	return joined;
}

void draft_add_message(struct parser *parser, struct span text)
{
	struct event *event = &parser->draft->event;
	struct span before = span_between(parser->line.whole.at, text.at);
	struct writer about = event->first.writer;

	matcher_find_entries(parser->matcher, text, reach_for(parser), &parser->found, &about);
	parser->found_known = false;
	if (event->lines.len == 1 && event->flags & EVENT_EXCEPTION && rejoin(parser, text))
		return;
	/* Compilers print screens of text before the line that matters, so that one always fits. */
	if (event->lines.len >= (parser->found.len ? MOST_MESSAGE_LINES : MOST_MESSAGE_LINES / 2)) {
		parser->trace->message_shortened |= (event->flags & EVENT_EXCEPTION) != 0;
		return;
	}
	if (!event->lines.len || about.rank != NO_RANK)
		read_rank_in_text(text, &about);
	if (!event->lines.len || event->first.writer.rank == NO_RANK)
		event->first.writer = about;
	vec_each (match, &parser->found) {
		match->line = (uint32_t)event->lines.len;
		if (event->matches.len < MOST_MATCHES)
			vec_push(&event->matches, *match);
		parser->draft->open_ended |= (match->entry->traits & (KB_WRAPPER | KB_VAGUE)) &&
		                             event->flags & EVENT_STACK;
	}
	before = span_skip(before, before.len > LONGEST_NAME ? before.len - LONGEST_NAME : 0);
	const char *whole = arena_span(
		&parser->stream->arena,
		span_between(before.at, span_end(text_clip(text, LONGEST_MESSAGE_LINE))));
	if (!event->lines.len)
		parser->draft->message_writer = parser->line.writer;
	vec_push(&event->lines, (struct message_line){whole + before.len, whole, parser->line.at});
	parser->draft->open_ended |= draft_announces(parser->draft);
}

void draft_add_exception(struct parser *parser, struct span type, struct span text)
{
	struct draft *draft = parser->draft;

	draft->event.type = keep(parser, type, LONGEST_NAME);
	draft->event.flags |= EVENT_EXCEPTION;
	draft->layout = &message_layout;
	draft_add_message(parser, text);
}

bool draft_is_in_message(const struct draft *draft)
{
	return draft->layout && draft->event.lines.len;
}

bool draft_announces(const struct draft *draft)
{
	return draft_is_in_message(draft) && !draft->text_ended &&
	       span_ends(span_of(vec_last(&draft->event.lines).text), ":");
}

static void drop_unmet_matches(struct event *event)
{
	size_t kept = 0;

	vec_each (match, &event->matches) {
		bool met = true;

		vec_each (condition, &match->entry->when)
			if (condition->subject == KB_ON_MESSAGE ||
			    condition->subject == KB_ON_FRAME)
				met = met && event_meets(event, condition);
		if (met)
			event->matches.items[kept++] = *match;
	}
	event->matches.len = kept;
}

static void limit_chain(struct trace *trace, struct event *event)
{
	if (event->linked && event->linked->depth >= TRACE_LONGEST_CHAIN) {
		trace->chain_shortened = true;
		event->linked = event->linked->linked;
	}
	event->depth = event->linked ? event->linked->depth + 1 : 0;
}

void draft_close(struct parser *parser, struct stream *stream)
{
	struct draft *draft = &stream->draft;
	struct event *event = &draft->event;

	if (!draft->layout)
		return;
	if (draft->layout->close)
		draft->layout->close(parser, draft);
	if (draft->deepest_first)
		frames_reverse(&event->frames);
	for (size_t i = draft->native.len; i--;)
		vec_push(&event->frames, draft->native.items[i]);
	event->flags |= draft->interleaved ? EVENT_INTERLEAVED : 0;
	drop_unmet_matches(event);
	limit_chain(parser->trace, event);
	if (event->lines.len || event->frames.len || event->definition.len) {
		struct event *kept = trace_record(parser->trace, event);

		repeated_warning_learn(parser, draft->warning_key, kept);
		if (event->flags & (EVENT_STACK | EVENT_EXCEPTION))
			stream->previous = kept;
	}
	parser->streams.drafts--;
	draft_reset(draft);
	arena_clear(&stream->arena);
}
