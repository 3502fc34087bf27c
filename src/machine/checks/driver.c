/* Whether CUDA can start: the driver against the runtime, and which GPUs it sees. */
#include "kb/builds.h"
#include "machine/checks/exam.h"

/* From CUDA 11, a driver runs any runtime of its own major version. */
enum { FIRST_MINOR_COMPATIBLE = 11000 };

static bool is_about_starting(const struct exam *exam)
{
	return exam_is(exam, "driver");
}

static bool report_missing_driver(const struct exam *exam)
{
	const struct snapshot_cuda *cuda = &exam->snapshot->cuda;
	struct finding finding = {
		.id = "no-driver",
		.severity = FINDING_PROBLEM,
		.relevant = is_about_starting(exam),
		.fix = "Run on a GPU node, and start a container with --gpus all or --nv."};

	if (text_is(cuda->status, "cudaErrorStubLibrary") ||
	    text_is(cuda->driver_status, "CUDA_ERROR_STUB_LIBRARY")) {
		finding.fix = "Take the toolkit's stubs folder out of LD_LIBRARY_PATH.";
		exam_add(exam, LASTING, finding,
		         "The libcuda that gets loaded is the toolkit's stub, not a driver.");
		return true;
	}
	if (cuda->driver_version > 0 ||
	    (cuda->driver_version == UNKNOWN && !text_is(cuda->driver_status, "absent")))
		return false;
	const char *detail = cuda->gpus_on_bus == 0 ? ", and no NVIDIA GPU" : "";
	if (cuda->kernel_module) {
		detail = " library, though its kernel module is loaded";
	} else if (cuda->gpus_on_bus > 0) {
		detail = ", though it has an NVIDIA GPU";
		finding.fix = "Ask the administrator to install or load the driver.";
	}
	exam_add(exam, LASTING, finding, "The machine has no driver%s.%s", detail,
	         text_is(cuda->status, "cudaErrorInsufficientDriver")
	                 ? " CUDA calls that an insufficient driver (error 35)."
	                 : "");
	return true;
}

static const char *advise_upgrade(const struct exam *exam, int64_t runtime, const char *column)
{
	const struct kb_row *row = builds_driver(exam->kb, (int)MIN(runtime, INT32_MAX));
	const char *command = exam_torch_command(exam, UNKNOWN);
	const char *upgrade =
		row ? arena_printf(exam->arena, "driver %s or later", kb_cell(row, column))
		    : "a newer driver";

	if (command && text_is(column, "minimum"))
		return arena_printf(exam->arena, "Ask for %s, or install a build for this one: %s",
		                    upgrade, command);
	return arena_printf(exam->arena, "Ask for %s, or use a build for CUDA %s or earlier.",
	                    upgrade, label_cuda_version(exam->snapshot->cuda.driver_version).text);
}

/* Returns whether the runtime's refusal, if it refused, is accounted for. */
static bool compare_versions(const struct exam *exam)
{
	static struct fixed_regex needs_newer = {
		.pattern = "unsupported toolchain|[Uu]nsupported_?Ptx|UNSUPPORTED_PTX|newer "
			   "driver|NewerDriver"};
	const struct snapshot_cuda *cuda = &exam->snapshot->cuda;
	/* A toolkit's runtime is not the one that a torch wheel brings along. */
	bool borrowed = text_is(cuda->runtime_origin, "system");
	bool by_torch = (borrowed || cuda->runtime_version == UNKNOWN) && exam_torch_cuda(exam) > 0;
	int64_t runtime = by_torch ? exam_torch_cuda(exam) : cuda->runtime_version;
	int64_t driver = cuda->driver_version;
	struct finding finding = {
		.id = "driver-fits", .severity = FINDING_FINE, .relevant = is_about_starting(exam)};
	const char *outcome = ", which it can run";

	if (runtime <= 0 || driver <= 0)
		return false;
	if (runtime > driver &&
	    (runtime < FIRST_MINOR_COMPATIBLE || runtime / 1000 > driver / 1000)) {
		finding.id = "driver-too-old";
		finding.severity = borrowed && !by_torch && !finding.relevant ? FINDING_CAUTION
		                                                              : FINDING_PROBLEM;
		finding.fix = advise_upgrade(exam, runtime, "minimum");
		outcome = ", so the driver is too old";
	} else if (runtime > driver && exam_message(exam, &needs_newer)) {
		finding = (struct finding){.id = "driver-too-old",
		                           .severity = FINDING_PROBLEM,
		                           .relevant = true,
		                           .fix = advise_upgrade(exam, runtime, "paired")};
		outcome = ", which runs on it except for newer PTX and newer calls, as here";
	} else if (runtime > driver) {
		outcome = ", which minor-version compatibility lets it run";
	}
	exam_add(exam, LASTING, finding, "The driver%s%s is for CUDA %s; %s is for %s%s.",
	         cuda->driver_release ? " " : "", cuda->driver_release ? cuda->driver_release : "",
	         label_cuda_version(driver).text,
	         by_torch   ? "torch"
	         : borrowed ? "the toolkit's runtime"
	                    : "the runtime",
	         label_cuda_version(runtime).text, outcome);
	return text_is(cuda->status, "cudaErrorInsufficientDriver") &&
	       (borrowed || finding.severity != FINDING_FINE);
}

