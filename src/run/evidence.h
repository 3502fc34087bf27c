/* The folder in which `inquest run` keeps a failed job, perhaps shared by tasks on many nodes:
 *
 *	job.log, rank3.log or task3.log   one task's output and exit status
 *	HOST.snapshot.json                the node at the end; also HOST.fatal and HOST.stall
 *	.earlier/                         what an earlier run left under the same names
 */
#ifndef RUN_EVIDENCE_H
#define RUN_EVIDENCE_H

#include <time.h>

#include "base/arena.h"
#include "base/error.h"
#include "run/task.h"

enum trigger { TRIGGER_FATAL_LINE, TRIGGER_STALL, TRIGGER_EXIT, TRIGGER_COUNT };

struct evidence {
	struct arena arena;
	const struct task *task;
	const char *folder;
	bool made_folder;
	const char *log;
	int log_fd;            /* -1 when there is no log */
	struct timespec began; /* by the file system's clock */
	const char *snapshots[TRIGGER_COUNT];
};

/* folder may be NULL, for one named after the job. After a failure there is no log, and
 * the rest of evidence is still valid. */
bool evidence_open(struct evidence *evidence, const struct task *task, const char *folder,
                   struct error *err);
/* After a healthy end. Tasks leave their logs until all of them have had one. */
void evidence_discard(struct evidence *evidence);
void evidence_release(struct evidence *evidence);

/* Waits for the other tasks of this node to finish their snapshots. Close the result to let go. */
int evidence_lock_node(struct evidence *evidence);
/* The seconds since this run's snapshot of that moment was written, or -1 without one. */
int64_t evidence_snapshot_age(const struct evidence *evidence, enum trigger trigger);
/* Each is true for one task of a run only. */
bool evidence_claim_verdict(struct evidence *evidence);
bool evidence_claim_save(struct evidence *evidence);

#endif
