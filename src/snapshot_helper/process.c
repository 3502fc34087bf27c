#include "snapshot_helper/process.h"

#include <stdlib.h>
#include <unistd.h>

#include "snapshot_helper/facts.h"
#include "snapshot_helper/sysfile.h"

enum { DEEPEST_ANCESTRY = 64 };

static struct span status_of(int64_t pid, const struct request *request)
{
	return sysfile_read("%s/proc/%d/status", request->root, (int)pid);
}

static bool descends_from_job(int64_t pid, const struct request *request)
{
	for (int depth = 0; depth < DEEPEST_ANCESTRY && pid > 1; depth++) {
		if (pid == request->job)
			return true;
		pid = span_number(sysfile_field(status_of(pid, request), "PPid:"), 0);
	}
	return false;
}

/* The other tasks of a Slurm job descend from slurmstepd, not from us. */
static bool in_our_slurm_job(pid_t pid, const struct request *request)
{
	const char *ours = getenv("SLURM_JOB_ID");
	struct span variables = {0};

	if (ours)
		variables = sysfile_read("%s/proc/%d/environ", request->root, (int)pid);
	while (variables.len) {
		struct span variable = sysfile_split(&variables, '\0');

		if (span_eat(&variable, "SLURM_JOB_ID="))
			return span_is(variable, ours);
	}
	return false;
}

void process_record(pid_t pid, const struct request *request)
{
	facts_announce("read", "/proc");
	struct span status = status_of(pid, request);
	if (!status.len)
		return;
	fact_span("name", sysfile_field(status, "Name:"));
	fact_flag("same_user", span_number(sysfile_field(status, "Uid:"), -1) == getuid());
	if (request->job)
		fact_flag("in_job",
		          descends_from_job(pid, request) || in_our_slurm_job(pid, request));
}
