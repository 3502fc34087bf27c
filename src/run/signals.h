/* Passes signals on to the job, each exactly once, and notices its end.
 *
 * A terminal, torchrun and Slurm signal a whole group, so the job already has its copy, and a
 * second would interrupt the checkpoint that the first began. `kill PID` reaches only us. To tell
 * which it was, an idle child, the witness, is asked whether the signal reached it too. */
#ifndef RUN_SIGNALS_H
#define RUN_SIGNALS_H

#include <stdbool.h>
#include <sys/types.h>

/* Blocks all signals, also for children that are forked from now on. */
void signals_hold(void);
/* In the job's process: puts everything back as we inherited it. */
void signals_restore(void);
/* Starts passing them on. Returns a descriptor that turns readable after each, and so when the
 * job ends; whoever polls it empties it. command is the rest of main's argv. */
int signals_follow(pid_t job, char **command);

/* Sets status, as from waitpid, once the job has ended. */
bool signals_job_ended(int *status);
bool signals_came(int number);
/* Whether this signal has come since the last time that it was asked for. */
bool signals_take(int number);
/* Ends this process as the job ended, if that was by a signal; else returns its exit status. */
int signals_end_like(int status);

#endif
