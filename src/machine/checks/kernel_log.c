/* What the driver wrote in the kernel log, whose it is, and what its silence is worth. */
#include "machine/checks/exam.h"

enum {
	LEAD = 15 * MINUTE,
	/* A collective waits ten or thirty minutes before it reports the peer that a fault stopped.
	 */
	LEAD_WHEN_WAITING = 45 * MINUTE,
	SHORTEST_WAIT = 10 * MINUTE,
	/* A fault that is confined to one program ends it at once. */
	LEAD_WHEN_CONFINED = 5 * MINUTE,
	SAME_MOMENT = 2 * MINUTE,
	MOST_GROUPS = 64,
};

/* One Xid or other error of the driver, held against the failure. */
struct report {
	const struct snapshot_xid *line;
	const struct kb_entry *entry; /* may be NULL */
	struct kb_code code;          /* zeroes when the table lacks it */
	int64_t pid, instance;        /* as the line gives them, or UNKNOWN */
	enum fit gpu;                 /* it is about a GPU or MIG instance of the job */
	enum fit process;             /* FIT_NO only for a fault that is confined to another's */
	enum fit time;
	size_t count; /* of those like it */
};

struct reports {
	struct report *items;
	size_t len;
	size_t cap;
};

static int64_t address_of(const char *pci)
{
	return parse_pci(span_of(pci));
}

static int64_t number_after(const char *text, const char *lead)
{
	const char *at = text ? strstr(text, lead) : NULL;

	return at ? span_number(span_of(at + strlen(lead)), UNKNOWN) : UNKNOWN;
}

static const char *cell(const struct report *report, const char *column)
{
	return report->code.row ? kb_cell(report->code.row, column) : NULL;
}

static bool is_the_programs(const struct report *report)
{
	return text_is(cell(report, "blame"), "application");
}

static bool is_fatal(const struct report *report)
{
	const struct kb_entry *entry = report->entry;

	return !is_the_programs(report) && entry && text_is(entry->category, "hardware") &&
	       entry->explains.len;
}

static bool is_a_switchs(const struct report *report)
{
	return span_has(span_of(report->line->text), "SXid");
}

/* A switch joins all the GPUs of its node, and a job with one of them does not use it. */
static enum fit switch_is_the_jobs(const struct exam *exam)
{
	int64_t seen = exam->snapshot->cuda.device_count;

	if (seen == 1 && !exam_is_waiting(exam))
		return FIT_NO;
	return seen > 1 && (size_t)seen == exam->snapshot->devices.len ? FIT_YES : FIT_UNKNOWN;
}

static enum fit instance_is_the_jobs(const struct exam *exam, const struct report *report)
{
	enum fit fit = FIT_YES;

	vec_each (device, &exam->snapshot->devices) {
		if (device->ordinal == UNKNOWN ||
		    address_of(device->pci) != address_of(report->line->pci))
			continue;
		if (device->gpu_instance == UNKNOWN)
			return FIT_UNKNOWN;
		if (device->gpu_instance == report->instance)
			return FIT_YES;
		fit = FIT_NO;
	}
	return fit;
}

static enum fit gpu_is_the_jobs(const struct exam *exam, const struct report *report)
{
	int64_t address = address_of(report->line->pci);
	bool all_known = exam->snapshot->devices.len > 0;
	bool vanishes = report->line->code == UNKNOWN ||
	                report->entry == exam_entry_for(exam, "has fallen off the bus");

	if (is_a_switchs(report))
		return switch_is_the_jobs(exam);
	if (address == UNKNOWN)
		return FIT_UNKNOWN;
	vec_each (device, &exam->snapshot->devices) {
		all_known &= device->pci != NULL;
		if (address_of(device->pci) != address)
			continue;
		if (!exam_job_may_use(exam, device))
			return FIT_NO;
		return report->instance == UNKNOWN ? FIT_YES : instance_is_the_jobs(exam, report);
	}
	/* A scheduler hides other jobs' GPUs, but not their Xids. */
	if (exam_job_has_all_its_gpus(exam) || (all_known && !vanishes))
		return FIT_NO;
	return FIT_UNKNOWN;
}

/* The kernel gives the host's pids and a container's log its own, so a stranger proves nothing. */
static enum fit process_is_the_jobs(const struct exam *exam, int64_t pid)
{
	if (exam_log_names_pid(exam, pid))
		return FIT_YES;
	vec_each (device, &exam->snapshot->devices)
		vec_each (process, &device->processes)
			if (pid > 0 && process->pid == pid && process->in_job != UNKNOWN)
				return process->in_job ? FIT_YES : FIT_NO;
	return FIT_UNKNOWN;
}

static enum fit time_fits(const struct exam *exam, const struct report *report)
{
	int64_t lead = exam_is_waiting(exam)            ? LEAD_WHEN_WAITING
	               : report->process == FIT_UNKNOWN ? LEAD_WHEN_CONFINED
	                                                : LEAD;

