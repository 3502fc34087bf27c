#include "machine/examine.h"

#include "base/text.h"
#include "machine/checks/exam.h"

enum { MOST_GAPS_NAMED = 4 };

void exam_add(const struct exam *exam, enum outlook outlook, struct finding finding,
              const char *format, ...)
{
	struct findings *findings = &exam->diagnosis->findings;
	struct buf text = {0};
	va_list args;

	if (exam->several_hosts && exam->snapshot->host)
		buf_addf(&text, "%s: ", exam->snapshot->host);
	va_start(args, format);
	buf_vaddf(&text, format, args);
	va_end(args);
	finding.text = arena_span(exam->arena, buf_span(&text));
	finding.snapshot = exam->index;
	buf_release(&text);
	if (exam->host == FIT_NO ||
	    (outlook == MOMENTARY && (exam->time == FIT_NO || exam->late))) {
		finding.id = "not-this-failure";
		finding.relevant = false;
		finding.cause = NULL;
	}
	/* Every node of a large job would add its own "nothing here" to the evidence. */
	if (exam->several_hosts && exam->index && exam->host != FIT_YES &&
	    finding.severity >= FINDING_UNKNOWN)
		finding.relevant = false;
	finding.placed = finding.placed && finding.cause && exam->host == FIT_YES;
	vec_push(findings, finding);
}

bool exam_is(const struct exam *exam, const char *categories)
{
	if (!exam->root)
		return false;
	const char *category = exam->root->entry ? exam->root->entry->category : "unknown";
	const char *at = strstr(categories, category);
	const char *after = at ? at + strlen(category) : NULL;

	return at && (at == categories || at[-1] == ' ') && (!*after || *after == ' ');
}

bool exam_is_waiting(const struct exam *exam)
{
	return exam_is(exam, "collective-hang network") ||
	       (exam->root && exam->root->entry && (exam->root->entry->traits & KB_VICTIM));
}

bool exam_explained_by(const struct exam *exam, const struct kb_entry *cause)
{
	const struct kb_entry *effect = exam->root ? exam->root->entry : NULL;

	return cause && effect && (cause == effect || kb_explains(cause, effect));
}

struct regex *exam_message(const struct exam *exam, struct fixed_regex *pattern)
{
	if (!exam->root)
		return NULL;
	struct regex *match = fixed_match(pattern, span_of(exam->root->message));
	for (size_t i = 0; i < exam->root->lines.len && !match; i++)
		match = fixed_match(pattern, span_of(exam->root->lines.items[i].text));
	return match;
}

const struct kb_entry *exam_entry_for(const struct exam *exam, const char *line)
{
	struct kb *kb = exam->diagnosis->kb;
	const struct kb_entry *best = NULL;

	for (size_t i = 0; i < kb_entry_count(kb); i++) {
		struct kb_entry *entry = kb_entry_at(kb, i);

		if (!(entry->traits & KB_OUTSIDE) ||
		    (best && best->specificity >= entry->specificity))
			continue;
		vec_each (pattern, &entry->patterns)
			if (kb_pattern_match(pattern, span_of(line)))
				best = entry;
	}
	return best;
}

bool exam_job_may_use(const struct exam *exam, const struct snapshot_device *device)
{
	if (device->ordinal != UNKNOWN)
		return true;
	bool any_visible = false;
	vec_each (other, &exam->snapshot->devices) {
		any_visible |= other->ordinal != UNKNOWN;
		/* The GPU that the job's MIG instance is cut from. */
		if (other->ordinal != UNKNOWN && other->pci && text_is(device->pci, other->pci))
			return true;
	}
	/* CUDA leaves a broken GPU out of its list. */
	return !any_visible || (device->status && !exam_job_has_all_its_gpus(exam));
}

