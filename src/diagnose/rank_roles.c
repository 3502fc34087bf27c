/* Which ranks are culprits, victims or silent, and whether the launcher blamed the right one. */
#include "diagnose/analysis.h"

static bool is_in_verdict(const struct candidate *candidate)
{
	return candidate->node && candidate->failed_run == 1;
}

static const struct child_exit *blamed_exit(const struct analysis *analysis,
                                            const struct candidate *root)
{
	const struct child_exit *found = NULL;

	vec_each (exit, &analysis->trace->exits) {
		bool same_file = exit->at.file == root->event->first.begin.file;

		if (exit->blamed &&
		    (same_file ? timeline_run_at(timeline_of(analysis, root), exit->at) == root->run
		               : !found))
			found = exit;
	}
	return found;
}

/* PyTorch's out-of-memory message names the device, which on one node is the rank. */
static int rank_by_device(const struct analysis *analysis, const struct candidate *root)
{
	struct kb_table devices = kb_table(analysis->inputs->kb, "devices");
	int world = analysis->diagnosis->ranks.world_size;

	if (world < 2 || world > MOST_GPUS_IN_A_NODE || !candidate_is_in(root, "gpu-oom"))
		return NO_RANK;
	vec_each (row, &devices) {
		struct regex *match = kb_pattern_match(&row->pattern, candidate_message(root));

		if (match)
			return (int)span_number(regex_named(match, "ordinal"), NO_RANK);
	}
	return NO_RANK;
}

bool has_nameless_victim(const struct analysis *analysis)
{
	vec_each (item, &analysis->all)
		if (is_in_verdict(*item) && (*item)->traits & KB_VICTIM && !(*item)->ranks.len &&
		    !candidate_is_in(*item, "killed"))
			return true;
	return false;
}

/* Of the children that one poll finds dead, a launcher names the lowest, which may be a victim. */
static int rank_by_launcher(const struct analysis *analysis, const struct candidate *report)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct rangeset ended = {0};
	int rank = report->rank;

	rangeset_add_difference(&ended, &report->ranks, &diagnosis->ranks.victims);
	if (rangeset_count(&ended) > 1 && has_nameless_victim(analysis)) {
		remark(diagnosis,
		       arena_printf(
			       &diagnosis->arena,
			       "The log cannot tell which of %s failed first: their lines carry "
			       "no rank, and the launcher's rank %d may be a victim. torchrun "
			       "--tee 3 labels them.",
			       ranks_phrase(diagnosis, &ended), rank));
		rank = NO_RANK;
	}
	rangeset_release(&ended);
	return rank;
}

/* A line without a rank takes that of what reports it: a traceback, else the launcher. */
static int rank_of_root(const struct analysis *analysis, const struct candidate *root)
{
	const struct rangeset *victims = &analysis->diagnosis->ranks.victims;
	const struct candidate *report = NULL;

	if (entry_is_stall(root->entry))
		return NO_RANK;
	if (root->rank != NO_RANK &&
	    !(root->traits & KB_OUTSIDE && rangeset_has(victims, root->rank)))
		return root->rank;
	vec_each (item, &analysis->all) {
		const struct candidate *other = *item;

		if (!is_in_verdict(other) || other->rank == NO_RANK || other == root)
			continue;
		if (other->role == ROLE_ECHO)
			return other->rank;
		if (other->role == ROLE_WRAPPER && !report && !rangeset_has(victims, other->rank))
			report = other;
	}
	int by_device = rank_by_device(analysis, root);
	if (by_device != NO_RANK && !rangeset_has(victims, by_device) &&
	    (!report || root->count == 1))
		return by_device;
	if (!report || (root->traits & KB_OUTSIDE && candidate_is_in(root, "killed")))
		return NO_RANK;
	return rank_by_launcher(analysis, report);
}

