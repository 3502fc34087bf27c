/* Processes grouped by where they stand, and the group that the others wait for. */
#ifndef HANG_GROUPS_H
#define HANG_GROUPS_H

#include "base/arena.h"
#include "base/map.h"
#include "scan/event.h"

/* What a stack shows its process to be doing. kb/tables/stances.yaml knows them by their frames. */
enum stance {
	STANCE_UNKNOWN,
	STANCE_BARRIER, /* these four wait for other ranks, or may */
	STANCE_COLLECTIVE,
	STANCE_BACKWARD,
	STANCE_DEVICE,
	STANCE_LOADING,
	STANCE_SAVING,
	STANCE_BLOCKED, /* asleep, on a lock or in a read */
	STANCE_WORKER,  /* these three only say what kind of process it is */
	STANCE_HELPER,
	STANCE_CHILD,
};

struct standing {
	enum stance stance;
	size_t telling; /* the frame that names where it is; deeper ones do not part two groups */
	bool is_worker; /* of a data loader */
	bool is_aside;  /* a launcher, a helper, or a worker with nothing to do */
	int generation; /* how many forks lie in the stack */
	uint64_t key;
};

struct stack_group {
	struct frames frames; /* of the first */
	struct standing standing;
	struct rangeset ranks, pids;
	size_t count;
	struct place at;
	bool timed_out; /* it is known from tracebacks, and not from dumps */
	bool is_odd;
};

/* All zeroes, with kb set, is empty. */
struct stack_groups {
	struct kb *kb;
	VEC(struct stack_group) list;
	struct arena arena;
	struct map standings; /* by the address of the frames */
	struct map by_key;
};

/* frames is not empty, and must outlive the groups. */
const struct standing *stack_groups_standing(struct stack_groups *groups,
                                             const struct frames *frames);
/* The caller counts the process in. The result lasts until the next call; NULL past the limit. */
struct stack_group *stack_groups_find(struct stack_groups *groups, const struct frames *frames,
                                      struct place at);
void stack_groups_release(struct stack_groups *groups);

enum hang_shape {
	HANG_NONE,
	HANG_UNCLEAR,     /* nothing shows who waits for whom */
	HANG_ALL_WAIT,    /* in one place */
	HANG_ELSEWHERE,   /* the odd ones are in no collective */
	HANG_IN_LOADER,   /* they wait for a batch */
	HANG_UNEVEN,      /* some are past the training loop, and some in it */
	HANG_OTHER_CALLS, /* they wait in another collective */
};

/* Marks the odd groups, if any can be told, and puts them first. No group is added afterwards. */
enum hang_shape stack_groups_judge(struct stack_groups *groups);
bool group_waits(const struct stack_group *group);

#endif
