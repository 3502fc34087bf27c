/* The values that fill an entry's placeholders: where they are kept, and whose a node borrows. */
#include "diagnose/facts.h"

void node_add_fact(struct diagnosis *diagnosis, struct node *node, const char *name,
                   struct span value)
{
	if (value.len)
		vec_push(&node->facts, (struct fact){name, diagnosis_printable(diagnosis, value)});
}

const struct frame *outermost_user_frame(const struct node *node)
{
	vec_each (frame, &node->frames)
		if (frame->origin == FRAME_USER && span_ends(span_of(frame->file), ".py"))
			return frame;
	return NULL;
}

static const char *own_fact(const struct node *node, const char *name)
{
	vec_each (fact, &node->facts)
		if (strcmp(fact->name, name) == 0)
			return fact->value;
	return NULL;
}

const struct node *node_spokesman(const struct diagnosis *diagnosis, const struct node *node)
{
	for (size_t i = (size_t)node->id; !node->user_frame && i < diagnosis->nodes.len &&
	                                  diagnosis->nodes.items[i]->depth > node->depth;
	     i++)
		if (diagnosis->nodes.items[i]->user_frame)
			return diagnosis->nodes.items[i];
	return node;
}

/* A worker's stack starts in some module; the script is in the stack that passed its error on. */
static const char *script_of(const struct diagnosis *diagnosis, const struct node *node)
{
	for (size_t i = (size_t)node->id - 1; i < diagnosis->nodes.len; i++) {
		const struct node *below = diagnosis->nodes.items[i];
		const struct frame *frame = outermost_user_frame(below);

		if (below != node && below->depth <= node->depth)
			break;
		if (frame && span_is(span_of(frame->function), "<module>"))
			return frame->file;
	}
	return NULL;
}

const char *diagnosis_fact(const struct diagnosis *diagnosis, const struct node *node,
                           const char *name)
{
	static const char *const borrowed[] = {"file",   "line",    "function", "source",
	                                       "script", "library", "rank",     "host"};
	const char *value = node && strcmp(name, "script") == 0 ? script_of(diagnosis, node) : NULL;

	if (node && !value)
		value = own_fact(node, name);

	for (size_t i = 0; node && !value && i < ARRAY_SIZE(borrowed); i++)
		if (strcmp(name, borrowed[i]) == 0)
			value = own_fact(node_spokesman(diagnosis, node), name);
	/* To an entry that captures the name, it means something of its own. */
	if (value || (node && kb_captures(node->entry, name)))
		return value;
	return setup_value(&diagnosis->setup, name);
}

const struct frame *diagnosis_user_frame(const struct diagnosis *diagnosis, const struct node *node)
{
	return node_spokesman(diagnosis, node)->user_frame;
}
