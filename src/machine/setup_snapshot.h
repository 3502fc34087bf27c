/* Facts to a snapshot and back, so that the checks and the entries each see both sources. */
#ifndef MACHINE_SETUP_SNAPSHOT_H
#define MACHINE_SETUP_SNAPSHOT_H

#include "machine/setup.h"
#include "machine/snapshot.h"

void setup_add_snapshot(struct setup *setup, const struct snapshot *snapshot);
/* Adds what follows from other facts, such as the capability of a named GPU. */
void setup_deduce(struct setup *setup, struct kb *kb);
/* The machine as the facts describe it, for the caller to free; NULL when they name no GPU, driver
 * or torch. With job_has_ended, the job is not among the processes that nvidia-smi listed. */
struct snapshot *setup_as_snapshot(const struct setup *setup, struct kb *kb, bool job_has_ended);

#endif