static bool report_mismatch(const struct exam *exam)
{
	const struct snapshot_cuda *cuda = &exam->snapshot->cuda;

	if (!text_is(cuda->nvml_status, "NVML_ERROR_LIB_RM_VERSION_MISMATCH") &&
	    !text_is(cuda->status, "cudaErrorSystemDriverMismatch"))
		return false;
	exam_add(exam, LASTING,
	         (struct finding){.id = "nvml-mismatch",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = exam_is(exam, "driver unknown"),
	                          .fix = "The driver was updated without a reboot: ask for one."},
	         "The driver's libraries are not of the same release as the loaded kernel "
	         "module%s%s.",
	         cuda->kernel_module ? ", " : "", cuda->kernel_module ? cuda->kernel_module : "");
	return true;
}

static bool report_visibility(const struct exam *exam)
{
	const struct snapshot *snapshot = exam->snapshot;
	const char *list = snapshot_lookup(&snapshot->environment, "CUDA_VISIBLE_DEVICES");
	bool none = snapshot->cuda.device_count == 0 ||
	            text_is(snapshot->cuda.status, "cudaErrorNoDevice");
	struct finding finding = {.id = "no-device",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = exam_is(exam, "driver device-selection")};
	int64_t seen = 0;

	vec_each (device, &snapshot->devices)
		seen += device->ordinal != UNKNOWN;
	if (none && list && (snapshot->devices.len || !*list || *list == '-')) {
		finding.id = "devices-hidden";
		finding.fix = "Unset the variable, or number the job's own GPUs from 0.";
		exam_add(exam, LASTING, finding, "CUDA_VISIBLE_DEVICES='%s' hides every GPU.",
		         list);
	} else if (none) {
		finding.fix =
			"Ask the scheduler or container for a GPU (--gres=gpu:1, --gpus all).";
		exam_add(exam, LASTING, finding, "The driver is there, and CUDA finds no GPU.");
	} else if (seen && exam_is(exam, "device-selection")) {
		finding.id = list && (size_t)seen < snapshot->devices.len ? "devices-hidden"
		                                                          : "device-count";
		finding.severity = FINDING_CAUTION;
		exam_add(exam, LASTING, finding,
		         "CUDA sees %" PRId64 " GPU%s, so the last number is %" PRId64 "%s%s.",
		         seen, seen == 1 ? "" : "s", seen - 1,
		         list ? "; CUDA_VISIBLE_DEVICES=" : "", list ? list : "");
	}
	return none;
}

static void report_refusal(const struct exam *exam)
{
	const struct snapshot_cuda *cuda = &exam->snapshot->cuda;
	const char *status = cuda->status ? cuda->status : cuda->driver_status;
	struct kb_code code = {0};

	if (!status || text_is(status, "cudaSuccess") || text_is(status, "CUDA_SUCCESS"))
		return;
	kb_code_by_name(exam->kb, span_of(status), &code);
	exam_add(exam, MOMENTARY,
	         (struct finding){.id = "cuda-refuses",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = exam_is(exam, "driver hardware unknown")},
	         "CUDA does not start on the machine: %s.%s%s", status, code.meaning ? " " : "",
	         code.meaning ? code.meaning : "");
}

void examine_driver(const struct exam *exam)
{
	if (report_missing_driver(exam))
		return;
	bool explained = compare_versions(exam);
	explained |= report_mismatch(exam);
	explained |= report_visibility(exam);
	if (!explained)
		report_refusal(exam);
}
