/* One snapshot held against one failure: what the files of machine_examine share. */
#ifndef MACHINE_CHECKS_EXAM_H
#define MACHINE_CHECKS_EXAM_H

#include <inttypes.h>

#include "base/buf.h"
#include "base/rangeset.h"
#include "base/regex.h"
#include "kb/codes.h"
#include "machine/examine.h"
#include "machine/snapshot.h"
#include "timeline/hosts.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400 };

/* The categories of failure that a faulty GPU can cause. */
#define GPU_FAULTS "illegal-access hardware collective-hang driver unknown"

struct exam {
	struct kb *kb;
	struct findings *findings;
	struct arena *arena;
	const struct failure *failure; /* may be NULL */
	const struct snapshot *snapshot;
	int index;
	bool several_hosts; /* so findings name theirs */
	int64_t log_modified;
	int64_t stamp; /* the failure's time as the log prints it, or UNKNOWN */
	enum fit host;
	enum fit time; /* FIT_YES only within minutes of the failure */
	bool late;     /* taken so long after it that memory and disks have moved on */
};

enum outlook {
	LASTING,   /* holds for days, as a version does, or carries its own time */
	MOMENTARY, /* true only around the time of the snapshot */
};

/* Appends a finding. Entries draw conclusions from ids, so what a misplaced snapshot says loses its
 * id and its weight. */
PRINTF_LIKE(4, 5)
void exam_add(const struct exam *exam, enum outlook outlook, struct finding finding,
              const char *format, ...);

/* Whether the failure is of one of these categories, which spaces separate. */
bool exam_is(const struct exam *exam, const char *categories);
/* Whether the failure is that of a process that waited for another. */
bool exam_is_waiting(const struct exam *exam);
bool exam_explained_by(const struct exam *exam, const struct kb_entry *cause);
/* The match in the first line of the failure's message that has one, or NULL. */
struct regex *exam_message(const struct exam *exam, struct fixed_regex *pattern);
/* The entry that would speak for this line of outside evidence if the log held it, or NULL. */
const struct kb_entry *exam_entry_for(const struct exam *exam, const char *line);

/* Whether the logs name this process as one of the job's. */
bool exam_log_names_pid(const struct exam *exam, int64_t pid);
/* Whether this snapshot has given a finding with that id. */
bool exam_found(const struct exam *exam, const char *id);

/* False only when the snapshot shows that the job had other GPUs. */
bool exam_job_may_use(const struct exam *exam, const struct snapshot_device *device);
/* Whether CUDA still sees each GPU that CUDA_VISIBLE_DEVICES lists. */
bool exam_job_has_all_its_gpus(const struct exam *exam);
/* "GPU 0 (Tesla T4)" */
const char *exam_gpu_name(const struct exam *exam, const struct snapshot_device *device);
const char *exam_size(const struct exam *exam, int64_t bytes);

static inline bool text_is(const char *text, const char *wanted)
{
	return text && strcmp(text, wanted) == 0;
}

/* place.c */
/* Fills in the host and time of exam, and says when they do not fit. */
void examine_place(struct exam *exam, struct snapshot *const *all, size_t count);
/* Whether what the kernel logged at time, at most lead seconds earlier, can be the cause. A fault
 * that lasts, as a dead GPU does, gets more benefit of the doubt. */
enum fit exam_event_fits(const struct exam *exam, int64_t time, int64_t lead, bool lasting);
/* The likeliest time of the failure, or UNKNOWN. */
int64_t exam_failure_time(const struct exam *exam);

/* The newest CUDA that the machine can run, 0 without a driver, or UNKNOWN. */
int64_t exam_driver_cuda(const struct exam *exam);
/* The CUDA that the job's torch was built with, or UNKNOWN. */
int64_t exam_torch_cuda(const struct exam *exam);
/* The pip command for a torch that suits this machine, or NULL. */
const char *exam_torch_command(const struct exam *exam, int64_t capability);

void examine_kernel_log(const struct exam *exam);
void examine_health(const struct exam *exam);
void examine_driver(const struct exam *exam);
void examine_libraries(const struct exam *exam);
void examine_builds(const struct exam *exam);
void examine_gpu_memory(const struct exam *exam);
void examine_host(const struct exam *exam);
/* Takes the exams of all snapshots. */
void examine_differences(const struct exam *exams, size_t count);

#endif
