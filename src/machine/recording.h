/* Runs the helper, inquest-snapshot, without waiting for it:
 *
 *	recording = recording_start(arguments, &err);
 *	until recording_step(recording): do other work
 *	snapshot = recording_finish(recording, &err);
 *
 * The helper keeps its own deadline, so a recording always comes to its end. */
#ifndef MACHINE_RECORDING_H
#define MACHINE_RECORDING_H

#include "machine/snapshot.h"

struct recording;

/* The helper beside this program, else its bare name for a search of PATH. The caller frees it. */
char *recording_helper_path(void);

/* arguments are the helper's options and end with NULL. Returns NULL when it cannot be started. */
struct recording *recording_start(const char *const *arguments, struct error *err);
/* Takes what has arrived, without blocking. Returns true once there is no more to come. */
bool recording_step(struct recording *recording);
/* Waits if it has to, and frees the recording. The snapshot is named "HOST.snapshot.json". */
struct snapshot *recording_finish(struct recording *recording, struct error *err);
void recording_cancel(struct recording *recording); /* accepts NULL */

#endif
