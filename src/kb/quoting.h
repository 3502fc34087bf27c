/* Puts text from a log into advice so that it stays text, whichever part of the advice is pasted
 * into a shell or Python. */
#ifndef KB_QUOTING_H
#define KB_QUOTING_H

#include "base/buf.h"

/* Where a value is to go. The two texts are the author's alone, so no value can change them. */
struct gap {
	struct span before, after;
	bool in_command; /* else in prose, which may hold commands between backticks */
};

/* Appends value, which is printable, as it is or in quotes. False where neither is safe. */
bool gap_fill(struct gap gap, const char *value, struct buf *out);
/* Appends a command line, if it is plain words that hand a script or a module to a known launcher.
 */
bool gap_fill_command(struct span command, struct buf *out);
/* Why the author should not have left a gap there, or NULL. */
const char *gap_fault(struct gap gap);

#endif
