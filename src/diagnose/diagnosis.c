/* The order of a diagnosis. */
#include "diagnose/analysis.h"
#include "machine/examine.h"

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
static void put_snapshot_on_top(struct inquiry *inquiry, const struct finding *finding)
{
	struct diagnosis *diagnosis = inquiry->diagnosis;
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

	struct suspect *suspect = inquiry->roots.items[0];
	suspect->entry = finding->cause;
	suspect->traits = finding->cause->traits;
	suspect->loosely_placed = !finding->placed;
	suspect->doubted = false;
}

static void consult_snapshots(struct inquiry *inquiry)
{
	const struct incident *incident = inquiry->incident;
	struct diagnosis *diagnosis = inquiry->diagnosis;
	const struct node *root = diagnosis->verdict.root;

	if (!incident->snapshots.len)
		return;
	machine_examine(diagnosis, incident->snapshots.items, incident->snapshots.len,
	                root ? source_modified(incident->logs.items[root->at.file]) : 0);
	const struct finding *finding = root ? outside_cause(diagnosis) : NULL;
	if (finding)
		put_snapshot_on_top(inquiry, finding);
}

struct diagnosis *diagnose(const struct incident *incident, const struct trace *trace,
                           bool provisional)
{
	struct diagnosis *diagnosis = xcalloc(1, sizeof(*diagnosis));
	struct inquiry inquiry = {.diagnosis = diagnosis, .incident = incident, .trace = trace};

	diagnosis->kb = incident->kb;
	diagnosis->trace = trace;
	diagnosis->provisional = provisional;
	diagnosis->verdict.rank = NO_RANK;

	identify_suspects(&inquiry);
	attribute_ranks(&inquiry);
	fold_copies(&inquiry);
	follow_chains(&inquiry);
	find_handled(&inquiry);
	find_roots(&inquiry);
	grow_tree(&inquiry);
	locate_failure(diagnosis);
	tell_rank_fates(&inquiry);
	do_memory_arithmetic(&inquiry);
	count_losses(&inquiry);
	consult_snapshots(&inquiry);
	give_verdict(&inquiry);

	vec_each (suspect, &inquiry.all)
		rangeset_release(&(*suspect)->ranks);
	vec_release(&inquiry.all);
	vec_release(&inquiry.roots);
	free(inquiry.by_index);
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
		vec_release(&node->glosses);
		rangeset_release(&node->ranks);
	}
	vec_release(&diagnosis->nodes);
	vec_release(&diagnosis->findings);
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
