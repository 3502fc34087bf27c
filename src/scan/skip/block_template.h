/* A block of text with its numbers cut out, to be held against other blocks. */
#ifndef SCAN_SKIP_BLOCK_TEMPLATE_H
#define SCAN_SKIP_BLOCK_TEMPLATE_H

#include "base/buf.h"
#include "base/vec.h"

struct block_template_field {
	size_t words_len; /* of the text before it */
	int64_t pinned;   /* the value that it must have, or -1 */
	struct span seen; /* in the last match */
};

/* All zeroes is empty. */
struct block_template {
	struct buf words;
	VEC(struct block_template_field) fields;
	size_t lines;
};

/* Unless it is NULL, cut_out says for each of the block's numbers whether it becomes a field. */
void block_template_cut(struct block_template *block_template, struct span block,
                        const bool *cut_out);
void block_template_pin(struct block_template *block_template, size_t field, int64_t value);
/* The length of the block that text starts with, or 0. */
size_t block_template_match(struct block_template *block_template, struct span text);
/* A field's decimal value in the last match; -1 when it is hexadecimal or a fraction. */
int64_t block_template_value(const struct block_template *block_template, size_t field);
void block_template_release(struct block_template *block_template);

#endif
