/* One entry, from its YAML to its structures, with every check that needs no other entry. */
#ifndef KB_COMPILE_ENTRY_H
#define KB_COMPILE_ENTRY_H

#include "kb/compile/fields.h"

/* NULL when the entry is broken. */
struct kb_record *entry_read(struct fields *fields, const struct item *item);

#endif
