/* The health of every GPU and who uses it, through NVML, which ignores CUDA_VISIBLE_DEVICES. */
#include <stdio.h>
#include <stdlib.h>

#include "snapshot_helper/loader.h"
#include "snapshot_helper/probes.h"
#include "snapshot_helper/process.h"

enum { MOST_DEVICES = 64, MOST_INSTANCES = 16, MOST_PROCESSES = 1024 };

struct nvml {
	ABI_NVML(ABI_POINTER)
};

struct gpu {
	const struct nvml *api;
	const struct request *request;
	abi_handle handle;
	unsigned index;
	bool lost;
	char name[40];    /* in announcements and gaps, and the key of its row */
	char address[32]; /* "" when unknown */
};

static const char *status_name(int status)
{
	static const struct named_value names[] = {ABI_NVML_STATUSES(NAMED_AS_IN_C){0}};

	return name_of_value(names, (unsigned)status, "NVML error");
}

/* Whether a call worked. If not, what it should have given is listed as unavailable; NULL stands
 * for a feature that many GPUs simply lack. */
static bool worked(struct gpu *gpu, const char *what, int status)
{
	if (status == ABI_NVML_SUCCESS || gpu->lost)
		return !gpu->lost;
	gpu->lost = status == ABI_NVML_ERROR_GPU_IS_LOST;
	if (gpu->lost || status == ABI_NVML_ERROR_RESET_REQUIRED)
		fact_text("status", gpu->lost ? "lost" : "reset required");
	if (what) {
		char *subject = xasprintf("%s of %s", what, gpu->name);

		fact_gap(subject, "%s",
		         status == ABI_NVML_ERROR_NOT_SUPPORTED ? "this GPU does not report it"
		                                                : status_name(status));
		free(subject);
	}
	return false;
}

#define call(api, subject, ...)                                                                    \
	loader_call(api, ABI_NVML_ERROR_FUNCTION_NOT_FOUND, subject, __VA_ARGS__)
#define ask(what, symbol, ...)                                                                     \
	(!gpu->lost &&                                                                             \
	 worked(gpu, what, call(gpu->api, gpu->name, symbol, gpu->handle, __VA_ARGS__)))

static void enter_row(const struct gpu *gpu)
{
	facts_scope("devices/@%s", gpu->name);
}

static void record_identity(struct gpu *gpu)
{
	char text[ABI_NVML_DEVICE_UUID_V2_BUFFER_SIZE + 1] = "";
	struct abi_pci pci = {0};

	if (!gpu->address[0] && ask("the address", nvmlDeviceGetPciInfo_v3, &pci))
		snprintf(gpu->address, sizeof(gpu->address), "%04x:%02x:%02x.0", pci.domain,
		         pci.bus, pci.device);
	if (ask("the name", nvmlDeviceGetName, text, sizeof(text) - 1))
		fact_text("name", text);
	if (ask("the UUID", nvmlDeviceGetUUID, text, sizeof(text) - 1))
		fact_text("uuid", text);
	if (gpu->address[0])
		fact_text("pci", gpu->address);
}

static bool list_processes(struct gpu *gpu, struct abi_process *processes, unsigned *count)
{
	static struct abi_process_v1 old[MOST_PROCESSES];

	if (gpu->api->nvmlDeviceGetComputeRunningProcesses_v2)
		return ask("the processes", nvmlDeviceGetComputeRunningProcesses_v2, count,
		           processes);
	if (!ask("the processes", nvmlDeviceGetComputeRunningProcesses, count, old))
		return false;
	for (unsigned i = 0; i < MIN(*count, MOST_PROCESSES); i++)
		processes[i] = (struct abi_process){.pid = old[i].pid, .memory = old[i].memory};
	return true;
}

