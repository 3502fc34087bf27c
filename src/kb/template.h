/* An entry's texts with their {name}, {name|fallback} and {= expression|fallback} placeholders. */
#ifndef KB_TEMPLATE_H
#define KB_TEMPLATE_H

#include "kb/expression.h"

/* In either, a value that a shell or Python could take for more than text is quoted where that is
 * certain to help, and otherwise counts as missing; see kb/quoting.h. */
enum template_use { TEMPLATE_PROSE, TEMPLATE_COMMAND };

/* Appends text, filled in. A placeholder with neither value nor fallback makes the result false,
 * and is written as "?" in prose and as its name in capitals in a command. */
bool template_fill(const char *text, enum template_use use, const struct scope *scope,
                   struct buf *out);
/* Fails on a malformed or misplaced placeholder, or on a name for which scope has no value. */
bool template_check(const char *text, enum template_use use, const struct scope *scope,
                    struct error *err);

#endif
