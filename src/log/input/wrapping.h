/* Undoes the hard wrapping that a terminal, a mail program or PowerShell gave a whole paste. */
#ifndef LOG_INPUT_WRAPPING_H
#define LOG_INPUT_WRAPPING_H

#include "base/buf.h"

/* All zeroes is a text that is not wrapped. */
struct wrapping {
	size_t width;
	bool at_spaces; /* else at exactly that column */
	struct buf text;
	uint64_t joined_until;
};

/* Looks for signs of wrapping in a whole text, and keeps a copy if there are any. */
void wrapping_learn(struct wrapping *wrapping, struct span text);
/* Takes the lines in order, each with its offset. Extends line by its continuations, using out, and
 * returns false for those when their turn comes. */
bool wrapping_join(struct wrapping *wrapping, uint64_t offset, struct span *line, struct buf *out);
void wrapping_release(struct wrapping *wrapping);

#endif
