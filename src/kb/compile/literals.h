/* The plain text that a pattern cannot match without, so that most lines never reach PCRE2. */
#ifndef KB_COMPILE_LITERALS_H
#define KB_COMPILE_LITERALS_H

#include "base/arena.h"
#include "kb/kb.h"

/* Every text in which the valid pattern finds a match holds one of the returned strings, which are
 * as struct kb_pattern describes. The list is empty when no such strings are found. */
struct kb_strings literals_of(const char *pattern, struct arena *arena);

#endif
