/* Whose a process on a GPU is. */
#ifndef SNAPSHOT_HELPER_PROCESS_H
#define SNAPSHOT_HELPER_PROCESS_H

#include "snapshot_helper/probes.h"

/* Records its name, and whether it is this user's and this job's, in the current scope. Never its
 * command line, which may hold a secret. In a container NVML gives the host's ids, of which /proc
 * knows nothing; then nothing is recorded. */
void process_record(pid_t pid, const struct request *request);

#endif
