/* What stands above the list of jobs: their outcomes over time, the causes that explain most
 * failures, and the nodes that stand out. */
#ifndef UI_WIDGETS_JOBS_OVERVIEW_H
#define UI_WIDGETS_JOBS_OVERVIEW_H

#include "jobs/selection.h"
#include "ui/terminal/page.h"

/* "312 jobs · 87 failed · 225 finished" */
struct row jobs_counts(const struct job_selection *jobs);
/* Bars of that many rows for the failures, one row for the rest, and an axis. Adds nothing for a
 * few jobs, or for files that were all copied at once. */
void jobs_add_picture(struct page *page, const struct job_selection *jobs, int rows);
/* causes are the groups of those jobs. */
void jobs_add_causes(struct page *page, const struct job_selection *jobs,
                     const struct job_groups *causes, size_t most);
void jobs_add_suspects(struct page *page, const struct job_groups *hosts, size_t most);

#endif
