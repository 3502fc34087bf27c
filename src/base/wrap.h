/* Wrapping printable UTF-8 for a terminal, whatever the locale. */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include "base/buf.h"

/* In columns: two for a Chinese character or an emoji, none for a combining mark. */
size_t wrap_measure(struct span text);
/* Appends text as lines of at most width columns, each ended by \n. The first starts with lead and
 * the others with indent spaces. A word that is too long for a line stays whole. */
void wrap_add(struct buf *out, const char *lead, size_t indent, size_t width, struct span text);

#endif
