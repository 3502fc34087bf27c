/* The stacks and flight recorders of a task's Python processes, on their way into the run's folder:
 *
 *	stacks-rank2.txt, stacks-rank2-worker-PID.txt, stacks-PID.txt   faulthandler's or py-spy's
 *	fr_trace_rank_2                                                 PyTorch's pickle
 *
 * Under --capture the processes write them into its folder, by the names of sitecustomize.py. */
#ifndef RUN_DUMPS_H
#define RUN_DUMPS_H

#include "base/vec.h"
#include "run/evidence.h"
#include "run/processes.h"

struct dumps {
	struct evidence *evidence;
	const char *folder;      /* of --capture, or NULL */
	VEC(const char *) names; /* of the files that stand in the run's folder */
	bool of_a_stall;         /* so what the end brings can only add to them */
	bool log_says_why;       /* an abort, or the survivors, would pass for another failure */
	int64_t next_sweep;
};

/* Asks the processes that --capture armed, and py-spy about the others. */
void dumps_take(struct dumps *dumps, const struct processes *processes);
/* After SIGTERM: asks those whose own handler took it. */
void dumps_ask(struct dumps *dumps, const struct processes *processes);
/* Moves those of a stall that has passed to a hidden folder, where no diagnosis reads them. */
void dumps_withdraw(struct dumps *dumps);
/* Call it often. Removes what processes left that ended while the job went on. */
void dumps_sweep(struct dumps *dumps);
/* After a failure: keeps what the processes wrote as they ended. */
void dumps_keep(struct dumps *dumps);
/* Adds another file to names. */
void dumps_write(struct dumps *dumps, const char *name, struct span content);
/* Removes the folder of --capture. */
void dumps_clear(struct dumps *dumps);

#endif
