/* Runs probes side by side, each in a child process, and is back by a deadline whatever they do.
 * A call into a wedged GPU or a dead file server may never return, and not even die on SIGKILL. */
#ifndef SNAPSHOT_HELPER_SUPERVISE_H
#define SNAPSHOT_HELPER_SUPERVISE_H

#include "snapshot_helper/document.h"
#include "snapshot_helper/probes.h"

struct probe {
	const char *name;
	void (*run)(const struct request *request);
	struct request request;
};

/* Adds the facts to document in the order of probes, with a row of "faults" for each probe that
 * hung or crashed. */
void supervise(const struct probe *probes, size_t count, int64_t milliseconds,
               struct document *document);

#endif
