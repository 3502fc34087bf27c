/* Whether the GPUs themselves are at fault: Xids, lost GPUs, memory errors and hung calls. */
#include "machine/checks/exam.h"

/* A collective waits ten or thirty minutes before it reports the peer that a fault stopped. */
enum { XID_LEAD = 15 * MINUTE, XID_LEAD_WHEN_WAITING = 45 * MINUTE, MOST_XIDS = 64 };

static const char GPU_FAULTS[] = "illegal-access hardware collective-hang driver unknown";
static const char OTHER_NODE[] = "Run on another GPU or node, and tell the administrator.";

/* Xids with one number on one GPU. */
struct xid_group {
	const struct snapshot_xid *xid; /* the one that best fits the failure */
	enum fit fit;
	size_t count;
};

static int64_t address_of(const char *pci)
{
	return parse_pci(span_of(pci));
}

static enum fit xid_is_the_jobs(const struct exam *exam, const struct snapshot_xid *xid,
                                bool vanishes)
{
	int64_t address = address_of(xid->pci);
	bool all_known = exam->snapshot->devices.len > 0;

	if (address == UNKNOWN)
		return FIT_UNKNOWN;
	vec_each (device, &exam->snapshot->devices) {
		if (address_of(device->pci) == address)
			return exam_job_may_use(exam, device) ? FIT_YES : FIT_NO;
		all_known &= device->pci != NULL;
	}
	/* A scheduler hides other jobs' GPUs, but not their Xids. */
	if (exam_job_has_all_its_gpus(exam) || (all_known && !vanishes))
		return FIT_NO;
	return FIT_UNKNOWN;
}

static const char *xid_line(const struct exam *exam, const struct snapshot_xid *xid)
{
	if (xid->text && strstr(xid->text, "NVRM: Xid"))
		return xid->text;
	return arena_printf(exam->arena, "NVRM: Xid (PCI:%s): %" PRId64 ", %s",
	                    xid->pci ? xid->pci : "unknown", xid->code, xid->text ? xid->text : "");
}

static const char *describe_xid(const struct exam *exam, const struct xid_group *group)
{
	const struct snapshot_xid *xid = group->xid;
	struct buf text = {0};

	buf_addf(&text, "Xid %" PRId64, xid->code);
	if (xid->pci)
		buf_addf(&text, " on %s", xid->pci);
	if (xid->time != UNKNOWN)
		buf_addf(&text, " at %s", label_time(xid->time).text);
	if (group->count > 1)
		buf_adds(&text, ", more than once");
	const char *result = arena_span(exam->arena, buf_span(&text));
	buf_release(&text);
	return result;
}

static void report_xid(const struct exam *exam, const struct xid_group *group)
{
	const struct snapshot_xid *xid = group->xid;
	const struct kb_entry *entry = exam_entry_for(exam, xid_line(exam, xid));
	struct kb_code code = {0};

	kb_code_by_number(exam->kb, "xid", (int)MIN(xid->code, INT32_MAX), &code);
	const char *meaning = code.meaning ? code.meaning : "";
	const char *what = describe_xid(exam, group);
	bool application = code.row && text_is(kb_cell(code.row, "blame"), "application");
	bool hardware = !application && entry && text_is(entry->category, "hardware") &&
	                entry->explains.len;
	enum fit ours =
		xid_is_the_jobs(exam, xid, exam_entry_for(exam, "has fallen off the bus") == entry);
	struct finding finding = {.id = "other-xid", .severity = FINDING_CAUTION};

	if (ours == FIT_NO) {
		exam_add(exam, LASTING, finding, "%s, a GPU that the job did not use. %s", what,
		         meaning);
		return;
	}
	finding.fix = code.row ? kb_cell(code.row, "action") : NULL;
	if (group->fit == FIT_NO) {
		int64_t recorded = exam->snapshot->recorded_at;

		finding.relevant =
			hardware && exam_explained_by(exam, entry) && recorded - xid->time < DAY;
		exam_add(exam, LASTING, finding, "%s%s. %s", what,
		         exam->failure ? ", which is not when the job failed" : "", meaning);
		return;
	}
	if (hardware)
		finding = (struct finding){.id = "hardware-xid",
		                           .severity = FINDING_PROBLEM,
		                           .fix = finding.fix,
		                           .relevant = exam_explained_by(exam, entry) ||
		                                       exam_is(exam, "hardware"),
		                           .cause = entry,
		                           .placed = group->fit == FIT_YES && ours == FIT_YES};
	else
		finding.relevant = exam_is(exam, GPU_FAULTS) || exam_is(exam, "device-assert");
	if (application)
		finding.id = "application-xid";
	exam_add(exam, LASTING, finding, "%s. %s%s", what, meaning,
	         application ? " That points to the program, not the hardware." : "");
}

