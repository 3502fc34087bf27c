/* The snapshots of one run: at most one for each moment and node. */
#ifndef RUN_SNAPSHOT_TRIGGERS_H
#define RUN_SNAPSHOT_TRIGGERS_H

#include "incident/incident.h"
#include "run/evidence.h"

struct moments {
	struct evidence *evidence;
	const char *program_option; /* what the helper can learn from the command, or NULL */
	struct snapshot *taken[MOMENT_COUNT];
};

void moments_init(struct moments *moments, struct evidence *evidence, char **command);
/* Records and saves a snapshot, and returns true, unless another task of the node just has.
 * diagnosis may be NULL. */
bool moments_record(struct moments *moments, enum moment moment, const struct diagnosis *diagnosis);
/* Gives the incident the node's snapshots, whichever task took them. */
void moments_hand_over(struct moments *moments, struct incident *incident);

#endif
