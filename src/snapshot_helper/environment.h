/* Where the active Python environment is, found without running Python. */
#ifndef SNAPSHOT_HELPER_ENVIRONMENT_H
#define SNAPSHOT_HELPER_ENVIRONMENT_H

#include "snapshot_helper/probes.h"

/* The one that was asked for, else a virtual or conda environment, else that of the python3 on
 * PATH. Never one that only a log names. The caller frees it; NULL when there is none. */
char *environment_prefix(const struct request *request);
/* Adds its site-packages folders, in the order in which Python searches them. */
void environment_sites(const struct request *request, struct paths *sites);

/* Adds path unless the same file is there under another name, as lib64 is for lib. */
void paths_add_file(struct paths *paths, const char *path);
/* Adds what pattern matches under folder, which is taken literally and may be NULL. */
void paths_glob(struct paths *paths, const char *folder, const char *pattern);

#endif
