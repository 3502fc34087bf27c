/* What differs between two machines. */
#ifndef ARCHIVE_DIFFERENCES_H
#define ARCHIVE_DIFFERENCES_H

#include "machine/snapshot.h"

struct difference {
	const char *section; /* "machine", "driver", "packages" or "variables", in that order */
	const char *name;
	const char *then, *now; /* never NULL: "not set", "not installed", "not recorded" */
};

/* All zeroes is an empty list. */
struct differences {
	struct arena arena;
	struct difference *items;
	size_t len;
	size_t cap;
};

/* Variables that differ between any two jobs, such as a job id, are left out. */
void differences_find(struct differences *out, const struct snapshot *then,
                      const struct snapshot *now);
void differences_release(struct differences *differences);

#endif
