/* A block of text with its numbers cut out, to be held against other blocks. */
#ifndef SCAN_SKIP_BLOCK_TEMPLATE_H
#define SCAN_SKIP_BLOCK_TEMPLATE_H

#include "base/buf.h"
#include "base/vec.h"

struct stencil_field {
	size_t words_len; /* of the text before it */
	int64_t pinned;   /* the value that it must have, or -1 */
	struct span seen; /* in the last match */
};

/* All zeroes is empty. */
struct stencil {
	struct buf words;
	VEC(struct stencil_field) fields;
	size_t lines;
};

/* Unless it is NULL, cut_out says for each of the block's numbers whether it becomes a field. */
void stencil_cut(struct stencil *stencil, struct span block, const bool *cut_out);
void stencil_pin(struct stencil *stencil, size_t field, int64_t value);
/* The length of the block that text starts with, or 0. */
size_t stencil_match(struct stencil *stencil, struct span text);
/* A field's decimal value in the last match; -1 when it is hexadecimal or a fraction. */
int64_t stencil_value(const struct stencil *stencil, size_t field);
void stencil_release(struct stencil *stencil);

#endif
