/* The one store of what is known about a job's machine and set-up, whatever told it: the frames, a
 * banner, a pasted nvidia-smi or a snapshot. docs/facts.md lists the names. */
#ifndef MACHINE_SETUP_H
#define MACHINE_SETUP_H

#include "base/arena.h"
#include "base/vec.h"
#include "kb/kb.h"
#include "log/line.h"

struct setup_fact {
	const char *name;
	const char *value; /* one line of printable text */
	const char *file;  /* the path as it was given */
	struct place at;   /* line is 0 in a snapshot; file and offset count only in a log */
};

/* All zeroes is empty. */
struct setup {
	struct arena arena;
	VEC(struct setup_fact) facts;
};

/* Where some text was read. */
struct origin {
	const char *file;
	struct place at;
};

/* The first value of a fact stands, so add the surest source first. A few facts, such as `package`,
 * take further values. An empty value adds nothing. */
void setup_add(struct setup *setup, const char *name, struct span value, struct origin origin);
/* Adds what a row of the table `facts` finds in text, and says whether it matched. */
bool setup_add_match(struct setup *setup, struct kb_row *row, struct span text,
                     struct origin origin);
/* A fact's values from index 0, and then NULL. */
const struct setup_fact *setup_find(const struct setup *setup, const char *name, size_t index);
const char *setup_value(const struct setup *setup, const char *name); /* the first, or NULL */
void setup_release(struct setup *setup);

#endif
