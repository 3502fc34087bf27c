/* The order of a diagnosis. */
#include "diagnose/analysis.h"

const char *role_name(enum role role)
{
	static const char *const names[] = {"root",   "echo",    "secondary", "wrapper",
	                                    "victim", "handled", "warning"};

	return names[role];
}

static void locate_failure(struct diagnosis *diagnosis)
{
	struct verdict *verdict = &diagnosis->verdict;

	if (!verdict->root)
		return;
	verdict->entry = verdict->root->entry;
	verdict->category = verdict->entry ? verdict->entry->category : "unknown";
	verdict->user_frame = diagnosis_user_frame(diagnosis, verdict->root);
	vec_each (node, &diagnosis->nodes) {
		/* Dynamo's "from user code" beats the frames of the call that it was compiling. */
		if ((*node)->run == diagnosis->runs && (*node)->role < ROLE_VICTIM &&
		    (*node)->traced_code && (*node)->user_frame && !verdict->root->traced_code)
			verdict->user_frame = (*node)->user_frame;
		if (verdict->user_frame && (*node)->user_frame == verdict->user_frame)
			verdict->frame_only_noticed =
				(*node)->asynchronous || (*node)->role == ROLE_VICTIM ||
				(verdict->entry &&
			         verdict->entry->traits & (KB_KERNEL | KB_OUTSIDE | KB_VICTIM));
	}
}

static const struct finding *outside_cause(const struct diagnosis *diagnosis)
{
	const struct kb_entry *failure = diagnosis->verdict.entry;

	vec_each (finding, &diagnosis->findings)
		if (failure && finding->cause && finding->cause != failure &&
		    !(failure->traits & KB_OUTSIDE) && kb_explains(finding->cause, failure))
			return finding;
	return NULL;
}

/* Rule 6 for a snapshot: its evidence goes above the root that the log gave. */
static void put_snapshot_on_top(struct analysis *analysis, const struct finding *finding)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct node *former = diagnosis->verdict.root;
	struct node *root = arena_alloc(&diagnosis->arena, 1, sizeof(*root));

	*root = (struct node){.id = 1,
	                      .run = former->run,
	                      .role = ROLE_ROOT,
	                      .relation = "in the snapshot",
	                      .message = finding->text,
	                      .count = 1,
	                      .writer = {.rank = NO_RANK, .local_rank = NO_RANK},
	                      .entry = finding->cause};
	vec_push(&root->lines, (struct quote){.text = finding->text});
	for (size_t i = 0; i < diagnosis->nodes.len && (!i || diagnosis->nodes.items[i]->parent);
	     i++)
		diagnosis->nodes.items[i]->depth++;
	vec_each (node, &diagnosis->nodes)
		(*node)->id++;
	vec_push(&diagnosis->nodes, root);
	memmove(diagnosis->nodes.items + 1, diagnosis->nodes.items,
	        (diagnosis->nodes.len - 1) * sizeof(struct node *));
	diagnosis->nodes.items[0] = root;
	former->parent = root;
	former->role = former->entry->traits & KB_VICTIM    ? ROLE_VICTIM
	               : former->entry->traits & KB_WRAPPER ? ROLE_WRAPPER
	                                                    : ROLE_ECHO;
	diagnosis->verdict.root = root;
	diagnosis->verdict.frame_only_noticed = true;

	struct candidate *candidate = analysis->roots.items[0];
	candidate->entry = finding->cause;
	candidate->traits = finding->cause->traits;
	candidate->loosely_placed = !finding->placed;
	candidate->doubted = false;
}

static void consult_snapshots(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;

	examine_snapshots(analysis);
	const struct finding *finding = root ? outside_cause(diagnosis) : NULL;
	if (finding)
		put_snapshot_on_top(analysis, finding);
}

struct diagnosis *diagnose(const struct inputs *inputs)
{
	struct diagnosis *diagnosis = xcalloc(1, sizeof(*diagnosis));
	struct analysis analysis = {
		.diagnosis = diagnosis, .inputs = inputs, .trace = inputs->trace};

	diagnosis->kb = inputs->kb;
	diagnosis->trace = inputs->trace;
	diagnosis->provisional = inputs->provisional;
	diagnosis->verdict.rank = NO_RANK;

	identify_candidates(&analysis);
	attribute_ranks(&analysis);
	fold_copies(&analysis);
	follow_chains(&analysis);
	find_handled(&analysis);
	find_roots(&analysis);
	grow_tree(&analysis);
	locate_failure(diagnosis);
	tell_rank_roles(&analysis);
	do_memory_arithmetic(&analysis);
	find_last_progress(&analysis);
	gather_setup(&analysis);
	consult_snapshots(&analysis);
	give_verdict(&analysis);

	vec_each (candidate, &analysis.all)
		rangeset_release(&(*candidate)->ranks);
	vec_release(&analysis.all);
	vec_release(&analysis.roots);
	free(analysis.by_index);
	return diagnosis;
}

void diagnosis_free(struct diagnosis *diagnosis)
{
	if (!diagnosis)
		return;
	vec_each (item, &diagnosis->nodes) {
		struct node *node = *item;

		vec_release(&node->lines);
		vec_release(&node->facts);
		vec_release(&node->gprogress);
		rangeset_release(&node->ranks);
	}
	vec_release(&diagnosis->nodes);
	vec_release(&diagnosis->findings);
	setup_release(&diagnosis->setup);
	vec_release(&diagnosis->verdict.evidence);
	vec_release(&diagnosis->verdict.remarks);
	vec_release(&diagnosis->verdict.next_steps);
	vec_release(&diagnosis->verdict.nearest);
	rangeset_release(&diagnosis->ranks.culprits);
	rangeset_release(&diagnosis->ranks.victims);
	rangeset_release(&diagnosis->ranks.silent);
	arena_release(&diagnosis->arena);
	free(diagnosis);
}
