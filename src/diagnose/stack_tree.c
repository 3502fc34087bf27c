/* The groups of stacks as people see them: a list, and one tree in which shared frames come once.
 */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "hang/phrases.h"

enum { MOST_BRANCHES = 24 };

/* The groups that have come this far together, a bit for each. */
struct bundle {
	uint32_t members;
	size_t level; /* of their next frame */
	int depth;
	uint32_t rails;
};

static const struct frame *frame_at(const struct standing_group *group, size_t level)
{
	return level < group->frames.len ? &group->frames.items[level] : NULL;
}

static bool is_same_frame(const struct frame *one, const struct frame *other)
{
	return one && other && one->line == other->line &&
	       (one->line ? strcmp(text_basename(span_of(one->file).at),
	                           text_basename(span_of(other->file).at)) == 0
	                  : span_equal(span_of(one->function), span_of(other->function)));
}

/* The first of the members, and those that have the same frame at that level. */
static uint32_t first_branch(const struct diagnosis *diagnosis, uint32_t members, size_t level)
{
	const struct standing_group *groups = diagnosis->stacks.items;
	int first = __builtin_ctz(members);
	uint32_t branch = 1U << first;

	for (int i = first; i < MOST_BRANCHES; i++)
		if (members >> i & 1 &&
		    is_same_frame(frame_at(&groups[first], level), frame_at(&groups[i], level)))
			branch |= 1U << i;
	return branch;
}

/* One branch, down to where its members part or it ends. */
static void add_branch(struct diagnosis *diagnosis, struct bundle bundle, bool is_last)
{
	const struct standing_group *group =
		&diagnosis->stacks.items[__builtin_ctz(bundle.members)];
	bool alone = !(bundle.members & (bundle.members - 1));
	struct stack_row row = {.depth = bundle.depth,
	                        .rails = bundle.rails | (uint32_t)!is_last << bundle.depth,
	                        .opens_branch = true,
	                        .is_odd = alone && group->is_odd};

	/* A stack that ends where others go deeper has its last frame again. */
	bundle.level = MIN(bundle.level, group->frames.len - 1);
	do {
		row.frame = frame_at(group, bundle.level);
		row.who = alone && row.opens_branch ? group->who : NULL;
		row.is_minor = !row.opens_branch && row.frame->origin != FRAME_USER &&
		               !(alone && bundle.level == group->telling);
		vec_push(&diagnosis->stack_tree, row);
		row.opens_branch = false;
	} while (frame_at(group, ++bundle.level) &&
	         first_branch(diagnosis, bundle.members, bundle.level) == bundle.members);
	for (uint32_t left = alone ? 0 : bundle.members, branch; left; left &= ~branch) {
		branch = first_branch(diagnosis, left, bundle.level);
		add_branch(diagnosis,
		           (struct bundle){branch, bundle.level, bundle.depth + 1, row.rails},
		           branch == left);
	}
}

void list_stacks(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct buf who = {0};
	uint32_t shown = 0;

	vec_each (group, &analysis->hang.groups.list) {
		buf_clear(&who);
		hang_add_who(&who, group);
		struct standing_group listed = {
			.who = diagnosis_printable(diagnosis, buf_span(&who)),
			.count = group->count,
			.frames = printable_frames(diagnosis, &group->frames),
			.telling = group->standing.telling,
			.at = group->at,
			.is_odd = group->is_odd && analysis->hang.candidate};
		rangeset_add_all(&listed.ranks, &group->ranks);
		rangeset_add_all(&listed.pids, &group->pids);
		if (!group->standing.is_aside && diagnosis->stacks.len < MOST_BRANCHES)
			shown |= 1U << diagnosis->stacks.len;
		vec_push(&diagnosis->stacks, listed);
	}
	buf_release(&who);
	/* One stack is no tree, and its event shows it. */
	for (uint32_t left = shown & (shown - 1) ? shown : 0, branch; left; left &= ~branch) {
		branch = first_branch(diagnosis, left, 0);
		add_branch(diagnosis, (struct bundle){.members = branch}, branch == left);
	}
	const struct node *root = diagnosis->verdict.root;
	if (diagnosis->stack_tree.len && analysis->hang.candidate)
		diagnosis->merged_under = analysis->hang.candidate->node;
	else if (diagnosis->stack_tree.len && root &&
	         !candidate_is_own(analysis->failed_runs.items[0].root))
		diagnosis->merged_under = root;
}
