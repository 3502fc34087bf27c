/* What was read from YAML files, and what was wrong with it. */
#ifndef KB_COMPILE_LOAD_H
#define KB_COMPILE_LOAD_H

#include "base/arena.h"
#include "base/vec.h"
#include "kb/kb.h"

enum { KB_FORMAT = 2 };

struct owned_pattern {
	struct kb_pattern *pattern;
	const char *file; /* where it was read; NULL for a bundled one */
	int line;
};

/* Owns entries and tables, and the regexes that their patterns compile later. */
struct kb_memory {
	struct arena arena;
	VEC(struct owned_pattern) owned;
};

struct kb_record {
	struct kb_entry entry; /* first, so that an entry leads to its record */
	struct kb_page *page;  /* of a bundled entry, NULL until it is asked for */
	size_t number;         /* its place among the entries */
	const char *file;      /* these three are of an entry read from YAML */
	int line;
	KB_LIST(struct kb_pattern *) watched;
};

struct loaded_row {
	const char *table;
	struct kb_row *row;
	const char *file;
	int line;
};

struct problem {
	const char *file;
	int line; /* 0 when it is about the whole file */
	const char *text;
	bool costly; /* an entry, a row or the rest of the file was left out for it */
};

struct reference {
	const char *id;
	const char *file;
	int line;
};

/* Set memory and zero the rest. Only sound entries and rows are kept, in the order read. */
struct load {
	struct kb_memory *memory;
	VEC(struct kb_record *) records;
	VEC(struct loaded_row) rows;
	VEC(struct problem) problems;
	VEC(struct reference) references;
	size_t files;
};

/* After the last file: reports the ids that are neither loaded nor known, which may be NULL. */
void load_check_references(struct load *load, bool (*known)(void *context, const char *id),
                           void *context);
PRINTF_LIKE(5, 6)
void load_problem(struct load *load, const char *file, int line, bool costly, const char *format,
                  ...);
/* "file:line: text", printable, in the load's memory. */
const char *load_describe(struct load *load, const struct problem *problem);
void load_release(struct load *load);

void kb_memory_release(struct kb_memory *memory);

#endif
