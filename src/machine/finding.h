/* Something established by arithmetic on the log or by a snapshot. Entries test for it by id. */
#ifndef MACHINE_FINDING_H
#define MACHINE_FINDING_H

#include "kb/kb.h"

enum severity { FINDING_PROBLEM, FINDING_CAUTION, FINDING_UNKNOWN, FINDING_FINE };

struct finding {
	const char *id;
	enum severity severity;
	const char *text;
	const char *fix; /* may be NULL */
	int snapshot;    /* its index, or -1 when the log alone gave this */
	bool from_facts; /* a check of the machine, made from facts and not from a snapshot */
	bool relevant;   /* bears on this failure, so the verdict quotes it */
	/* Outside evidence that becomes the root when this entry explains the failure; or NULL. */
	const struct kb_entry *cause;
	bool placed; /* host and time are both known, and fit the failure */
};

struct findings {
	struct finding *items;
	size_t len;
	size_t cap;
};

#endif
