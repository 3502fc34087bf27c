/* The parts of a message that mislead or need decoding: codes and builders' paths. */
#include "diagnose/analysis.h"
#include "diagnose/facts.h"
#include "scan/paths.h"

static bool has_finding(const struct diagnosis *diagnosis, const char *id)
{
	vec_each (finding, &diagnosis->findings)
		if (strcmp(finding->id, id) == 0)
			return true;
	return false;
}

static void add_gloss(struct diagnosis *diagnosis, struct node *node, const char *finding,
                      const char *part, const char *meaning)
{
	struct node *parent = node->parent;
	bool parent_lacks = parent && finding && parent->entry == node->entry;

	vec_push(&node->glosses, (struct gloss){part, meaning, finding});
	/* The root's guide has to explain an echo of the same error too. */
	for (size_t i = 0; parent_lacks && i < parent->glosses.len; i++)
		parent_lacks = !span_is(span_of(parent->glosses.items[i].finding), finding);
	if (parent_lacks)
		vec_push(&parent->glosses, vec_last(&node->glosses));
	if (finding && node->run == diagnosis->runs && node->role < ROLE_HANDLED &&
	    !has_finding(diagnosis, finding))
		add_finding(diagnosis, finding,
		            arena_printf(&diagnosis->arena, "%s: %s", part, meaning))
			->severity = FINDING_FINE;
}

static void gloss_code(struct diagnosis *diagnosis, struct node *node)
{
	const struct kb_code *code = &node->code;
	struct arena *arena = &diagnosis->arena;
	struct kb_code today;

	if (code->printed < 0 || code->printed == code->number ||
	    code->printed != code->old_number) {
		if (code->meaning)
			add_gloss(diagnosis, node, NULL, code->name, code->meaning);
		return;
	}
	const char *confusion =
		kb_code_by_number(diagnosis->kb, code->family, code->printed, &today)
			? arena_printf(arena,
	                               " Today's tables give %d as %s (\"%s\"), which is not what "
	                               "happened.",
	                               code->printed, today.name,
	                               span_of(kb_cell(today.row, "text")).at)
			: "";
	add_gloss(diagnosis, node, "old-error-number",
	          arena_printf(arena, "error %d", code->printed),
	          arena_printf(arena, "The number from before %s for what is now %d, %s.%s",
	                       span_of(kb_family(code->family)->renumbered).at, code->number,
	                       code->name, confusion));
}

void node_add_glosses(struct diagnosis *diagnosis, struct node *node)
{
	struct span message = span_of(node->message);
	struct span builder = builder_path_in(diagnosis->kb, message);

	if (kb_code_in_message(diagnosis->kb, message, &node->code)) {
		node_add_fact(diagnosis, node, "code", span_of(node->code.name));
		gloss_code(diagnosis, node);
	} else {
		node->code = (struct kb_code){0};
	}
	if (builder.len)
		add_gloss(diagnosis, node, "builder-path", arena_span(&diagnosis->arena, builder),
		          "A path on the machine that built the package, compiled into it. Nothing "
		          "is missing on yours.");
}
