#include "machine/checks/exam.h"

#include "base/text.h"

void exam_add(const struct exam *exam, enum outlook outlook, struct finding finding,
              const char *format, ...)
{
	struct findings *findings = exam->findings;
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
	if (!exam->failure)
		return false;
	const char *category = exam->failure->entry ? exam->failure->entry->category : "unknown";
	const char *at = strstr(categories, category);
	const char *after = at ? at + strlen(category) : NULL;

	return at && (at == categories || at[-1] == ' ') && (!*after || *after == ' ');
}

bool exam_is_waiting(const struct exam *exam)
{
	return exam_is(exam, "collective-hang network") ||
	       (exam->failure && exam->failure->entry &&
	        (exam->failure->entry->traits & KB_VICTIM));
}

bool exam_explained_by(const struct exam *exam, const struct kb_entry *cause)
{
	const struct kb_entry *effect = exam->failure ? exam->failure->entry : NULL;

	return cause && effect && (cause == effect || kb_explains(cause, effect));
}

struct regex *exam_message(const struct exam *exam, struct fixed_regex *pattern)
{
	struct regex *match = NULL;

	for (size_t i = 0; exam->failure && i < exam->failure->lines.len && !match; i++)
		match = fixed_match(pattern, span_of(exam->failure->lines.items[i]));
	return match;
}

const struct kb_entry *exam_entry_for(const struct exam *exam, const char *line)
{
	struct kb *kb = exam->kb;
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

bool exam_log_names_pid(const struct exam *exam, int64_t pid)
{
	for (size_t i = 0; pid > 0 && exam->failure && i < exam->failure->pids.len; i++)
		if (exam->failure->pids.items[i] == pid)
			return true;
	return false;
}

bool exam_found(const struct exam *exam, const char *id)
{
	vec_each (finding, exam->findings)
		if (finding->snapshot == exam->index && text_is(finding->id, id))
			return true;
	return false;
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
