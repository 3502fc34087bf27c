/* What snapshots say, alone and about a failure. */
#ifndef MACHINE_EXAMINE_H
#define MACHINE_EXAMINE_H

#include "base/arena.h"
#include "base/vec.h"
#include "machine/finding.h"

struct snapshot;

/* What the logs alone say of a failure. */
struct failure {
	const struct kb_entry *entry; /* may be NULL */
	VEC(const char *) lines;      /* its message, the most specific line first */
	int local_rank;               /* or NO_RANK */
	bool on_several_ranks;
	const char *host;        /* or NULL */
	VEC(const char *) hosts; /* all that the logs' events name */
	VEC(int64_t) pids;       /* likewise */
	int64_t stamp;           /* as struct writer keeps times, or 0 */
	int64_t log_modified;    /* in seconds since 1970, or 0 */
};

/* Appends to findings, worst first, with texts in arena. failure is NULL when there is none. */
void machine_examine(struct kb *kb, struct arena *arena, const struct failure *failure,
                     struct snapshot *const *snapshots, size_t count, struct findings *findings);

#endif
