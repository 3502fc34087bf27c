/* Holds the snapshots against the failure that the logs gave. */
#include "diagnose/analysis.h"
#include "machine/examine.h"
#include "timeline/hosts.h"

static const char *host_of(const struct node *node)
{
	const char *host = node->writer.host;

	vec_each (fact, &node->facts)
		if (strcmp(fact->name, "host") == 0)
			host = fact->value;
	return host_is_name(host) ? host : NULL;
}

static bool same_failure(const struct node *root, const struct node *node)
{
	return node->run == root->run && node->role < ROLE_HANDLED;
}

/* The root's own, or the one host that the rest of its failure names. */
static const char *failing_host(const struct diagnosis *diagnosis, const struct node *root)
{
	const char *only = NULL;

	if (host_of(root))
		return host_of(root);
	vec_each (node, &diagnosis->nodes) {
		const char *host = host_of(*node);

		if (!host || !same_failure(root, *node) || (*node)->role == ROLE_VICTIM)
			continue;
		if (only && !same_host(only, host))
			return NULL;
		only = host;
	}
	return only;
}

static void add_processes(struct failure *failure, const struct node *node)
{
	if (host_of(node))
		vec_push(&failure->hosts, host_of(node));
	vec_push(&failure->pids, node->writer.pid);
	vec_each (fact, &node->facts)
		if (strcmp(fact->name, "pid") == 0)
			vec_push(&failure->pids, span_number(span_of(fact->value), 0));
}

static struct failure describe_failure(const struct analysis *analysis, const struct node *root)
{
	const struct diagnosis *diagnosis = analysis->diagnosis;
	struct failure failure = {
		.entry = root->entry,
		.local_rank = root->writer.local_rank,
		.on_several_ranks = rangeset_count(&root->ranks) > 1,
		.host = failing_host(diagnosis, root),
		.stamp = root->writer.time,
		.log_modified = source_modified(analysis->inputs->logs[root->at.file]),
	};

	vec_push(&failure.lines, root->message);
	vec_each (line, &root->lines)
		vec_push(&failure.lines, line->text);
	vec_each (node, &diagnosis->nodes) {
		add_processes(&failure, *node);
		/* A traceback seldom has a stamp, and the launcher's line just after it often has.
		 */
		if (failure.stamp <= 0 && same_failure(root, *node))
			failure.stamp = (*node)->writer.time;
	}
	return failure;
}

void examine_snapshots(struct analysis *analysis)
{
	const struct inputs *inputs = analysis->inputs;
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;

	if (!inputs->snapshot_count)
		return;
	struct failure failure = root ? describe_failure(analysis, root) : (struct failure){0};
	machine_examine(diagnosis->kb, &diagnosis->arena, root ? &failure : NULL, inputs->snapshots,
	                inputs->snapshot_count, &diagnosis->findings);
	vec_release(&failure.lines);
	vec_release(&failure.hosts);
	vec_release(&failure.pids);
}
