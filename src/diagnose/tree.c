/* Turns the candidates into the nodes that people see. */
#include "diagnose/analysis.h"

enum { MOST_SIDE_NODES = 60 };

static struct frames printable_frames(struct diagnosis *diagnosis, const struct frames *frames)
{
	struct frames copy = {
		arena_copy(&diagnosis->arena, frames->items, frames->len, sizeof(*frames->items)),
		frames->len, 0};

	vec_each (frame, &copy) {
		frame->file =
			frame->file ? diagnosis_printable(diagnosis, span_of(frame->file)) : NULL;
		frame->function = frame->function
		                          ? diagnosis_printable(diagnosis, span_of(frame->function))
		                          : NULL;
		frame->source = frame->source
		                        ? diagnosis_printable(diagnosis, span_of(frame->source))
		                        : NULL;
	}
	return copy;
}

static void quote_lines(struct diagnosis *diagnosis, struct node *node, const struct event *event)
{
	vec_each (line, &event->lines)
		vec_push(&node->lines,
		         (struct quote){diagnosis_printable(diagnosis, span_of(line->text)),
		                        line->at});
}

static void fill_node(struct diagnosis *diagnosis, struct node *node,
                      const struct candidate *candidate)
{
	const struct event *event = candidate->event;
	const struct message_line *line = candidate_line(candidate);

	node->role = candidate->role;
	node->relation = candidate->relation;
	node->type = event->type ? diagnosis_printable(diagnosis, span_of(event->type)) : NULL;
	node->message = line ? diagnosis_printable(diagnosis, candidate_message(candidate))
	                     : "a traceback that is cut off before its exception";
	node->at = line ? line->at : event->first.end;
	node->begin = event->first.begin;
	node->end = event->first.end;
	quote_lines(diagnosis, node, event);
	if (candidate->message != event)
		quote_lines(diagnosis, node, candidate->message);
	node->frames = printable_frames(diagnosis, &event->frames);
	node->definition = printable_frames(diagnosis, &candidate->definition);
	node->traced_code = event->flags & EVENT_TRACED_CODE;
	node->user_frame = node->traced_code ? deepest_user_frame(&node->definition) : NULL;
	if (!node->user_frame)
		node->user_frame = deepest_user_frame(&node->frames);
	if (!node->user_frame)
		node->user_frame = deepest_user_frame(&node->definition);
	node->count = candidate->count;
	rangeset_add_all(&node->ranks, &candidate->ranks);
	node->writer = event->first.writer;
	node->writer.rank = candidate->rank;
	if (!node->writer.time)
		node->writer.time = event->first.time;
	for (char *at = node->writer.host; *at; at++)
		*at = (char)(*at < ' ' || *at > '~' ? '?' : *at);
	node->entry = candidate->entry;
	node->asynchronous = candidate->traits & KB_ASYNCHRONOUS ||
	                     (candidate->role == ROLE_ECHO && candidate->traits & KB_GPU_STATUS &&
	                      node->parent && node->parent->entry &&
	                      node->parent->entry->traits & (KB_STICKY | KB_KERNEL));
}

static void add_subtree(struct analysis *analysis, struct candidate *candidate, int run)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct node *node = arena_alloc(&diagnosis->arena, 1, sizeof(*node));

	candidate->node = node;
	vec_push(&diagnosis->nodes, node);
	node->id = (int)diagnosis->nodes.len;
	node->parent = candidate->parent ? candidate->parent->node : NULL;
	node->depth = node->parent ? node->parent->depth + 1 : 0;
	node->run = run;
	fill_node(diagnosis, node, candidate);
	node_gather_facts(diagnosis, node, candidate);
	/* What the process itself went through comes before what others made of it. */
	for (enum role role = ROLE_ECHO; role <= ROLE_WARNING; role++) {
		enum role wanted = role == ROLE_WRAPPER  ? ROLE_VICTIM
		                   : role == ROLE_VICTIM ? ROLE_WRAPPER
		                                         : role;

		vec_each (child, &analysis->all)
			if ((*child)->parent == candidate && (*child)->role == wanted &&
			    !(*child)->node)
				add_subtree(analysis, *child, run);
	}
}

static bool is_worth_showing(const struct candidate *origin)
{
	if (!origin->message->lines.len && origin->flags & EVENT_PARTIAL)
		return false;
	return origin->flags & (EVENT_STACK | EVENT_EXCEPTION) || origin->entry ||
	       (origin->status == STATUS_DOUBTFUL && !(origin->flags & EVENT_PLAYED_DOWN));
}

/* The latest are kept, as the likeliest to matter. */
static void add_side_nodes(struct analysis *analysis, enum status status, enum role role)
{
	struct candidates shown = {0};

	vec_each (item, &analysis->all) {
		struct candidate *candidate = *item;

		if (candidate->placed || candidate->status == STATUS_NONE ||
		    candidate->origin->status != status)
			continue;
		candidate->role = role;
		if (candidate->origin != candidate)
			candidate->parent = candidate->origin;
		else if (is_worth_showing(candidate))
			vec_push(&shown, candidate);
	}
	size_t skipped = shown.len > MOST_SIDE_NODES ? shown.len - MOST_SIDE_NODES : 0;
	for (size_t i = skipped; i < shown.len; i++)
		add_subtree(analysis, shown.items[i],
		            MAX(1, MIN(analysis->diagnosis->runs,
		                       analysis->diagnosis->runs - shown.items[i]->age)));
	if (skipped)
		vec_push(&analysis->diagnosis->verdict.remarks,
		         arena_printf(&analysis->diagnosis->arena,
		                      "%zu earlier %s are left out of the tree.", skipped,
		                      role == ROLE_WARNING ? "warnings" : "handled errors"));
	vec_release(&shown);
}

void grow_tree(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;

	diagnosis->runs = MAX(1, (int)analysis->roots.len);
	for (size_t i = 0; i < analysis->roots.len; i++)
		add_subtree(analysis, analysis->roots.items[i], diagnosis->runs - (int)i);
	if (analysis->roots.len)
		diagnosis->verdict.root = analysis->roots.items[0]->node;
	add_side_nodes(analysis, STATUS_HANDLED, ROLE_HANDLED);
	add_side_nodes(analysis, STATUS_DOUBTFUL, ROLE_WARNING);
	add_side_nodes(analysis, STATUS_WARNING, ROLE_WARNING);
}
