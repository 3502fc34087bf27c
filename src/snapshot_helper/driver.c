/* The GPUs as the job sees them, through the driver API. Only the self-test creates a context. */
#include <stdio.h>
#include <stdlib.h>

#include "snapshot_helper/loader.h"
#include "snapshot_helper/probes.h"
#include "snapshot_helper/self_test_ptx.h"

enum { MOST_DEVICES = 256 };

struct driver {
	ABI_DRIVER(ABI_POINTER)
	char subject[32];
};

#define call(...) loader_call(api, ABI_CUDA_ERROR_NOT_FOUND, api->subject, __VA_ARGS__)

static void *open_driver(struct driver *api)
{
	void *library = loader_open("libcuda.so.1", "CUDA driver");

	if (library) {
		ABI_DRIVER(LOADER_BIND)
	}
	return library;
}

static const char *status_name(const struct driver *api, int status)
{
	static const struct named_value known[] = {ABI_DRIVER_STATUSES(NAMED_AS_IN_C){0}};
	const char *name = NULL;

	if (call(cuGetErrorName, status, &name) == 0 && name)
		return name;
	return name_of_value(known, (unsigned)status, "error");
}

static void record_uuid(const struct driver *api, int device)
{
	struct abi_uuid uuid = {0};
	struct buf text = {0};

	if (call(cuDeviceGetUuid_v2, &uuid, device) != 0 &&
	    call(cuDeviceGetUuid, &uuid, device) != 0)
		return;
	buf_adds(&text, "GPU-");
	for (size_t i = 0; i < sizeof(uuid.bytes); i++)
		buf_addf(&text, "%s%02x", i == 4 || i == 6 || i == 8 || i == 10 ? "-" : "",
		         uuid.bytes[i]);
	fact_text("uuid", buf_str(&text));
	buf_release(&text);
}

static void begin_device(struct driver *api, int ordinal)
{
	snprintf(api->subject, sizeof(api->subject), "CUDA device %d", ordinal);
	facts_new_row("devices");
	fact_number("ordinal", ordinal);
}

static void record_device(struct driver *api, int ordinal)
{
	char text[256] = "";
	size_t total = 0;
	int device = 0;
	int major = 0;
	int minor = 0;

	begin_device(api, ordinal);
	int status = call(cuDeviceGet, &device, ordinal);
	if (status != 0) {
		fact_gap(api->subject, "%s", status_name(api, status));
		return;
	}
	record_uuid(api, device);
	if (call(cuDeviceGetPCIBusId, text, sizeof(text) - 1, device) == 0)
		fact_text("pci", text);
	if (call(cuDeviceGetName, text, sizeof(text) - 1, device) == 0)
		fact_text("name", text);
	if (call(cuDeviceGetAttribute, &major, ABI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
	         device) == 0 &&
	    call(cuDeviceGetAttribute, &minor, ABI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
	         device) == 0)
		fact_capability(major, minor);
	if (call(cuDeviceTotalMem_v2, &total, device) == 0)
		fact_number("memory_total", (int64_t)total);
}

void probe_driver(const struct request *request)
{
	struct driver driver = {0};
	struct driver *api = &driver;
	int version = 0;
	int count = 0;

	(void)request;
	facts_scope("cuda");
	void *library = open_driver(api);
	if (!library) {
		fact_text("driver_status", "absent");
		return;
	}
	fact_library_path("driver_path", library);
	if (call(cuDriverGetVersion, &version) == 0)
		fact_number("driver_version", version);
	int status = call(cuInit, 0);
	fact_text("driver_status", status_name(api, status));
	if (status == ABI_CUDA_ERROR_NO_DEVICE)
		fact_number("device_count", 0);
	if (status != 0 || call(cuDeviceGetCount, &count) != 0)
		return;
	fact_number("device_count", count);
	for (int ordinal = 0; ordinal < MIN(count, MOST_DEVICES); ordinal++)
		record_device(api, ordinal);
}

static bool passed(const struct driver *api, const char *name, int status)
{
	if (status != 0) {
		char *failure = xasprintf("%s: %s", name, status_name(api, status));

		fact_text("self_test", failure);
		free(failure);
	}
	return status == 0;
}

#define step(name, ...) passed(api, #name, call(name, __VA_ARGS__))

static bool run_kernel(const struct driver *api, int ordinal, unsigned *results, size_t size)
{
	unsigned long long memory = 0;
	void *parameters[] = {&memory};
	abi_handle context = NULL;
	abi_handle module = NULL;
	abi_handle kernel = NULL;
	int device = 0;

	/* The end of this process frees all of it. */
	return step(cuInit, 0) && step(cuDeviceGet, &device, ordinal) &&
	       step(cuDevicePrimaryCtxRetain, &context, device) && step(cuCtxSetCurrent, context) &&
	       step(cuModuleLoadData, &module, SELF_TEST_PTX) &&
	       step(cuModuleGetFunction, &kernel, module, SELF_TEST_KERNEL) &&
	       step(cuMemAlloc_v2, &memory, size) &&
	       step(cuLaunchKernel, kernel, 1, 1, 1, SELF_TEST_THREADS, 1, 1, 0, NULL, parameters,
	            NULL) &&
	       step(cuCtxSynchronize, ) && step(cuMemcpyDtoH_v2, results, memory, size);
}

void probe_self_test(const struct request *request)
{
	unsigned results[SELF_TEST_THREADS] = {0};
	struct driver driver = {0};
	bool right = true;

	if (!open_driver(&driver))
		return;
	begin_device(&driver, request->ordinal);
	if (!run_kernel(&driver, request->ordinal, results, sizeof(results)))
		return;
	for (unsigned i = 0; i < SELF_TEST_THREADS; i++)
		right &= results[i] == (i ^ SELF_TEST_MASK);
	fact_text("self_test", right ? "passed" : "wrong result");
}
