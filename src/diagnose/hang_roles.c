/* Which ranks the others waited for in a hang. */
#include "diagnose/analysis.h"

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

static bool has_exit_of(const struct trace *trace, const struct rangeset *ranks)
{
	vec_each (exit, &trace->exits)
		if (rangeset_has(ranks, exit->child.rank))
			return true;
	return false;
}

/* When most ranks are missing, it is the logs that are incomplete. */
static void find_absent(const struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct rangeset waiting = {0};
	struct rangeset everyone = {0};
	struct rangeset absent = {0};

	vec_each (item, &analysis->all)
		if ((*item)->failed_run == 1 && candidate_is_time_out(*item))
			rangeset_add_all(&waiting, &(*item)->ranks);
	vec_each (group, &analysis->trace->collectives)
		rangeset_add_all(&waiting, &group->ranks);
	if (diagnosis->ranks.world_size)
		rangeset_add_range(&everyone, 0, diagnosis->ranks.world_size - 1);
	rangeset_add_difference(&absent, &everyone, &waiting);
	if (rangeset_count(&absent) > 1 && rangeset_count(&absent) == rangeset_count(&waiting) &&
	    !rangeset_overlaps(&absent, &analysis->trace->ranks_seen) &&
	    !has_exit_of(analysis->trace, &absent))
		remark(diagnosis,
		       arena_printf(
			       &diagnosis->arena,
			       "These logs hold no line of %s. If they ran on another node, add "
			       "its log.",
			       ranks_phrase(diagnosis, &absent)));
	else if (absent.len && rangeset_count(&absent) <= rangeset_count(&waiting))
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

/* In a hang the guilty rank is at another collective than the rest, or says nothing at all. */
void find_straggler(const struct analysis *analysis, const struct candidate *root)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct collective_group *usual;
	const struct collective_group *odd = odd_group(analysis->trace, false, &usual);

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
	/* Without the time-out itself, or its rank, the lack of one says nothing. */
	if (!(root->traits & KB_AFTERMATH) && !has_nameless_victim(analysis))
		find_absent(analysis);
}

void tell_roles_in_hang(const struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct hang *hang = &analysis->hang;

	rangeset_add_all(&diagnosis->ranks.culprits, &hang->odd);
	rangeset_add_all(&diagnosis->ranks.victims, &hang->waiting);
	diagnosis->verdict.rank = hang->candidate->rank;
	diagnosis->verdict.frame_only_noticed =
		diagnosis->verdict.user_frame &&
		(hang->frame_only_waits || !hang->candidate->node->user_frame);
}
