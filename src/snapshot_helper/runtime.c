/* What the job's own CUDA runtime makes of this machine. None of these calls creates a context. */
#include <link.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/vec.h"
#include "machine/format.h"
#include "snapshot_helper/environment.h"
#include "snapshot_helper/loader.h"
#include "snapshot_helper/packages.h"
#include "snapshot_helper/probes.h"

enum { MOST_DEVICES = 256 };

struct runtime {
	ABI_RUNTIME(ABI_POINTER)
	const char *(*cudaGetErrorName)(int);
};

#define call(...) loader_call(api, -1, NULL, __VA_ARGS__)

/* The copy that torch itself loads comes first; torchvision's may be another. */
static void find_named(struct paths *found, const struct paths *sites, const char *prefix,
                       const char *name)
{
	static const char *const folders[] = {"torch/lib", "nvidia/cu[0-9]*/lib",
	                                      "nvidia/cuda_runtime/lib", "*.libs"};
	struct buf pattern = {0};

	for (size_t i = 0; i < ARRAY_SIZE(folders); i++) {
		buf_clear(&pattern);
		buf_addf(&pattern, "%s/%s", folders[i], name);
		vec_each (site, sites)
			paths_glob(found, *site, buf_str(&pattern));
	}
	buf_clear(&pattern);
	buf_addf(&pattern, "lib/%s", name);
	paths_glob(found, prefix, buf_str(&pattern));
	buf_release(&pattern);
}

/* Each major version is a package of its own, which pip leaves behind when torch changes. */
static void find_in_environment(const struct request *request, struct paths *found)
{
	char *prefix = environment_prefix(request);
	struct paths sites = {0};
	int64_t major = UNKNOWN;

	environment_sites(request, &sites);
	for (size_t i = 0; i < sites.len && major == UNKNOWN; i++)
		major = packages_torch_cuda_major(sites.items[i]);
	if (major != UNKNOWN) {
		char *torchs = xasprintf("libcudart*.so.%d*", (int)major);

		find_named(found, &sites, prefix, torchs);
		free(torchs);
	}
	find_named(found, &sites, prefix, "libcudart*.so*");
	paths_release(&sites);
	free(prefix);
}

static void find_in_system(struct paths *found)
{
	static const char *const variables[] = {"CUDA_HOME", "CUDA_PATH"};
	static const char *const versions[] = {"",      ".13",   ".12",  ".11.0", ".10.2",
	                                       ".10.1", ".10.0", ".9.2", ".9.1",  ".9.0"};

	for (size_t i = 0; i < ARRAY_SIZE(variables); i++)
		paths_glob(found, getenv(variables[i]), "lib*/libcudart.so*");
	for (size_t i = 0; i < ARRAY_SIZE(versions); i++)
		vec_push(found, xasprintf("libcudart.so%s", versions[i]));
	paths_glob(found, "/usr/local/cuda", "lib*/libcudart.so*");
}

static void *open_first(struct paths *candidates, const char *origin)
{
	void *library = NULL;

	for (size_t i = 0; i < candidates->len && !library; i++) {
		facts_announce("dlopen", candidates->items[i]);
		library = dlopen(candidates->items[i], RTLD_NOW | RTLD_LOCAL);
	}
	if (library)
		fact_text("runtime_origin", origin);
	paths_release(candidates);
	return library;
}

static void *open_runtime(const struct request *request)
{
	struct paths candidates = {0};
	void *library;

	if (request->runtime) {
		if ((library = loader_open(request->runtime, "CUDA runtime")))
			fact_text("runtime_origin", "given");
		return library;
	}
	find_in_environment(request, &candidates);
	if ((library = open_first(&candidates, "environment")))
		return library;
	find_in_system(&candidates);
	if (!(library = open_first(&candidates, "system")))
		fact_gap("CUDA runtime", "no libcudart in the environment or a toolkit");
	return library;
}

/* Before CUDA 12 the runtime gives no version without a driver. Every 11.x is called .so.11.0. */
static void version_from_file_name(const char *path)
{
	char *real = realpath(path, NULL);
	const char *suffix = real ? strstr(text_basename(real), ".so.") : NULL;
	struct span rest = span_skip(span_of(suffix), strlen(".so."));
	int64_t major;
	int64_t minor;

	if (span_eat_number(&rest, &major) && span_eat(&rest, ".") &&
	    span_eat_number(&rest, &minor) && major < 100 && minor < 100 &&
	    (major < 11 || rest.len))
		fact_number("runtime_version", major * 1000 + minor * 10);
	else
		fact_gap("runtime version", "this runtime gives it only when the driver works");
	free(real);
}

static void record_device(const struct runtime *api, int ordinal)
{
	char address[64] = "";
	int major = 0;
	int minor = 0;

	facts_new_row("devices");
	fact_number("ordinal", ordinal);
	if (call(cudaDeviceGetPCIBusId, address, sizeof(address) - 1, ordinal) == 0)
		fact_text("pci", address);
	if (call(cudaDeviceGetAttribute, &major, ABI_cudaDevAttrComputeCapabilityMajor, ordinal) ==
	            0 &&
	    call(cudaDeviceGetAttribute, &minor, ABI_cudaDevAttrComputeCapabilityMinor, ordinal) ==
	            0)
		fact_capability(major, minor);
}

static void question(const struct runtime *api, const char *path)
{
	int version = 0;
	int count = 0;

	if (call(cudaDriverGetVersion, &version) == 0)
		fact_number("driver_version", version);
	if (call(cudaRuntimeGetVersion, &version) == 0)
		fact_number("runtime_version", version);
	else
		version_from_file_name(path);
	/* By name, since the numbers changed in CUDA 10.1. */
	int status = call(cudaGetDeviceCount, &count);
	fact_text("status", api->cudaGetErrorName(status));
	if (status != 0)
		return;
	fact_number("device_count", count);
	for (int ordinal = 0; ordinal < MIN(count, MOST_DEVICES); ordinal++)
		record_device(api, ordinal);
}

void probe_runtime(const struct request *request)
{
	struct runtime runtime = {0};
	struct runtime *api = &runtime;
	struct link_map *loaded = NULL;

	facts_scope("cuda");
	void *library = open_runtime(request);
	if (!library || dlinfo(library, RTLD_DI_LINKMAP, &loaded) != 0)
		return;
	fact_text("runtime_path", loaded->l_name);
	ABI_RUNTIME(LOADER_BIND)
	LOADER_BIND(cudaGetErrorName, int)
	if (api->cudaGetDeviceCount && api->cudaGetErrorName)
		question(api, loaded->l_name);
	else
		fact_gap("CUDA runtime", "'%s' is not one: it lacks cudaGetDeviceCount",
		         loaded->l_name);
}
