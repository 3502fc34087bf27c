/* With --stall: notices that the job stands still, takes the evidence, and says so in the
 * transcript, as it does when the job goes on after all. kb/run.yaml reads those lines. */
#ifndef RUN_STALL_H
#define RUN_STALL_H

#include "run/analyst.h"
#include "run/dumps.h"
#include "run/silence.h"
#include "run/snapshot_triggers.h"

struct stall {
	const struct assignment *assignment;
	struct triggers *triggers;
	struct dumps *dumps;
	int relay; /* takes lines for the transcript */
	struct silence silence;
	int64_t alive_at;
	int64_t stirred_at; /* the first output since the stall, or 0 */
	uint64_t errors;    /* how many the job had printed by then */
};

void stall_init(struct stall *stall, struct kb *kb);
/* Call it after each look at the transcript. diagnosis may be NULL. */
void stall_watch(struct stall *stall, const struct diagnosis *diagnosis);

#endif
