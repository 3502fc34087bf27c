#include "ui/saving.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "archive/archive.h"

enum { SAVED_AT_ONCE = 4 << 20 };

/* In memory that the child shares. */
struct saving {
	pid_t child; /* 0 once it has ended */
	bool saved;
	struct incident_id id;
	struct error err;
};

static void save(struct saving *saving, struct record *record)
{
	struct archive *archive = archive_open(ARCHIVE_WRITE, &saving->err);
	bool saved = archive && (record->origin == FROM_FILE || record->origin == FROM_EXAMPLES
	                                 ? archive_store(archive, record, &saving->err)
	                                 : archive_save(archive, record->incident, &record->answers,
	                                                NULL, &record->heading.id, &saving->err));

	archive_close(archive);
	saving->id = record->heading.id;
	saving->saved = saved;
}

/* A child would take input away from a pipe that is still open. */
static bool is_for_a_child(const struct record *record)
{
	uint64_t bytes = 0;

	vec_each (log, &record->incident->logs) {
		if (!source_complete(*log))
			return false;
		bytes += source_size(*log);
	}
	return bytes > SAVED_AT_ONCE;
}

struct saving *saving_start(struct record *record)
{
	struct saving *saving = mmap(NULL, sizeof(*saving), PROT_READ | PROT_WRITE,
	                             MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	sigset_t all;

	if (saving == MAP_FAILED)
		die_out_of_memory();
	error_set(&saving->err, "the process that was saving it was killed");
	pid_t child = is_for_a_child(record) ? fork() : -1;
	if (child == 0) {
		/* The explorer's handlers are not for it, and a dropped connection must not stop
		 * it. */
		sigfillset(&all);
		sigprocmask(SIG_SETMASK, &all, NULL);
		save(saving, record);
		_exit(0);
	}
	if (child < 0)
		save(saving, record);
	else
		saving->child = child;
	return saving;
}

bool saving_is_over(struct saving *saving)
{
	if (saving->child && waitpid(saving->child, NULL, WNOHANG))
		saving->child = 0;
	return !saving->child;
}

bool saving_finish(struct saving *saving, struct incident_id *id, struct error *err)
{
	while (saving->child && waitpid(saving->child, NULL, 0) < 0 && errno == EINTR)
		continue;
	bool saved = saving->saved;

	if (saved)
		*id = saving->id;
	else
		*err = saving->err;
	munmap(saving, sizeof(*saving));
	return saved;
}
