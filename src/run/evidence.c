#include "run/evidence.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum { MOST_NAMES = 1000, PRIVATE_FILE = 0600 };

static const char SUCCESSES[] = ".successes";
static const char VERDICT_CLAIM[] = ".verdict";
static const char SAVE_CLAIM[] = ".saved";

static const char *path_of(struct evidence *evidence, const char *name)
{
	return arena_printf(&evidence->arena, "%s/%s", evidence->folder, name);
}

static const char *log_of(struct evidence *evidence, int number)
{
	const struct task *task = evidence->task;

	if (task->count == 1)
		return path_of(evidence, "job.log");
	return arena_printf(&evidence->arena, "%s/%s%d.log", evidence->folder,
	                    task->is_rank ? "rank" : "task", number);
}

static void set_aside(struct evidence *evidence, const char *path)
{
	struct error ignored;

	for (int i = 1; i <= MOST_NAMES && access(path, F_OK) == 0; i++) {
		const char *aside = arena_printf(&evidence->arena, "%s/.earlier/%d/%s",
		                                 evidence->folder, i, text_basename(path));

		if (access(aside, F_OK) != 0 &&
		    (!file_make_parent(aside, &ignored) || rename(path, aside) != 0))
			return;
	}
}

/* A running task holds a lock on its log. */
static bool in_use(const char *path)
{
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	bool locked = fd >= 0 && flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;

	if (fd >= 0)
		close(fd);
	return locked;
}

static void make_way(struct evidence *evidence)
{
	if (access(evidence->log, F_OK) != 0 || in_use(evidence->log))
		return;
	set_aside(evidence, evidence->log);
	for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
		set_aside(evidence, evidence->snapshots[trigger]);
	unlink(path_of(evidence, SUCCESSES));
	unlink(path_of(evidence, VERDICT_CLAIM));
	unlink(path_of(evidence, SAVE_CLAIM));
}

static bool create_log(struct evidence *evidence)
{
	const char *first = evidence->log;
	struct stat about;

	make_way(evidence);
	for (int i = 2; i <= MOST_NAMES; i++) {
		evidence->log_fd =
			open(evidence->log, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, PRIVATE_FILE);
		if (evidence->log_fd >= 0 || errno != EEXIST)
			break;
		evidence->log = arena_printf(&evidence->arena, "%.*s-%d.log",
		                             (int)(strlen(first) - strlen(".log")), first, i);
	}
	if (evidence->log_fd < 0 || fstat(evidence->log_fd, &about) != 0)
		return false;
	flock(evidence->log_fd, LOCK_EX | LOCK_NB);
	evidence->began = about.st_mtim;
	return true;
}

bool evidence_open(struct evidence *evidence, const struct task *task, const char *folder,
                   struct error *err)
{
	static const char *const infixes[TRIGGER_COUNT] = {".fatal", ".stall", ""};

	*evidence = (struct evidence){.task = task, .folder = folder, .log_fd = -1};
	if (!folder)
		evidence->folder = arena_printf(&evidence->arena, "inquest-%s", task->id);
	evidence->made_folder = task->count > 1 || access(evidence->folder, F_OK) != 0;
	evidence->log = log_of(evidence, task->number);
	for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
		evidence->snapshots[trigger] =
			arena_printf(&evidence->arena, "%s/%s%s.snapshot.json", evidence->folder,
		                     task->host, infixes[trigger]);
	if (!file_make_folder(evidence->folder, err))
		return false;
	return create_log(evidence) || error_errno(err, "cannot write '%s'", evidence->log);
}

/* One byte for each task. Where appending is not atomic the count falls short, and the logs stay.
 */
static bool is_last_success(struct evidence *evidence)
{
	int fd = open(path_of(evidence, SUCCESSES), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC,
	              PRIVATE_FILE);
	bool last = fd >= 0 && write(fd, ".", 1) == 1 &&
	            lseek(fd, 0, SEEK_CUR) == evidence->task->count;

	if (fd >= 0)
		close(fd);
	return last;
}

static const char *lock_of(struct evidence *evidence)
{
	return arena_printf(&evidence->arena, "%s/.%s.lock", evidence->folder,
	                    evidence->task->host);
}

void evidence_discard(struct evidence *evidence)
{
	if (evidence->log_fd < 0 || (evidence->task->count > 1 && !is_last_success(evidence)))
		return;
	unlink(evidence->log);
	for (int number = 0; evidence->task->count > 1 && number < evidence->task->count; number++)
		unlink(log_of(evidence, number));
	for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
		if (trigger != TRIGGER_EXIT && evidence_snapshot_age(evidence, trigger) >= 0)
			unlink(evidence->snapshots[trigger]);
	unlink(lock_of(evidence));
	unlink(path_of(evidence, SUCCESSES));
	if (evidence->made_folder)
		rmdir(evidence->folder);
}

void evidence_release(struct evidence *evidence)
{
	if (evidence->log_fd >= 0)
		close(evidence->log_fd);
	arena_release(&evidence->arena);
}

int evidence_lock_node(struct evidence *evidence)
{
	if (evidence->task->count == 1)
		return -1;
	int fd = open(lock_of(evidence), O_WRONLY | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
	if (fd >= 0)
		flock(fd, LOCK_EX);
	return fd;
}

int64_t evidence_snapshot_age(const struct evidence *evidence, enum trigger trigger)
{
	const struct timespec *began = &evidence->began;
	struct stat about;

	if (evidence->log_fd < 0 || stat(evidence->snapshots[trigger], &about) != 0 ||
	    about.st_mtim.tv_sec < began->tv_sec ||
	    (about.st_mtim.tv_sec == began->tv_sec && about.st_mtim.tv_nsec < began->tv_nsec))
		return -1;
	return MAX(time(NULL) - about.st_mtime, 0);
}

static bool claim(struct evidence *evidence, const char *name)
{
	if (evidence->task->count == 1)
		return true;
	int fd = open(path_of(evidence, name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
	              PRIVATE_FILE);
	return fd >= 0 ? close(fd) == 0 : errno != EEXIST;
}

bool evidence_claim_verdict(struct evidence *evidence)
{
	return claim(evidence, VERDICT_CLAIM);
}

bool evidence_claim_save(struct evidence *evidence)
{
	return claim(evidence, SAVE_CLAIM);
}
