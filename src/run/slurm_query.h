/* What scontrol and sacct know of a job. */
#ifndef RUN_SLURM_QUERY_H
#define RUN_SLURM_QUERY_H

#include "base/arena.h"
#include "base/error.h"

/* A text that Slurm did not give is "". */
struct slurm_attempt {
	const char *state; /* "TIMEOUT" */
	const char *exit_code, *end;
	const char *nodes; /* "" for one that never started */
};

struct slurm_job {
	const char *id; /* its own number, which differs between tasks and between components */
	const char *array_id, *array_task;
	const char *leader; /* of a heterogeneous job, the id of its first component */
	const char *name, *user;
	const char *folder;
	const char *outputs[2]; /* as sbatch was given them, perhaps with %j */
	bool requeued;
	struct slurm_attempt latest;
	struct slurm_attempt earlier; /* the last before it that ran; state is NULL when unknown */
};

struct slurm_jobs {
	struct slurm_job *items;
	size_t len;
	size_t cap;
};

/* All that id names: one job, an array's tasks, or a heterogeneous job's components. Tasks that
 * never started share one item. Fails when there is none. */
bool slurm_query(const char *id, struct slurm_jobs *jobs, struct arena *arena, struct error *err);
/* The user's jobs that ran or waited in the last so many seconds; there may be none. */
bool slurm_query_since(int64_t seconds, struct slurm_jobs *jobs, struct arena *arena,
                       struct error *err);
/* In seconds since 1970; 0 while it runs. */
int64_t slurm_ended_at(const struct slurm_attempt *attempt);

#endif
