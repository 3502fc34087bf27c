#include "scan/stream.h"

static struct stream **bucket_of(const struct streams *streams, uint64_t key)
{
	return &streams->buckets[(key >> 1) % STREAM_BUCKETS];
}

struct stream *streams_find(const struct streams *streams, uint64_t key)
{
	struct stream *stream = streams->buckets ? *bucket_of(streams, key) : NULL;

	while (stream && stream->key != key)
		stream = stream->same_bucket;
	return stream;
}

static void unlink_by_age(struct streams *streams, struct stream *stream)
{
	*(stream->older ? &stream->older->newer : &streams->oldest) = stream->newer;
	*(stream->newer ? &stream->newer->older : &streams->newest) = stream->older;
}

static struct stream *make(struct streams *streams, uint64_t key)
{
	struct stream *stream = streams->spare;

	if (!streams->buckets)
		streams->buckets = xcalloc(STREAM_BUCKETS, sizeof(struct stream *));
	if (stream)
		streams->spare = stream->same_bucket;
	else
		stream = xcalloc(1, sizeof(*stream));
	stream->key = key;
	stream->blanks = stream->stamped = 0;
	stream->previous = stream->group = NULL;
	stream->link = LINK_NONE;
	stream->summary.open = false;
	stream->same_bucket = *bucket_of(streams, key);
	*bucket_of(streams, key) = stream;
	streams->count++;
	return stream;
}

struct stream *streams_use(struct streams *streams, uint64_t key, uint64_t line)
{
	struct stream *stream = streams_find(streams, key);

	if (stream)
		unlink_by_age(streams, stream);
	else
		stream = make(streams, key);
	stream->last_line = line;
	stream->older = streams->newest;
	stream->newer = NULL;
	*(streams->newest ? &streams->newest->newer : &streams->oldest) = stream;
	streams->newest = stream;
	return stream;
}

void streams_drop(struct streams *streams, struct stream *stream)
{
	struct stream **link = bucket_of(streams, stream->key);

	while (*link != stream)
		link = &(*link)->same_bucket;
	*link = stream->same_bucket;
	unlink_by_age(streams, stream);
	stream->same_bucket = streams->spare;
	streams->spare = stream;
	streams->count--;
}

void streams_release(struct streams *streams)
{
	while (streams->oldest)
		streams_drop(streams, streams->oldest);
	while (streams->spare) {
		struct stream *stream = streams->spare;
		struct draft *draft = &stream->draft;

		streams->spare = stream->same_bucket;
		vec_release(&draft->event.lines);
		vec_release(&draft->event.frames);
		vec_release(&draft->event.definition);
		vec_release(&draft->event.matches);
		vec_release(&draft->native);
		buf_release(&draft->held);
		arena_release(&stream->arena);
		free(stream);
	}
	free(streams->buckets);
	*streams = (struct streams){0};
}

void stream_compact(struct stream *stream)
{
	struct draft *draft = &stream->draft;
	struct arena fresh = {0};

	event_move_texts(&draft->event, &fresh);
	frames_move_texts(&draft->native, &fresh);
	draft->function = arena_strdup(&fresh, draft->function);
	arena_release(&stream->arena);
	stream->arena = fresh;
}

void draft_reset(struct draft *draft)
{
	struct event *event = &draft->event;

	event->lines.len = event->frames.len = event->definition.len = event->matches.len = 0;
	draft->native.len = 0;
	buf_clear(&draft->held);
	*draft = (struct draft){
		.event = {.lines = event->lines,
	                  .frames = event->frames,
	                  .definition = event->definition,
	                  .matches = event->matches},
		.native = draft->native,
		.held = draft->held,
	};
}
