/* Whether the job's libraries hold code for its GPU. */
#include "base/text.h"
#include "kb/builds.h"
#include "machine/checks/exam.h"
#include "machine/device_code.h"

enum { MOST_MODELS = 8, MOST_CODES_NAMED = 12, FEWEST_IN_A_RANGE = 3 };

static bool code_runs(const struct exam *exam, struct device_code code, int64_t capability)
{
	int64_t built_with = exam_torch_cuda(exam) > 0 ? exam_torch_cuda(exam)
	                                               : exam->snapshot->cuda.runtime_version;
	int64_t cuda = MIN(MIN(built_with, exam_driver_cuda(exam)), INT32_MAX);

	if (code.ptx || code.suffix)
		return device_code_runs_on(code, capability);
	return builds_code_serves(exam->kb, code.capability, (int)capability, (int)cuda);
}

static bool any_runs(const struct exam *exam, const struct snapshot_texts *names,
                     int64_t capability)
{
	struct device_code code;

	vec_each (name, names)
		if (device_code_parse(span_of(*name), &code) && code_runs(exam, code, capability))
			return true;
	return false;
}

/* "sm_35 and sm_60" */
static const char *list_codes(const struct exam *exam, const struct snapshot_texts *names,
                              const char *none)
{
	size_t count = MIN(names->len, MOST_CODES_NAMED);
	const char *text = count ? names->items[0] : none;

	for (size_t i = 1; i < count; i++)
		text = arena_printf(exam->arena, "%s%s%s", text,
		                    i + 1 < names->len ? ", " : " and ", names->items[i]);
	return text;
}

static const char *short_path(const char *path)
{
	const char *inside = strstr(path, "-packages/");

	return inside ? inside + strlen("-packages/") : text_basename(path);
}

/* The first CUDA that can build for this GPU, if torch's is older; else NULL. */
static const char *cuda_needed(const struct exam *exam, int64_t capability)
{
	const struct kb_row *gpu = builds_gpu(exam->kb, (int)capability);
	const char *first = gpu ? kb_cell(gpu, "first_cuda") : NULL;
	int64_t built = exam_torch_cuda(exam);

	return built > 0 && built < builds_cuda_version(span_of(first)) ? first : NULL;
}

static const char *advise_rebuild(const struct exam *exam, const char *path, int64_t capability)
{
	const char *command =
		strstr(path, "libtorch") ? exam_torch_command(exam, capability) : NULL;
	const char *needed = cuda_needed(exam, capability);

	if (command)
		return arena_printf(exam->arena, "Install a build for this GPU: %s", command);
	if (strstr(path, "libtorch") && builds_is_on_chip(exam->kb, (int)capability))
		return "Install the PyTorch that NVIDIA builds for this machine's JetPack or DGX "
		       "OS.";
	const char *setting =
		strstr(path, "-packages/") || snapshot_lookup(&exam->snapshot->packages, "torch") ||
				strstr(path, "torch")
			? arena_printf(exam->arena, "TORCH_CUDA_ARCH_LIST=\"%s\"",
	                               label_capability(capability).text)
			: arena_printf(exam->arena,
	                               "nvcc -arch=sm_%" PRId64
	                               " (for a PyTorch extension, TORCH_CUDA_ARCH_LIST=\"%s\")",
	                               capability, label_capability(capability).text);
	return arena_printf(exam->arena, "Rebuild %s with %s%s%s, or install a build for this GPU.",
	                    short_path(path), setting, needed ? " and at least CUDA " : "",
	                    needed ? needed : "");
}

static bool is_nvidias(const char *path)
{
	static struct fixed_regex name = {
		.pattern = "^lib(?:cu(?:blas|dnn|dss|fft|file|rand|solver|sparse|tensor)|nccl|npp|"
			   "nv(?:infer|jpeg|shmem))"};

	return fixed_match(&name, span_of(text_basename(path))) != NULL;
}

/* NVIDIA's libraries keep code elsewhere too, or make it as they run, and some serve only the newer
 * GPUs on behalf of the rest. So only a GPU beyond a whole range of architectures is refused. */
static bool is_beyond(const struct snapshot_library *library, int64_t capability)
{
	struct device_code code;
	size_t older = 0;
	size_t newer = 0;

	vec_each (name, &library->sass) {
		if (!device_code_parse(span_of(*name), &code))
			continue;
		older += code.capability <= capability;
		newer += code.capability / 10 >= capability / 10;
	}
	return library->sass.len >= FEWEST_IN_A_RANGE && (!older || !newer);
}

/* With PTX alone, all depends on the driver being as new as the toolkit that wrote it. */
static void report_ptx(const struct exam *exam, const struct snapshot_library *library,
                       int64_t capability)
{
	static struct fixed_regex refused = {
		.pattern = "unsupported toolchain|[Uu]nsupported_?Ptx|UNSUPPORTED_PTX"};
	const char *name = short_path(library->path);
	int needed = builds_cuda_of_ptx(exam->kb, library->ptx_version);
	int64_t driver = exam_driver_cuda(exam);
	bool known = needed && driver > 0;
	bool failed = exam_message(exam, &refused) != NULL;
	struct finding finding = {.id = "ptx-too-new",
	                          .severity = failed ? FINDING_PROBLEM : FINDING_CAUTION,
	                          .relevant = failed,
	                          .fix = is_nvidias(library->path)
	                                         ? NULL
	                                         : advise_rebuild(exam, library->path, capability)};

	if (known && needed > driver)
		exam_add(exam, LASTING, finding,
		         "%s holds only PTX for sm_%" PRId64
		         ". That is from CUDA %s, and the driver compiles up to %s.",
		         name, capability, label_cuda_version(needed).text,
		         label_cuda_version(driver).text);
	else if (!known && failed)
		exam_add(exam, LASTING, finding,
		         "%s holds only PTX for sm_%" PRId64
		         ", so it may be what the driver refused.",
		         name, capability);
	else
		exam_add(exam, LASTING,
		         (struct finding){.id = "arch-in-library",
		                          .severity = FINDING_FINE,
		                          .relevant = exam_is(exam, "arch-mismatch")},
		         "%s holds PTX for sm_%" PRId64 "%s.", name, capability,
		         known ? " that the driver can compile" : "");
}

