#include "ui/widgets/machine_page.h"

#include "ui/widgets/charts.h"
#include "ui/widgets/words.h"

enum { LABEL_WIDTH = 12, GAUGE_WIDTH = 24, MOST_PROCESSES = 6 };

static void add_field(struct page *page, const char *label, struct row value)
{
	struct row lead = label_of(arena_printf(frame_arena(), "  %s ", label), LABEL_WIDTH);

	if (value.len && lead.width > page->width / 2) {
		page_add(page, lead);
		lead = label_of("", LABEL_WIDTH);
	}
	if (value.len)
		page_wrap(page, lead, value);
}

PRINTF_LIKE(4, 5)
static void add_if(struct row *row, bool known, enum style style, const char *format, ...)
{
	struct buf text = {0};
	va_list args;

	if (!known)
		return;
	va_start(args, format);
	buf_vaddf(&text, format, args);
	va_end(args);
	row_add_clause(row, style, buf_str(&text));
	buf_release(&text);
}

static bool is_other_than(const char *text, const char *usual)
{
	return text && strcmp(text, usual) != 0;
}

static struct row usage_of(int64_t used, int64_t total)
{
	struct row row = {0};

	if (total <= 0)
		return row;
	if (used < 0)
		return row_of(STYLE_PLAIN, size_text((double)total));
	double share = (double)used / (double)total;
	row_add_gauge(&row, share, GAUGE_WIDTH,
	              share > 0.95  ? STYLE_BAD
	              : share > 0.8 ? STYLE_CAUTION
	                            : STYLE_GOOD);
	row_addf(&row, STYLE_PLAIN, " %s", size_text((double)used));
	row_addf(&row, STYLE_MUTED, " of %s", size_text((double)total));
	return row;
}

static struct row usage_by_free(int64_t free_bytes, int64_t total)
{
	return usage_of(free_bytes < 0 ? UNKNOWN : MAX(total - free_bytes, 0), total);
}

static struct row health_of(const struct snapshot_device *device)
{
	struct row row = {0};

	add_if(&row, device->status, STYLE_ALARM, "%s", device->status);
	add_if(&row, device->ecc_uncorrected >= 0,
	       device->ecc_uncorrected ? STYLE_ALARM : STYLE_PLAIN, "%lld uncorrected ECC errors",
	       (long long)device->ecc_uncorrected);
	add_if(&row, device->rows_remapped > 0, STYLE_CAUTION, "%lld rows remapped",
	       (long long)device->rows_remapped);
	add_if(&row, device->remap_failed > 0, STYLE_ALARM, "remapping failed");
	add_if(&row, device->remap_pending > 0 || device->retirement_pending > 0, STYLE_CAUTION,
	       "a repair waits for a reset");
	add_if(&row, is_other_than(device->recovery_action, "none"), STYLE_ALARM, "needs: %s",
	       device->recovery_action);
	add_if(&row, device->temperature >= 0, STYLE_PLAIN, "%lld C",
	       (long long)device->temperature);
	vec_each (reason, &device->throttling)
		add_if(&row, true, STYLE_CAUTION, "slowed by %s", *reason);
	add_if(&row, device->mig > 0, STYLE_PLAIN, "MIG");
	add_if(&row, is_other_than(device->compute_mode, "default"), STYLE_CAUTION, "%s mode",
	       device->compute_mode);
	add_if(&row, device->self_test,
	       is_other_than(device->self_test, "passed") ? STYLE_ALARM : STYLE_GOOD,
	       "self-test: %s", device->self_test);
	return row;
}

