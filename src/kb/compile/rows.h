/* The checks of tables whose cells hold tests and placeholders. */
#ifndef KB_COMPILE_ROWS_H
#define KB_COMPILE_ROWS_H

#include "kb/compile/fields.h"

/* row was read from item without an error. */
void row_check(struct fields *fields, const char *table, const struct item *item,
               const struct kb_row *row);

#endif
