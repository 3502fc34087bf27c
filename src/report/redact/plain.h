/* A line as a reader understands it: without colours, and with the escapes of JSON, Python, URLs
 * and HTML undone. Names are looked for in that, and replaced in the line as it was written. */
#ifndef REPORT_REDACT_PLAIN_H
#define REPORT_REDACT_PLAIN_H

#include "base/buf.h"
#include "base/vec.h"

/* All zeroes is an empty one. */
struct plain_line {
	struct span text; /* may hold line breaks that were escaped */
	struct buf decoded;
	VEC(struct span) origins; /* of each byte of decoded; empty when text is the line itself */
};

/* The line is borrowed. */
void plain_line_read(struct plain_line *plain, struct span line);
/* The same for a line that has no escapes, whatever it looks like. */
void plain_line_take(struct plain_line *plain, struct span line);
/* Where a part of text, which is not empty, was written in the line. */
struct span plain_line_origin(const struct plain_line *plain, struct span part);
void plain_line_release(struct plain_line *plain);

#endif