static void examine_kernel_log(const struct exam *exam)
{
	const struct snapshot *snapshot = exam->snapshot;
	const char *why = snapshot_gap(snapshot, "kernel log");

	if (why || !snapshot->xids.read)
		exam_add(exam, LASTING,
		         (struct finding){
				 .id = "kernel-log-unread",
				 .severity = FINDING_UNKNOWN,
				 .fix = "Ask the administrator for 'dmesg -T', and give it to "
					"'inquest snapshot --kernel-log'.",
				 .relevant = exam_is(
					 exam, "illegal-access hardware collective-hang unknown")},
		         "The kernel log %s (%s), so a hardware fault is not ruled out.",
		         snapshot->xids.len ? "is incomplete" : "could not be read",
		         why ? why : "not recorded");
	else if (!snapshot->xids.len && snapshot->cuda.driver_version != 0)
		exam_add(exam, MOMENTARY,
		         (struct finding){.id = "no-xid",
		                          .severity = FINDING_FINE,
		                          .relevant =
		                                  exam_is(exam, "illegal-access collective-hang")},
		         "The kernel log holds no Xid.");
}

void examine_xids(const struct exam *exam)
{
	int64_t lead = exam_is_waiting(exam) ? XID_LEAD_WHEN_WAITING : XID_LEAD;
	struct xid_group groups[MOST_XIDS];
	size_t count = 0;

	vec_each (xid, &exam->snapshot->xids) {
		enum fit fit = exam_event_fits(exam, xid->time, lead);
		struct xid_group *group = groups;

		while (group < groups + count &&
		       (group->xid->code != xid->code ||
		        address_of(group->xid->pci) != address_of(xid->pci)))
			group++;
		if (xid->code == UNKNOWN || group == groups + MOST_XIDS)
			continue;
		if (group == groups + count)
			groups[count++] = (struct xid_group){xid, fit, 0};
		if (fit >= group->fit)
			*group = (struct xid_group){xid, fit, group->count};
		group->count++;
	}
	for (size_t i = 0; i < count; i++)
		report_xid(exam, &groups[i]);
	examine_kernel_log(exam);
}

static bool report_unusable(const struct exam *exam, const struct snapshot_device *device)
{
	const char *action =
		text_is(device->recovery_action, "none") ? NULL : device->recovery_action;
	const char *name = exam_gpu_name(exam, device);
	struct finding finding = {.id = "other-gpu-lost", .severity = FINDING_CAUTION};

	if (!device->status && !action)
		return false;
	if (exam_job_may_use(exam, device)) {
		const struct kb_entry *entry = exam_entry_for(exam, "GPU is lost");

		finding = (struct finding){.id = "gpu-lost",
		                           .severity = FINDING_PROBLEM,
		                           .fix = OTHER_NODE,
		                           .relevant = exam_explained_by(exam, entry) ||
		                                       exam_is(exam, "hardware"),
		                           .cause = text_is(device->status, "lost") ? entry : NULL};
	}
	if (text_is(device->status, "lost"))
		exam_add(exam, MOMENTARY, finding, "%s is lost: the driver cannot reach it.", name);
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
	struct finding finding = {.id = ours ? "ecc-errors" : "other-gpu-ecc",
	                          .severity = ours ? FINDING_PROBLEM : FINDING_CAUTION,
	                          .fix = OTHER_NODE,
	                          .relevant = ours && exam_is(exam, GPU_FAULTS)};

	if (device->remap_failed > 0)
		exam_add(exam, LASTING, finding,
		         "%s could not replace a failing row of its memory.", name);
	else if (device->ecc_uncorrected > 0)
		exam_add(exam, LASTING, finding,
		         "%s has had %" PRId64
		         " uncorrectable memory error%s since its driver was loaded.",
		         name, device->ecc_uncorrected, device->ecc_uncorrected == 1 ? "" : "s");
	else if (device->remap_pending > 0 || device->retirement_pending > 0)
		exam_add(exam, LASTING, finding,
		         "%s has failing memory that only a reset will take out of use.", name);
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
		                           .fix = "If nvidia-smi hangs too, the GPU is wedged: use "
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
