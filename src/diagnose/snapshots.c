/* Holds the snapshots against the failure that the logs gave. */
#include "diagnose/analysis.h"
#include "machine/examine.h"
#include "machine/snapshot.h"
#include "scan/paths.h"
#include "timeline/hosts.h"

static const char *host_of(const struct candidate *candidate)
{
	const char *host = candidate->event->first.writer.host;

	return host_is_name(host) ? host : NULL;
}

/* The root's own, or the one host that the rest of its run names. */
static const char *failing_host(const struct candidates *run, const struct candidate *root)
{
	const char *only = NULL;

	if (host_of(root))
		return host_of(root);
	vec_each (item, run) {
		const char *host = host_of(*item);

		if (!host || (*item)->traits & KB_VICTIM)
			continue;
		if (only && !same_host(only, host))
			return NULL;
		only = host;
	}
	return only;
}

static void add_processes(const struct analysis *analysis, struct failure *failure)
{
	vec_each (item, &analysis->all) {
		const char *host = host_of(*item);
		int64_t pid = (*item)->event->first.writer.pid;

		if (host)
			vec_push(&failure->hosts, host);
		if (pid)
			vec_push(&failure->pids, pid);
	}
}

static struct failure describe_failure(const struct analysis *analysis,
                                       const struct candidates *run, const struct candidate *root)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct failure failure = {
		.entry = root->entry,
		.local_rank = root->event->first.writer.local_rank,
		.on_several_ranks = rangeset_count(&root->ranks) > 1,
		.host = failing_host(run, root),
		.stamp = root->time,
		.log_modified = source_modified(timeline_of(analysis, root)->source),
	};

	if (failure.host)
		failure.host = diagnosis_printable(diagnosis, span_of(failure.host));
	vec_push(&failure.lines, diagnosis_printable(diagnosis, candidate_message(root)));
	vec_each (line, &root->message->lines)
		vec_push(&failure.lines, diagnosis_printable(diagnosis, span_of(line->text)));
	add_processes(analysis, &failure);
	/* A traceback seldom has a stamp, and the launcher's line just after it often has. */
	vec_each (item, run)
		failure.stamp = failure.stamp ? failure.stamp : (*item)->time;
	return failure;
}

static void tie_to_finding(struct analysis *analysis, struct candidate *root)
{
	if (!root->entry || root->traits & KB_OUTSIDE)
		return;
	vec_each (finding, &analysis->of_machines) {
		if (!finding->cause || finding->cause == root->entry ||
		    !kb_explains(finding->cause, root->entry))
			continue;
		root->cause =
			add_candidate(analysis, span_of(finding->text),
		                      (struct place){.file = candidate_file(root)}, finding->cause);
		root->cause->relation = "in the snapshot";
		root->cause->run = root->run;
		root->tie = TIE_EXPLAINED;
		root->loosely_tied = !finding->placed;
		return;
	}
}

/* `inquest run` keeps each attempt's snapshots beside its logs. */
static bool is_of_another_attempt(const struct analysis *analysis, const struct snapshot *snapshot,
                                  const struct candidate *root)
{
	int attempt = number_in_log_path(analysis->inputs->kb, snapshot->name, "attempt");
	int failed = root ? analysis->trace->files.items[candidate_file(root)].attempt : -1;

	return attempt >= 0 && failed >= 0 && attempt != failed;
}

static void examine_those_of_the_attempt(struct analysis *analysis, const struct candidate *root,
                                         const struct failure *failure)
{
	const struct inputs *inputs = analysis->inputs;
	struct findings *findings = &analysis->of_machines;
	struct snapshot **chosen = xcalloc(inputs->snapshot_count, sizeof(struct snapshot *));
	int *indices = xcalloc(inputs->snapshot_count, sizeof(*indices));
	size_t count = 0;

	for (size_t i = 0; i < inputs->snapshot_count; i++) {
		if (is_of_another_attempt(analysis, inputs->snapshots[i], root)) {
			vec_push(findings,
			         (struct finding){.id = "other-run",
			                          .severity = FINDING_CAUTION,
			                          .text = "The snapshot is from another run, so it "
			                                  "is not used as evidence.",
			                          .snapshot = (int)i});
		} else {
			chosen[count] = inputs->snapshots[i];
			indices[count++] = (int)i;
		}
	}
	size_t first = findings->len;
	machine_examine(inputs->kb, &analysis->diagnosis->arena, failure, chosen, count, findings);
	for (size_t i = first; i < findings->len; i++)
		if (findings->items[i].snapshot >= 0)
			findings->items[i].snapshot = indices[findings->items[i].snapshot];
	free(chosen);
	free(indices);
}

void examine_snapshots(struct analysis *analysis, const struct candidates *run,
                       struct candidate *root)
{
	const struct inputs *inputs = analysis->inputs;

	if (!inputs->snapshot_count)
		return;
	struct failure failure = root ? describe_failure(analysis, run, root) : (struct failure){0};
	examine_those_of_the_attempt(analysis, root, root ? &failure : NULL);
	vec_release(&failure.lines);
	vec_release(&failure.hosts);
	vec_release(&failure.pids);
	if (root)
		tie_to_finding(analysis, root);
}
