/* Joins the two sources on the machine: a snapshot that fits adds its facts, and without one the
 * checks run on what the facts describe. */
#include "diagnose/analysis.h"
#include "kb/vocabulary.h"
#include "machine/examine.h"
#include "machine/setup_snapshot.h"

/* "(From a.log:12 and pip.txt:3.)", for the facts that a finding may rest on. */
static const char *cite_facts(struct diagnosis *diagnosis, const struct finding *finding)
{
	struct span id = span_of(finding->id);
	const char *names = span_starts(id, "driver")  ? "driver_cuda torch_version"
	                    : span_has(id, "predates") ? "gpu torch_version"
	                    : span_has(id, "build")    ? "torch_version"
	                                               : "gpu";
	const char *places = "";

	while (*names) {
		const struct setup_fact *fact = setup_find(
			&diagnosis->setup, arena_span(&diagnosis->arena, word_next(&names)), 0);
		const char *place = fact ? setup_source(fact, &diagnosis->arena) : "";

		if (*place && strcmp(place, places) != 0)
			places = arena_printf(&diagnosis->arena, "%s%s%s", places,
			                      *places ? " and " : "", place);
	}
	return *places ? arena_printf(&diagnosis->arena, "%s (From %s.)", finding->text, places)
	               : finding->text;
}

/* A listing is silent on much that a snapshot records, and PyTorch's own figures are of the very
 * moment of the failure. */
static bool facts_support(const struct diagnosis *diagnosis, const struct finding *finding)
{
	struct span id = span_of(finding->id);

	if (span_starts(id, "memory-"))
		return !diagnosis->memory.known ||
		       diagnosis->memory.others > diagnosis->memory.total / 10;
	return finding->severity != FINDING_UNKNOWN && !span_is(id, "device-count");
}

static void examine_facts(struct diagnosis *diagnosis, const struct failure *failure)
{
	const struct setup *setup = &diagnosis->setup;
	const struct node *root = diagnosis->verdict.root;
	struct findings findings = {0};
	const struct origin *table = setup->gpus.len ? &setup->gpus.items[0].origin : NULL;
	bool ended = root && table && table->at.file == root->at.file &&
	             table->at.offset > root->at.offset &&
	             !diagnosis_passes(diagnosis, NULL, "launcher = notebook");

	diagnosis->described = setup_as_snapshot(setup, diagnosis->kb, ended);
	if (diagnosis->described)
		machine_examine(diagnosis->kb, &diagnosis->arena, failure, &diagnosis->described, 1,
		                &findings);
	vec_each (finding, &findings) {
		finding->snapshot = -1;
		finding->from_facts = true;
		finding->text = cite_facts(diagnosis, finding);
		if (facts_support(diagnosis, finding))
			vec_push(&diagnosis->findings, *finding);
	}
	vec_release(&findings);
}

static bool fits_the_failure(const struct analysis *analysis, size_t index)
{
	const struct snapshot *snapshot = analysis->inputs->snapshots[index];

	vec_each (finding, &analysis->of_machines)
		if (finding->snapshot == (int)index &&
		    word_index("other-host other-run not-this-failure", span_of(finding->id)) >= 0)
			return false;
	return !snapshot->listing;
}

void describe_machine(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;
	bool recorded = false;

	for (size_t i = 0; i < analysis->inputs->snapshot_count; i++) {
		if (fits_the_failure(analysis, i))
			setup_add_snapshot(&diagnosis->setup, analysis->inputs->snapshots[i]);
		recorded |= !analysis->inputs->snapshots[i]->listing;
	}
	setup_deduce(&diagnosis->setup, diagnosis->kb);
	if (recorded)
		return;
	struct failure failure = {0};
	if (root) {
		failure = (struct failure){.entry = root->entry,
		                           .local_rank = root->writer.local_rank};
		vec_push(&failure.lines, root->message);
		vec_each (line, &root->lines)
			vec_push(&failure.lines, line->text);
		vec_each (node, &diagnosis->nodes)
			vec_push(&failure.pids, (*node)->writer.pid);
	}
	examine_facts(diagnosis, root ? &failure : NULL);
	vec_release(&failure.lines);
	vec_release(&failure.pids);
}
