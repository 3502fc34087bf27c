/* What the helper was asked for, and the probes that answer. Each probe runs in a child process of
 * its own (snapshot_helper/supervise.h) and reports through snapshot_helper/facts.h. */
#ifndef SNAPSHOT_HELPER_PROBES_H
#define SNAPSHOT_HELPER_PROBES_H

#include <sys/types.h>

#include "machine/mentions.h"

struct request {
	struct paths logs;
	struct paths libraries;
	struct mentions mentions;
	const char *program;     /* the job's, which may be a script; or NULL */
	const char *runtime;     /* or NULL to look for one */
	const char *environment; /* the prefix of the job's Python environment, or NULL */
	const char *kernel_log;  /* a saved one, or NULL for the running kernel's */
	const char *root;        /* under which /proc and /sys are read: "" */
	pid_t job;               /* the ancestor of the job's processes, or 0 */
	int ordinal;             /* the GPU that a self-test is for */
};

void probe_nvml(const struct request *request);
void probe_driver(const struct request *request);
void probe_runtime(const struct request *request);
void probe_self_test(const struct request *request);
void probe_kernel_log(const struct request *request);
void probe_host(const struct request *request);
void probe_filesystems(const struct request *request);
void probe_software(const struct request *request);

#endif
