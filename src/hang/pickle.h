/* Reads a pickle of plain data, in protocols 2 to 5. It runs nothing: an opcode that names a class
 * or calls anything is an error. Time is linear in the input, and memory is bounded. */
#ifndef HANG_PICKLE_H
#define HANG_PICKLE_H

#include "hang/plain.h"

bool is_pickle(struct span head);
/* The texts of out point into bytes. Tuples become lists. */
bool pickle_read(struct span bytes, struct arena *arena, struct plain *out, struct error *err);

#endif
