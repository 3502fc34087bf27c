/* Runs a job and copies its output to ours and to a transcript. It does nothing else, because the
 * job waits whenever it does.
 *
 * The job keeps our standard input, process group and controlling terminal. An output that is a
 * terminal becomes a pseudo-terminal, and two outputs that go to one place stay one, in order. */
#ifndef RUN_RELAY_H
#define RUN_RELAY_H

#include "base/error.h"
#include "run/transcript.h"

struct ending {
	int job_status;   /* as from waitpid */
	int status;       /* to end with: the same, unless output was lost or we ended a stall */
	int output_error; /* the errno with which its output was refused, or 0 */
};

/* Call this before anything is opened, which would take the number of a stream that is closed. */
void relay_reserve_streams(void);
/* Call signals_hold first. Returns once the job has ended. Fails when it could not be started; the
 * status is then that of a shell: 127 or 126. */
bool relay_job(char **command, struct transcript *transcript, struct ending *ending,
               struct error *err);

#endif
