/* Where a cgroup has memory.oom.group set, as under Kubernetes, the kernel kills us with the job,
 * so nothing can be recorded afterwards. The transcript is told when that draws near. A snapshot is
 * not taken then, because the memory for it could be what ends the job. */
#ifndef RUN_MEMORY_LIMIT_H
#define RUN_MEMORY_LIMIT_H

#include "run/transcript.h"

struct memory_limit {
	char *cgroup; /* its folder; NULL where there is no such limit */
	int64_t bytes;
	bool near;
};

void memory_limit_find(struct memory_limit *limit);
void memory_limit_check(struct memory_limit *limit, struct transcript *transcript);
void memory_limit_release(struct memory_limit *limit);

#endif
