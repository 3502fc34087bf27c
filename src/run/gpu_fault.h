/* What --capture keeps of a fault on the GPU: the driver's error log, its core dump, and the name
 * of the library that holds the kernel which that dump blames. */
#ifndef RUN_GPU_FAULT_H
#define RUN_GPU_FAULT_H

#include "machine/mentions.h"
#include "run/dumps.h"

/* The files of code that the job has had mapped. All zeroes is empty. */
struct libraries {
	struct paths paths;
	int64_t next_look, pause;
};

/* Call it often. Unless urgent it looks ever more rarely, since a job loads most at its start. */
void libraries_note(struct libraries *libraries, pid_t job, bool urgent);
/* log is the job's output. */
void gpu_fault_keep(struct dumps *dumps, struct libraries *libraries, struct span log);

#endif
