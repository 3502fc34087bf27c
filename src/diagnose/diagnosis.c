/* The order of a diagnosis. */
#include "diagnose/analysis.h"
#include "machine/snapshot.h"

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
	place_candidates(&analysis);
	join_parts(&analysis);
	fold_copies(&analysis);
	follow_chains(&analysis);
	weigh_survival(&analysis);
	weigh_stalls(&analysis);
	choose_roots(&analysis);
	grow_tree(&analysis);
	tell_outcome(&analysis);
	locate_failure(diagnosis);
	tell_rank_roles(&analysis);
	list_stacks(&analysis);
	do_memory_arithmetic(&analysis);
	find_last_progress(&analysis);
	compare_attempts(&analysis);
	gather_setup(&analysis);
	describe_machine(&analysis);
	vec_each (finding, &analysis.of_machines)
		vec_push(&diagnosis->findings, *finding);
	give_verdict(&analysis);

	vec_each (candidate, &analysis.all)
		rangeset_release(&(*candidate)->ranks);
	vec_release(&analysis.all);
	vec_release(&analysis.failed_runs);
	vec_release(&analysis.endings);
	vec_release(&analysis.of_machines);
	hang_release(&analysis.hang);
	timeline_release(&analysis.timeline);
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
		vec_release(&node->glosses);
		rangeset_release(&node->ranks);
	}
	vec_each (group, &diagnosis->stacks) {
		rangeset_release(&group->ranks);
		rangeset_release(&group->pids);
	}
	vec_release(&diagnosis->stacks);
	vec_release(&diagnosis->stack_tree);
	vec_release(&diagnosis->nodes);
	vec_release(&diagnosis->questions);
	vec_release(&diagnosis->findings);
	snapshot_free(diagnosis->described);
	setup_release(&diagnosis->setup);
	vec_release(&diagnosis->verdict.evidence);
	vec_release(&diagnosis->verdict.remarks);
	vec_release(&diagnosis->verdict.exclude_hosts);
	vec_release(&diagnosis->verdict.next_steps);
	vec_release(&diagnosis->verdict.nearest);
	rangeset_release(&diagnosis->ranks.culprits);
	rangeset_release(&diagnosis->ranks.victims);
	rangeset_release(&diagnosis->ranks.silent);
	arena_release(&diagnosis->arena);
	free(diagnosis);
}