static void record_use(struct gpu *gpu)
{
	static struct abi_process processes[MOST_PROCESSES];
	struct abi_memory memory = {0};
	unsigned count = MOST_PROCESSES;

	if (ask("the memory", nvmlDeviceGetMemoryInfo, &memory)) {
		fact_number("memory_total", (int64_t)memory.total);
		fact_number("memory_free", (int64_t)memory.free);
	}
	if (!list_processes(gpu, processes, &count))
		return;
	fact_list("processes");
	for (unsigned i = 0; i < MIN(count, MOST_PROCESSES); i++) {
		facts_scope("devices/@%s/processes/@%u", gpu->name, i);
		fact_number("pid", processes[i].pid);
		if (processes[i].memory != ~0ULL)
			fact_number("memory_used", (int64_t)processes[i].memory);
		process_record((pid_t)processes[i].pid, gpu->request);
	}
	enter_row(gpu);
}

static void record_memory_errors(struct gpu *gpu)
{
	unsigned long long count = 0;
	unsigned corrected = 0;
	unsigned uncorrected = 0;
	unsigned pending = 0;
	unsigned failed = 0;
	int retiring = 0;

	if (ask("the ECC counts", nvmlDeviceGetTotalEccErrors,
	        ABI_NVML_MEMORY_ERROR_TYPE_UNCORRECTED, ABI_NVML_VOLATILE_ECC, &count))
		fact_number("ecc_uncorrected", (int64_t)count);
	if (ask(NULL, nvmlDeviceGetTotalEccErrors, ABI_NVML_MEMORY_ERROR_TYPE_CORRECTED,
	        ABI_NVML_VOLATILE_ECC, &count))
		fact_number("ecc_corrected", (int64_t)count);
	if (ask(NULL, nvmlDeviceGetTotalEccErrors, ABI_NVML_MEMORY_ERROR_TYPE_UNCORRECTED,
	        ABI_NVML_AGGREGATE_ECC, &count))
		fact_number("ecc_uncorrected_ever", (int64_t)count);
	if (ask(NULL, nvmlDeviceGetRemappedRows, &corrected, &uncorrected, &pending, &failed)) {
		fact_number("rows_remapped", (int64_t)corrected + uncorrected);
		fact_flag("remap_pending", pending);
		fact_flag("remap_failed", failed);
	}
	if (ask(NULL, nvmlDeviceGetRetiredPagesPendingStatus, &retiring))
		fact_flag("retirement_pending", retiring);
}

static void record_condition(struct gpu *gpu)
{
	static const struct named_value throttles[] = {ABI_THROTTLES(NAMED_BY_WORD){0}};
	static const struct named_value modes[] = {ABI_COMPUTE_MODES(NAMED_BY_WORD){0}};
	static const struct named_value actions[] = {ABI_RECOVERY_ACTIONS(NAMED_BY_WORD){0}};
	struct abi_field action = {.id = ABI_NVML_FI_DEV_GET_GPU_RECOVERY_ACTION};
	unsigned long long reasons = 0;
	struct abi_utilization busy = {0};
	unsigned degrees = 0;
	int mode = 0;

	if (ask(NULL, nvmlDeviceGetTemperature, ABI_NVML_TEMPERATURE_GPU, &degrees))
		fact_number("temperature", degrees);
	if (ask(NULL, nvmlDeviceGetUtilizationRates, &busy))
		fact_number("utilization", busy.gpu);
	if (ask(NULL, nvmlDeviceGetCurrentClocksEventReasons, &reasons) ||
	    ask(NULL, nvmlDeviceGetCurrentClocksThrottleReasons, &reasons)) {
		fact_list("throttling");
		for (const struct named_value *reason = throttles; reason->name; reason++)
			if (reasons & reason->value)
				fact_text("throttling/@", reason->name);
	}
	if (ask(NULL, nvmlDeviceGetComputeMode, &mode))
		fact_text("compute_mode", name_of_value(modes, (unsigned)mode, "mode"));
	if (ask(NULL, nvmlDeviceGetFieldValues, 1, &action) && action.status == ABI_NVML_SUCCESS)
		fact_text("recovery_action", name_of_value(actions, action.value, "action"));
}

