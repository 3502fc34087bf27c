/* The process that watches a job's transcript, takes its snapshots and gives the verdict. It is
 * apart from the relay, so that neither a slow diagnosis nor a crash in one can touch the job. */
#ifndef RUN_ANALYST_H
#define RUN_ANALYST_H

#include "run/evidence.h"
#include "run/transcript.h"

struct assignment {
	char **command;
	struct evidence *evidence;
	const struct transcript *transcript; /* as it was at the fork, but for what is shared */
	int64_t stall_ms;                    /* or 0 */
	bool end_stalled;
	const char *capture; /* the folder of --capture, or NULL */
	bool save;           /* a failure goes into the archive too */
	bool keep;           /* a healthy run leaves a short record */
};

/* Forks it. Returns the descriptor for transcript.reader and analyst_finish, or -1. */
int analyst_start(const struct assignment *assignment);
/* Says that the transcript is whole, and waits for the verdict: not for ever, nor after Ctrl-C. */
void analyst_finish(int analyst);

#endif
