#include "scan/trace.h"

#include "base/shape.h"
#include "scan/paths.h"

enum { DAY_MS = 86400000, BYTES_PER_EVENT = 12 << 10 };

void trace_release(struct trace *trace)
{
	vec_each (event, &trace->events) {
		rangeset_release(&(*event)->ranks);
		rangeset_release(&(*event)->local_ranks);
	}
	vec_each (group, &trace->collectives)
		rangeset_release(&group->ranks);
	vec_release(&trace->events);
	vec_release(&trace->files);
	vec_release(&trace->exits);
	vec_release(&trace->journal);
	vec_release(&trace->collectives);
	map_release(&trace->events_by_likeness);
	map_release(&trace->watched);
	stacks_release(&trace->stacks);
	flights_release(&trace->flights);
	rangeset_release(&trace->ranks_seen);
	arena_release(&trace->arena);
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
	return span_hash((struct span){(const char *)&value, sizeof(value)}, hash);
}

/* A line of these kinds is the same event wherever its entry matches, whatever else it says. */
static bool entry_says_all(const struct event *event)
{
	const unsigned kinds =
		KB_KERNEL | KB_HARMLESS | KB_CLUE | KB_VICTIM | KB_WRAPPER | KB_OUTSIDE;

	vec_each (match, &event->matches)
		if (match->entry->traits & kinds && match->entry->specificity > KB_CATCH_ALL)
			return !(event->flags & (EVENT_STACK | EVENT_EXCEPTION));
	return false;
}

enum grain { BY_TEXT, BY_TYPE, BY_ENTRY, GRAINS };

static uint64_t likeness(const struct event *event, enum grain grain)
{
	bool coarse = grain != BY_TEXT;
	uint64_t hash = span_hash(
		span_of(grain == BY_ENTRY ? "" : event->type),
		event->flags & ~(unsigned)(EVENT_LOGGED | EVENT_PARTIAL | EVENT_INTERLEAVED));

	vec_each (match, &event->matches) {
		if (match > event->matches.items && match->entry == match[-1].entry)
			continue;
		hash = mix(hash, (uintptr_t)match->entry);
		/* An Xid of another day or host is other evidence. */
		if (match->entry->traits & KB_OUTSIDE && !coarse)
			hash = span_hash(span_of(event->first.writer.host),
			                 mix(hash, (uint64_t)event->first.writer.time / DAY_MS));
	}
	if (coarse)
		return hash;
	hash = mix(hash, event->linked ? event->linked->likeness + event->link : 0);
	if (event->lines.len && !entry_says_all(event))
		hash = shape_hash_of_start(span_of(event->lines.items[0].text), hash);
	vec_each (frame, &event->frames)
		if (frame->origin != FRAME_NATIVE)
			hash = span_hash(span_of(frame->file), hash + (uint64_t)frame->line);
	return hash;
}

/* MXNet and TVM print their C++ frames in Python's layout. */
static bool is_cxx_source(const char *file)
{
	struct span name = span_of(file);

	return span_ends(name, ".h") || span_ends(name, ".cc") || span_ends(name, ".cpp") ||
	       span_ends(name, ".cu") || span_ends(name, ".cuh");
}

void frames_move_texts(struct frames *frames, struct arena *arena)
{
	vec_each (frame, frames) {
		frame->file = arena_strdup(arena, frame->file);
		frame->function = arena_strdup(arena, frame->function);
		frame->source = arena_strdup(arena, frame->source);
	}
}

void event_move_texts(struct event *event, struct arena *arena)
{
	event->type = arena_strdup(arena, event->type);
	vec_each (line, &event->lines) {
		const char *whole = arena_strdup(arena, line->whole);

		line->text = whole + (line->text - line->whole);
		line->whole = whole;
	}
	frames_move_texts(&event->frames, arena);
	frames_move_texts(&event->definition, arena);
}

static struct frames copy_frames(struct trace *trace, const struct frames *frames)
{
	struct frames copy = {
		arena_copy(&trace->arena, frames->items, frames->len, sizeof(*frames->items)),
		frames->len, 0};

	vec_each (frame, &copy) {
		if (is_cxx_source(frame->file))
			frame->origin = FRAME_NATIVE;
		if (frame->origin != FRAME_NATIVE && path_is_library(trace->kb, frame->file))
			frame->origin = FRAME_LIBRARY;
	}
	return copy;
}

static struct event *keep(struct trace *trace, const struct event *draft)
{
	struct event *event = arena_copy(&trace->arena, draft, 1, sizeof(*draft));

	event->index = trace->events.len;
	event->lines.items = arena_copy(&trace->arena, draft->lines.items, draft->lines.len,
	                                sizeof(*draft->lines.items));
	event->frames = copy_frames(trace, &draft->frames);
	event->definition = copy_frames(trace, &draft->definition);
	event_move_texts(event, &trace->arena);
	event->matches.items = arena_copy(&trace->arena, draft->matches.items, draft->matches.len,
	                                  sizeof(*draft->matches.items));
	vec_push(&trace->events, event);
	return event;
}

void trace_note_count_update(struct trace *trace, struct count_update update)
{
	if (trace->journal.len == TRACE_JOURNAL)
		return;
	update.prefixed = !update.local && rangeset_has(&trace->ranks_seen, update.rank);
	vec_push(&trace->journal, update);
}

