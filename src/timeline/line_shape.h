/* A line as its words and its numbers, which is how work is told in any language. */
#ifndef TIMELINE_LINE_SHAPE_H
#define TIMELINE_LINE_SHAPE_H

#include "base/span.h"

enum { MOST_NUMBERS = 12 };

struct number {
	double value;
	double total; /* the 100 of 5/100, or 0 */
	bool whole;
};

/* Clock times, dates and the drawing of bars count as neither words nor numbers. */
struct line_shape {
	uint64_t words;
	uint64_t head; /* the words up to the second number, which a series of lines shares */
	/* The words, the punctuation, and which numbers are NaN, 0 or 200: all that a mark looks
	 * at. */
	uint64_t wording;
	struct number numbers[MOST_NUMBERS];
	int count;
	int fractions, not_finite; /* a NaN is both */
	bool has_words;
};

void line_shape_read(struct span text, struct line_shape *shape);

#endif
