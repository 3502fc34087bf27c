/* One kind of GPU code, and the GPUs that can run it. Needs nothing but libc. */
#ifndef MACHINE_DEVICE_CODE_H
#define MACHINE_DEVICE_CODE_H

#include "machine/format.h"

struct device_code {
	bool ptx; /* else SASS */
	int capability;
	char suffix; /* 'a' for exactly this GPU, 'f' for its family, or 0 */
};

/* "sm_86", "compute_90a" */
struct label device_code_label(struct device_code code);
bool device_code_parse(struct span text, struct device_code *code);
/* By the programming guide's rules; builds_code_serves adds the exceptions for Jetson. */
bool device_code_runs_on(struct device_code code, int64_t capability);

#endif
