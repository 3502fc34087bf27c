/* Who holds the GPU's memory, and whether the host's memory or a disk has run out. */
#include "kb/builds.h"
#include "machine/checks/exam.h"

enum { MIB = 1 << 20, DOCKER_SHM = 64 * MIB, MOST_HOLDERS_NAMED = 3, MOST_KILLS_NAMED = 4 };
enum { KILL_LEAD = 5 * MINUTE, KILL_LEAD_WHEN_WAITING = 45 * MINUTE };

static bool job_was_alive(const struct snapshot *snapshot)
{
	return snapshot->reason && !text_is(snapshot->reason, "exit");
}

static enum fit is_another_jobs(const struct exam *exam, const struct snapshot_process *process)
{
	if (process->in_job > 0 || exam_log_names_pid(exam, process->pid))
		return FIT_NO;
	return process->in_job == UNKNOWN && job_was_alive(exam->snapshot) ? FIT_UNKNOWN : FIT_YES;
}

/* The GPU that the message names, else the failing rank's, else the first. */
static bool is_the_failing_gpu(const struct exam *exam, const struct snapshot_device *device)
{
	static struct fixed_regex named = {.pattern = "\\bGPU[ :_](\\d+)\\b|\\bcuda:(\\d+)"};
	struct regex *match = exam_message(exam, &named);
	int64_t ordinal = exam->failure ? MAX(exam->failure->local_rank, 0) : 0;

	if (match)
		ordinal = span_number(regex_group(match, regex_group(match, 1).at ? 1 : 2), 0);
	return exam->snapshot->devices.len == 1 || device->ordinal == ordinal;
}

static int by_memory(const void *a, const void *b)
{
	int64_t first = ((const struct snapshot_process *)a)->memory_used;
	int64_t second = ((const struct snapshot_process *)b)->memory_used;

	return (first < second) - (first > second);
}

struct holders {
	VEC(struct snapshot_process) others;
	int64_t theirs, ours, unassigned;
};

static const char *name_holders(const struct exam *exam, struct holders *holders)
{
	const char *text = "";

	vec_sort(&holders->others, by_memory);
	for (size_t i = 0; i < MIN(holders->others.len, MOST_HOLDERS_NAMED); i++) {
		const struct snapshot_process *process = &holders->others.items[i];

		text = arena_printf(exam->arena, "%s%s%s%spid %" PRId64 " (%s%s)", text,
		                    i ? ", " : "", process->name ? process->name : "",
		                    process->name ? ", " : "", process->pid,
		                    exam_size(exam, process->memory_used),
		                    process->same_user == UNKNOWN ? ""
		                    : process->same_user          ? ", yours"
		                                                  : ", another user's");
	}
	return text;
}

static void report_holders(const struct exam *exam, const struct snapshot_device *device,
                           struct holders *holders)
{
	bool relevant = exam_is(exam, "gpu-oom") && is_the_failing_gpu(exam, device);
	struct finding finding = {
		.id = relevant ? "memory-held-by-others" : "gpu-in-use",
		.severity = relevant ? FINDING_PROBLEM : FINDING_CAUTION,
		.relevant = relevant,
		.fix = "Use a free GPU, or end those processes if they are yours."};
	const char *name = exam_gpu_name(exam, device);
	const char *total = exam_size(exam, device->memory_total);
	/* The driver itself reserves a few percent. */
	int64_t notable = device->memory_total / 10;
	int64_t unlisted = device->memory_free == UNKNOWN
	                           ? 0
	                           : device->memory_total - device->memory_free - holders->theirs -
	                                     holders->ours - holders->unassigned;

	if (holders->theirs > notable) {
		/* A notebook's kernel, say, lives on after its error. */
		vec_each (process, &holders->others)
			if (process->in_job == UNKNOWN && process->same_user > 0)
				finding.fix = "Unless one of them is the failed job itself, end "
					      "them or use a free GPU.";
		exam_add(exam, MOMENTARY, finding, "Other processes hold %s of the %s of %s: %s.",
		         exam_size(exam, holders->theirs), total, name,
		         name_holders(exam, holders));
	} else if (unlisted > notable && !job_was_alive(exam->snapshot)) {
		exam_add(exam, MOMENTARY, finding,
		         "%s of the %s of %s are held by processes that the snapshot could not "
		         "list.",
		         exam_size(exam, unlisted), total, name);
	} else if (relevant && device->processes.read && device->memory_free != UNKNOWN &&
	           unlisted <= notable && !holders->unassigned) {
		finding = (struct finding){
			.id = "memory-not-shared", .severity = FINDING_FINE, .relevant = true};
		if (holders->ours)
			exam_add(exam, MOMENTARY, finding,
			         "The job itself holds %s of the %s of %s.",
			         exam_size(exam, holders->ours), total, name);
		else
			exam_add(exam, MOMENTARY, finding, "No other process holds much of %s.",
			         name);
	}
}

