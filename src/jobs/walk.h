/* What under a folder may belong to a job: logs, what lies beside them, and the folders of runs. */
#ifndef JOBS_WALK_H
#define JOBS_WALK_H

#include "jobs/job.h"

enum find_kind { FOUND_LOG, FOUND_BESIDE, FOUND_RUN };

struct find {
	enum find_kind kind;
	char *path;
	const char *below; /* what patterns see: "/exp1/train.log", or "/wandb/run-1/" */
	size_t root_len;   /* how much of path comes before that */
	int64_t modified;
	bool empty;
};

struct finds {
	struct find *items;
	size_t len;
	size_t cap;
};

/* Paths and notices go to jobs. A file that is named counts whatever it is called. */
bool walk_paths(struct finds *finds, struct jobs *jobs, struct kb *kb, int count,
                char *const *paths, struct error *err);

#endif
