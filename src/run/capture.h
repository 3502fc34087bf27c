/* What --capture arms inside a job, all through its environment. The recorders write into a hidden
 * folder of the task's own; run/dumps.h takes from there what is worth keeping. */
#ifndef RUN_CAPTURE_H
#define RUN_CAPTURE_H

#include "run/evidence.h"

#define CAPTURE_CUDA_LOG "cuda.log"
#define CAPTURE_GPU_CORE "gpu-core."

/* Makes the folder, and sets the variables that the user has not. Returns its absolute path.
 * With unbuffered, Python holds back no output, which would pass for silence. */
const char *capture_arm(struct evidence *evidence, bool unbuffered, struct error *err);

#endif
