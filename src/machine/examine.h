/* What snapshots say, alone and about a failure. */
#ifndef MACHINE_EXAMINE_H
#define MACHINE_EXAMINE_H

#include "diagnose/diagnosis.h"

struct error;
struct recording;
struct snapshot;

/* Appends to diagnosis->findings, worst first, with texts in its arena. The tree is already built
 * from the log alone; verdict.root is NULL when the log is healthy, or there is none. log_modified
 * is the time of the root's file in seconds since 1970, or 0. */
void machine_examine(struct diagnosis *diagnosis, struct snapshot *const *snapshots, size_t count,
                     int64_t log_modified);

/* Starts a snapshot of this machine that also covers the libraries and packages that the diagnosis
 * names; machine/recording.h says how to collect it. diagnosis may be NULL. */
struct recording *machine_record(const struct diagnosis *diagnosis, struct error *err);
/* The same with further options for the helper, which end with NULL. */
struct recording *machine_record_with(const struct diagnosis *diagnosis, const char *const *further,
                                      struct error *err);

#endif
