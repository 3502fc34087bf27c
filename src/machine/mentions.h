/* The libraries and Python environments that a log names. Needs nothing but libc.
 * Whoever wrote the log chose these paths, so they are only ever read: never loaded or run. */
#ifndef MACHINE_MENTIONS_H
#define MACHINE_MENTIONS_H

#include "base/span.h"

struct paths {
	char **items;
	size_t len;
	size_t cap;
};

/* Copies path, unless it is there already. */
void paths_add(struct paths *paths, struct span path);
void paths_release(struct paths *paths);

/* All zeroes is empty. Both lists are bounded, and keep the paths named last. */
struct mentions {
	struct paths libraries;
	struct paths sites; /* site-packages folders */
};

void mentions_scan(struct mentions *mentions, struct span text);
/* Scans all that read gives, in bounded memory. read returns 0 at the end. */
void mentions_scan_stream(struct mentions *mentions, size_t (*read)(void *, char *, size_t),
                          void *context);
/* Appends the helper's --mention option for each path. */
void mentions_to_options(const struct mentions *mentions, struct paths *options);
void mentions_release(struct mentions *mentions);

#endif