	return exam_event_fits(exam, report->line->time, lead,
	                       is_fatal(report) && !cell(report, "confined"));
}

static const char *text_of(const struct exam *exam, const struct snapshot_xid *line)
{
	if (line->code == UNKNOWN || span_has(span_of(line->text), "NVRM: Xid"))
		return line->text;
	return arena_printf(exam->arena, "NVRM: Xid (PCI:%s): %" PRId64 ", %s",
	                    line->pci ? line->pci : "unknown", line->code,
	                    line->text ? line->text : "");
}

static void add_report(const struct exam *exam, struct reports *reports,
                       const struct snapshot_xid *line)
{
	struct report report = {.line = line,
	                        .pid = number_after(line->text, "pid="),
	                        .instance = number_after(line->text, " GPU-I:"),
	                        .count = 1};

	if (!text_of(exam, line))
		return;
	report.entry = exam_entry_for(exam, text_of(exam, line));
	kb_code_by_number(exam->kb, "xid", (int)MIN(line->code, INT32_MAX), &report.code);
	report.gpu = gpu_is_the_jobs(exam, &report);
	report.process =
		cell(&report, "confined") ? process_is_the_jobs(exam, report.pid) : FIT_YES;
	report.time = time_fits(exam, &report);
	vec_push(reports, report);
}

static enum fit overall(const struct report *report)
{
	return MIN(MIN(report->gpu, report->process), report->time);
}

static bool differ(int64_t a, int64_t b)
{
	return a != UNKNOWN && b != UNKNOWN && a != b;
}

/* Whether `own` is the fault that ended the job, and `other` therefore some other program's. */
static bool displaces(const struct report *own, const struct report *other)
{
	bool long_after = own->line->time != UNKNOWN && other->line->time != UNKNOWN &&
	                  own->line->time - other->line->time > SAME_MOMENT;

	return is_the_programs(own) && overall(own) != FIT_NO &&
	       address_of(own->line->pci) == address_of(other->line->pci) &&
	       (differ(own->pid, other->pid) || differ(own->instance, other->instance)) &&
	       (own->process == FIT_YES || long_after);
}

static void find_strangers(const struct exam *exam, struct reports *reports)
{
	if (exam_is_waiting(exam))
		return;
	vec_each (other, reports)
		vec_each (own, reports)
			if (other->process == FIT_UNKNOWN && displaces(own, other))
				other->process = FIT_NO;
}

static bool alike(const struct report *a, const struct report *b)
{
	/* The driver says that a GPU fell off the bus both with an Xid and without. */
	bool numbered = a->line->code != UNKNOWN && b->line->code != UNKNOWN;

	return address_of(a->line->pci) == address_of(b->line->pci) &&
	       (numbered ? a->line->code == b->line->code : a->entry == b->entry);
}

/* Leaves, of each kind on each GPU, the latest of those that fit the failure best. */
static void group(struct reports *reports)
{
	size_t kept = 0;

	for (size_t i = 0; i < reports->len; i++) {
		struct report report = reports->items[i];
		struct report *first = reports->items;

		while (first < reports->items + kept && !alike(first, &report))
			first++;
		if (first == reports->items + kept) {
			*first = report;
			kept += kept < MOST_GROUPS;
		} else if (first->line->code == report.line->code) {
			report.count = ++first->count;
			if (overall(&report) >= overall(first))
				*first = report;
		} else if (overall(&report) > overall(first)) {
			*first = report;
		}
	}
	reports->len = kept;
}

static const char *describe(const struct exam *exam, const struct report *report)
{
	const struct snapshot_xid *line = report->line;
	struct buf text = {0};

	if (line->code != UNKNOWN)
		buf_addf(&text, "Xid %" PRId64, line->code);
	else
		buf_adds(&text, is_a_switchs(report) ? "A switch fault" : "A driver error");
	if (line->pci)
		buf_addf(&text, " on %s", line->pci);
	if (line->time != UNKNOWN)
		buf_addf(&text, " at %s", label_time(line->time).text);
	if (report->count > 1)
		buf_adds(&text, ", more than once");
	const char *result = arena_span(exam->arena, buf_span(&text));
	buf_release(&text);
	return result;
}

static const char *whose(const struct report *report)
{
	if (report->gpu != FIT_NO)
		return "in another program";
	if (is_a_switchs(report))
		return "which a job on one GPU does not feel";
	return report->instance == UNKNOWN ? "a GPU that the job did not use"
	                                   : "a MIG instance that the job did not use";
}

