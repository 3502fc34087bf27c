/* Whether an entry's conditions hold for a node and its incident. */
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