static void report_exclusive(const struct exam *exam, const struct snapshot_device *device,
                             size_t others)
{
	bool prohibited = text_is(device->compute_mode, "prohibited");

	if (prohibited || (others && text_is(device->compute_mode, "exclusive")))
		exam_add(exam, MOMENTARY,
		         (struct finding){.id = "gpu-exclusive",
		                          .severity = FINDING_CAUTION,
		                          .relevant = exam_is(exam, "device-selection")},
		         "%s admits %s.", exam_gpu_name(exam, device),
		         prohibited ? "no process" : "one process at a time, and has one");
}

void examine_gpu_memory(const struct exam *exam)
{
	vec_each (device, &exam->snapshot->devices) {
		struct holders holders = {0};

		/* A GPU that is cut into instances counts the memory of them all. */
		if (!exam_job_may_use(exam, device) || device->memory_total <= 0 ||
		    (device->mig > 0 && device->ordinal == UNKNOWN))
			continue;
		vec_each (process, &device->processes) {
			enum fit other = is_another_jobs(exam, process);

			*(other == FIT_YES  ? &holders.theirs
			  : other == FIT_NO ? &holders.ours
			                    : &holders.unassigned) += MAX(process->memory_used, 0);
			if (other == FIT_YES && process->memory_used > 0)
				vec_push(&holders.others, *process);
		}
		report_holders(exam, device, &holders);
		report_exclusive(exam, device, holders.others.len);
		vec_release(&holders.others);
	}
}

static const struct kb_entry *oom_kill_entry(const struct exam *exam)
{
	return exam_entry_for(exam, "Out of memory: Killed process 1 (job)");
}

/* On a shared node the kill may be a neighbour's, so it is offered only for a death that it fits:
 * not for Ctrl-C or a time limit, nor for an exit that was the program's own. */
static bool kill_could_explain(const struct exam *exam)
{
	static struct fixed_regex by_signal = {
		.pattern = "SIGKILL|[Kk]illed|signal:? 9\\b|[ =(]-9\\b|\\b137\\b"};

	return exam_is_waiting(exam) || exam_is(exam, "host-oom") || exam_message(exam, &by_signal);
}

static bool report_kills(const struct exam *exam)
{
	int64_t lead = exam_is_waiting(exam) ? KILL_LEAD_WHEN_WAITING : KILL_LEAD;
	const struct kb_entry *entry = oom_kill_entry(exam);
	size_t named = 0;

	for (size_t i = exam->snapshot->oom_kills.len; i-- > 0 && named < MOST_KILLS_NAMED;) {
		const struct snapshot_oom_kill *kill = &exam->snapshot->oom_kills.items[i];
		enum fit fit = exam_event_fits(exam, kill->time, lead, false);
		bool ours = exam_log_names_pid(exam, kill->pid);
		struct finding finding = {.id = "other-oom-kill", .severity = FINDING_CAUTION};

		if (fit == FIT_NO)
			continue;
		if (ours || kill_could_explain(exam))
			finding = (struct finding){.id = "host-oom-kill",
			                           .severity = FINDING_PROBLEM,
			                           .relevant = true,
			                           .fix = "Ask for more host memory, or use fewer "
			                                  "data loader workers.",
			                           .cause = entry,
			                           .placed = fit == FIT_YES && ours};
		exam_add(exam, LASTING, finding,
		         "The kernel killed %s, pid %" PRId64 ", for lack of host memory%s%s.",
		         kill->name ? kill->name : "a process", kill->pid,
		         kill->time == UNKNOWN ? "" : " at ",
		         kill->time == UNKNOWN ? "" : label_time(kill->time).text);
		named++;
	}
	return named > 0;
}

