/* A job's diagnosis, cut down to its row, as bytes that one process can hand to another. */
#ifndef JOBS_SUMMARY_H
#define JOBS_SUMMARY_H

#include "base/buf.h"
#include "jobs/job.h"

/* Reads and diagnoses the job, and appends the result. */
void summary_write(const struct job *job, struct kb *kb, bool with_json, struct buf *out);
/* Sets the job's standing, time and summary from that; texts go to arena. */
void summary_read(struct job *job, struct span bytes, struct arena *arena);

#endif
