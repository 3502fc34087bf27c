/* Fails each of SQLite's writes in turn, by death or by a full disk, until a save meets no fault.
 */
#include "tests/unit/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "archive/archive.h"
#include "archive/locks.h"
#include "base/file.h"
#include "tests/unit/crashes.h"

#define PATH "archive.db"

enum fault { NO_FAULT, KILLED, KILLED_MID_WRITE, FULL_ONCE, FULL_FOR_GOOD };

static enum fault fault;
static int calls_until_fault;
static struct error err;

static bool strikes_now(void)
{
	int left = calls_until_fault--;

	return fault != NO_FAULT && (left == 0 || (left < 0 && fault == FULL_FOR_GOOD));
}

static ssize_t faulty_pwrite(int fd, const void *bytes, size_t len, off_t offset)
{
	if (!strikes_now())
		return pwrite(fd, bytes, len, offset);
	if (fault == KILLED ||
	    (fault == KILLED_MID_WRITE && pwrite(fd, bytes, len / 2, offset) >= 0))
		raise(SIGKILL);
	errno = ENOSPC;
	return -1;
}

/* Removing the journal is the commit, so death comes both before and after it. */
static int faulty_unlink(const char *path)
{
	if (fault == KILLED && strikes_now())
		raise(SIGKILL);
	int status = unlink(path);
	if (fault == KILLED && strikes_now())
		raise(SIGKILL);
	return status;
}

/* What a killed process wrote stays in the kernel's cache, so waiting for the disk adds nothing. */
int fdatasync(int fildes)
{
	(void)fildes;
	return 0;
}

int fsync(int fd)
{
	return fdatasync(fd);
}

static enum { LOCKS_WORK, LOCKS_REFUSED, LOCKS_IGNORED } locks;

/* The linker sends our own calls here; see .mk/archive.mk. */
int __real_fcntl64(int fd, int command, void *argument);

int __wrap_fcntl64(int fd, int command, void *argument)
{
	if (locks == LOCKS_WORK || (command != F_SETLK && command != F_OFD_SETLK))
		return __real_fcntl64(fd, command, argument);
	errno = ENOLCK;
	return locks == LOCKS_IGNORED ? 0 : -1;
}

static bool save(struct incident *incident, struct incident_id *id)
{
	struct archive *archive = archive_open_at(PATH, ARCHIVE_WRITE, &err);
	bool ok = archive && archive_save(archive, incident, NULL, "a note", id, &err);

	archive_close(archive);
	return ok;
}

/* Whether it met the fault; *acknowledged is what the user was told. */
static bool save_with_fault(struct incident *incident, enum fault kind, int at, bool *acknowledged)
{
	struct incident_id id;
	int status = 0;
	bool deadly = kind == KILLED || kind == KILLED_MID_WRITE;
	pid_t child = deadly ? fork() : 0;

	if (child == 0) {
		fault = kind;
		calls_until_fault = at;
		*acknowledged = save(incident, &id);
		fault = NO_FAULT;
		if (deadly)
			_exit(!*acknowledged);
		if (!*acknowledged)
			assert_non_null(strstr(err.text, "No space left on device"));
		return calls_until_fault < 0;
	}
	assert_int_equal(waitpid(child, &status, 0), child);
	*acknowledged = status == 0;
	return WIFSIGNALED(status);
}

/* Each incident that it lists is whole, and is one of these, newest first. */
static size_t count_sound_incidents(struct incident *const *expected, size_t count)
{
	struct archive *archive = archive_open_at(PATH, ARCHIVE_READ, &err);
	struct listing listing = {0};
	struct listing found = {0};

	assert_non_null(archive);
	assert_true(archive_check(archive, &err));
	assert_true(archive_list(archive, NULL, &listing, &err));
	assert_true(archive_list(archive, &(struct archive_query){.words = "note"}, &found, &err));
	size_t listed = listing.len;
	assert_int_equal(found.len, listed);
	assert_true(listed <= count);
	for (size_t i = 0; i < listed; i++) {
		struct record *record =
			archive_load(archive, bundled_kb(), listing.items[i].id.text, &err);

		assert_non_null(record);
		assert_same_bytes(record->incident->logs.items[0],
		                  expected[listed - 1 - i]->logs.items[0]);
		record_free(record);
	}
	listing_release(&listing);
	listing_release(&found);
	archive_close(archive);
	return listed;
}

