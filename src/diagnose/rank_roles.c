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

static bool has_nameless_victim(const struct analysis *analysis)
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

static const struct collective_group *odd_group(const struct trace *trace, bool timed_out,
                                                const struct collective_group **usual)
{
	const struct collective_group *odd = NULL;

	*usual = NULL;
	vec_each (group, &trace->collectives)
		if (group->timed_out == timed_out &&
		    (!*usual || rangeset_count(&group->ranks) > rangeset_count(&(*usual)->ranks) ||
		     (rangeset_count(&group->ranks) == rangeset_count(&(*usual)->ranks) &&
		      group->sequence > (*usual)->sequence)))
			*usual = group;
	if (!*usual)
		return NULL;
	vec_each (group, &trace->collectives)
		if (group->timed_out == timed_out && group != *usual &&
		    !rangeset_overlaps(&group->ranks, &(*usual)->ranks) &&
		    (!odd || group->sequence < odd->sequence))
			odd = group;
	return odd;
}

static void accuse(struct diagnosis *diagnosis, const struct rangeset *ranks, const char *text,
                   struct place at)
{
	rangeset_add_all(&diagnosis->ranks.culprits, ranks);
	add_finding(diagnosis, "rank-behind", text);
	vec_push(&diagnosis->verdict.evidence, (struct quote){text, at});
	remark(diagnosis, text);
	if (rangeset_count(ranks) == 1)
		diagnosis->verdict.rank = ranks->items[0].first;
}

/* In a hang the guilty rank is at another collective than the rest, or says nothing at all. */
static void find_straggler(const struct analysis *analysis, const struct candidate *root)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct collective_group *usual;
	const struct collective_group *odd = odd_group(analysis->trace, false, &usual);
	struct rangeset waiting = {0};
	struct rangeset everyone = {0};
	struct rangeset absent = {0};

	if (odd) {
		accuse(diagnosis, &odd->ranks,
		       arena_printf(&diagnosis->arena,
		                    "On %s the last collective enqueued was %lld and the last "
		                    "completed %lld; on %s they were %lld and %lld.",
		                    ranks_phrase(diagnosis, &odd->ranks), (long long)odd->sequence,
		                    (long long)odd->completed,
		                    ranks_phrase(diagnosis, &usual->ranks),
		                    (long long)usual->sequence, (long long)usual->completed),
		       odd->at);
		return;
	}
	if ((odd = odd_group(analysis->trace, true, &usual))) {
		accuse(diagnosis, &odd->ranks,
		       arena_printf(&diagnosis->arena,
		                    "The ranks disagree: %s waited in %s number %lld, %s in %s "
		                    "number %lld.",
		                    ranks_phrase(diagnosis, &odd->ranks),
		                    diagnosis_printable(diagnosis, span_of(odd->operation)),
		                    (long long)odd->sequence,
		                    ranks_phrase(diagnosis, &usual->ranks),
		                    diagnosis_printable(diagnosis, span_of(usual->operation)),
		                    (long long)usual->sequence),
		       odd->at);
		return;
	}
	rangeset_add_all(&waiting, &diagnosis->verdict.root->ranks);
	vec_each (group, &analysis->trace->collectives)
		rangeset_add_all(&waiting, &group->ranks);
	if (diagnosis->ranks.world_size)
		rangeset_add_range(&everyone, 0, diagnosis->ranks.world_size - 1);
	rangeset_add_difference(&absent, &everyone, &waiting);
	/* When most ranks are missing, or the time-out itself, it is the logs that are incomplete.
	 */
	if (absent.len && !(root->traits & KB_AFTERMATH) &&
	    rangeset_count(&absent) <= rangeset_count(&waiting))
		accuse(diagnosis, &absent,
		       arena_printf(&diagnosis->arena,
		                    "No time-out came from %s while %s waited: look there first.",
		                    ranks_phrase(diagnosis, &absent),
		                    ranks_phrase(diagnosis, &waiting)),
		       diagnosis->verdict.root->at);
	rangeset_release(&waiting);
	rangeset_release(&everyone);
	rangeset_release(&absent);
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

static void sort_the_rest(struct rank_roles *roles)
{
	struct rangeset victims = {0};
	struct rangeset everyone = {0};
	struct rangeset innocent = {0};

	rangeset_add_difference(&victims, &roles->victims, &roles->culprits);
	rangeset_release(&roles->victims);
	roles->victims = victims;
	if (roles->world_size)
		rangeset_add_range(&everyone, 0, roles->world_size - 1);
	rangeset_add_difference(&innocent, &everyone, &roles->culprits);
	rangeset_add_difference(&roles->silent, &innocent, &roles->victims);
	rangeset_release(&everyone);
	rangeset_release(&innocent);
}

void tell_rank_roles(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct rank_roles *roles = &diagnosis->ranks;
	const struct trace *trace = analysis->trace;

	roles->world_size = MAX(trace->world_size,
	                        trace->ranks_seen.len ? vec_last(&trace->ranks_seen).last + 1 : 0);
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
	if (!(root->traits & KB_VICTIM)) {
		diagnosis->verdict.rank = rank_of_root(analysis, root);
		if (diagnosis->verdict.rank != root->rank)
			rangeset_release(&root->node->ranks);
		if (diagnosis->verdict.rank != NO_RANK)
			rangeset_add(&root->node->ranks, diagnosis->verdict.rank);
		rangeset_add_all(&roles->culprits, &root->node->ranks);
	} else if (candidate_is_in(root, "collective-hang")) {
		find_straggler(analysis, root);
	}
	sort_the_rest(roles);
	/* Any of them may have printed the lines that carry no rank. */
	if (!root->node->ranks.len || has_nameless_victim(analysis))
		rangeset_release(&roles->silent);
	correct_launcher(analysis, root);
}
