/* The one store of what is known about a job's machine and set-up, whatever told it: the frames, a
 * banner, a pasted nvidia-smi or a snapshot. docs/facts.md lists the names. */
#ifndef MACHINE_SETUP_H
#define MACHINE_SETUP_H

#include "base/arena.h"
#include "base/vec.h"
#include "kb/kb.h"
#include "log/line.h"

/* Where some text was read. */
struct origin {
	const char *file; /* the path as it was given; borrowed */
	struct place at;  /* line is 0 in JSON; file and offset count only in a log */
};

struct setup_fact {
	const char *name;
	const char *value; /* one line of printable text */
	struct origin origin;
};

/* The rows of nvidia-smi's two tables. Sizes are bytes. */
struct setup_gpu {
	int64_t index;
	const char *name;
	int64_t used, total;
	struct origin origin;
};

struct setup_holder {
	int64_t gpu, pid;
	const char *name;
	int64_t used;
};

/* All zeroes is empty. */
struct setup {
	struct arena arena;
	VEC(struct setup_fact) facts;
	VEC(struct setup_gpu) gpus;
	VEC(struct setup_holder) holders;
	bool latest_stands; /* a fact's new value replaces its old one */
	bool job_is_over;   /* so a command line is that of some other program */
};

/* The first value of a fact stands, so add the surest source first. A few facts, such as `package`,
 * take further values. An empty value adds nothing. */
void setup_add(struct setup *setup, const char *name, struct span value, struct origin origin);
/* The * in form stands for name: "*_version" and "Flash-Attn" give "flash_attn_version". */
void setup_add_named(struct setup *setup, const char *form, struct span name, struct span value,
                     struct origin origin);
/* Rounds it, and adds nothing below 1. */
void setup_add_number(struct setup *setup, const char *name, double number, struct origin origin);
/* For a command line, or "name=value". */
bool setup_may_hold_a_secret(struct span text);
/* These leave out what may be a password or a key. */
void setup_add_command(struct setup *setup, struct span command, struct origin origin);
void setup_add_arguments(struct setup *setup, struct span command, struct origin origin);
/* Adds what another store knows. The frames of a failure name its framework better than banners do,
 * so that fact is taken only if it is unknown. */
void setup_merge(struct setup *setup, const struct setup *other);
/* A printable copy that lives as long as the store. */
const char *setup_keep(struct setup *setup, struct span text);
/* Adds what a row of the table `facts` finds in text. */
void setup_add_match(struct setup *setup, struct kb_row *row, struct span text,
                     struct origin origin);
/* A fact's values from index 0, and then NULL. */
const struct setup_fact *setup_find(const struct setup *setup, const char *name, size_t index);
const char *setup_value(const struct setup *setup, const char *name); /* the first, or NULL */
/* False for the likes of one package among hundreds that the failure did not pass through. */
bool setup_is_notable(const struct setup *setup, const struct setup_fact *fact);
/* "train.log:12", printable, in arena. */
const char *setup_source(const struct setup_fact *fact, struct arena *arena);
void setup_release(struct setup *setup);

#endif