static void fail_every_write(enum fault kind, size_t already_there)
{
	struct incident *incidents[] = {incident_of_noise(1, 100), incident_of_noise(2, 30000)};
	struct incident *saved = incidents[already_there];
	struct incident_id id;
	struct buf before = {0};
	bool acknowledged;
	int at = 0;

	unlink(PATH);
	if (already_there)
		assert_true(save(incidents[0], &id) && file_read(PATH, 1 << 20, &before, &err));
	for (bool met = true; met; at++) {
		unlink(PATH "-journal");
		assert_true(file_write(PATH, buf_span(&before), &err));
		met = save_with_fault(saved, kind, at, &acknowledged);
		assert_true(count_sound_incidents(incidents, 2) >= already_there + acknowledged);
		assert_true(save(saved, &id));
		assert_int_equal(count_sound_incidents(incidents, 2), already_there + 1);
	}
	assert_true(acknowledged);
	assert_true(at > 30);
	buf_release(&before);
	incident_free(incidents[0]);
	incident_free(incidents[1]);
}

TEST(death_at_any_point_of_a_save_loses_nothing)
{
	fail_every_write(KILLED, 1);
}

TEST(death_in_the_middle_of_any_write_loses_nothing)
{
	fail_every_write(KILLED_MID_WRITE, 1);
}

TEST(death_while_the_archive_is_created_leaves_one_that_works)
{
	fail_every_write(KILLED, 0);
}

TEST(a_disk_that_is_full_for_a_moment_loses_nothing)
{
	fail_every_write(FULL_ONCE, 1);
}

TEST(a_disk_that_stays_full_loses_nothing)
{
	fail_every_write(FULL_FOR_GOOD, 1);
}

static void assert_refused_for_locks(const char *reason)
{
	unlink(PATH);
	struct archive *archive = archive_open_at(PATH, ARCHIVE_WRITE, &err);

	locks = LOCKS_WORK;
	assert_null(archive);
	assert_non_null(strstr(err.text, "file locks do not work there"));
	assert_non_null(strstr(err.text, reason));
	assert_int_not_equal(access(PATH, F_OK), 0);
}

TEST(nothing_is_written_where_locks_do_not_work)
{
	locks = LOCKS_REFUSED;
	assert_refused_for_locks("No locks available");
	locks = LOCKS_IGNORED;
	assert_refused_for_locks("granted twice");
}

static const char *local_locks(const char *filesystem, const char *options)
{
	return locks_stay_local(filesystem, options, "*.config");
}

TEST(beegfs_is_trusted_only_with_global_locks)
{
	assert_non_null(local_locks("beegfs", "rw,cfgFile=/etc/home"));
	assert_true(file_write("a.config",
	                       span_of("cfgFile = /etc/home\ntuneUseGlobalFileLocks = 1\n"), &err));
	assert_null(local_locks("beegfs", "rw"));
	assert_true(file_write(
		"b.config", span_of("cfgFile = /etc/home2\ntuneUseGlobalFileLocks = 0\n"), &err));
	assert_null(local_locks("beegfs", "rw,cfgFile=/etc/home,_netdev"));
	assert_string_equal(local_locks("beegfs", "rw,cfgFile=/etc/home2"),
	                    "tuneUseGlobalFileLocks=false");
	assert_non_null(local_locks("beegfs", "rw"));
}

TEST(mounts_whose_locks_stay_on_one_machine_are_known)
{
	assert_string_equal(local_locks("nfs", "rw,vers=3,nolock,proto=tcp"), "nolock");
	assert_string_equal(local_locks("nfs4", "rw,local_lock=all"), "local_lock=all");
	assert_string_equal(local_locks("lustre", "rw,localflock"), "localflock");
	assert_null(local_locks("nfs4", "rw,vers=4.2,local_lock=none"));
	assert_null(local_locks("lustre", "rw,flock"));
	assert_string_equal(local_locks("fuse.sshfs", "rw,user_id=1000"), "fuse.sshfs");
	assert_null(local_locks("fuse.fuse-overlayfs", "rw"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(death_at_any_point_of_a_save_loses_nothing),
		cmocka_unit_test(death_in_the_middle_of_any_write_loses_nothing),
		cmocka_unit_test(death_while_the_archive_is_created_leaves_one_that_works),
		cmocka_unit_test(a_disk_that_is_full_for_a_moment_loses_nothing),
		cmocka_unit_test(a_disk_that_stays_full_loses_nothing),
		cmocka_unit_test(nothing_is_written_where_locks_do_not_work),
		cmocka_unit_test(beegfs_is_trusted_only_with_global_locks),
		cmocka_unit_test(mounts_whose_locks_stay_on_one_machine_are_known),
	};
	sqlite3_vfs *system = sqlite3_vfs_find(NULL);

	system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)faulty_pwrite);
	system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)faulty_pwrite);
	system->xSetSystemCall(system, "unlink", (sqlite3_syscall_ptr)faulty_unlink);
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