static void correct_launcher(const struct analysis *analysis, const struct candidate *root)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct child_exit *exit = blamed_exit(analysis, root);

	if (!exit || !diagnosis->ranks.culprits.len ||
	    !rangeset_has(&diagnosis->ranks.victims, exit->child.rank))
		return;
	remark(diagnosis,
	       arena_printf(&diagnosis->arena,
	                    "torchrun's \"Root Cause\" names rank %d, but that is only the first "
	                    "exit it noticed: a victim of %s.",
	                    exit->child.rank, ranks_phrase(diagnosis, &diagnosis->ranks.culprits)));
	vec_each (node, &diagnosis->nodes)
		if ((*node)->role == ROLE_WRAPPER && (*node)->run == diagnosis->runs &&
		    rangeset_has(&(*node)->ranks, exit->child.rank))
			(*node)->relation = "blames the wrong rank";
}

/* Silent is a rank of which the run holds no error, no stack and no dump. */
static void sort_the_rest(const struct analysis *analysis)
{
	struct rank_roles *roles = &analysis->diagnosis->ranks;
	struct rangeset victims = {0};
	struct rangeset everyone = {0};
	struct rangeset heard = {0};

	rangeset_add_difference(&victims, &roles->victims, &roles->culprits);
	rangeset_release(&roles->victims);
	roles->victims = victims;
	if (roles->world_size)
		rangeset_add_range(&everyone, 0, roles->world_size - 1);
	rangeset_add_all(&heard, &roles->culprits);
	rangeset_add_all(&heard, &roles->victims);
	vec_each (item, &analysis->all)
		if (is_in_verdict(*item) && candidate_is_own(*item))
			rangeset_add_all(&heard, &(*item)->ranks);
	vec_each (group, &analysis->hang.groups.list)
		rangeset_add_all(&heard, &group->ranks);
	vec_each (flight, &analysis->trace->flights.ranks)
		rangeset_add(&heard, flight->rank);
	rangeset_add_difference(&roles->silent, &everyone, &heard);
	rangeset_release(&everyone);
	rangeset_release(&heard);
}

void tell_rank_roles(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct rank_roles *roles = &diagnosis->ranks;

	roles->world_size = world_size_of(analysis->trace);
	vec_each (group, &analysis->hang.groups.list)
		if (group->ranks.len)
			roles->world_size =
				MAX(roles->world_size,
			            MIN(vec_last(&group->ranks).last, INT32_MAX - 1) + 1);
	if (!analysis->failed_runs.len)
		return;
	const struct candidate *root = analysis->failed_runs.items[0].root;
	vec_each (item, &analysis->all) {
		if (!is_in_verdict(*item) || !(*item)->ranks.len)
			continue;
		roles->world_size = MAX(roles->world_size,
		                        MIN(vec_last(&(*item)->ranks).last, INT32_MAX - 1) + 1);
		if ((*item)->traits & KB_VICTIM)
			rangeset_add_all(&roles->victims, &(*item)->ranks);
	}
	if (analysis->many_processes)
		add_finding(diagnosis, "many-ranks", "The job had several processes.")->severity =
			FINDING_FINE;
	if (root == analysis->hang.candidate) {
		tell_roles_in_hang(analysis);
	} else if (root->traits & KB_MUTUAL) {
		/* The odd rank may be any, even one that only lost its connection. */
		rangeset_release(&roles->victims);
		remark(diagnosis, "The rank that reports this only noticed the difference. The "
		                  "logs do not show which rank is the odd one.");
		return;
	} else if (!(root->traits & KB_VICTIM)) {
		diagnosis->verdict.rank = rank_of_root(analysis, root);
		if (diagnosis->verdict.rank != root->rank)
			rangeset_release(&root->node->ranks);
		if (diagnosis->verdict.rank != NO_RANK)
			rangeset_add(&root->node->ranks, diagnosis->verdict.rank);
		rangeset_add_all(&roles->culprits, &root->node->ranks);
	} else if (candidate_is_in(root, "collective-hang")) {
		find_straggler(analysis, root);
	}
	sort_the_rest(analysis);
	/* Any of them may have printed the lines that carry no rank. */
	if (!root->node->ranks.len || has_nameless_victim(analysis))
		rangeset_release(&roles->silent);
	correct_launcher(analysis, root);
}