static void count_printing(struct trace *trace, struct event *event,
                           const struct printing *printing)
{
	bool local = printing->writer.rank == NO_RANK;
	int rank = local ? printing->writer.local_rank : printing->writer.rank;

	if (!event->count++ || printing->begin.file != event->last.begin.file ||
	    printing->begin.line >= event->last.begin.line)
		event->last = *printing;
	if (rank != NO_RANK)
		rangeset_add(local ? &event->local_ranks : &event->ranks, rank);
	trace_note_count_update(trace, (struct count_update){event, .rank = rank, .local = local,
	                                                     .begin = printing->begin,
	                                                     .end_line = printing->end.line});
}

static bool claim_room(struct trace *trace, enum grain grain)
{
	static const size_t most[GRAINS] = {TRACE_DISTINCT_EVENTS, TRACE_TYPED_EVENTS,
	                                    TRACE_MOST_EVENTS};

	if (trace->events.len - trace->closing_events - trace->events_alike < most[grain] &&
	    trace->arena.bytes < most[grain] * BYTES_PER_EVENT)
		return true;
	if (!trace->near_end || trace->closing_events == TRACE_CLOSING_EVENTS ||
	    trace->arena.bytes >=
	            (size_t)(TRACE_MOST_EVENTS + TRACE_CLOSING_EVENTS) * BYTES_PER_EVENT)
		return false;
	trace->closing_events++;
	return true;
}

static bool stands_apart(const struct event *event, const struct event *like)
{
	if (event->linked)
		return event->linked != like->linked;
	return event->first.begin.file != like->last.begin.file ||
	       event->first.ordinary > like->last.ordinary ||
	       (event->frames.len && event->first.begin.line < like->first.begin.line);
}

/* The end of a log has as much room again, since the last run matters most. */
static bool claim_room_for_repeat(struct trace *trace, const struct event *like)
{
	unsigned share = trace->near_end ? 2 : 1;
	unsigned each = like->flags & EVENT_PLAYED_DOWN ? TRACE_ALIKE_EACH / 10 : TRACE_ALIKE_EACH;

	if (like->alike >= share * each ||
	    trace->events_alike >= (size_t)share * TRACE_ALIKE_IN_ALL ||
	    trace->arena.bytes >= (size_t)share * TRACE_ALIKE_IN_ALL * BYTES_PER_EVENT)
		return false;
	trace->events_alike++;
	return true;
}

struct event *trace_record(struct trace *trace, const struct event *event)
{
	struct event *kept = NULL;

	for (enum grain grain = BY_TEXT; grain < GRAINS && !kept; grain++) {
		uint64_t key = likeness(event, grain);

		trace->events_folded_coarsely |= grain != BY_TEXT;
		struct event *like = kept = map_get(&trace->events_by_likeness, key);
		if (like ? stands_apart(event, like) && claim_room_for_repeat(trace, like)
		         : claim_room(trace, grain)) {
			kept = keep(trace, event);
			kept->likeness = key;
			kept->alike = like ? like->alike + 1 : 0;
			map_put(&trace->events_by_likeness, key, kept);
		}
	}
	if (!kept) {
		trace->events_dropped = true;
		return NULL;
	}
	/* Streams finish in any order. */
	if (event->first.begin.file == kept->first.begin.file &&
	    event->first.begin.line < kept->first.begin.line && !kept->frames.len &&
	    kept->lines.len == 1) {
		kept->first = event->first;
		kept->lines.items[0].at = event->first.begin;
	}
	count_printing(trace, kept, &event->first);
	return kept;
}

const struct landmark *trace_watched_match(const struct trace *trace,
                                           const struct kb_pattern *pattern)
{
	return map_get(&trace->watched, span_hash(span_of(pattern->source), 0));
}

void trace_note_watched_match(struct trace *trace, const struct kb_pattern *pattern,
                              struct span text, struct place at)
{
	struct landmark seen = {arena_span(&trace->arena, span_head(text, 400)), at};

	map_put(&trace->watched, span_hash(span_of(pattern->source), 0),
	        arena_copy(&trace->arena, &seen, 1, sizeof(seen)));
}

static bool some_frame_matches(const struct frames *frames, struct kb_pattern *pattern)
{
	struct buf text = {0};
	bool found = false;

	for (size_t i = 0; i < frames->len && !found; i++) {
		const struct frame *frame = &frames->items[i];

		buf_clear(&text);
		buf_add_span(&text, span_of(frame->file));
		buf_addc(&text, ' ');
		buf_add_span(&text, span_of(frame->function));
		buf_addc(&text, ' ');
		buf_add_span(&text, span_of(frame->source));
		/* So that one condition serves for Windows too. */
		for (size_t k = 0; k < span_of(frame->file).len; k++)
			text.data[k] = (char)(text.data[k] == '\\' ? '/' : text.data[k]);
		found = kb_pattern_match(pattern, buf_span(&text)) != NULL;
	}
	buf_release(&text);
	return found;
}

bool event_meets(const struct event *event, struct kb_condition *condition)
{
	bool found = false;

	if (condition->subject == KB_ON_FRAME)
		found = some_frame_matches(&event->frames, &condition->pattern) ||
		        some_frame_matches(&event->definition, &condition->pattern);
	else
		for (size_t i = 0; i < event->lines.len && !found; i++)
			found = kb_pattern_match(&condition->pattern,
			                         span_of(event->lines.items[i].text)) != NULL;
	return found != condition->negated;
}
