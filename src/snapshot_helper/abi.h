/* The little of CUDA and NVML that the helper uses, declared here so that it builds without the
 * toolkit. tests/gpu/abi_check.cu holds every line against NVIDIA's headers.
 *
 * Each list gives a symbol and its parameters; every function returns an int status. Only symbols
 * whose layout never changed belong here, which rules out cudaGetDeviceProperties and the _v3
 * process queries. */
#ifndef SNAPSHOT_HELPER_ABI_H
#define SNAPSHOT_HELPER_ABI_H

#include <stddef.h>

// NOLINTBEGIN(bugprone-macro-parentheses)

#define ABI_RUNTIME(X)                                                                             \
	X(cudaGetDeviceCount, int *)                                                               \
	X(cudaDriverGetVersion, int *)                                                             \
	X(cudaRuntimeGetVersion, int *)                                                            \
	X(cudaDeviceGetAttribute, int *, int, int)                                                 \
	X(cudaDeviceGetPCIBusId, char *, int, int)

#define ABI_DRIVER(X)                                                                              \
	X(cuInit, unsigned)                                                                        \
	X(cuDriverGetVersion, int *)                                                               \
	X(cuGetErrorName, int, const char **)                                                      \
	X(cuDeviceGetCount, int *)                                                                 \
	X(cuDeviceGet, int *, int)                                                                 \
	X(cuDeviceGetName, char *, int, int)                                                       \
	X(cuDeviceGetAttribute, int *, int, int)                                                   \
	X(cuDeviceGetPCIBusId, char *, int, int)                                                   \
	X(cuDeviceTotalMem_v2, size_t *, int)                                                      \
	X(cuDeviceGetUuid, struct abi_uuid *, int)                                                 \
	X(cuDeviceGetUuid_v2, struct abi_uuid *, int)                                              \
	X(cuDevicePrimaryCtxRetain, abi_handle *, int)                                             \
	X(cuCtxSetCurrent, abi_handle)                                                             \
	X(cuModuleLoadData, abi_handle *, const void *)                                            \
	X(cuModuleGetFunction, abi_handle *, abi_handle, const char *)                             \
	X(cuMemAlloc_v2, unsigned long long *, size_t)                                             \
	X(cuLaunchKernel, abi_handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,  \
	  unsigned, abi_handle, void **, void **)                                                  \
	X(cuCtxSynchronize, void)                                                                  \
	X(cuMemcpyDtoH_v2, void *, unsigned long long, size_t)

#define ABI_NVML(X)                                                                                \
	X(nvmlInit_v2, void)                                                                       \
	X(nvmlSystemGetDriverVersion, char *, unsigned)                                            \
	X(nvmlDeviceGetCount_v2, unsigned *)                                                       \
	X(nvmlDeviceGetHandleByIndex_v2, unsigned, abi_handle *)                                   \
	X(nvmlDeviceGetName, abi_handle, char *, unsigned)                                         \
	X(nvmlDeviceGetUUID, abi_handle, char *, unsigned)                                         \
	X(nvmlDeviceGetPciInfo_v3, abi_handle, struct abi_pci *)                                   \
	X(nvmlDeviceGetCudaComputeCapability, abi_handle, int *, int *)                            \
	X(nvmlDeviceGetMemoryInfo, abi_handle, struct abi_memory *)                                \
	X(nvmlDeviceGetTotalEccErrors, abi_handle, int, int, unsigned long long *)                 \
	X(nvmlDeviceGetRemappedRows, abi_handle, unsigned *, unsigned *, unsigned *, unsigned *)   \
	X(nvmlDeviceGetRetiredPagesPendingStatus, abi_handle, int *)                               \
	X(nvmlDeviceGetCurrentClocksEventReasons, abi_handle, unsigned long long *)                \
	X(nvmlDeviceGetCurrentClocksThrottleReasons, abi_handle, unsigned long long *)             \
	X(nvmlDeviceGetTemperature, abi_handle, int, unsigned *)                                   \
	X(nvmlDeviceGetUtilizationRates, abi_handle, struct abi_utilization *)                     \
	X(nvmlDeviceGetComputeMode, abi_handle, int *)                                             \
	X(nvmlDeviceGetMigMode, abi_handle, unsigned *, unsigned *)                                \
	X(nvmlDeviceGetMaxMigDeviceCount, abi_handle, unsigned *)                                  \
	X(nvmlDeviceGetMigDeviceHandleByIndex, abi_handle, unsigned, abi_handle *)                 \
	X(nvmlDeviceGetGpuInstanceId, abi_handle, unsigned *)                                      \
	X(nvmlDeviceGetComputeRunningProcesses, abi_handle, unsigned *, struct abi_process_v1 *)   \
	X(nvmlDeviceGetComputeRunningProcesses_v2, abi_handle, unsigned *, struct abi_process *)   \
	X(nvmlDeviceGetFieldValues, abi_handle, int, struct abi_field *)

/* Each gives NVIDIA's name and its value; ours is that name after ABI_. */
#define ABI_CUDA_CONSTANTS(X)                                                                      \
	X(cudaDevAttrComputeCapabilityMajor, 75)                                                   \
	X(cudaDevAttrComputeCapabilityMinor, 76)                                                   \
	X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75)                                        \
	X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76)

