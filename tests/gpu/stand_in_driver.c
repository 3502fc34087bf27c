/* Plays libcuda.so.1. Its "kernel" computes on the host what the self-test's PTX says. */
#include "snapshot_helper/self_test_ptx.h"
#include "tests/gpu/stand_in.h"

ABI_DRIVER(STAND_IN_DECLARE)

enum { INVALID_VALUE = 1, OUT_OF_MEMORY = 2, DEVICE_ADDRESS = 0x7000 };

static unsigned device_memory[SELF_TEST_THREADS];
static bool on_first_gpu;

int cuInit(unsigned flags)
{
	enter(__func__);
	if (compat_status())
		return compat_status();
	return flags ? INVALID_VALUE : visible_count() ? 0 : ABI_CUDA_ERROR_NO_DEVICE;
}

int cuDriverGetVersion(int *version)
{
	*version = driver_version();
	return 0;
}

int cuGetErrorName(int status, const char **name)
{
	*name = status == OUT_OF_MEMORY            ? "CUDA_ERROR_OUT_OF_MEMORY"
	        : status == SYSTEM_DRIVER_MISMATCH ? "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"
	        : status == COMPAT_NOT_SUPPORTED   ? "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE"
	                                           : NULL;
	return *name ? 0 : INVALID_VALUE;
}

int cuDeviceGetCount(int *count)
{
	*count = visible_count();
	return 0;
}

int cuDeviceGet(int *device, int ordinal)
{
	*device = ordinal;
	return 0;
}

int cuDeviceGetName(char *text, int size, int device)
{
	snprintf(text, (size_t)size, "%s", visible_gpu(device)->name);
	return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
	return capability_attribute(value, attribute, device);
}

int cuDeviceGetPCIBusId(char *text, int size, int device)
{
	return bus_id(text, size, device);
}

int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
	*bytes = visible_gpu(device)->memory;
	return 0;
}

int cuDeviceGetUuid_v2(struct abi_uuid *uuid, int device)
{
	const struct stand_in_gpu *gpu = visible_gpu(device);

	memset(uuid, scene("mig") && gpu == &GPUS[1] ? MIG_UUID : gpu->uuid, sizeof(*uuid));
	return 0;
}

int cuDevicePrimaryCtxRetain(abi_handle *context, int device)
{
	enter(__func__);
	*context = (abi_handle)device_memory;
	on_first_gpu = visible_gpu(device) == &GPUS[0];
	return on_first_gpu && scene("full") ? OUT_OF_MEMORY : 0;
}

int cuCtxSetCurrent(abi_handle context)
{
	return context ? 0 : INVALID_VALUE;
}

int cuModuleLoadData(abi_handle *module, const void *image)
{
	*module = (abi_handle)image;
	return 0;
}

int cuModuleGetFunction(abi_handle *function, abi_handle module, const char *name)
{
	char entry[64];

	snprintf(entry, sizeof(entry), ".entry %s(", name);
	*function = module;
	return strstr((const char *)module, entry) ? 0 : ABI_CUDA_ERROR_NOT_FOUND;
}

int cuMemAlloc_v2(unsigned long long *address, size_t size)
{
	*address = DEVICE_ADDRESS;
	return size <= sizeof(device_memory) ? 0 : OUT_OF_MEMORY;
}

int cuLaunchKernel(abi_handle function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                   unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared,
                   abi_handle stream, void **parameters, void **extra)
{
	const char *mask = strstr((const char *)function, "0x");

	if (grid_x * grid_y * grid_z * block_y * block_z != 1 || block_x > SELF_TEST_THREADS ||
	    shared || stream || extra || !mask ||
	    *(unsigned long long *)parameters[0] != DEVICE_ADDRESS)
		return INVALID_VALUE;
	for (unsigned thread = 0; thread < block_x; thread++)
		device_memory[thread] = thread ^ (unsigned)strtoul(mask, NULL, 16);
	device_memory[SELF_TEST_THREADS - 1] ^= on_first_gpu && scene("miscomputes");
	return 0;
}

int cuCtxSynchronize(void)
{
	if (on_first_gpu)
		enter(__func__);
	return 0;
}

int cuMemcpyDtoH_v2(void *out, unsigned long long address, size_t size)
{
	memcpy(out, device_memory, size);
	return address == DEVICE_ADDRESS ? 0 : INVALID_VALUE;
}
