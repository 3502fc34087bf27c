/* Whether the GPUs themselves are at fault: lost GPUs, memory errors and hung calls. */
#include "machine/checks/exam.h"

static const char OTHER_NODE[] = "Run on another GPU or node, and tell the administrator.";

static const char *advise_recovery(const char *action)
{
	/* Stored snapshots may give it by NVML's number. */
	if (text_is(action, "recover the IMEX domain") || text_is(action, "action 5"))
		return "Ask the administrator to recover the IMEX domain, which spans the nodes "
		       "that "
		       "NVLink joins. Until then, run outside that domain.";
	return OTHER_NODE;
}

static bool report_unusable(const struct exam *exam, const struct snapshot_device *device)
{
	const char *action =
		text_is(device->recovery_action, "none") ? NULL : device->recovery_action;
	const char *name = exam_gpu_name(exam, device);
	bool lost = text_is(device->status, "lost");
	bool silent = text_is(device->status, "not answering");
	struct finding finding = {.id = "other-gpu-lost", .severity = FINDING_CAUTION};

	if (!device->status && !action)
		return false;
	if (exam_job_may_use(exam, device)) {
		const struct kb_entry *entry = exam_entry_for(exam, "GPU is lost");

		finding = (struct finding){.id = "gpu-lost",
		                           .severity = FINDING_PROBLEM,
		                           .fix = advise_recovery(action),
		                           .relevant = exam_explained_by(exam, entry) ||
		                                       exam_is(exam, "hardware"),
		                           .cause = lost || silent ? entry : NULL};
	}
	if (lost)
		exam_add(exam, MOMENTARY, finding, "%s is lost: the driver cannot reach it.", name);
	else if (silent)
		exam_add(exam, MOMENTARY, finding,
		         "%s does not answer the driver, as when a GPU has fallen off the bus or a "
		         "container has lost it.",
		         name);
	else
		exam_add(exam, MOMENTARY, finding, "%s needs recovery; the driver says: %s.", name,
		         action ? action : device->status);
	return true;
}

/* The counts carry no time, so they are evidence and never the root. */
static bool report_memory_errors(const struct exam *exam, const struct snapshot_device *device)
{
	const char *name = exam_gpu_name(exam, device);
	bool ours = exam_job_may_use(exam, device);
	/* An error that had hit the job would have left an Xid of its own. */
	bool cleared = exam_found(exam, "application-xid") && !exam_found(exam, "hardware-xid");
	struct finding finding = {.id = ours ? "ecc-errors" : "other-gpu-ecc",
	                          .severity = ours ? FINDING_PROBLEM : FINDING_CAUTION,
	                          .fix = OTHER_NODE,
	                          .relevant = ours && !cleared && exam_is(exam, GPU_FAULTS)};

	if (device->remap_failed > 0)
		exam_add(exam, LASTING, finding,
		         "%s could not replace a failing row of its memory.", name);
	else if (device->ecc_uncorrected > 0)
		exam_add(exam, LASTING, finding,
		         "%s has had %" PRId64
		         " uncorrectable memory error%s since its driver was loaded.",
		         name, device->ecc_uncorrected, device->ecc_uncorrected == 1 ? "" : "s");
	else if (device->retirement_pending > 0)
		exam_add(exam, LASTING, finding,
		         "%s has failing memory that only a reset will take out of use.", name);
	else if (device->remap_pending > 0)
		exam_add(exam, LASTING,
		         (struct finding){.id = "repair-pending", .severity = FINDING_CAUTION},
		         "%s will replace a row of its memory at its next reset. Until then the "
		         "driver "
		         "keeps jobs off that row.",
		         name);
	else
		return false;
	return true;
}

