/* A comparison as text or JSON, and the phrases that the explorer uses too. */
#ifndef COMPARE_PRINTING_H
#define COMPARE_PRINTING_H

#include <jansson.h>

#include "compare/comparison.h"

struct compared {
	const char *name; /* printable */
	const struct diagnosis *diagnosis;
};

/* Unless full, it lists only the first of the lesser changes, and the names of the routine ones. */
void comparison_text(const struct comparison *comparison, struct compared good, struct compared bad,
                     size_t columns, bool full, struct buf *out);
json_t *comparison_json(const struct comparison *comparison, struct compared good,
                        struct compared bad);

enum bearing { BEARING_LIKELY, BEARING_POSSIBLE, BEARING_ROUTINE };

enum bearing bearing_of(const struct difference *change);
const char *bearing_heading(enum bearing bearing);
/* The two values without a long start that they share, so that what differs is in sight. */
void change_values(const struct difference *change, size_t width, struct arena *arena,
                   const char **good, const char **bad);
const char *phrase_no_change(const struct comparison *comparison, struct arena *arena);
/* The verdict's first step, if a change has made it so; else NULL. */
const char *phrase_advice(const struct diagnosis *bad);

struct labelled {
	const char *label, *text;
};

enum { PARTING_ROWS = 5 };

/* Returns how many rows it filled. */
size_t parting_rows(const struct parting *parting, struct labelled rows[PARTING_ROWS]);

#endif
