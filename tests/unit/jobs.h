/* Long logs of made-up jobs, whose right verdict is known because they are generated. */
#ifndef TESTS_UNIT_JOBS_H
#define TESTS_UNIT_JOBS_H

#include "base/buf.h"
#include "diagnose/diagnosis.h"

struct job {
	struct buf merged, out, err; /* the same lines: together, and by stream */
	enum outcome outcome;
	const char *category;
	const char *root; /* a part of the root's message; NULL without a failure */
	bool stamped;     /* so that its streams can be put back in order */
};

/* The seed picks the program and the ending; runs of one program have the same opening and steps.
 */
struct job job_generate(uint64_t program_seed, uint64_t run_seed, int day);
void job_release(struct job *job);

#endif