/* Each instance gets a row of its own, since it is what a job sees as its GPU. */
static void record_instances(struct gpu *gpu)
{
	unsigned count = 0;

	if (!ask("the MIG instances", nvmlDeviceGetMaxMigDeviceCount, &count))
		return;
	for (unsigned i = 0; i < MIN(count, MOST_INSTANCES); i++) {
		struct gpu instance = *gpu;
		unsigned id = 0;

		if (!ask(NULL, nvmlDeviceGetMigDeviceHandleByIndex, i, &instance.handle))
			continue;
		snprintf(instance.name, sizeof(instance.name), "GPU %u instance %u", gpu->index, i);
		enter_row(&instance);
		fact_number("index", gpu->index);
		fact_flag("mig", true);
		if (call(gpu->api, instance.name, nvmlDeviceGetGpuInstanceId, instance.handle,
		         &id) == 0)
			fact_number("gpu_instance", id);
		record_identity(&instance);
		record_use(&instance);
		enter_row(gpu);
	}
}

static void record_details(struct gpu *gpu)
{
	unsigned mig = 0;
	unsigned pending = 0;
	int major = 0;
	int minor = 0;

	enter_row(gpu);
	if (ask(NULL, nvmlDeviceGetCudaComputeCapability, &major, &minor))
		fact_capability(major, minor);
	record_use(gpu);
	record_memory_errors(gpu);
	record_condition(gpu);
	if (ask(NULL, nvmlDeviceGetMigMode, &mig, &pending))
		fact_flag("mig", mig);
	if (mig)
		record_instances(gpu);
}

/* A GPU that has fallen off the bus more often gives "unknown error" than "lost". A refusal for
 * lack of permission is only a control group that hides another job's GPU. */
static bool take_handle(struct gpu *gpu)
{
	int status =
		call(gpu->api, gpu->name, nvmlDeviceGetHandleByIndex_v2, gpu->index, &gpu->handle);

	if (status == ABI_NVML_ERROR_UNKNOWN || status == ABI_NVML_ERROR_INSUFFICIENT_POWER ||
	    status == ABI_NVML_ERROR_IRQ_ISSUE || status == ABI_NVML_ERROR_GPU_NOT_FOUND)
		fact_text("status", "not answering");
	return worked(gpu, "the state", status);
}

static void record_gpus(const struct nvml *api, const struct request *request, unsigned count)
{
	struct gpu gpus[MOST_DEVICES];
	size_t reachable = 0;

	/* Name them all first, so that one that hangs later does not hide the rest. */
	for (unsigned index = 0; index < count; index++) {
		struct gpu gpu = {.api = api, .request = request, .index = index};

		snprintf(gpu.name, sizeof(gpu.name), "GPU %u", index);
		enter_row(&gpu);
		fact_number("index", index);
		if (!take_handle(&gpu))
			continue;
		record_identity(&gpu);
		gpus[reachable++] = gpu;
	}
	for (size_t i = 0; i < reachable; i++)
		record_details(&gpus[i]);
}

void probe_nvml(const struct request *request)
{
	struct nvml nvml = {0};
	struct nvml *api = &nvml;
	char release[96] = "";
	unsigned count = 0;

	facts_scope("cuda");
	void *library = loader_open("libnvidia-ml.so.1", "GPU health");
	if (!library) {
		fact_text("nvml_status", "absent");
		return;
	}
	fact_library_path("nvml_path", library);
	ABI_NVML(LOADER_BIND)
	int status = call(api, NULL, nvmlInit_v2, );
	fact_text("nvml_status", status_name(status));
	if (status == ABI_NVML_SUCCESS) {
		if (call(api, NULL, nvmlSystemGetDriverVersion, release, sizeof(release) - 1) == 0)
			fact_text("driver_release", release);
		status = call(api, NULL, nvmlDeviceGetCount_v2, &count);
	}
	if (status != ABI_NVML_SUCCESS) {
		fact_gap("GPU health", "%s", status_name(status));
		return;
	}
	facts_scope("%s", "");
	fact_list("devices");
	record_gpus(api, request, MIN(count, MOST_DEVICES));
}
