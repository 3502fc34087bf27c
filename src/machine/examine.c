#include "machine/examine.h"

#include "machine/checks/exam.h"

enum { MOST_GAPS_NAMED = 4 };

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

void machine_examine(struct kb *kb, struct arena *arena, const struct failure *failure,
                     struct snapshot *const *snapshots, size_t count, struct findings *findings)
{
	struct exam *exams = arena_alloc(arena, count + 1, sizeof(*exams));
	size_t first = findings->len;
	bool several_hosts = false;

	for (size_t i = 1; i < count; i++)
		for (size_t k = 0; k < i && !several_hosts; k++)
			several_hosts = snapshots[i]->host && !snapshots[k]->listing &&
			                !same_host(snapshots[k]->host, snapshots[i]->host);
	for (size_t i = 0; i < count; i++) {
		struct exam *exam = &exams[i];

		*exam = (struct exam){.kb = kb,
		                      .findings = findings,
		                      .arena = arena,
		                      .failure = failure,
		                      .snapshot = snapshots[i],
		                      .index = (int)i,
		                      .several_hosts = several_hosts,
		                      .log_modified = failure ? failure->log_modified : 0};
		if (exam->snapshot->listing)
			continue;
		examine_place(exam, snapshots, count);
		examine_kernel_log(exam);
		examine_health(exam);
		examine_driver(exam);
		examine_libraries(exam);
		examine_builds(exam);
		examine_gpu_memory(exam);
		examine_host(exam);
		examine_gaps(exam);
	}
	examine_differences(exams, count);
	sort_findings(findings, first);
}
