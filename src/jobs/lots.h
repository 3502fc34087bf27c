/* The steps of jobs_find. A lot is a set of files that belong together; lots are made by name and
 * joined on further evidence, and those that are left are the jobs. */
#ifndef JOBS_LOTS_H
#define JOBS_LOTS_H

#include "base/map.h"
#include "jobs/walk.h"

enum told_by { TOLD_BY_ID, TOLD_BY_RUN, TOLD_BY_PARTS, TOLD_BY_STEM };

struct lot {
	struct job job; /* without paths once it has joined another */
	struct lot *joined;
	enum told_by told_by;
	const struct find *first;
	uint64_t stem;   /* of the first path, without an id */
	uint64_t family; /* shared by lots that may be ranks of one job; or 0 */
	bool peeked;
	const char *id_in_text;
	struct rangeset ranks_in_text;
};

struct lots {
	struct lot **items;
	size_t len;
	size_t cap;
	struct map by_key;
	struct kb *kb;
	struct arena *arena;
};

/* find.c */
uint64_t key_of_id(struct span id, struct span task);
struct lot *lots_get(const struct lots *lots, uint64_t key); /* or NULL */

/* kinship.c */
void lots_join_kin(struct lots *lots);
bool lots_are_plainly_several(const struct lots *lots);

#endif
