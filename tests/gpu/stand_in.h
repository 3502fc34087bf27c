/* What the stand-ins for NVIDIA's libraries share. They play a machine with two GPUs, which CUDA
 * numbers in the opposite order to NVML. Variables set the scene:
 *
 *	STAND_IN        full, lost, ecc, mig, mismatch, old-driver or miscomputes, or one of:
 *	    unanswering   as lost, with the "unknown error" that a fallen GPU more often gives
 *	    forbidden     a control group denies the first GPU
 *	    remapping     a row waits to be remapped, and nothing else is wrong
 *	    imex          the driver asks for its IMEX domain to be recovered
 *	    compat-older  libcuda is an image's, older than the driver (803), and NVML works
 *	    compat-newer  the same, newer, on a GPU without forward compatibility (804)
 *	    no-module     the libraries are there and the kernel module is not
 *	    gb10          both GPUs use the host's memory, so NVML has no figures for it
 *	STAND_IN_PID    the process that holds memory on the first GPU
 *	STAND_IN_HANG   a call that never returns and ignores SIGTERM
 *	STAND_IN_CRASH  a call that dies of SIGSEGV
 *	STAND_IN_CALLS  a file to which each call's name is added */
#ifndef TESTS_GPU_STAND_IN_H
#define TESTS_GPU_STAND_IN_H

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "snapshot_helper/abi.h"

#define GIB (1ULL << 30)
#define STAND_IN_DECLARE(name, ...) int name(__VA_ARGS__);

struct stand_in_gpu {
	const char *name;
	unsigned bus;
	int major, minor;
	unsigned long long memory;
	unsigned char uuid; /* every byte of it */
};

enum { GPU_COUNT = 2, MIG_UUID = 0xcc, MIG_INSTANCE = 9 };
enum { SYSTEM_DRIVER_MISMATCH = 803, COMPAT_NOT_SUPPORTED = 804 };

/* In NVML's order. */
static const struct stand_in_gpu GPUS[GPU_COUNT] = {
	{"Tesla T4", 0x3b, 7, 5, 16 * GIB, 0xaa},
	{"NVIDIA A100-SXM4-40GB", 0xaf, 8, 0, 40 * GIB, 0xbb},
};

static inline bool variable_is(const char *name, const char *value)
{
	const char *found = getenv(name);

	return found && strcmp(found, value) == 0;
}

static inline bool scene(const char *name)
{
	return variable_is("STAND_IN", name);
}

static inline bool first_gpu_is_gone(void)
{
	return scene("lost") || scene("unanswering") || scene("forbidden");
}

/* What both the driver and the runtime answer before they count GPUs. */
static inline int compat_status(void)
{
	return scene("compat-older")   ? SYSTEM_DRIVER_MISMATCH
	       : scene("compat-newer") ? COMPAT_NOT_SUPPORTED
	                               : 0;
}

static inline void capability_of(const struct stand_in_gpu *gpu, int *major, int *minor)
{
	*major = scene("gb10") ? 12 : gpu->major;
	*minor = scene("gb10") ? 1 : gpu->minor;
}

static inline void enter(const char *call)
{
	const char *path = getenv("STAND_IN_CALLS");
	FILE *calls = path ? fopen(path, "a") : NULL;

	if (calls) {
		fprintf(calls, "%s\n", call);
		fclose(calls);
	}
	if (variable_is("STAND_IN_CRASH", call)) {
		signal(SIGSEGV, SIG_DFL);
		raise(SIGSEGV);
	}
	if (variable_is("STAND_IN_HANG", call)) {
		signal(SIGTERM, SIG_IGN);
		sleep(120);
	}
}

/* The GPU with that CUDA ordinal, or NULL. Of CUDA_VISIBLE_DEVICES it knows single digits. */
static inline const struct stand_in_gpu *visible_gpu(int ordinal)
{
	const char *list = getenv("CUDA_VISIBLE_DEVICES");

	if (!list)
		list = scene("no-module") ? "" : first_gpu_is_gone() ? "0" : "0,1";
	for (; *list == '0' || *list == '1'; list += list[1] ? 2 : 1)
		if (ordinal-- == 0)
			return &GPUS[GPU_COUNT - 1 - (*list - '0')];
	return NULL;
}

static inline int visible_count(void)
{
	int count = 0;

	while (visible_gpu(count))
		count++;
	return count;
}

static inline int driver_version(void)
{
	if (scene("old-driver") || scene("compat-older"))
		return 11080;
	return scene("compat-newer") ? 12080 : 12020;
}

static inline int capability_attribute(int *value, int attribute, int ordinal)
{
	int major;
	int minor;

	capability_of(visible_gpu(ordinal), &major, &minor);
	*value = attribute == ABI_cudaDevAttrComputeCapabilityMajor ? major : minor;
	return 0;
}

static inline int bus_id(char *text, int size, int ordinal)
{
	snprintf(text, (size_t)size, "0000:%02X:00.0", visible_gpu(ordinal)->bus);
	return 0;
}

#endif