static void report_covered(const struct exam *exam, const struct snapshot_library *library,
                           int64_t capability)
{
	bool relevant = exam_is(exam, "arch-mismatch");
	const char *name = short_path(library->path);
	int64_t containers = 0;
	int64_t lacking = 0;

	vec_each (group, &library->containers) {
		containers += MAX(group->count, 0);
		lacking += any_runs(exam, &group->code, capability) ? 0 : MAX(group->count, 0);
	}
	/* Source files are often built for one GPU on purpose, and most of NVIDIA's are. So parts
	 * that lack the code count only when most do, and the job has failed for lack of it. */
	if (relevant && 2 * lacking > containers && !is_nvidias(library->path))
		exam_add(exam, LASTING,
		         (struct finding){.id = "arch-not-in-library",
		                          .severity = FINDING_PROBLEM,
		                          .relevant = true,
		                          .fix = advise_rebuild(exam, library->path, capability)},
		         "This GPU is sm_%" PRId64 "; %" PRId64 " of the %" PRId64
		         " parts of %s hold no code for it.",
		         capability, lacking, containers, name);
	else if (any_runs(exam, &library->sass, capability))
		exam_add(exam, LASTING,
		         (struct finding){.id = "arch-in-library",
		                          .severity = FINDING_FINE,
		                          .relevant = relevant},
		         "%s holds code for sm_%" PRId64 "%s.", name, capability,
		         lacking && !is_nvidias(library->path) ? ", though not in all of its parts"
		                                               : "");
	else
		report_ptx(exam, library, capability);
}

static void compare_library(const struct exam *exam, const struct snapshot_library *library,
                            int64_t capability)
{
	const char *name = short_path(library->path);
	bool nvidias = is_nvidias(library->path);

	if (any_runs(exam, &library->sass, capability) ||
	    any_runs(exam, &library->ptx, capability)) {
		report_covered(exam, library, capability);
		return;
	}
	/* A library that was not read to its end may hold more. */
	if ((!library->sass.len && !library->ptx.len) || library->note ||
	    (nvidias && !is_beyond(library, capability)))
		return;
	const char *fix =
		nvidias ? "Install a build of the framework for this GPU, which brings NVIDIA's "
			  "libraries along, and run it with LD_LIBRARY_PATH unset."
			: advise_rebuild(exam, library->path, capability);
	exam_add(exam, LASTING,
	         (struct finding){.id = "arch-not-in-library",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = exam_is(exam, "arch-mismatch"),
	                          .fix = fix},
	         "This GPU is sm_%" PRId64 "; %s holds %s and %s.", capability, name,
	         list_codes(exam, &library->sass, "no machine code"),
	         list_codes(exam, &library->ptx, "no PTX"));
}

/* PyTorch's own wheels are known by their tag, whether or not a snapshot has read them. */
static bool wheel_is_too_new(const struct exam *exam, int64_t capability)
{
	const char *torch = snapshot_lookup(&exam->snapshot->packages, "torch");
	int oldest = builds_oldest_capability(exam->kb, torch, (int)exam_torch_cuda(exam));

	return span_has(span_of(torch), "+cu") && !exam->snapshot->libraries.len &&
	       capability < oldest;
}

static void examine_model(const struct exam *exam, int64_t capability)
{
	const char *needed = cuda_needed(exam, capability);

	vec_each (library, &exam->snapshot->libraries)
		compare_library(exam, library, capability);
	if (!exam_is(exam, "arch-mismatch") || (!needed && !wheel_is_too_new(exam, capability)))
		return;
	const char *command = exam_torch_command(exam, capability);
	struct finding finding = {
		.id = needed ? "build-predates-gpu" : "gpu-predates-build",
		.severity = exam->snapshot->libraries.len ? FINDING_CAUTION : FINDING_PROBLEM,
		.relevant = true,
		.fix = command ? arena_printf(exam->arena,
	                                      "Install a PyTorch build for this GPU: %s", command)
	                       : NULL};
	if (needed)
		exam_add(exam, LASTING, finding,
		         "torch was built with CUDA %s, and the first to know sm_%" PRId64
		         " is %s.",
		         label_cuda_version(exam_torch_cuda(exam)).text, capability, needed);
	else
		exam_add(exam, LASTING, finding,
		         "torch %s holds no code for a GPU as old as sm_%" PRId64 ".",
		         snapshot_lookup(&exam->snapshot->packages, "torch"), capability);
}

void examine_libraries(const struct exam *exam)
{
	struct rangeset models = {0};

	vec_each (device, &exam->snapshot->devices) {
		if (device->capability == UNKNOWN || !exam_job_may_use(exam, device) ||
		    rangeset_has(&models, (int)device->capability) ||
		    rangeset_count(&models) == MOST_MODELS)
			continue;
		rangeset_add(&models, (int)device->capability);
		examine_model(exam, device->capability);
	}
	rangeset_release(&models);
}
