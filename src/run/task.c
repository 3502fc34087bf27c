#include "run/task.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

/* The innermost launcher first. A batch script has SLURM_NTASKS, but only a step has the other. */
static const struct {
	const char *number, *count;
	const char *launch[2]; /* what tells two of its launches apart */
} LAUNCHERS[] = {
	{"RANK", "WORLD_SIZE", {"TORCHELASTIC_RUN_ID", "MASTER_PORT"}},
	{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", {"PMIX_NAMESPACE"}},
	{"PMI_RANK", "PMI_SIZE", {0}},
	{"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", {0}},
};

static int variable(const char *name)
{
	int64_t value = span_number(span_of(getenv(name)), -1);

	return value <= INT_MAX ? (int)value : -1;
}

static bool starts_ranks(char *const *command)
{
	static const char *const launchers[] = {"torchrun",
	                                        "deepspeed",
	                                        "accelerate",
	                                        "torch.distributed.run",
	                                        "torch.distributed.launch",
	                                        "paddle.distributed.launch"};

	for (; *command; command++)
		for (size_t i = 0; i < ARRAY_SIZE(launchers); i++)
			if (strcmp(text_basename(*command), launchers[i]) == 0)
				return true;
	return false;
}

static void make_plain(char *name)
{
	for (; *name; name++)
		if (!is_word(*name) && *name != '.')
			*name = '-';
}

static void choose_id(struct task *task)
{
	const char *rendezvous = getenv("TORCHELASTIC_RUN_ID");
	time_t now = time(NULL);
	struct tm local;

	if (getenv("SLURM_JOB_ID")) {
		snprintf(task->id, sizeof(task->id), "%s", getenv("SLURM_JOB_ID"));
	} else if (task->count > 1 && rendezvous && strcmp(rendezvous, "none") != 0) {
		snprintf(task->id, sizeof(task->id), "%s", rendezvous);
	} else if (task->count > 1) {
		snprintf(task->id, sizeof(task->id), "%d", task->family);
	} else {
		size_t len = strftime(task->id, sizeof(task->id), "%Y%m%d-%H%M%S",
		                      localtime_r(&now, &local));

		snprintf(task->id + len, sizeof(task->id) - len, "-%d", task->family);
	}
	make_plain(task->id);
}

static uint64_t add_variable(uint64_t hash, const char *name)
{
	return span_hash(span_of(name ? getenv(name) : NULL), hash);
}

/* Not torchrun's count of restarts, which each node keeps for itself, nor the step around a
 * launcher, which may be one for each node. */
static void name_launch(struct task *task, const char *const *variables)
{
	uint64_t hash = (uint64_t)task->count * 2 + task->is_rank;

	hash = add_variable(add_variable(hash, "SLURM_JOB_ID"), "SLURM_RESTART_COUNT");
	if (!getenv("TORCHELASTIC_RUN_ID"))
		hash = add_variable(hash, "SLURM_STEP_ID");
	if (variables)
		hash = add_variable(add_variable(hash, variables[0]), variables[1]);
	snprintf(task->launch, sizeof(task->launch), ".%016" PRIx64, hash);
}

void task_identify(struct task *task, char *const *command)
{
	const char *const *launch = NULL;

	*task = (struct task){.count = 1, .family = getpid(), .host = "unknown"};
	for (size_t i = 0; i < ARRAY_SIZE(LAUNCHERS) && task->count == 1; i++) {
		int number = variable(LAUNCHERS[i].number);
		int count = variable(LAUNCHERS[i].count);

		if (number >= 0 && count > MAX(number, 1)) {
			task->number = number;
			task->count = count;
			task->is_rank = !starts_ranks(command);
			task->family = MAX(getppid(), 1);
			launch = LAUNCHERS[i].launch;
		}
	}
	gethostname(task->host, sizeof(task->host) - 1);
	make_plain(task->host);
	choose_id(task);
	name_launch(task, launch);
}

void task_describe_end(const struct task *task, int status, struct buf *out)
{
	if (task->is_rank)
		buf_addf(out, "rank %d", task->number);
	else
		buf_adds(out, "the job");
	buf_addf(out, " on %s ", task->host);
	if (WIFSIGNALED(status))
		buf_addf(out, "died of signal %d (%s)", WTERMSIG(status),
		         strsignal(WTERMSIG(status)));
	else
		buf_addf(out, "exited with status %d", WEXITSTATUS(status));
}
