/* What each rank's flight recorder held, read from the text that hang/dump.h makes of it:
 *
 *	PyTorch's flight recorder of rank 2
 *	Stack 1
 *	    train (/home/ada/train.py:38)
 *	Call 1: nccl:all_reduce of Float[18] into Float[18], from stack 1
 *	Group 0 (default_pg) of ranks 0-3
 *	    from 7, completed: 1 1 1
 *	    from 10, pending: 1
 *	    point to point, pending: 2
 *
 * A group's lines give the call behind each collective, from a sequence number on. The group that
 * was used last comes last. Archives hold this text, so it must stay readable. */
#ifndef SCAN_FLIGHTS_H
#define SCAN_FLIGHTS_H

#include "scan/stacks.h"

#define FLIGHT_HEADER "PyTorch's flight recorder of rank "
#define FLIGHT_DEFAULT_GROUP "default_pg"

enum { FLIGHT_MOST_RANKS = 1 << 20 };

/* gloo retires a collective whether it succeeded or timed out, and calls none completed. */
enum flight_state { FLIGHT_COMPLETED, FLIGHT_RETIRED, FLIGHT_PENDING };
extern const char *const flight_states[3];

struct flight_call {
	const char *operation;       /* "all_reduce", or "send 0->1" with ranks within the group */
	const char *inputs;          /* "Float[18]"; NULL when there was no room for it */
	uint64_t elements, types;    /* of its inputs and outputs, for comparing */
	const struct frames *frames; /* may be NULL */
};

struct flight_group {
	const char *name;
	bool is_default;
	struct rangeset members; /* empty when the dumps do not say */
	size_t index;
};

/* One rank's part in one group. */
struct flight_track {
	const struct flight_group *group;
	int64_t first; /* the sequence number of the first call */
	VEC(uint32_t) calls;
	size_t completed, ended; /* how many of them, from the first; retired ones have ended */
	VEC(uint32_t) pending_copies; /* sends and receives */
	struct place at;              /* of its last line */
};

struct flight {
	int rank;
	struct place at;
	VEC(struct flight_track) tracks;
	bool has_stacks;
};

/* All zeroes is empty. */
struct flights {
	struct arena arena;
	VEC(struct flight) ranks;
	VEC(struct flight_call *) calls; /* which tracks give by their index */
	VEC(struct flight_group *) groups;
	struct map calls_by_text, groups_by_text;
	size_t steps; /* in all tracks */
	bool overflowed;

	/* Of the text being read. */
	struct arena scratch;
	struct frames open_stack;
	VEC(const struct frames *) own_stacks;
	VEC(uint32_t) own_calls;
};

struct trace;

/* Takes the lines of such a text in order. What it does not understand it passes over. */
void flights_read(struct trace *trace, struct span line, struct place at);
void flights_release(struct flights *flights);
/* From "[0, 1, 2]" or "0-2". */
void flight_read_ranks(struct span text, struct rangeset *ranks);

#endif
