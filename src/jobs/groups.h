/* Jobs by their cause, host or GPU, and the nodes that stand out. */
#ifndef JOBS_GROUPS_H
#define JOBS_GROUPS_H

#include "jobs/job.h"

enum job_grouping { JOBS_BY_CAUSE, JOBS_BY_HOST, JOBS_BY_GPU };

struct job_group {
	const char *key, *title;
	const char *retry; /* if all its failures agree */
	size_t count, failed;
	size_t by_machine;      /* failures that are surely the machine's */
	size_t maybe_machine;   /* those, and others that a bad node can cause */
	const struct job *last; /* the latest that failed, else the latest */
	bool suspect;           /* a host on which too many jobs fail for chance */
};

struct job_groups {
	struct job_group *items;
	size_t len;
	size_t cap;
};

/* NULL for a job that is in no group. */
const char *job_group_key(const struct job *job, enum job_grouping grouping);
/* Replaces groups: suspects first, and then those with the most failures. They borrow from the
 * jobs, and the caller calls vec_release. */
void jobs_group(struct job *const *jobs, size_t count, enum job_grouping grouping,
                struct job_groups *groups);

#endif