#define ABI_NVML_CONSTANTS(X)                                                                      \
	X(NVML_DEVICE_UUID_V2_BUFFER_SIZE, 96)                                                     \
	X(NVML_MEMORY_ERROR_TYPE_CORRECTED, 0)                                                     \
	X(NVML_MEMORY_ERROR_TYPE_UNCORRECTED, 1)                                                   \
	X(NVML_VOLATILE_ECC, 0)                                                                    \
	X(NVML_AGGREGATE_ECC, 1)                                                                   \
	X(NVML_TEMPERATURE_GPU, 0)                                                                 \
	X(NVML_FI_DEV_GET_GPU_RECOVERY_ACTION, 230)

/* The driver's stub cannot even name its own errors. */
#define ABI_DRIVER_STATUSES(X)                                                                     \
	X(CUDA_SUCCESS, 0)                                                                         \
	X(CUDA_ERROR_STUB_LIBRARY, 34)                                                             \
	X(CUDA_ERROR_NO_DEVICE, 100)                                                               \
	X(CUDA_ERROR_NOT_FOUND, 500)

#define ABI_NVML_STATUSES(X)                                                                       \
	X(NVML_SUCCESS, 0)                                                                         \
	X(NVML_ERROR_NOT_SUPPORTED, 3)                                                             \
	X(NVML_ERROR_NO_PERMISSION, 4)                                                             \
	X(NVML_ERROR_NOT_FOUND, 6)                                                                 \
	X(NVML_ERROR_INSUFFICIENT_SIZE, 7)                                                         \
	X(NVML_ERROR_INSUFFICIENT_POWER, 8)                                                        \
	X(NVML_ERROR_DRIVER_NOT_LOADED, 9)                                                         \
	X(NVML_ERROR_TIMEOUT, 10)                                                                  \
	X(NVML_ERROR_IRQ_ISSUE, 11)                                                                \
	X(NVML_ERROR_FUNCTION_NOT_FOUND, 13)                                                       \
	X(NVML_ERROR_GPU_IS_LOST, 15)                                                              \
	X(NVML_ERROR_RESET_REQUIRED, 16)                                                           \
	X(NVML_ERROR_OPERATING_SYSTEM, 17)                                                         \
	X(NVML_ERROR_LIB_RM_VERSION_MISMATCH, 18)                                                  \
	X(NVML_ERROR_GPU_NOT_FOUND, 28)                                                            \
	X(NVML_ERROR_UNKNOWN, 999)

/* These also give the word that a snapshot uses. */
#define ABI_THROTTLES(X)                                                                           \
	X(nvmlClocksThrottleReasonSwPowerCap, 0x4, "power cap")                                    \
	X(nvmlClocksThrottleReasonHwSlowdown, 0x8, "hardware slowdown")                            \
	X(nvmlClocksThrottleReasonSwThermalSlowdown, 0x20, "software thermal")                     \
	X(nvmlClocksThrottleReasonHwThermalSlowdown, 0x40, "hardware thermal")                     \
	X(nvmlClocksThrottleReasonHwPowerBrakeSlowdown, 0x80, "power brake")

#define ABI_COMPUTE_MODES(X)                                                                       \
	X(NVML_COMPUTEMODE_DEFAULT, 0, "default")                                                  \
	X(NVML_COMPUTEMODE_PROHIBITED, 2, "prohibited")                                            \
	X(NVML_COMPUTEMODE_EXCLUSIVE_PROCESS, 3, "exclusive")

#define ABI_RECOVERY_ACTIONS(X)                                                                    \
	X(NVML_GPU_RECOVERY_ACTION_NONE, 0, "none")                                                \
	X(NVML_GPU_RECOVERY_ACTION_GPU_RESET, 1, "reset")                                          \
	X(NVML_GPU_RECOVERY_ACTION_NODE_REBOOT, 2, "reboot")                                       \
	X(NVML_GPU_RECOVERY_ACTION_DRAIN_P2P, 3, "drain P2P")                                      \
	X(NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET, 4, "drain and reset")                          \
	X(NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, 5, "recover the IMEX domain")              \
	X(NVML_GPU_RECOVERY_ACTION_BUS_RESET, 6, "reset the PCIe bus")                             \
	X(NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT, 7, "reboot the system")

#define ABI_ENUMERATE(name, value) ABI_##name = value,
enum { ABI_CUDA_CONSTANTS(ABI_ENUMERATE) ABI_DRIVER_STATUSES(ABI_ENUMERATE) };
enum { ABI_NVML_CONSTANTS(ABI_ENUMERATE) ABI_NVML_STATUSES(ABI_ENUMERATE) };

/* Makes a list into the members of a struct of function pointers. */
#define ABI_POINTER(name, ...) int (*name)(__VA_ARGS__);

// NOLINTEND(bugprone-macro-parentheses)

typedef struct abi_opaque *abi_handle;

struct abi_uuid {
	unsigned char bytes[16];
};

struct abi_pci {
	char legacy_address[16];
	unsigned domain, bus, device, id, subsystem;
	char address[32];
};

struct abi_utilization {
	unsigned gpu, memory;
};

struct abi_memory {
	unsigned long long total, free, used;
};

struct abi_process_v1 {
	unsigned pid;
	unsigned long long memory; /* all ones when unknown */
};

struct abi_process {
	unsigned pid;
	unsigned long long memory;
	unsigned gpu_instance, compute_instance;
};

struct abi_field {
	unsigned id, scope;
	long long time, latency;
	int type, status;
	unsigned value, value_high;
};

#endif
