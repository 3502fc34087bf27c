/* The user's own jobs, from Slurm's accounting. */
#ifndef JOBS_ACCOUNTING_H
#define JOBS_ACCOUNTING_H

#include "jobs/job.h"

/* Fills jobs, unread and the latest first, with those that ran in the last so many seconds. */
bool jobs_from_slurm(struct jobs *jobs, int64_t seconds, struct error *err);

#endif