static bool report_slowdown(const struct exam *exam, const struct snapshot_device *device)
{
	vec_each (reason, &device->throttling) {
		/* A busy GPU is at its power cap all day. */
		if (text_is(*reason, "power cap"))
			continue;
		exam_add(
			exam, MOMENTARY,
			(struct finding){.id = "gpu-throttled",
		                         .severity = FINDING_CAUTION,
		                         .fix = "Have the node's cooling and power supply checked.",
		                         .relevant = exam_job_may_use(exam, device) &&
		                                     exam_is(exam, "hardware collective-hang")},
			"%s is being slowed down: %s.", exam_gpu_name(exam, device), *reason);
		return true;
	}
	return false;
}

static bool report_self_test(const struct exam *exam, const struct snapshot_device *device)
{
	static struct fixed_regex no_verdict = {
		.pattern = "OUT_OF_MEMORY|JIT|_UNAVAILABLE|ALREADY_IN_USE"};
	struct finding finding = {.id = "self-test-failed",
	                          .severity = FINDING_PROBLEM,
	                          .fix = OTHER_NODE,
	                          .relevant = exam_is(exam, GPU_FAULTS)};
	const char *name = exam_gpu_name(exam, device);

	if (!device->self_test || text_is(device->self_test, "passed"))
		return false;
	if (fixed_match(&no_verdict, span_of(device->self_test)))
		exam_add(exam, MOMENTARY,
		         (struct finding){.id = "self-test-not-run", .severity = FINDING_UNKNOWN},
		         "The self-test could not start on %s: %s.", name, device->self_test);
	else
		exam_add(exam, MOMENTARY, finding, "%s failed the self-test: %s.", name,
		         device->self_test);
	return true;
}

static bool report_fault(const struct exam *exam, const struct snapshot_fault *fault)
{
	static struct fixed_regex touches_gpu = {.pattern = "^(nvml|driver|runtime|self-test)$"};
	/* Loading a library waits for its file server, not for a GPU. */
	bool gpu = fixed_match(&touches_gpu, span_of(fault->probe)) &&
	           !text_is(fault->call, "dlopen") && !text_is(fault->call, "read");
	struct finding finding = {.id = "probe-failed", .severity = FINDING_CAUTION};

	if (gpu && text_is(fault->outcome, "hung"))
		finding = (struct finding){.id = "gpu-hung",
		                           .severity = FINDING_PROBLEM,
		                           .fix = "If nvidia-smi hangs too, the GPU is stuck: use "
		                                  "another node and tell the administrator."};
	finding.relevant = exam_is(exam, gpu ? GPU_FAULTS : "storage collective-hang");
	exam_add(exam, MOMENTARY, finding, "The snapshot's %s probe %s in %s: %s.", fault->probe,
	         fault->outcome, fault->call ? fault->call : "its first call",
	         fault->detail ? fault->detail : "no details");
	return gpu;
}

void examine_health(const struct exam *exam)
{
	size_t gpus = 0;
	size_t checked = 0;
	size_t tested = 0;
	bool trouble = false;

	vec_each (device, &exam->snapshot->devices) {
		bool ours = exam_job_may_use(exam, device);

		trouble |= report_unusable(exam, device);
		trouble |= report_memory_errors(exam, device);
		trouble |= report_self_test(exam, device);
		trouble |= report_slowdown(exam, device);
		gpus += ours;
		checked += ours && device->ecc_uncorrected == 0;
		tested += text_is(device->self_test, "passed");
	}
	vec_each (fault, &exam->snapshot->faults)
		trouble |= report_fault(exam, fault);
	struct finding fine = {.id = "gpus-fine",
	                       .severity = FINDING_FINE,
	                       .relevant = exam_is(exam, "illegal-access")};
	if (!trouble && tested)
		exam_add(exam, MOMENTARY, fine, "A test kernel ran correctly on %zu GPU%s.", tested,
		         tested == 1 ? "" : "s");
	if (!trouble && gpus && checked == gpus)
		exam_add(exam, MOMENTARY, fine, "The job's GPU%s no uncorrectable memory errors.",
		         gpus == 1 ? " has" : "s have");
}