static void add_processes(struct page *page, const struct snapshot_device *device)
{
	for (size_t i = 0; i < MIN(device->processes.len, MOST_PROCESSES); i++) {
		const struct snapshot_process *process = &device->processes.items[i];
		struct row row = {0};

		add_if(&row, process->memory_used >= 0, STYLE_PLAIN, "%s",
		       size_text((double)process->memory_used));
		add_if(&row, process->name, STYLE_PLAIN, "%s", process->name);
		add_if(&row, process->pid >= 0, STYLE_MUTED, "pid %lld", (long long)process->pid);
		add_if(&row, process->in_job == 1, STYLE_MUTED, "this job");
		add_if(&row, process->same_user == 0, STYLE_CAUTION, "another user");
		add_field(page, i ? "" : "held by", row);
	}
	if (device->processes.len > MOST_PROCESSES)
		add_field(
			page, "",
			row_of(STYLE_MUTED, arena_printf(frame_arena(), "and %zu more",
		                                         device->processes.len - MOST_PROCESSES)));
}

static void add_device(struct page *page, const struct snapshot_device *device)
{
	struct row title = row_of(STYLE_STRONG, "GPU ");
	int64_t number = device->ordinal >= 0 ? device->ordinal : device->index;

	if (number >= 0)
		row_addf(&title, STYLE_STRONG, "%lld ", (long long)number);
	row_addf(&title, STYLE_STRONG, " %s", device->name ? device->name : "of unknown kind");
	add_if(&title, device->capability >= 0, STYLE_ACCENT, "sm_%lld",
	       (long long)device->capability);
	add_if(&title, device->pci, STYLE_MUTED, "%s", device->pci);
	add_if(&title, device->ordinal < 0, STYLE_CAUTION, "not seen by CUDA");
	page_gap(page);
	page_add(page, title);
	add_field(page, "memory", usage_by_free(device->memory_free, device->memory_total));
	add_processes(page, device);
	add_field(page, "health", health_of(device));
}

static void add_cuda(struct page *page, const struct snapshot_cuda *cuda)
{
	struct row driver = {0};
	struct row runtime = {0};

	add_if(&driver, cuda->driver_release, STYLE_PLAIN, "%s", cuda->driver_release);
	add_if(&driver, cuda->driver_version > 0, STYLE_PLAIN, "runs CUDA up to %s",
	       label_cuda_version(cuda->driver_version).text);
	add_if(&driver, cuda->driver_version == 0, STYLE_BAD, "none");
	add_if(&driver,
	       cuda->kernel_module && is_other_than(cuda->driver_release, cuda->kernel_module),
	       STYLE_CAUTION, "kernel module %s", cuda->kernel_module);
	add_if(&driver, is_other_than(cuda->driver_status, "CUDA_SUCCESS"), STYLE_CAUTION,
	       "cuInit: %s", cuda->driver_status);
	add_if(&driver, is_other_than(cuda->nvml_status, "NVML_SUCCESS"), STYLE_CAUTION, "NVML: %s",
	       cuda->nvml_status);
	add_if(&runtime, cuda->runtime_version > 0, STYLE_PLAIN, "%s",
	       label_cuda_version(cuda->runtime_version).text);
	add_if(&runtime, cuda->status,
	       is_other_than(cuda->status, "cudaSuccess") ? STYLE_BAD : STYLE_GOOD, "%s",
	       cuda->status);
	add_if(&runtime, cuda->device_count >= 0, STYLE_PLAIN, "sees %lld GPU%s",
	       (long long)cuda->device_count, plural((uint64_t)cuda->device_count));
	add_if(&driver, !driver.len, STYLE_MUTED, "not recorded");
	add_if(&runtime, !runtime.len, STYLE_MUTED, "not recorded");
	page_heading(page, "CUDA");
	add_field(page, "driver", driver);
	add_field(page, "runtime", runtime);
	add_field(page, "", row_of(STYLE_MUTED, cuda->runtime_path));
}

static struct row list_of(const struct snapshot_texts *texts)
{
	struct row row = {0};

	vec_each (text, texts)
		row_addf(&row, STYLE_PLAIN, "%s%s", row.len ? " " : "", *text);
	add_if(&row, !row.len, STYLE_MUTED, "%s", texts->read ? "none" : "not read");
	return row;
}