static void add_finding(const struct exam *exam, const struct report *report)
{
	bool numbered = report->line->code != UNKNOWN;
	const char *meaning = !numbered              ? report->line->text
	                      : report->code.meaning ? report->code.meaning
	                                             : "";
	const char *what = describe(exam, report);
	bool explains = is_fatal(report) && exam_explained_by(exam, report->entry);
	struct finding finding = {.id = "other-xid", .severity = FINDING_CAUTION};

	if (report->gpu == FIT_NO || report->process == FIT_NO) {
		exam_add(exam, LASTING, finding, "%s, %s. %s", what, whose(report), meaning);
		return;
	}
	finding.fix = numbered ? cell(report, "action")
	                       : "Run on another node, and give the line to the administrator.";
	if (report->time == FIT_NO) {
		finding.relevant = explains && !cell(report, "confined") &&
		                   exam->snapshot->recorded_at - report->line->time < DAY;
		exam_add(exam, LASTING, finding, "%s%s. %s", what,
		         exam->failure ? ", which is not when the job failed" : "", meaning);
		return;
	}
	/* A GPU that will not start fails again whenever anything lists the GPUs, this snapshot
	 * too. */
	if (is_fatal(report) && (numbered || explains || !exam->failure))
		finding = (struct finding){.id = "hardware-xid",
		                           .severity = FINDING_PROBLEM,
		                           .fix = finding.fix,
		                           .relevant = explains || exam_is(exam, "hardware"),
		                           .cause = report->entry,
		                           .placed = report->time == FIT_YES &&
		                                     report->gpu == FIT_YES};
	else if (numbered)
		finding.relevant = exam_is(exam, GPU_FAULTS " device-assert");
	if (is_the_programs(report))
		finding.id = "application-xid";
	exam_add(exam, LASTING, finding, "%s. %s%s", what, meaning,
	         is_the_programs(report) ? " That points to the program, not the hardware." : "");
}

/* Why a log that was read would not show a fault behind this failure, or NULL. */
static const char *why_blind(const struct exam *exam)
{
	const struct snapshot *snapshot = exam->snapshot;
	struct span kernel = span_of(snapshot->kernel);
	int64_t failed = exam_failure_time(exam);

	if (span_has(kernel, "microsoft") || span_has(kernel, "Microsoft"))
		return "is WSL's, and the driver reports to Windows";
	if (span_has(kernel, "tegra"))
		return "is a Jetson's, whose driver need not write Xids";
	if ((span_is(kernel, "4.4.0") || span_has(kernel, "gvisor")) &&
	    (!snapshot->kernel_log || text_is(snapshot->kernel_log, "syslog(2)")))
		return "is one that gVisor makes up";
	if (failed == UNKNOWN)
		return NULL;
	if (snapshot->kernel_log_since > failed - (exam_is_waiting(exam) ? SHORTEST_WAIT : 0))
		return arena_printf(exam->arena, "begins only at %s",
		                    label_time(snapshot->kernel_log_since).text);
	if (snapshot->kernel_log_until != UNKNOWN &&
	    snapshot->kernel_log_until < failed - SAME_MOMENT)
		return "was saved before the failure";
	return NULL;
}

static void weigh_silence(const struct exam *exam, size_t reported)
{
	const struct snapshot *snapshot = exam->snapshot;
	const char *why = snapshot_gap(snapshot, "kernel log");
	struct finding unknown = {
		.id = "kernel-log-unread",
		.severity = FINDING_UNKNOWN,
		.relevant = exam_is(exam, "illegal-access hardware collective-hang unknown")};

	if (why || !snapshot->xids.read) {
		unknown.fix = "Ask the administrator for 'dmesg -T', and give it to "
			      "'inquest snapshot --kernel-log'.";
		exam_add(exam, LASTING, unknown,
		         "The kernel log %s (%s), so a hardware fault is not ruled out.",
		         reported ? "is incomplete" : "could not be read",
		         why ? why : "not recorded");
	} else if (reported || snapshot->cuda.driver_version == 0) {
		return;
	} else if ((why = why_blind(exam))) {
		exam_add(exam, LASTING, unknown,
		         "The kernel log %s, so a hardware fault is not ruled out.", why);
	} else {
		exam_add(exam, MOMENTARY,
		         (struct finding){.id = "no-xid",
		                          .severity = FINDING_FINE,
		                          .relevant =
		                                  exam_is(exam, "illegal-access collective-hang")},
		         "The kernel log holds no Xid.");
	}
}

void examine_kernel_log(const struct exam *exam)
{
	struct reports reports = {0};

	vec_each (xid, &exam->snapshot->xids)
		add_report(exam, &reports, xid);
	vec_each (error, &exam->snapshot->driver_errors)
		add_report(exam, &reports, error);
	find_strangers(exam, &reports);
	group(&reports);
	vec_each (report, &reports)
		add_finding(exam, report);
	weigh_silence(exam, reports.len);
	vec_release(&reports);
}