bool exam_job_has_all_its_gpus(const struct exam *exam)
{
	const char *list = snapshot_lookup(&exam->snapshot->environment, "CUDA_VISIBLE_DEVICES");
	int64_t listed = 1;

	for (const char *c = list; c && *c; c++)
		listed += *c == ',';
	return list && exam->snapshot->cuda.device_count == listed;
}

const char *exam_gpu_name(const struct exam *exam, const struct snapshot_device *device)
{
	const char *which = "A GPU";

	if (device->ordinal != UNKNOWN)
		which = arena_printf(exam->arena, "GPU %" PRId64, device->ordinal);
	else if (device->index != UNKNOWN)
		which = arena_printf(exam->arena, "GPU %" PRId64 " of nvidia-smi", device->index);
	return device->name ? arena_printf(exam->arena, "%s (%s)", which, device->name) : which;
}

const char *exam_size(const struct exam *exam, int64_t bytes)
{
	struct buf size = {0};

	text_add_size(&size, (double)bytes);
	const char *text = arena_span(exam->arena, buf_span(&size));
	buf_release(&size);
	return text;
}

static void examine_gaps(const struct exam *exam)
{
	struct buf names = {0};
	size_t count = 0;

	vec_each (gap, &exam->snapshot->unavailable)
		if (!text_is(gap->what, "kernel log") && count++ < MOST_GAPS_NAMED)
			buf_addf(&names, "%s%s", names.len ? ", " : "", gap->what);
	if (count > MOST_GAPS_NAMED)
		buf_addf(&names, " and %zu more", count - MOST_GAPS_NAMED);
	if (count)
		exam_add(exam, LASTING,
		         (struct finding){.id = "unreadable", .severity = FINDING_UNKNOWN},
		         "Could not be read, and so not known to be healthy: %s.", buf_str(&names));
	buf_release(&names);
}

/* Snapshots from before and after a job's end mostly say the same. */
static bool said_before(const struct findings *sorted, const struct finding *finding)
{
	vec_each (earlier, sorted)
		if (earlier->relevant == finding->relevant &&
		    strcmp(earlier->text, finding->text) == 0)
			return true;
	return false;
}

/* Worst first, and among equals what bears on the failure; otherwise in the order found. */
static void sort_findings(struct findings *findings, size_t first)
{
	struct findings sorted = {0};

	for (int rank = 0; rank < 2 * (FINDING_FINE + 1); rank++)
		for (size_t i = first; i < findings->len; i++) {
			const struct finding *finding = &findings->items[i];

			if (2 * (int)finding->severity + !finding->relevant == rank &&
			    !said_before(&sorted, finding))
				vec_push(&sorted, *finding);
		}
	findings->len = first;
	vec_each (finding, &sorted)
		vec_push(findings, *finding);
	vec_release(&sorted);
}

void machine_examine(struct diagnosis *diagnosis, struct snapshot *const *snapshots, size_t count,
                     int64_t log_modified)
{
	struct exam *exams = arena_alloc(&diagnosis->arena, count + 1, sizeof(*exams));
	size_t first = diagnosis->findings.len;
	bool several_hosts = false;

	for (size_t i = 1; i < count; i++)
		several_hosts |= !same_host(snapshots[0]->host, snapshots[i]->host);
	for (size_t i = 0; i < count; i++) {
		struct exam *exam = &exams[i];

		*exam = (struct exam){.diagnosis = diagnosis,
		                      .arena = &diagnosis->arena,
		                      .root = diagnosis->verdict.root,
		                      .snapshot = snapshots[i],
		                      .index = (int)i,
		                      .several_hosts = several_hosts,
		                      .log_modified = log_modified};
		examine_place(exam, snapshots, count);
		examine_xids(exam);
		examine_health(exam);
		examine_driver(exam);
		examine_libraries(exam);
		examine_builds(exam);
		examine_gpu_memory(exam);
		examine_host(exam);
		examine_gaps(exam);
	}
	examine_differences(exams, count);
	sort_findings(&diagnosis->findings, first);
}
