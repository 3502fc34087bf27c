/* The jobs of a folder or of Slurm's accounting. Finding them (find.h, accounting.h) gives names
 * and paths; reading them (reading.h) adds what each came to. */
#ifndef JOBS_JOB_H
#define JOBS_JOB_H

#include "incident/incident.h"

struct slurm_job;

/* A diagnosis's outcomes, and the states of a job that has none. The worst come first. */
enum standing {
	JOB_FAILED,
	JOB_STALLED,
	JOB_CUT_OFF,
	JOB_UNREADABLE,
	JOB_RUNNING,
	JOB_FINISHED,
	JOB_EMPTY,
	JOB_UNREAD,
	JOB_STANDINGS,
};

/* What is kept of a diagnosis. Texts are printable lines, and NULL when unknown. */
struct job_summary {
	const char *outcome;
	const char *text; /* the verdict's summary, or why there is none */
	const char *fingerprint;
	const char *cause, *cause_title; /* the same for all jobs that failed in one way */
	const char *category, *owner, *retry;
	const char *host, *gpu;
	const char *reached; /* "step 120/5000" */
	const char *place;   /* in the user's code */
	const char *fix;
	const char *verdict_json, *files_json; /* only when reading was asked for them */
};

struct job {
	const char *name;
	VEC(char *) paths;             /* files, or a run's folder */
	const struct slurm_job *slurm; /* in place of paths */
	int64_t time;                  /* of its last write; once read, of a failure with a date */
	bool has_text;                 /* in any of its files */
	enum standing standing;
	struct job_summary summary;
};

/* All zeroes is empty. The jobs and their texts live in arena. */
struct jobs {
	struct job **items;
	size_t len;
	size_t cap;
	struct arena arena;
	const char *subject;       /* "logs/", "Slurm"; borrowed */
	bool plainly_several;      /* otherwise they may yet be the parts of one job */
	VEC(const char *) notices; /* folders that could not be read */
};

/* An unread incident, which the caller frees; NULL when its files cannot be read or are empty. */
struct incident *job_open(const struct job *job, struct kb *kb, struct error *err);
bool job_failed(const struct job *job); /* or stalled */
/* For qsort on pointers to jobs: the latest first. */
int job_compare_times(const void *a, const void *b);
const char *standing_name(enum standing standing);

/* Drops the jobs from before that time. */
void jobs_keep_since(struct jobs *jobs, int64_t time);
/* Of jobs that have been read, the latest that failed, else the latest that could be read. */
const struct job *jobs_latest_failed(const struct jobs *jobs);
/* The job that path is a file or the folder of, or NULL. */
const struct job *jobs_holding(const struct jobs *jobs, const char *path);
void jobs_release(struct jobs *jobs);

#endif
