/* A list of what differs between two runs, and what their snapshots add to it. */
#ifndef ARCHIVE_DIFFERENCES_H
#define ARCHIVE_DIFFERENCES_H

#include "kb/kb.h"
#include "machine/snapshot.h"

#define SECTION_SETTINGS "settings"
#define SECTION_MACHINE "machine"
#define SECTION_DRIVER "driver"
#define SECTION_PACKAGES "packages"
#define SECTION_VARIABLES "variables"
#define SECTION_WARNINGS "warnings"

enum { WEIGHT_BEARS = 60 };

struct difference {
	const char *section;
	const char *name;
	const char *then, *now; /* never NULL: "not set", "not installed", "not recorded" */
	int order;              /* in which it was found */
	/* compare/ranking.c fills these in. */
	int weight;                /* from WEIGHT_BEARS on, it bears on the failure */
	const struct kb_row *rule; /* that says how it explains the failure, or NULL */
};

/* All zeroes is an empty list. */
struct differences {
	struct arena arena;
	struct difference *items;
	size_t len;
	size_t cap;
};

/* Copies the name and the values. */
void differences_add(struct differences *out, const char *section, const char *name,
                     const char *then, const char *now);
/* Variables that differ between any two jobs, such as a job id, are left out. */
void differences_find(struct differences *out, const struct snapshot *then,
                      const struct snapshot *now);
void differences_release(struct differences *differences);

#endif
