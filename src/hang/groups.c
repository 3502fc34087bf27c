#include "hang/groups.h"

#include "base/text.h"
#include "kb/vocabulary.h"

enum { MOST_GROUPS = 1024 };

static enum stance stance_of_frame(struct kb *kb, const struct frame *frame, struct buf *text)
{
	static const char names[] = "unknown barrier collective backward device loading saving "
				    "blocked worker helper child";
	struct kb_table table = kb_table(kb, "stances");

	buf_clear(text);
	buf_addf(text, "%s %s %s", span_of(frame->file).at, span_of(frame->function).at,
	         span_of(frame->source).at);
	vec_each (row, &table)
		if (row->pattern.source && kb_pattern_match(&row->pattern, buf_span(text)))
			return (enum stance)MAX(word_index(names, span_of(kb_cell(row, "kind"))),
			                        0);
	return STANCE_UNKNOWN;
}

static bool is_a_wait(enum stance stance)
{
	return stance >= STANCE_BARRIER && stance <= STANCE_DEVICE;
}

/* The innermost frame that is known decides, but any wait for other ranks ends in a sleep or a
 * lock, and a barrier in a collective. */
static bool overrides(enum stance outer, enum stance inner)
{
	return outer && outer < STANCE_WORKER &&
	       (!inner || outer == inner || inner == STANCE_BLOCKED ||
	        (outer == STANCE_BARRIER && is_a_wait(inner)));
}

/* Tools differ in how much of a path they print, and native frames move while a process spins. */
static uint64_t key_of(const struct frames *frames, const struct standing *standing)
{
	uint64_t key = standing->stance;

	for (size_t i = 0; i <= standing->telling; i++) {
		const struct frame *frame = &frames->items[i];

		if (frame->origin == FRAME_NATIVE)
			key = span_hash(span_of(frame->function), key);
		else
			key = span_hash(span_of(text_basename(span_of(frame->file).at)), key);
		if (i < standing->telling || frame->origin == FRAME_USER)
			key += (uint64_t)frame->line;
	}
	return key;
}

static size_t innermost_named(const struct frames *frames)
{
	for (size_t i = frames->len; i--;)
		if (frames->items[i].origin != FRAME_NATIVE)
			return i;
	for (size_t i = frames->len; i--;)
		if (frames->items[i].function)
			return i;
	return frames->len - 1;
}

static struct standing read_standing(struct kb *kb, const struct frames *frames)
{
	size_t innermost = innermost_named(frames);
	struct standing standing = {.telling = innermost};
	struct buf text = {0};
	bool in_user_code = false;

	for (size_t i = frames->len; i--;) {
		enum stance stance = stance_of_frame(kb, &frames->items[i], &text);

		/* What lies outside a fork is where the parent stood. */
		standing.generation += stance == STANCE_CHILD;
		if (standing.generation)
			continue;
		standing.is_worker |= stance == STANCE_WORKER;
		standing.is_aside |=
			stance == STANCE_HELPER || (stance == STANCE_WORKER && !in_user_code &&
		                                    standing.stance != STANCE_LOADING);
		/* A line of the user's tells only when no library frame does. In a hook or a
		 * dataset of the user's, that line is where it stands. */
		if (overrides(stance, standing.stance) && !(in_user_code && is_a_wait(stance)) &&
		    !(standing.stance && frames->items[i].origin == FRAME_USER)) {
			standing.stance = stance;
			standing.telling = in_user_code ? standing.telling : MIN(i, innermost);
		}
		in_user_code |= frames->items[i].origin == FRAME_USER;
	}
	standing.key = key_of(frames, &standing);
	buf_release(&text);
	return standing;
}

const struct standing *stack_groups_standing(struct stack_groups *groups,
                                             const struct frames *frames)
{
	uint64_t key = span_hash((struct span){(const char *)&frames, sizeof(void *)}, 0);
	struct standing *standing = map_get(&groups->standings, key);

	if (!standing) {
		standing = arena_alloc(&groups->arena, 1, sizeof(*standing));
		*standing = read_standing(groups->kb, frames);
		map_put(&groups->standings, key, standing);
	}
	return standing;
}

struct stack_group *stack_groups_find(struct stack_groups *groups, const struct frames *frames,
                                      struct place at)
{
	const struct standing *standing = stack_groups_standing(groups, frames);
	const size_t *index = map_get(&groups->by_key, standing->key);

	if (index)
		return &groups->list.items[*index];
	if (groups->list.len == MOST_GROUPS)
		return NULL;
	map_put(&groups->by_key, standing->key,
	        arena_copy(&groups->arena, &groups->list.len, 1, sizeof(size_t)));
	vec_push(&groups->list, (struct stack_group){*frames, *standing, .at = at});
	return &vec_last(&groups->list);
}

void stack_groups_release(struct stack_groups *groups)
{
	vec_each (group, &groups->list) {
		rangeset_release(&group->ranks);
		rangeset_release(&group->pids);
	}
	vec_release(&groups->list);
	map_release(&groups->standings);
	map_release(&groups->by_key);
	arena_release(&groups->arena);
}

bool group_waits(const struct stack_group *group)
{
	return group->timed_out || is_a_wait(group->standing.stance);
}

/* The ranks' own groups, summed up. */
struct census {
	struct stack_group *largest, *largest_waiting;
	struct rangeset waiting_ranks;
	size_t groups, waiting_groups, processes, waiting;
	bool in_barrier, in_backward;
};

