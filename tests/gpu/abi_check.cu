/* Compiles only if src/snapshot_helper/abi.h agrees with NVIDIA's headers. Define WITH_NVML for
 * nvml.h, which some toolkits lack. */
#include <cstddef>
#include <type_traits>

#define CUDA_ENABLE_DEPRECATED
#include <cuda.h>
#include <cuda_runtime_api.h>

#include "snapshot_helper/abi.h"

/* Two types pass alike when they have one size and kind; pointers, when what they point to does. */
template <typename Ours, typename Theirs> constexpr bool passes_alike()
{
	if constexpr (std::is_same_v<Ours, abi_handle>)
		return std::is_pointer_v<Theirs> && std::is_class_v<std::remove_pointer_t<Theirs>>;
	else if constexpr (std::is_pointer_v<Ours> && std::is_pointer_v<Theirs>)
		return passes_alike<std::remove_pointer_t<Ours>, std::remove_pointer_t<Theirs>>();
	else if constexpr (std::is_void_v<Ours> || std::is_void_v<Theirs>)
		return std::is_same_v<Ours, Theirs>;
	else
		return sizeof(Ours) == sizeof(Theirs) &&
		       std::is_class_v<Ours> == std::is_class_v<Theirs> &&
		       std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>;
}

template <typename Status, typename... Ours, typename... Theirs>
constexpr bool calls_alike(int (*)(Ours...), Status (*)(Theirs...))
{
	return passes_alike<int, Status>() && (passes_alike<Ours, Theirs>() && ...);
}

#define CHECK_FUNCTION(name, ...)                                                                  \
	static_assert(calls_alike((int (*)(__VA_ARGS__)) nullptr, (decltype(&name))nullptr), #name);
#define CHECK_VALUE(name, value, ...) static_assert(name == value, #name);
#define CHECK_MEMBER(ours, member, theirs, their_member)                                           \
	static_assert(offsetof(struct ours, member) == offsetof(theirs, their_member), #member);

ABI_RUNTIME(CHECK_FUNCTION)
ABI_DRIVER(CHECK_FUNCTION)
ABI_DRIVER_STATUSES(CHECK_VALUE)
ABI_CUDA_CONSTANTS(CHECK_VALUE)

#ifdef WITH_NVML
/* This makes the header declare the older symbols under their own names. */
#define NVML_NO_UNVERSIONED_FUNC_DEFS
#include <nvml.h>

ABI_NVML(CHECK_FUNCTION)
ABI_NVML_CONSTANTS(CHECK_VALUE)
ABI_NVML_STATUSES(CHECK_VALUE)
ABI_THROTTLES(CHECK_VALUE)
ABI_COMPUTE_MODES(CHECK_VALUE)
ABI_RECOVERY_ACTIONS(CHECK_VALUE)
CHECK_MEMBER(abi_pci, domain, nvmlPciInfo_t, domain)
CHECK_MEMBER(abi_pci, bus, nvmlPciInfo_t, bus)
CHECK_MEMBER(abi_pci, device, nvmlPciInfo_t, device)
CHECK_MEMBER(abi_utilization, gpu, nvmlUtilization_t, gpu)
CHECK_MEMBER(abi_memory, total, nvmlMemory_t, total)
CHECK_MEMBER(abi_memory, free, nvmlMemory_t, free)
CHECK_MEMBER(abi_process_v1, memory, nvmlProcessInfo_v1_t, usedGpuMemory)
CHECK_MEMBER(abi_process, pid, nvmlProcessInfo_v2_t, pid)
CHECK_MEMBER(abi_process, memory, nvmlProcessInfo_v2_t, usedGpuMemory)
CHECK_MEMBER(abi_field, id, nvmlFieldValue_t, fieldId)
CHECK_MEMBER(abi_field, status, nvmlFieldValue_t, nvmlReturn)
CHECK_MEMBER(abi_field, value, nvmlFieldValue_t, value)
#endif
