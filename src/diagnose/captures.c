/* A node's facts, from its entry's captures, its frames and its writer. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "diagnose/facts.h"

/* The entry's patterns may match several lines, and each may capture something else. */
static void add_captures(struct diagnosis *diagnosis, struct node *node,
                         const struct candidate *candidate)
{
	const struct event *message =
		(candidate->named_by ? candidate->named_by : candidate)->message;

	if (!candidate->entry)
		return;
	vec_each (match, &message->matches) {
		const struct message_line *line = &message->lines.items[match->line];
		struct regex *regex =
			match->entry == candidate->entry
				? kb_pattern_match(match->pattern, span_of(line->text))
				: NULL;

		if (!regex && match->entry == candidate->entry)
			regex = kb_pattern_match(match->pattern, span_of(line->whole));
		for (size_t i = 0; regex && i < regex_name_count(regex); i++)
			node_add_fact(diagnosis, node,
			              arena_strdup(&diagnosis->arena, regex_name(regex, i)),
			              regex_named(regex, regex_name(regex, i)));
	}
}

/* The deepest native frames are the framework raising the error; the next library is its subject.
 */
static void add_library(struct diagnosis *diagnosis, struct node *node)
{
	static struct fixed_regex framework = {
		.pattern = "/lib(?:c10\\w*|torch\\w*|c|stdc\\+\\+|pthread|gcc_s|cuda|cudart|python["
			   "\\d.]*)[.-]|/bin/python"};

	for (size_t i = node->frames.len; i--;) {
		const struct frame *frame = &node->frames.items[i];
		struct span file = span_of(frame->file);
		const char *packages = span_find(file, "-packages/");

		if (frame->origin != FRAME_NATIVE || !span_has(file, ".so") ||
		    fixed_match(&framework, file))
			continue;
		node_add_fact(diagnosis, node, "library",
		              span_of(packages ? packages + strlen("-packages/")
		                               : text_basename(frame->file)));
		node_add_fact(diagnosis, node, "library_path", file);
		return;
	}
}

/* The outermost frame on the GPU; those below it are functions that the kernel called. */
static void add_kernel(struct diagnosis *diagnosis, struct node *node)
{
	vec_each (frame, &node->frames) {
		if (frame->on_gpu && frame->function) {
			node_add_fact(diagnosis, node, "kernel", span_of(frame->function));
			return;
		}
	}
}

static void add_place(struct diagnosis *diagnosis, struct node *node,
                      const struct node *with_frames)
{
	const struct frame *frame = with_frames->user_frame;
	const struct frame *outermost = outermost_user_frame(with_frames);

	node_add_fact(diagnosis, node, "file", span_of(frame->file));
	if (frame->line)
		node_add_fact(diagnosis, node, "line",
		              span_of(arena_printf(&diagnosis->arena, "%d", frame->line)));
	node_add_fact(diagnosis, node, "function", span_of(frame->function));
	node_add_fact(diagnosis, node, "source", span_of(frame->source));
	if (outermost)
		node_add_fact(diagnosis, node, "script", span_of(outermost->file));
}

void node_gather_facts(struct diagnosis *diagnosis, struct node *node,
                       const struct candidate *candidate)
{
	add_captures(diagnosis, node, candidate);
	if (node->user_frame)
		add_place(diagnosis, node, node);
	add_library(diagnosis, node);
	add_kernel(diagnosis, node);
	node_add_glosses(diagnosis, node);
	if (node->writer.rank != NO_RANK)
		node_add_fact(diagnosis, node, "rank",
		              span_of(arena_printf(&diagnosis->arena, "%d", node->writer.rank)));
	node_add_fact(diagnosis, node, "host", span_of(node->writer.host));
	if (!kb_captures(node->entry, "type"))
		node_add_fact(diagnosis, node, "type", span_of(node->type));
	node_add_fact(diagnosis, node, "message", span_of(node->message));
}
