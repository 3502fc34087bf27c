#include "run/snapshot_triggers.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "machine/recording.h"
#include "run/record.h"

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

void triggers_init(struct triggers *triggers, struct evidence *evidence, char **command)
{
	*triggers = (struct triggers){.evidence = evidence,
	                              .program_option = option_for(&evidence->arena, command[0])};
}

static bool take(struct triggers *triggers, enum trigger trigger, const struct diagnosis *diagnosis,
                 struct error *err)
{
	static const char *const reasons[TRIGGER_COUNT] = {"--reason=fatal line", "--reason=stall",
	                                                   "--reason=exit"};
	struct evidence *evidence = triggers->evidence;
	const char *const options[] = {
		TIMEOUT, reasons[trigger],
		arena_printf(&evidence->arena, "--job-pid=%d", evidence->task->family),
		triggers->program_option, NULL};
	struct recording *recording = record_machine(diagnosis, options, err);
	struct snapshot *snapshot = recording ? recording_finish(recording, err) : NULL;

	if (!snapshot)
		return false;
	snapshot->name = evidence->snapshots[trigger];
	snapshot_free(triggers->taken[trigger]);
	triggers->taken[trigger] = snapshot;
	return evidence->log_fd < 0 || file_write(snapshot->name, snapshot->text, err);
}

/* This task's own, or else the one that another task of the node has saved. */
static struct snapshot *current(struct triggers *triggers, enum trigger trigger)
{
	struct error ignored;

	if (!triggers->taken[trigger] && evidence_snapshot_age(triggers->evidence, trigger) >= 0)
		triggers->taken[trigger] =
			snapshot_load(triggers->evidence->snapshots[trigger], &ignored);
	return triggers->taken[trigger];
}

/* One taken just before the end, with nothing on a GPU, shows no more than the one at the end. */
static void drop_if_redundant(struct triggers *triggers)
{
	const struct snapshot *early = current(triggers, TRIGGER_FATAL_LINE);
	const struct snapshot *late = triggers->taken[TRIGGER_EXIT];

	if (!early || early->faults.len ||
	    late->recorded_at - early->recorded_at > NO_TIME_AT_ALL_S)
		return;
	vec_each (device, &early->devices)
		if (device->processes.len)
			return;
	unlink(triggers->evidence->snapshots[TRIGGER_FATAL_LINE]);
	snapshot_free(triggers->taken[TRIGGER_FATAL_LINE]);
	triggers->taken[TRIGGER_FATAL_LINE] = NULL;
}

static bool another_task_has(const struct evidence *evidence, enum trigger trigger)
{
	int64_t age = evidence_snapshot_age(evidence, trigger);

	return evidence->task->count > 1 && (evidence_snapshot_age(evidence, TRIGGER_EXIT) >= 0 ||
	                                     (age >= 0 && age < SAME_MOMENT_S));
}

bool triggers_record(struct triggers *triggers, enum trigger trigger,
                     const struct diagnosis *diagnosis)
{
	int lock = evidence_lock_node(triggers->evidence);
	bool wanted = !another_task_has(triggers->evidence, trigger);
	struct error err;
	bool taken = wanted && take(triggers, trigger, diagnosis, &err);

	/* While the job runs, its stderr is its own. */
	if (wanted && !taken && trigger == TRIGGER_EXIT)
		complain("%s", err.text);
	if (taken && trigger == TRIGGER_EXIT)
		drop_if_redundant(triggers);
	if (lock >= 0)
		close(lock);
	return taken;
}

void triggers_hand_over(struct triggers *triggers, struct incident *incident)
{
	for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
		if (current(triggers, trigger))
			incident_add_snapshot(incident, triggers->taken[trigger]);
		triggers->taken[trigger] = NULL;
	}
}
