/* One frame of a printed stack. */
#ifndef SCAN_FRAME_H
#define SCAN_FRAME_H

#include "log/line.h"

enum frame_origin { FRAME_USER, FRAME_LIBRARY, FRAME_NATIVE };

struct frame {
	const char *file;     /* of a native frame, its library or source file; may be NULL there */
	const char *function; /* C++ names are shortened; may be NULL */
	const char *source;   /* the code that the log quotes; may be NULL */
	int line;             /* 0 when unknown */
	enum frame_origin origin;
	bool on_gpu; /* a kernel, or a function that it called */
	struct place at;
};

/* Outermost first. */
struct frames {
	struct frame *items;
	size_t len;
	size_t cap;
};

static inline const struct frame *deepest_user_frame(const struct frames *frames)
{
	for (size_t i = frames->len; i--;)
		if (frames->items[i].origin == FRAME_USER)
			return &frames->items[i];
	return NULL;
}

/* For stacks that are printed the other way round. frames is not empty. */
static inline void frames_move_last_to_front(struct frames *frames)
{
	struct frame last = frames->items[frames->len - 1];

	memmove(frames->items + 1, frames->items, (frames->len - 1) * sizeof(last));
	frames->items[0] = last;
}

#endif
