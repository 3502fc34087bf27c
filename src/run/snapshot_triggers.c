#include "run/snapshot_triggers.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "machine/examine.h"
#include "machine/recording.h"

enum { SAME_MOMENT_S = 30, NO_TIME_AT_ALL_S = 3 };

/* Two in a row must fit into the 30 seconds that torchrun and Slurm allow after SIGTERM. */
static const char TIMEOUT[] = "--timeout=14";

static bool exists(struct arena *arena, struct span prefix, const char *name)
{
	return access(arena_printf(arena, "%.*s/%s", (int)prefix.len, prefix.at, name), F_OK) == 0;
}

/* env/bin/python names an environment, and a compiled program holds its own GPU code. */
static const char *option_for(struct arena *arena, const char *program)
{
	struct span prefix = span_between(program, text_basename(program));
	struct stat about;

	if (span_ends(prefix, "/bin/")) {
		prefix.len -= strlen("/bin/");
		if (exists(arena, prefix, "pyvenv.cfg") || exists(arena, prefix, "conda-meta"))
			return arena_printf(arena, "--environment=%.*s", (int)prefix.len,
			                    prefix.at);
	}
	if (prefix.len && stat(program, &about) == 0)
		return arena_printf(arena, "--program=%s", program);
	return NULL;
}

void moments_init(struct moments *moments, struct evidence *evidence, char **command)
{
	*moments = (struct moments){.evidence = evidence,
	                            .program_option = option_for(&evidence->arena, command[0])};
}

static bool take(struct moments *moments, enum moment moment, const struct diagnosis *diagnosis,
                 struct error *err)
{
	static const char *const reasons[MOMENT_COUNT] = {"--reason=fatal line", "--reason=stall",
	                                                  "--reason=exit"};
	struct evidence *evidence = moments->evidence;
	const char *const options[] = {
		TIMEOUT, reasons[moment],
		arena_printf(&evidence->arena, "--job-pid=%d", evidence->task->family),
		moments->program_option, NULL};
	struct recording *recording = machine_record_with(diagnosis, options, err);
	struct snapshot *snapshot = recording ? recording_finish(recording, err) : NULL;

	if (!snapshot)
		return false;
	snapshot->name = evidence->snapshots[moment];
	snapshot_free(moments->taken[moment]);
	moments->taken[moment] = snapshot;
	return evidence->log_fd < 0 || file_write(snapshot->name, snapshot->text, err);
}

/* This task's own, or else the one that another task of the node has saved. */
static struct snapshot *current(struct moments *moments, enum moment moment)
{
	struct error ignored;

	if (!moments->taken[moment] && evidence_snapshot_age(moments->evidence, moment) >= 0)
		moments->taken[moment] =
			snapshot_load(moments->evidence->snapshots[moment], &ignored);
	return moments->taken[moment];
}

/* One taken just before the end, with nothing on a GPU, shows no more than the one at the end. */
static void drop_if_redundant(struct moments *moments)
{
	const struct snapshot *early = current(moments, MOMENT_FATAL_LINE);
	const struct snapshot *late = moments->taken[MOMENT_EXIT];

	if (!early || early->faults.len ||
	    late->recorded_at - early->recorded_at > NO_TIME_AT_ALL_S)
		return;
	vec_each (device, &early->devices)
		if (device->processes.len)
			return;
	unlink(moments->evidence->snapshots[MOMENT_FATAL_LINE]);
	snapshot_free(moments->taken[MOMENT_FATAL_LINE]);
	moments->taken[MOMENT_FATAL_LINE] = NULL;
}

static bool another_task_has(const struct evidence *evidence, enum moment moment)
{
	int64_t age = evidence_snapshot_age(evidence, moment);

	return evidence->task->count > 1 && (evidence_snapshot_age(evidence, MOMENT_EXIT) >= 0 ||
	                                     (age >= 0 && age < SAME_MOMENT_S));
}

bool moments_record(struct moments *moments, enum moment moment, const struct diagnosis *diagnosis)
{
	int lock = evidence_lock_node(moments->evidence);
	bool wanted = !another_task_has(moments->evidence, moment);
	struct error err;
	bool taken = wanted && take(moments, moment, diagnosis, &err);

	/* While the job runs, its stderr is its own. */
	if (wanted && !taken && moment == MOMENT_EXIT)
		complain("%s", err.text);
	if (taken && moment == MOMENT_EXIT)
		drop_if_redundant(moments);
	if (lock >= 0)
		close(lock);
	return taken;
}

void moments_hand_over(struct moments *moments, struct incident *incident)
{
	for (int moment = 0; moment < MOMENT_COUNT; moment++) {
		if (current(moments, moment))
			incident_add_snapshot(incident, moments->taken[moment]);
		moments->taken[moment] = NULL;
	}
}
