/* A dictionary of private names, which finds all of them in one pass over a text. */
#ifndef REPORT_REDACT_ALIASES_H
#define REPORT_REDACT_ALIASES_H

#include "base/arena.h"
#include "base/map.h"
#include "report/redact/private_names.h"

enum reach {
	REACH_EXACT,    /* as it was spelt, between words */
	REACH_NUMBERED, /* the same, with a number behind it: the other nodes of a cluster */
	REACH_ANY_FORM, /* in any case, with any of "-_." between its words, and in ZorkNet2 */
};

/* All zeroes is an empty one. */
struct aliases {
	struct arena arena;
	struct map by_start; /* the hash of each name, and of each start of it that ends a word */
	bool first_bytes[256];
};

void aliases_add(struct aliases *aliases, struct private_name private_name, enum reach reach);
/* Adds where they occur; of those that start at one place, the longest. */
void aliases_find(const struct aliases *aliases, struct span text, struct private_names *found);
size_t aliases_bytes(const struct aliases *aliases);
void aliases_release(struct aliases *aliases);

/* The same for every form of a name. */
uint64_t name_hash(struct span name);

#endif
