/* Small files of /proc and /sys, and others that may be anything. */
#ifndef SNAPSHOT_HELPER_SYSFILE_H
#define SNAPSHOT_HELPER_SYSFILE_H

#include "base/buf.h"

/* Opens only a regular file, since opening a device or a pipe can act or block. Else -1. */
int sysfile_open(const char *path);
/* The start of the file, until the next call; at is NULL when it cannot be read. */
PRINTF_LIKE(1, 2) struct span sysfile_read(const char *path_format, ...);
/* The rest of the first line that starts with key, trimmed; at is NULL without one. */
struct span sysfile_field(struct span text, const char *key);
/* Takes text up to the next separator, and moves past both. */
struct span sysfile_split(struct span *text, char separator);

#endif
