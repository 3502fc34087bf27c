/* Diagnoses many jobs at once, in a process for each core. Processes, since patterns and open files
 * are shared within one, and so that a job that kills its reader costs only its own row. */
#ifndef JOBS_READING_H
#define JOBS_READING_H

#include "jobs/job.h"

struct jobs_reading;

/* Takes the jobs in their order, which stays until the reading is freed. */
struct jobs_reading *jobs_reading_start(struct jobs *jobs, struct kb *kb, bool with_json);
/* Fills in the jobs that are ready, after waiting at most that long (-1: until one is). Returns how
 * many are left. */
size_t jobs_reading_collect(struct jobs_reading *reading, int milliseconds);
/* Ends the processes that still read. Accepts NULL. */
void jobs_reading_free(struct jobs_reading *reading);

#endif
