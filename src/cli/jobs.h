/* What `inquest jobs` and the explorer have in common. */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include "jobs/job.h"

/* The jobs among paths, or without any the user's Slurm jobs. age is that of --since, or NULL. */
bool load_jobs(struct jobs *jobs, struct kb *kb, const char *age, int count, char *const *paths,
               struct error *err);
/* Reads them first. Returns an exit status. */
int print_jobs(struct jobs *jobs, struct kb *kb, bool json);

#endif