static bool is_of_ranks(const struct stack_group *group)
{
	return !group->standing.is_aside && !group->standing.is_worker;
}

/* A rank's child bears its number, and is not what the other ranks wait for. */
static bool is_child_of_waiting(const struct stack_group *group, const struct census *census)
{
	return !group_waits(group) && rangeset_overlaps(&group->ranks, &census->waiting_ranks);
}

static void take_census(struct stack_groups *groups, struct census *census)
{
	vec_each (group, &groups->list)
		if (is_of_ranks(group) && group_waits(group))
			rangeset_add_all(&census->waiting_ranks, &group->ranks);
	vec_each (group, &groups->list) {
		if (!is_of_ranks(group) || is_child_of_waiting(group, census))
			continue;
		census->groups++;
		census->processes += group->count;
		if (!census->largest || group->count > census->largest->count)
			census->largest = group;
		if (!group_waits(group))
			continue;
		census->waiting_groups++;
		census->waiting += group->count;
		census->in_barrier |= group->standing.stance == STANCE_BARRIER;
		census->in_backward |= group->standing.stance == STANCE_BACKWARD;
		if (!census->largest_waiting || group->count > census->largest_waiting->count)
			census->largest_waiting = group;
	}
}

/* With NCCL a rank may wait at any line that needs a result from the GPU, so a place that most
 * ranks share is taken for a wait, unless it is plainly something else. */
static bool may_wait(const struct stack_group *group, const struct census *census)
{
	return group_waits(group) || (!group->standing.stance && group->count > 1 &&
	                              2 * group->count > census->processes);
}

static enum hang_shape mark_those_elsewhere(struct stack_groups *groups,
                                            const struct census *census)
{
	enum hang_shape shape = HANG_NONE;

	vec_each (group, &groups->list) {
		if (!is_of_ranks(group) || is_child_of_waiting(group, census) ||
		    may_wait(group, census))
			continue;
		group->is_odd = true;
		shape = group->standing.stance == STANCE_LOADING && shape != HANG_ELSEWHERE
		                ? HANG_IN_LOADER
		                : HANG_ELSEWHERE;
	}
	return shape;
}

static enum hang_shape mark_other_calls(struct stack_groups *groups, const struct census *census)
{
	bool uneven = census->in_barrier && census->in_backward && census->waiting_groups == 2;
	bool has_majority = 2 * census->largest_waiting->count > census->waiting;

	vec_each (group, &groups->list)
		if (is_of_ranks(group) && group_waits(group))
			group->is_odd =
				has_majority ? group != census->largest_waiting
					     : uneven && group->standing.stance == STANCE_BARRIER;
	if (uneven)
		return HANG_UNEVEN;
	/* The stages of a pipeline wait in different places by design. */
	return has_majority || census->waiting_groups == 2 ? HANG_OTHER_CALLS : HANG_UNCLEAR;
}

static enum hang_shape shape_of(struct stack_groups *groups, const struct census *census)
{
	if (!census->groups)
		return HANG_NONE;
	if (census->groups == 1 && census->largest->standing.stance == STANCE_LOADING) {
		census->largest->is_odd = true;
		return HANG_IN_LOADER;
	}
	if (census->groups == 1)
		return census->waiting ? HANG_ALL_WAIT : HANG_UNCLEAR;
	if (census->waiting_groups == census->groups)
		return mark_other_calls(groups, census);
	if (!census->waiting && !may_wait(census->largest, census))
		return HANG_UNCLEAR;
	enum hang_shape shape = mark_those_elsewhere(groups, census);
	return shape ? shape : HANG_UNCLEAR;
}

/* The workers that a waiting loader's rank owns, or all of them when no ranks are known. */
static bool mark_workers(struct stack_groups *groups, bool alone)
{
	struct rangeset odd = {0};
	bool any = false;

	vec_each (group, &groups->list)
		if (group->is_odd)
			rangeset_add_all(&odd, &group->ranks);
	vec_each (group, &groups->list)
		if (group->standing.is_worker && !group->standing.is_aside &&
		    (alone || !group->ranks.len || rangeset_overlaps(&group->ranks, &odd)))
			any = group->is_odd = true;
	rangeset_release(&odd);
	return any;
}

static int precedence(const struct stack_group *group)
{
	if (group->is_odd)
		return group->standing.is_worker ? 0 : 1;
	return is_of_ranks(group) ? 2 : 3;
}

static int by_precedence(const void *a, const void *b)
{
	const struct stack_group *one = a;
	const struct stack_group *other = b;

	if (precedence(one) != precedence(other))
		return precedence(one) - precedence(other);
	if (one->count != other->count)
		return (one->count < other->count) == one->is_odd ? -1 : 1;
	if (one->ranks.len && other->ranks.len &&
	    one->ranks.items->first != other->ranks.items->first)
		return one->ranks.items->first < other->ranks.items->first ? -1 : 1;
	return (one->standing.key > other->standing.key) -
	       (one->standing.key < other->standing.key);
}

enum hang_shape stack_groups_judge(struct stack_groups *groups)
{
	struct census census = {0};

	take_census(groups, &census);
	enum hang_shape shape = shape_of(groups, &census);
	if ((shape == HANG_IN_LOADER || !shape) && mark_workers(groups, !shape))
		shape = HANG_IN_LOADER;
	rangeset_release(&census.waiting_ranks);
	vec_sort(&groups->list, by_precedence);
	return shape;
}
