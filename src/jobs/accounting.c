#include "jobs/accounting.h"

#include <time.h>

#include "base/text.h"
#include "run/slurm_query.h"

static const char *name_of(const struct slurm_job *job, struct arena *arena)
{
	struct buf name = {0};

	if (*job->array_task)
		buf_addf(&name, "%s_%s ", job->array_id, job->array_task);
	else
		buf_addf(&name, "%s ", job->id);
	text_add_printable(&name, span_of(job->name));
	const char *kept = arena_span(arena, buf_span(&name));
	buf_release(&name);
	return kept;
}

bool jobs_from_slurm(struct jobs *jobs, int64_t seconds, struct error *err)
{
	struct slurm_jobs listed;
	bool answered = slurm_query_since(seconds, &listed, &jobs->arena, err);

	vec_each (row, &listed) {
		if (!*row->latest.nodes && !row->earlier.state)
			continue;
		int64_t ended = slurm_ended_at(*row->latest.nodes ? &row->latest : &row->earlier);
		struct job job = {
			.name = name_of(row, &jobs->arena),
			.slurm = arena_copy(&jobs->arena, row, 1, sizeof(*row)),
			.time = ended ? ended : time(NULL),
			.standing = JOB_UNREAD,
		};

		vec_push(jobs, arena_copy(&jobs->arena, &job, 1, sizeof(job)));
	}
	jobs->subject = "Slurm";
	jobs->plainly_several = true;
	vec_sort(jobs, job_compare_times);
	vec_release(&listed);
	return answered;
}
