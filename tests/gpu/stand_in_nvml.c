/* Plays libnvidia-ml.so.1. What goes wrong, goes wrong on the first GPU; MIG is on the second. */
#include "tests/gpu/stand_in.h"

ABI_NVML(STAND_IN_DECLARE)

static const struct stand_in_gpu INSTANCE = {
	"NVIDIA A100-SXM4-40GB MIG 1g.5gb", 0xaf, 8, 0, 5 * GIB, MIG_UUID};

static const struct stand_in_gpu *gpu_of(abi_handle handle)
{
	return (const struct stand_in_gpu *)handle;
}

static bool troubled(abi_handle handle, const char *name)
{
	return gpu_of(handle) == &GPUS[0] && scene(name);
}

static unsigned long long used_memory(abi_handle handle)
{
	return troubled(handle, "full") ? GPUS[0].memory - GIB / 64 : 0;
}

int nvmlInit_v2(void)
{
	enter(__func__);
	puts("a banner, as NVIDIA's stub prints one");
	fflush(stdout);
	if (scene("no-module"))
		return ABI_NVML_ERROR_DRIVER_NOT_LOADED;
	return scene("mismatch") ? ABI_NVML_ERROR_LIB_RM_VERSION_MISMATCH : 0;
}

int nvmlSystemGetDriverVersion(char *text, unsigned size)
{
	snprintf(text, size, "%s", scene("old-driver") ? "520.61.05" : "535.54.03");
	return 0;
}

int nvmlDeviceGetCount_v2(unsigned *count)
{
	*count = GPU_COUNT;
	return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, abi_handle *handle)
{
	*handle = (abi_handle)&GPUS[index];
	if (troubled(*handle, "unanswering"))
		return ABI_NVML_ERROR_UNKNOWN;
	if (troubled(*handle, "forbidden"))
		return ABI_NVML_ERROR_NO_PERMISSION;
	return troubled(*handle, "lost") ? ABI_NVML_ERROR_GPU_IS_LOST : 0;
}

int nvmlDeviceGetName(abi_handle handle, char *text, unsigned size)
{
	snprintf(text, size, "%s", gpu_of(handle)->name);
	return 0;
}

int nvmlDeviceGetUUID(abi_handle handle, char *text, unsigned size)
{
	snprintf(text, size, "%s-########-####-####-####-############",
	         gpu_of(handle) == &INSTANCE ? "MIG" : "GPU");
	for (char *digit; (digit = strchr(text, '#'));)
		*digit = "0123456789abcdef"[gpu_of(handle)->uuid & 0xf];
	return 0;
}

int nvmlDeviceGetPciInfo_v3(abi_handle handle, struct abi_pci *pci)
{
	*pci = (struct abi_pci){.bus = gpu_of(handle)->bus};
	return 0;
}

int nvmlDeviceGetCudaComputeCapability(abi_handle handle, int *major, int *minor)
{
	capability_of(gpu_of(handle), major, minor);
	return 0;
}

int nvmlDeviceGetMemoryInfo(abi_handle handle, struct abi_memory *memory)
{
	unsigned long long total = gpu_of(handle)->memory;

	enter(__func__);
	if (scene("gb10"))
		return ABI_NVML_ERROR_NOT_SUPPORTED;
	if (scene("mig") && gpu_of(handle) == &GPUS[1])
		return ABI_NVML_ERROR_NO_PERMISSION;
	*memory = (struct abi_memory){total, total - used_memory(handle), used_memory(handle)};
	return 0;
}

int nvmlDeviceGetUtilizationRates(abi_handle handle, struct abi_utilization *busy)
{
	*busy = (struct abi_utilization){.gpu = troubled(handle, "full") ? 100 : 0};
	return 0;
}

int nvmlDeviceGetTotalEccErrors(abi_handle handle, int type, int counter, unsigned long long *count)
{
	if (gpu_of(handle) != &GPUS[0])
		return ABI_NVML_ERROR_NOT_SUPPORTED;
	*count = 0;
	if (troubled(handle, "ecc") && type == ABI_NVML_MEMORY_ERROR_TYPE_UNCORRECTED)
		*count = counter == ABI_NVML_VOLATILE_ECC ? 2 : 5;
	return 0;
}

int nvmlDeviceGetRemappedRows(abi_handle handle, unsigned *corrected, unsigned *uncorrected,
                              unsigned *pending, unsigned *failed)
{
	*corrected = *failed = 0;
	*uncorrected = *pending = troubled(handle, "ecc") || troubled(handle, "remapping");
	return 0;
}

int nvmlDeviceGetCurrentClocksThrottleReasons(abi_handle handle, unsigned long long *reasons)
{
	*reasons = troubled(handle, "ecc") ? 0x48 : 0x1;
	return 0;
}

int nvmlDeviceGetMigMode(abi_handle handle, unsigned *current, unsigned *pending)
{
	*current = *pending = scene("mig") && gpu_of(handle) == &GPUS[1];
	return 0;
}

int nvmlDeviceGetMaxMigDeviceCount(abi_handle handle, unsigned *count)
{
	*count = handle ? 7 : 0;
	return 0;
}

int nvmlDeviceGetMigDeviceHandleByIndex(abi_handle handle, unsigned index, abi_handle *instance)
{
	*instance = (abi_handle)&INSTANCE;
	return handle && index == 2 ? 0 : ABI_NVML_ERROR_NOT_FOUND;
}

int nvmlDeviceGetGpuInstanceId(abi_handle handle, unsigned *id)
{
	*id = MIG_INSTANCE;
	return gpu_of(handle) == &INSTANCE ? 0 : ABI_NVML_ERROR_NOT_SUPPORTED;
}

int nvmlDeviceGetComputeRunningProcesses_v2(abi_handle handle, unsigned *count,
                                            struct abi_process *processes)
{
	const char *pid = getenv("STAND_IN_PID");

	*count = used_memory(handle) ? 2 : 0;
	processes[0] = (struct abi_process){.pid = pid ? (unsigned)strtoul(pid, NULL, 10) : 4999998,
	                                    .memory = used_memory(handle)};
	processes[1] = (struct abi_process){.pid = 4999999, .memory = ~0ULL};
	return 0;
}

int nvmlDeviceGetFieldValues(abi_handle handle, int count, struct abi_field *fields)
{
	enum { RESET = 1, RECOVER_IMEX_DOMAIN = 5 };

	for (int i = 0; i < count; i++)
		fields[i].value = troubled(handle, "ecc")    ? RESET
		                  : troubled(handle, "imex") ? RECOVER_IMEX_DOMAIN
		                                             : 0;
	return 0;
}
