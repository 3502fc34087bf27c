/* Jobs and their groups as rows of a table. */
#ifndef UI_WIDGETS_JOB_ROWS_H
#define UI_WIDGETS_JOB_ROWS_H

#include "jobs/selection.h"
#include "ui/widgets/pane.h"

/* The widths of the columns; one that is 0 is left out. */
struct job_columns {
	int time, name, standing, host, reached;
};

/* For all the jobs, so that a search does not move the columns. */
struct job_columns job_columns_fit(const struct jobs *jobs, int width);
struct row job_titles(struct job_columns columns);
/* hosts are the groups of all jobs, which say which nodes stand out. */
struct row job_row(const struct job *job, struct job_columns columns,
                   const struct job_groups *hosts);
struct row job_group_titles(enum job_grouping grouping, int width);
struct row job_group_row(const struct job_group *group, enum job_grouping grouping,
                         const struct job_groups *hosts, int width);
/* The verdict and the fix, below a rule. */
void job_draw_details(const struct job *job, struct rect area);
enum style standing_style(enum standing standing);

#endif