static void add_libraries(struct page *page, const struct snapshot *snapshot)
{
	if (snapshot->libraries.len)
		page_heading(page, "GPU code in libraries");
	vec_each (library, &snapshot->libraries) {
		page_wrap(page, label_of("", 2), row_of(STYLE_ACCENT, library->path));
		add_field(page, "SASS", list_of(&library->sass));
		add_field(page, "PTX", list_of(&library->ptx));
		add_field(page, "", row_of(STYLE_CAUTION, library->note));
	}
}

static void add_kernel_line(struct page *page, int64_t time, const char *text)
{
	add_field(page, time >= 0 ? label_time(time).text : "undated", row_of(STYLE_PLAIN, text));
}

static void add_kernel_log(struct page *page, const struct snapshot *snapshot)
{
	if (snapshot->xids.len || snapshot->driver_errors.len || snapshot->oom_kills.len)
		page_heading(page, "Kernel log");
	vec_each (xid, &snapshot->xids)
		add_kernel_line(
			page, xid->time,
			xid->text ? xid->text
				  : arena_printf(frame_arena(), "Xid %lld", (long long)xid->code));
	vec_each (error, &snapshot->driver_errors)
		add_kernel_line(page, error->time, error->text);
	vec_each (kill, &snapshot->oom_kills)
		add_kernel_line(page, kill->time,
		                kill->text ? kill->text : "a process was killed for memory");
}

static void add_host(struct page *page, const struct snapshot *snapshot)
{
	const struct snapshot_memory *memory = &snapshot->memory;
	struct page fields = {.width = page->width};

	add_field(&fields, "kernel", row_of(STYLE_PLAIN, snapshot->kernel));
	add_field(&fields, "memory", usage_by_free(memory->host_available, memory->host_total));
	add_field(&fields, "cgroup", usage_of(memory->cgroup_used, memory->cgroup_limit));
	vec_each (filesystem, &snapshot->filesystems) {
		struct row row = usage_by_free(filesystem->free, filesystem->total);

		row_addf(&row, STYLE_ACCENT, "  %s", filesystem->path ? filesystem->path : "");
		add_field(&fields, filesystem == snapshot->filesystems.items ? "disks" : "", row);
	}
	if (fields.len)
		page_heading(page, "Host");
	page_append(page, &fields);
}

static void add_pairs(struct page *page, const char *title, const struct snapshot_pairs *pairs)
{
	size_t width = 0;

	if (pairs->len)
		page_heading(page, title);
	vec_each (pair, pairs)
		width = MAX(width, MIN(strlen(pair->name), 28));
	vec_each (pair, pairs)
		add_field(page, arena_printf(frame_arena(), "%-*s ", (int)width, pair->name),
		          row_of(STYLE_PLAIN, pair->value[0] ? pair->value : "(empty)"));
}

static void add_gaps(struct page *page, const struct snapshot *snapshot)
{
	if (snapshot->unavailable.len || snapshot->faults.len)
		page_heading(page, "Could not be read");
	vec_each (fault, &snapshot->faults) {
		struct row row = row_of(STYLE_BAD, fault->outcome);

		add_if(&row, fault->call, STYLE_PLAIN, "in %s", fault->call);
		add_if(&row, fault->detail, STYLE_MUTED, "%s", fault->detail);
		add_field(page, fault->probe ? fault->probe : "", row);
	}
	vec_each (gap, &snapshot->unavailable)
		add_field(page, gap->what ? gap->what : "",
		          row_of(STYLE_PLAIN, gap->why ? gap->why : "no reason given"));
}

void machine_page_add_gpus(struct page *page, const struct snapshot *snapshot)
{
	vec_each (device, &snapshot->devices)
		add_device(page, device);
}

void machine_page_add(struct page *page, const struct snapshot *snapshot)
{
	machine_page_add_gpus(page, snapshot);
	add_cuda(page, &snapshot->cuda);
	add_libraries(page, snapshot);
	add_kernel_log(page, snapshot);
	add_host(page, snapshot);
	add_pairs(page, "Packages", &snapshot->packages);
	add_pairs(page, "Variables", &snapshot->environment);
	add_gaps(page, snapshot);
}