/* Where the GPU has no memory of its own, whatever fills the host's makes it run out. */
static bool report_shared_memory(const struct exam *exam)
{
	const struct snapshot_memory *memory = &exam->snapshot->memory;

	if (!exam_is(exam, "gpu-oom") || memory->host_available == UNKNOWN ||
	    memory->host_available >= memory->host_total / 10)
		return false;
	vec_each (device, &exam->snapshot->devices) {
		if (!builds_is_on_chip(exam->kb, (int)device->capability))
			continue;
		exam_add(exam, MOMENTARY,
		         (struct finding){
				 .id = "host-memory-low",
				 .severity = FINDING_PROBLEM,
				 .relevant = true,
				 .fix = "See with 'top' what holds the host's memory. Other "
					"programs "
					"and data loader workers all take from the GPU here."},
		         "%s uses the host's memory, and only %s of those %s is available.",
		         exam_gpu_name(exam, device), exam_size(exam, memory->host_available),
		         exam_size(exam, memory->host_total));
		return true;
	}
	return false;
}

static void report_host_memory(const struct exam *exam, bool kill_named)
{
	const struct snapshot_memory *memory = &exam->snapshot->memory;
	struct finding finding = {.id = "host-memory-low",
	                          .severity = FINDING_CAUTION,
	                          .relevant = exam_is(exam, "host-oom")};

	if (memory->cgroup_oom_kills > 0 && memory->cgroup_limit > 0 && !kill_named) {
		/* The count has no time, and a login session's group is older than the job. */
		if (finding.relevant)
			finding = (struct finding){.id = "host-oom-kill",
			                           .severity = FINDING_PROBLEM,
			                           .relevant = true,
			                           .cause = oom_kill_entry(exam)};
		exam_add(exam, MOMENTARY, finding,
		         "The control group is limited to %s, and has had %" PRId64
		         " process%s killed for that.",
		         exam_size(exam, memory->cgroup_limit), memory->cgroup_oom_kills,
		         memory->cgroup_oom_kills == 1 ? "" : "es");
	} else if (memory->cgroup_limit > 0 && finding.relevant) {
		exam_add(exam, LASTING, finding,
		         "The control group is limited to %s of host memory.",
		         exam_size(exam, memory->cgroup_limit));
	}
	if (!report_shared_memory(exam) && memory->host_available != UNKNOWN &&
	    memory->host_available < memory->host_total / 50)
		exam_add(exam, MOMENTARY, finding,
		         "Only %s of the host's %s of memory is available.",
		         exam_size(exam, memory->host_available),
		         exam_size(exam, memory->host_total));
}

/* A dead job's segments are freed, so a small /dev/shm is as telling as a full one. */
static void report_shm(const struct exam *exam, const struct snapshot_filesystem *shm)
{
	static struct fixed_regex about_shm = {
		.pattern = "(?i)shm|shared.memory|bus error|SIGBUS|/torch_\\d|No space left"};
	bool relevant = exam_is(exam, "host-oom storage network host-crash") &&
	                exam_message(exam, &about_shm);
	struct finding finding = {.id = "shm-full",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = relevant,
	                          .fix = "Start the container with --shm-size=8g or --ipc=host, or "
	                                 "clear what dead jobs left there."};

	if (shm->free < shm->total / 20) {
		exam_add(exam, MOMENTARY, finding, "/dev/shm is full: %s of %s free.",
		         exam_size(exam, shm->free), exam_size(exam, shm->total));
	} else if (shm->total <= DOCKER_SHM) {
		if (!relevant)
			finding = (struct finding){
				.id = "shm-small", .severity = FINDING_CAUTION, .fix = finding.fix};
		exam_add(exam, LASTING, finding,
		         "/dev/shm holds only %s, too little for data loader workers or NCCL.",
		         exam_size(exam, shm->total));
	}
}

static void report_disk(const struct exam *exam, const struct snapshot_filesystem *disk)
{
	const struct kb_entry *entry = kb_find(exam->kb, "disk-full");
	struct finding finding = {
		.id = "disk-full",
		.severity = FINDING_PROBLEM,
		.relevant = exam_explained_by(exam, entry),
		.fix = "Delete old checkpoints and caches there, or write elsewhere."};

	if (disk->free < MAX(MIN(disk->total / 100, 256 * MIB), MIB))
		exam_add(exam, MOMENTARY, finding, "The disk that holds %s is full: %s of %s free.",
		         disk->path, exam_size(exam, disk->free), exam_size(exam, disk->total));
	else if (disk->inodes_free == 0)
		exam_add(exam, MOMENTARY, finding,
		         "The disk that holds %s has room for no more files.", disk->path);
}

void examine_host(const struct exam *exam)
{
	report_host_memory(exam, report_kills(exam));
	vec_each (filesystem, &exam->snapshot->filesystems) {
		if (filesystem->total <= 0 || filesystem->free == UNKNOWN)
			continue;
		if (text_is(filesystem->path, "/dev/shm"))
			report_shm(exam, filesystem);
		else
			report_disk(exam, filesystem);
	}
}
