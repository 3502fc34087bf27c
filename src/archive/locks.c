#include "archive/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/span.h"

/* BeeGFS shows its settings not among the mount's options, but in a file for each mount, which
 * names the cfgFile that the options name too. */
static bool beegfs_locks_globally(const struct mntent *mount, const char *settings)
{
	enum { LARGEST_SETTINGS = 1 << 20 };
	const char *option = hasmntopt(mount, "cfgFile");
	const char *name = option ? option + strlen("cfgFile=") : "";
	char *own =
		xasprintf("cfgFile = %.*s%s", (int)strcspn(name, ","), name, option ? "\n" : "");
	size_t candidates = 0, global = 0;
	struct buf text = {0};
	struct error err;
	glob_t found = {0};

	(void)glob(settings, 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		buf_clear(&text);
		if (!file_read(found.gl_pathv[i], LARGEST_SETTINGS, &text, &err) ||
		    !span_has(buf_span(&text), own))
			continue;
		candidates++;
		global += span_has(buf_span(&text), "\ntuneUseGlobalFileLocks = 1\n");
	}
	globfree(&found);
	buf_release(&text);
	free(own);
	return candidates && global == candidates;
}

const char *locks_stay_local(const char *filesystem, const char *options,
                             const char *beegfs_settings)
{
	/* The kernel locks locally for a FUSE server that does not lock itself, and does not say
	 * so. That is sound on a local disk, so only the servers of remote files are listed. */
	static const struct {
		const char *filesystem, *option;
	} local[] = {
		{"nfs", "nolock"},        {"nfs", "local_lock=all"}, {"nfs", "local_lock=posix"},
		{"lustre", "localflock"}, {"cifs", "nobrl"},         {"smb", "nobrl"},
		{"fuse.sshfs", NULL},     {"fuse.s3fs", NULL},       {"fuse.gcsfuse", NULL},
		{"fuse.rclone", NULL},
	};
	const struct mntent mount = {.mnt_opts = (char *)options};

	if (strcmp(filesystem, "beegfs") == 0)
		return beegfs_locks_globally(&mount, beegfs_settings)
		               ? NULL
		               : "tuneUseGlobalFileLocks=false";
	for (size_t i = 0; i < ARRAY_SIZE(local); i++)
		if (span_starts(span_of(filesystem), local[i].filesystem) &&
		    (!local[i].option || hasmntopt(&mount, local[i].option)))
			return local[i].option ? local[i].option : local[i].filesystem;
	return NULL;
}

/* Goes by names, because looking at every mount would hang on a dead one. */
static const char *local_option_for(const char *path)
{
	char *real = realpath(path, NULL);
	FILE *mounts = real ? setmntent("/proc/self/mounts", "re") : NULL;
	const char *option = NULL;
	size_t longest = 0;

	for (const struct mntent *mount; mounts && (mount = getmntent(mounts));) {
		size_t len = strlen(mount->mnt_dir);

		if (len >= longest && strncmp(real, mount->mnt_dir, len) == 0 &&
		    (len == 1 || real[len] == '/')) {
			longest = len;
			option = locks_stay_local(mount->mnt_type, mount->mnt_opts,
			                          "/proc/fs/beegfs/*/config");
		}
	}
	if (mounts)
		endmntent(mounts);
	free(real);
	return option;
}

/* Why not, or NULL. A lock of an open file conflicts with a lock of the process, so one process
 * can play both sides. */
static const char *try_to_exclude(int holder, int rival)
{
	struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};

	if (fcntl(holder, F_SETLK, &lock) != 0)
		return strerror(errno);
	return fcntl(rival, F_OFD_SETLK, &lock) == 0 ? "a lock was granted twice" : NULL;
}

bool locks_work_beside(const char *path, struct error *err)
{
	char *scratch = xasprintf("%s-probe-XXXXXX", path);
	int holder = mkostemp(scratch, O_CLOEXEC);

	if (holder < 0) {
		error_errno(err, "cannot write the archive '%s'", path);
		free(scratch);
		return false;
	}
	const char *option = local_option_for(scratch);
	int rival = open(scratch, O_RDWR | O_CLOEXEC);
	unlink(scratch);
	free(scratch);
	const char *why = rival < 0 ? strerror(errno) : try_to_exclude(holder, rival);
	if (rival >= 0)
		close(rival);
	close(holder);
	if (!why && !option)
		return true;
	return error_set(
		err,
		"will not write the archive '%s': file locks do not work there (%s%s); set "
		"INQUEST_ARCHIVE to a file elsewhere",
		path, why ? "" : "mounted with ", why ? why : option);
}
