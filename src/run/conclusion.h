/* What the analyst does once the job has ended: keeps or discards the evidence, and gives the
 * verdict. */
#ifndef RUN_CONCLUSION_H
#define RUN_CONCLUSION_H

#include "run/analyst.h"
#include "run/gpu_fault.h"
#include "run/snapshot_triggers.h"

/* incident has read the whole transcript. */
void conclude(const struct assignment *assignment, struct incident *incident,
              struct triggers *triggers, struct dumps *dumps, struct libraries *libraries);

#endif
