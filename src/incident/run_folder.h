/* How to know what `inquest run` kept: each run of a job has a numbered folder inside the job's,
 * and each log ends with a line of ours. run/evidence.h has the whole layout. */
#ifndef INCIDENT_RUN_FOLDER_H
#define INCIDENT_RUN_FOLDER_H

#include "base/vec.h"
#include "log/input/source.h"

#define RUN_FOLDER "inquest-run-"
#define RUN_REMARK "inquest run: "

struct run_numbers {
	int *items;
	size_t len;
	size_t cap;
};

/* The number of the run whose folder path starts with, or 0. */
int run_folder_number(const char *path);
/* The run that the symbolic link at path points into, or 0. */
int run_folder_linked_by(const char *path);
/* Adds the runs in a job's folder, the latest first. */
void run_folder_list(const char *folder, struct run_numbers *numbers);
/* Opens path if it is a task's log, which holds whatever bytes the job wrote; else NULL. */
struct source *run_log_open(const char *path);
/* Whether the last line of log says how the job ended. */
bool run_log_has_ended(struct source *log);

#endif
