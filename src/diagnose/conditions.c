/* Whether an entry's conditions hold for a node and its incident. */
#include "base/text.h"
#include "diagnose/facts.h"
#include "kb/fact_test.h"
#include "scan/trace.h"

static bool node_meets(const struct node *node, struct kb_condition *condition)
{
	struct event event = {.frames = node->frames, .definition = node->definition};

	if (condition->subject == KB_ON_FRAME)
		return event_meets(&event, condition) != condition->negated;
	vec_each (line, &node->lines)
		if (kb_pattern_match(&condition->pattern, span_of(line->text)))
			return true;
	return false;
}

/* ids is one id, or alternatives with "|" between them. */
static bool has_one_finding_of(const struct diagnosis *diagnosis, const char *ids)
{
	for (; *ids; ids += *ids == '|') {
		struct span id = {ids, strcspn(ids, "|")};

		vec_each (finding, &diagnosis->findings)
			if (span_is(id, finding->id))
				return true;
		ids += id.len;
	}
	return false;
}

struct subject {
	const struct diagnosis *diagnosis;
	const struct node *node;
};

static const char *value_of(const struct fact_source *source, const char *name, size_t index)
{
	const struct subject *subject = source->context;

	if (!index)
		return diagnosis_fact(subject->diagnosis, subject->node, name);
	const struct setup_fact *fact = setup_find(&subject->diagnosis->setup, name, index);
	return fact ? fact->value : NULL;
}

bool diagnosis_passes(const struct diagnosis *diagnosis, const struct node *node, const char *test)
{
	return fact_test_holds(test,
	                       &(struct fact_source){value_of, &(struct subject){diagnosis, node}});
}

bool diagnosis_holds(const struct diagnosis *diagnosis, const struct node *node,
                     const struct kb_conditions *conditions)
{
	vec_each (condition, conditions) {
		bool found;

		if (condition->subject == KB_ON_FINDING)
			found = has_one_finding_of(diagnosis, condition->pattern.source);
		else if (condition->subject == KB_ON_FACT)
			found = diagnosis_passes(diagnosis, node, condition->pattern.source);
		else if (condition->subject == KB_ON_LOG)
			found = diagnosis->trace &&
			        trace_watched_match(diagnosis->trace, &condition->pattern);
		else
			found = node && (node_meets(node, condition) ||
			                 (condition->subject == KB_ON_FRAME &&
			                  node_meets(node_spokesman(diagnosis, node), condition)));
		if (found == condition->negated)
			return false;
	}
	return true;
}

static const char *point_to_frame(const struct node *node, struct kb_condition *condition,
                                  struct arena *arena)
{
	for (size_t i = node->frames.len; i--;) {
		struct frame *frame = &node->frames.items[i];

		if (frame->file && frame->function &&
		    event_meets(&(struct event){.frames = {frame, 1, 1}}, condition))
			return arena_printf(arena, "The traceback passes through %s in %s.",
			                    frame->function, text_basename(frame->file));
	}
	return NULL;
}

const char *diagnosis_point_to(const struct diagnosis *diagnosis, const struct node *node,
                               const struct kb_conditions *conditions, struct arena *arena)
{
	vec_each (condition, conditions) {
		if (condition->negated)
			continue;
		if (condition->subject == KB_ON_FRAME && node)
			return point_to_frame(node_spokesman(diagnosis, node), condition, arena);
		if (condition->subject == KB_ON_MESSAGE)
			return "The message points to this.";
		const struct landmark *seen =
			condition->subject == KB_ON_LOG && diagnosis->trace
				? trace_watched_match(diagnosis->trace, &condition->pattern)
				: NULL;
		if (seen && node && seen->at.file == node->at.file)
			return arena_printf(arena, "See line %llu of the log.",
			                    (unsigned long long)seen->at.line);
	}
	return NULL;
}
