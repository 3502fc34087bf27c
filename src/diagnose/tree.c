/* Turns the suspects into the nodes that people see. */
#include "diagnose/analysis.h"

enum { MOST_SIDE_NODES = 60 };

static struct frames printable_frames(struct diagnosis *diagnosis, const struct frames *frames)
{
	struct frames copy = {
		arena_copy(&diagnosis->arena, frames->items, frames->len, sizeof(*frames->items)),
		frames->len, 0};

	vec_each (frame, &copy) {
		frame->file = frame->file ? printable(diagnosis, span_of(frame->file)) : NULL;
		frame->function =
			frame->function ? printable(diagnosis, span_of(frame->function)) : NULL;
		frame->source = frame->source ? printable(diagnosis, span_of(frame->source)) : NULL;
	}
	return copy;
}

static void quote_lines(struct diagnosis *diagnosis, struct node *node, const struct event *event)
{
	vec_each (line, &event->lines)
		vec_push(&node->lines,
		         (struct quote){printable(diagnosis, span_of(line->text)), line->at});
}

static void fill_node(struct diagnosis *diagnosis, struct node *node, const struct suspect *suspect)
{
	const struct event *event = suspect->event;
	const struct message_line *line = suspect_line(suspect);

	node->role = suspect->role;
	node->relation = suspect->relation;
	node->type = event->type ? printable(diagnosis, span_of(event->type)) : NULL;
	node->message = line ? printable(diagnosis, suspect_message(suspect))
	                     : "a traceback that is cut off before its exception";
	node->at = line ? line->at : event->first.end;
	node->begin = event->first.begin;
	node->end = event->first.end;
	quote_lines(diagnosis, node, event);
	if (suspect->message != event)
		quote_lines(diagnosis, node, suspect->message);
	node->frames = printable_frames(diagnosis, &event->frames);
	node->definition = printable_frames(diagnosis, &suspect->definition);
	node->traced_code = event->flags & EVENT_TRACED_CODE;
	node->user_frame = node->traced_code ? deepest_user_frame(&node->definition) : NULL;
	if (!node->user_frame)
		node->user_frame = deepest_user_frame(&node->frames);
	if (!node->user_frame)
		node->user_frame = deepest_user_frame(&node->definition);
	node->count = suspect->count;
	rangeset_add_all(&node->ranks, &suspect->ranks);
	node->writer = event->first.writer;
	node->writer.rank = suspect->rank;
	if (!node->writer.time)
		node->writer.time = event->first.time;
	for (char *at = node->writer.host; *at; at++)
		*at = (char)(*at < ' ' || *at > '~' ? '?' : *at);
	node->entry = suspect->entry;
	node->asynchronous =
		suspect->traits & KB_ASYNCHRONOUS ||
		(suspect->role == ROLE_ECHO && suspect->traits & KB_GPU_STATUS && node->parent &&
	         node->parent->entry && node->parent->entry->traits & (KB_STICKY | KB_KERNEL));
}

static void add_subtree(struct inquiry *inquiry, struct suspect *suspect, int run)
{
	struct diagnosis *diagnosis = inquiry->diagnosis;
	struct node *node = arena_alloc(&diagnosis->arena, 1, sizeof(*node));

	suspect->node = node;
	vec_push(&diagnosis->nodes, node);
	node->id = (int)diagnosis->nodes.len;
	node->parent = suspect->parent ? suspect->parent->node : NULL;
	node->depth = node->parent ? node->parent->depth + 1 : 0;
	node->run = run;
	fill_node(diagnosis, node, suspect);
	node_gather_facts(diagnosis, node, suspect);
	/* What the process itself went through comes before what others made of it. */
	for (enum role role = ROLE_ECHO; role <= ROLE_WARNING; role++) {
		enum role wanted = role == ROLE_WRAPPER  ? ROLE_VICTIM
		                   : role == ROLE_VICTIM ? ROLE_WRAPPER
		                                         : role;

		vec_each (child, &inquiry->all)
			if ((*child)->parent == suspect && (*child)->role == wanted &&
			    !(*child)->node)
				add_subtree(inquiry, *child, run);
	}
}

static bool is_worth_showing(const struct suspect *origin)
{
	if (!origin->message->lines.len && origin->flags & EVENT_PARTIAL)
		return false;
	return origin->flags & (EVENT_STACK | EVENT_EXCEPTION) || origin->entry ||
	       (origin->standing == STANDING_DOUBTFUL && !(origin->flags & EVENT_PLAYED_DOWN));
}

/* The latest are kept, as the likeliest to matter. */
static void add_side_nodes(struct inquiry *inquiry, enum standing standing, enum role role)
{
	struct suspects shown = {0};

	vec_each (item, &inquiry->all) {
		struct suspect *suspect = *item;

		if (suspect->placed || suspect->standing == STANDING_NONE ||
		    suspect->origin->standing != standing)
			continue;
		suspect->role = role;
		if (suspect->origin != suspect)
			suspect->parent = suspect->origin;
		else if (is_worth_showing(suspect))
			vec_push(&shown, suspect);
	}
	size_t skipped = shown.len > MOST_SIDE_NODES ? shown.len - MOST_SIDE_NODES : 0;
	for (size_t i = skipped; i < shown.len; i++)
		add_subtree(inquiry, shown.items[i],
		            MAX(1, MIN(inquiry->diagnosis->runs,
		                       inquiry->diagnosis->runs - shown.items[i]->age)));
	if (skipped)
		vec_push(&inquiry->diagnosis->verdict.remarks,
		         arena_printf(&inquiry->diagnosis->arena,
		                      "%zu earlier %s are left out of the tree.", skipped,
		                      role == ROLE_WARNING ? "warnings" : "handled errors"));
	vec_release(&shown);
}

void grow_tree(struct inquiry *inquiry)
{
	struct diagnosis *diagnosis = inquiry->diagnosis;

	diagnosis->runs = MAX(1, (int)inquiry->roots.len);
	for (size_t i = 0; i < inquiry->roots.len; i++)
		add_subtree(inquiry, inquiry->roots.items[i], diagnosis->runs - (int)i);
	if (inquiry->roots.len)
		diagnosis->verdict.root = inquiry->roots.items[0]->node;
	add_side_nodes(inquiry, STANDING_HANDLED, ROLE_HANDLED);
	add_side_nodes(inquiry, STANDING_DOUBTFUL, ROLE_WARNING);
	add_side_nodes(inquiry, STANDING_WARNING, ROLE_WARNING);
}
