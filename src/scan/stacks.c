#include "scan/stacks.h"

#include "scan/paths.h"
#include "scan/trace.h"

enum { MOST_PATHS_REMEMBERED = 65536 };

static enum frame_origin origin_of(struct stacks *stacks, struct kb *kb, const char *path,
                                   bool short_paths)
{
	static const enum frame_origin user = FRAME_USER, library = FRAME_LIBRARY;
	uint64_t key = span_hash(span_of(path), short_paths);
	const enum frame_origin *origin = map_get(&stacks->libraries, key);

	if (origin)
		return *origin;
	origin = path_is_library(kb, path) || (short_paths && short_path_is_library(kb, path))
	                 ? &library
	                 : &user;
	if (stacks->libraries.len < MOST_PATHS_REMEMBERED)
		map_put(&stacks->libraries, key, origin);
	return *origin;
}

void stacks_tell_origins(struct stacks *stacks, struct kb *kb, struct frames *frames,
                         bool short_paths)
{
	vec_each (frame, frames)
		if (frame->origin != FRAME_NATIVE)
			frame->origin = origin_of(stacks, kb, frame->file, short_paths);
}

const struct frames *stacks_keep(struct stacks *stacks, const struct frames *frames)
{
	uint64_t key = 0;

	vec_each (frame, frames)
		key = span_hash(span_of(frame->function),
		                span_hash(span_of(frame->file), key + (uint64_t)frame->line));
	struct frames *kept = map_get(&stacks->by_frames, key);
	if (kept)
		return kept;
	if (stacks->arena.bytes > STACKS_MOST_BYTES) {
		stacks->overflowed = true;
		return NULL;
	}
	kept = arena_alloc(&stacks->arena, 1, sizeof(*kept));
	kept->items =
		arena_copy(&stacks->arena, frames->items, frames->len, sizeof(*frames->items));
	kept->len = frames->len;
	frames_move_texts(kept, &stacks->arena);
	map_put(&stacks->by_frames, key, kept);
	return kept;
}

void stacks_add_process(struct stacks *stacks, const struct frames *frames,
                        const struct printing *printing, bool on_a_signal)
{
	enum { HALF = STACKS_MOST_PROCESSES / 2 };
	struct process_stack process = {stacks_keep(stacks, frames), *printing, on_a_signal};

	if (stacks->processes.len == STACKS_MOST_PROCESSES) {
		memcpy(stacks->processes.items, stacks->processes.items + HALF,
		       HALF * sizeof(process));
		stacks->processes.len = HALF;
		stacks->overflowed = true;
	}
	if (process.frames)
		vec_push(&stacks->processes, process);
}

void stacks_release(struct stacks *stacks)
{
	vec_release(&stacks->processes);
	map_release(&stacks->by_frames);
	map_release(&stacks->libraries);
	arena_release(&stacks->arena);
}
