/* Which of the jobs are shown, and in what order. */
#ifndef JOBS_SELECTION_H
#define JOBS_SELECTION_H

#include "jobs/groups.h"

enum job_filter { JOBS_ALL, JOBS_FAILED, JOBS_CUT_OFF, JOBS_FINISHED, JOB_FILTERS };
enum job_order { BY_JOB_TIME, BY_JOB_NAME, BY_JOB_OUTCOME, BY_JOB_HOST, BY_JOB_CAUSE, JOB_ORDERS };

/* All zeroes is every job, the latest first. */
struct job_query {
	const char *words; /* each is in the job's row or verdict, in any case; may be NULL */
	enum job_filter filter;
	enum job_order order;
	const char *group; /* a key of grouping, or NULL */
	enum job_grouping grouping;
};

struct job_selection {
	struct job **items;
	size_t len;
	size_t cap;
};

/* Replaces selection, on which the caller calls vec_release. */
void jobs_select(const struct jobs *jobs, struct job_query query, struct job_selection *selection);

#endif
