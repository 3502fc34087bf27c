/* A dictionary of private names and what stands in for each, applied in one pass over a text.
 * A name is replaced where it starts and ends with a word; the longest one wins. */
#ifndef REPORT_REDACT_ALIASES_H
#define REPORT_REDACT_ALIASES_H

#include "base/arena.h"
#include "base/buf.h"
#include "base/map.h"

/* All zeroes is an empty one. */
struct aliases {
	struct arena arena;
	struct map by_start; /* the hash of each name, and of each start of it that ends a word */
};

/* The stand-in for name, which lies within context, and is replaced only there; pass the name
 * twice to replace it anywhere. The first to be added stays. */
void aliases_add(struct aliases *aliases, struct span context, struct span name,
                 const char *stand_in);
bool aliases_has(const struct aliases *aliases, struct span context);
void aliases_apply(const struct aliases *aliases, struct span text, struct buf *out);
void aliases_release(struct aliases *aliases);

/* A word is a run of ASCII letters and digits, or a run of bytes outside ASCII. */
bool word_byte(char c);

#endif
