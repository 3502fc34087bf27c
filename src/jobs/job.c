#include "jobs/job.h"

#include <limits.h>

#include "run/slurm.h"

struct incident *job_open(const struct job *job, struct kb *kb, struct error *err)
{
	struct incident *incident = incident_new(kb);

	if (job->slurm ? slurm_add_listed_job(incident, job->slurm, err)
	               : incident_add_paths(incident, (int)job->paths.len, job->paths.items, err))
		return incident;
	incident_free(incident);
	return NULL;
}

bool job_failed(const struct job *job)
{
	return job->standing == JOB_FAILED || job->standing == JOB_STALLED;
}

int job_compare_times(const void *a, const void *b)
{
	const struct job *first = *(struct job *const *)a;
	const struct job *second = *(struct job *const *)b;

	if (first->time != second->time)
		return first->time > second->time ? -1 : 1;
	return strverscmp(second->name, first->name);
}

const char *standing_name(enum standing standing)
{
	static const char *const names[JOB_STANDINGS] = {"failed",     "stalled", "cut off",
	                                                 "unreadable", "running", "finished",
	                                                 "empty",      "unread"};

	return names[standing];
}

void jobs_keep_since(struct jobs *jobs, int64_t time)
{
	size_t kept = 0;

	vec_each (job, jobs) {
		if ((*job)->time >= time)
			jobs->items[kept++] = *job;
		else
			vec_release(&(*job)->paths);
	}
	jobs->len = kept;
}

const struct job *jobs_latest_failed(const struct jobs *jobs)
{
	const struct job *best = NULL;

	vec_each (job, jobs) {
		if (!(*job)->summary.outcome)
			continue;
		if (!best || job_failed(*job) > job_failed(best) ||
		    (job_failed(*job) == job_failed(best) && job_compare_times(job, &best) < 0))
			best = *job;
	}
	return best;
}

const struct job *jobs_holding(const struct jobs *jobs, const char *path)
{
	char sought[PATH_MAX];
	char real[PATH_MAX];

	if (!realpath(path, sought))
		return NULL;
	vec_each (job, jobs)
		vec_each (own, &(*job)->paths) {
			struct span rest = span_of(sought);

			if (realpath(*own, real) && span_eat(&rest, real) &&
			    (!rest.len || *rest.at == '/'))
				return *job;
		}
	return NULL;
}

void jobs_release(struct jobs *jobs)
{
	vec_each (job, jobs)
		vec_release(&(*job)->paths);
	vec_release(jobs);
	vec_release(&jobs->notices);
	arena_release(&jobs->arena);
}
