/* Whether the job's libraries were built for this GPU, and for each other. */
#include "kb/builds.h"
#include "base/text.h"
#include "machine/checks/exam.h"
#include "machine/device_code.h"

enum { MOST_MODELS = 8, MOST_CODES_NAMED = 12 };

static const char *package(const struct exam *exam, const char *name)
{
	return snapshot_lookup(&exam->snapshot->packages, name);
}

/* From "2.5.1+cu124"; 0 for "+cpu", and UNKNOWN without such a tag. */
static int64_t cuda_in_tag(const char *version)
{
	struct span tag = span_of(version ? strchr(version, '+') : NULL);
	int64_t number;

	if (span_is(tag, "+cpu"))
		return 0;
	if (!span_eat(&tag, "+cu") || !span_eat_number(&tag, &number) || number > 999)
		return UNKNOWN;
	return number / 10 * 1000 + number % 10 * 10;
}

int64_t exam_torch_cuda(const struct exam *exam)
{
	int recorded = builds_cuda_version(span_of(package(exam, "torch.version.cuda")));

	return recorded ? recorded : cuda_in_tag(package(exam, "torch"));
}

const char *exam_torch_command(const struct exam *exam, int64_t capability)
{
	struct build_needs needs = {
		.driver = (int)MIN(MAX(exam->snapshot->cuda.driver_version, 0), INT32_MAX),
		.torch = package(exam, "torch")};
	struct buf command = {0};
	const char *result = NULL;

	vec_each (device, &exam->snapshot->devices)
		if (capability == UNKNOWN && exam_job_may_use(exam, device))
			capability = device->capability;
	needs.capability = (int)MAX(capability, 0);
	if (needs.torch && builds_install_command(exam->kb, needs, &command))
		result = arena_span(exam->arena, buf_span(&command));
	buf_release(&command);
	return result;
}

static bool any_runs(const struct snapshot_texts *names, int64_t capability)
{
	struct device_code code;

	vec_each (name, names)
		if (device_code_parse(span_of(*name), &code) &&
		    device_code_runs_on(code, capability))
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
	const char *setting =
		strstr(path, "-packages/") || package(exam, "torch") || strstr(path, "torch")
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

static void compare_library(const struct exam *exam, const struct snapshot_library *library,
                            int64_t capability)
{
	struct finding finding = {.id = "arch-not-in-library",
	                          .severity = FINDING_PROBLEM,
	                          .relevant = exam_is(exam, "arch-mismatch")};
	const char *name = short_path(library->path);
	bool covered = any_runs(&library->sass, capability) || any_runs(&library->ptx, capability);
	int64_t containers = 0;
	int64_t lacking = 0;

	vec_each (group, &library->containers) {
		containers += MAX(group->count, 0);
		lacking += any_runs(&group->code, capability) ? 0 : MAX(group->count, 0);
	}
	/* A library that was not read to its end may hold more. */
	if ((!library->sass.len && !library->ptx.len) || (!covered && library->note))
		return;
	/* Some source files are built for one GPU on purpose. */
	if (covered && 2 * lacking <= containers) {
		finding.id = "arch-in-library";
		finding.severity = FINDING_FINE;
		exam_add(exam, LASTING, finding, "%s holds %s for sm_%" PRId64 "%s.", name,
		         any_runs(&library->sass, capability) ? "code"
		                                              : "PTX that the driver can compile",
		         capability, lacking ? ", though not in all of its parts" : "");
		return;
	}
	finding.fix = advise_rebuild(exam, library->path, capability);
	if (covered)
		exam_add(exam, LASTING, finding,
		         "This GPU is sm_%" PRId64 "; %" PRId64 " of the %" PRId64
		         " parts of %s hold no code for it.",
		         capability, lacking, containers, name);
	else
		exam_add(exam, LASTING, finding, "This GPU is sm_%" PRId64 "; %s holds %s and %s.",
		         capability, name, list_codes(exam, &library->sass, "no machine code"),
		         list_codes(exam, &library->ptx, "no PTX"));
}

static void examine_model(const struct exam *exam, int64_t capability)
{
	const char *needed = cuda_needed(exam, capability);

	vec_each (library, &exam->snapshot->libraries)
		compare_library(exam, library, capability);
	if (needed && exam_is(exam, "arch-mismatch"))
		exam_add(exam, LASTING,
		         (struct finding){.id = "build-predates-gpu",
		                          .severity = FINDING_CAUTION,
		                          .relevant = true,
		                          .fix = exam_torch_command(exam, capability)},
		         "torch was built with CUDA %s, and the first to know sm_%" PRId64
		         " is %s.",
		         label_cuda_version(exam_torch_cuda(exam)).text, capability, needed);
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

/* The series of name that goes with torch, or NULL when any may. */
static const char *companion_series(const struct exam *exam, const char *name, const char *torch)
{
	enum { FIRST_IN_STEP = 2000, LAST_IN_STEP = 2090 };
	int series = builds_cuda_version(span_of(torch));

	if (text_is(name, "torchvision"))
		return builds_torchvision(exam->kb, torch);
	return series >= FIRST_IN_STEP && series <= LAST_IN_STEP ? torch : NULL;
}

static void compare_companion(const struct exam *exam, const char *name, const char *torch)
{
	struct finding finding = {
		.id = "build-mismatch",
		.severity = FINDING_PROBLEM,
		.relevant = exam_is(exam, "library-mismatch arch-mismatch host-crash")};
	const char *version = package(exam, name);
	const char *series = companion_series(exam, name, torch);
	int64_t ours = exam_torch_cuda(exam);
	int64_t theirs = cuda_in_tag(version);

	if (!version)
		return;
	finding.fix = arena_printf(exam->arena,
	                           "Install torch and %s in one command, from one index.", name);
	if (series && !builds_same_series(version, series)) {
		exam_add(exam, LASTING, finding,
		         "%s %s was not built for torch %s, which goes with %s %s.", name, version,
		         torch, name,
		         label_cuda_version(builds_cuda_version(span_of(series))).text);
	} else if (ours != UNKNOWN && theirs != UNKNOWN && ours != theirs) {
		if (ours / 1000 == theirs / 1000)
			finding.severity = FINDING_CAUTION;
		exam_add(exam, LASTING, finding,
		         "torch %s and %s %s are built for different CUDA versions.", torch, name,
		         version);
	}
}

void examine_builds(const struct exam *exam)
{
	const char *torch = package(exam, "torch");

	if (!torch)
		return;
	compare_companion(exam, "torchvision", torch);
	compare_companion(exam, "torchaudio", torch);
	if (exam_torch_cuda(exam) == 0 && exam->snapshot->devices.len)
		exam_add(exam, LASTING,
		         (struct finding){.id = "build-mismatch",
		                          .severity = FINDING_PROBLEM,
		                          .fix = exam_torch_command(exam, UNKNOWN),
		                          .relevant = exam_is(exam, "library-mismatch driver")},
		         "torch %s is built without CUDA, and cannot use this machine's GPU.",
		         torch);
}
