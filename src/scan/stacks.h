/* Where living processes stood, as a tool dumped it. Thousands share a few stacks, so each
 * different one is kept once. All zeroes is empty. */
#ifndef SCAN_STACKS_H
#define SCAN_STACKS_H

#include "base/arena.h"
#include "base/map.h"
#include "scan/event.h"

enum { STACKS_MOST_PROCESSES = 65536, STACKS_MOST_BYTES = 32 << 20 };

struct process_stack {
	const struct frames *frames; /* their places are those of the first that printed them */
	struct printing printing;
	bool on_a_signal; /* it dumped itself, as it may whenever it is told to stop */
};

struct stacks {
	struct arena arena;
	struct map by_frames, libraries;
	VEC(struct process_stack) processes; /* the older half goes when there are too many */
	bool overflowed;
};

/* Gives each frame that is not native its origin. py-spy's paths start at the package. */
void stacks_tell_origins(struct stacks *stacks, struct kb *kb, struct frames *frames,
                         bool short_paths);
/* The kept copy, or NULL when there is no more room. */
const struct frames *stacks_keep(struct stacks *stacks, const struct frames *frames);
void stacks_add_process(struct stacks *stacks, const struct frames *frames,
                        const struct printing *printing, bool on_a_signal);
void stacks_release(struct stacks *stacks);

#endif
