/* SQLite keeps an archive sound by file locks, which some network file systems refuse, ignore, or
 * keep to one machine. */
#ifndef ARCHIVE_LOCKS_H
#define ARCHIVE_LOCKS_H

#include "base/error.h"

/* Tries them on a scratch file beside path. */
bool locks_work_beside(const char *path, struct error *err);
/* The mount's option, setting or type that hides locks from other machines, or NULL.
 * beegfs_settings is a glob for the files in which that file system shows its settings. */
const char *locks_stay_local(const char *filesystem, const char *options,
                             const char *beegfs_settings);

#endif
