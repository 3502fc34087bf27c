/* Jobs that have been read, as text or JSON, and the phrases that the Jobs view uses too. */
#ifndef JOBS_LISTING_H
#define JOBS_LISTING_H

#include <stdio.h>

#include "jobs/groups.h"

/* The counts, the commonest causes, the nodes that stand out, and a row for each job. With columns
 * of 0 no row is cut. */
void jobs_print_text(const struct jobs *jobs, size_t columns, FILE *out);
void jobs_print_json(const struct jobs *jobs, FILE *out);

/* What a row says in its last column; "" when its outcome says it all. */
const char *job_phrase_cause(const struct job *job);
/* "9 of its 11 jobs failed, 4 from hardware faults" */
const char *job_phrase_suspect(struct arena *arena, const struct job_group *host);
/* "03-14 08:00" */
const char *job_phrase_time(struct arena *arena, int64_t time);
/* At most width columns of a name. Its end tells more than its start, unless it starts with an id.
 */
const char *job_phrase_name(struct arena *arena, const struct job *job, size_t width);

#endif
