/* Shortens a log to its start, the lines around a failure, and its end. */
#ifndef RUN_EXCERPT_H
#define RUN_EXCERPT_H

#include <stddef.h>

enum { SHORTEST_EXCERPT = 1024 };

/* Works in place, and returns the new length: at most size, which is at least SHORTEST_EXCERPT. A
 * line stands in each gap. *failure is an offset, or 0 for none, and moves with its line. */
size_t excerpt_make(char *text, size_t len, size_t size, size_t *failure);

#endif
