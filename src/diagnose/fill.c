/* An entry's texts, filled in from a diagnosis. */
#include "diagnose/diagnosis.h"
#include "kb/template.h"

/* Under a launcher, the script alone would be another job. */
static const char *command_of(const struct diagnosis *diagnosis, const struct node *node,
                              struct arena *arena)
{
	const char *whole = setup_value(&diagnosis->setup, "command_line");
	const char *script = diagnosis_fact(diagnosis, node, "script");

	if (whole || !script || setup_value(&diagnosis->setup, "launcher") ||
	    diagnosis->ranks.world_size > 1)
		return whole;
	return arena_printf(arena, "python %s ARGUMENTS", script);
}

const char *diagnosis_value(const struct diagnosis *diagnosis, const struct node *node,
                            const char *name, struct arena *arena)
{
	if (strcmp(name, "your_command") == 0)
		return command_of(diagnosis, node, arena);
	if (strcmp(name, "changed") == 0)
		return diagnosis->change.name;
	if (strcmp(name, "changed_from") == 0)
		return diagnosis->change.good;
	if (strcmp(name, "changed_to") == 0)
		return diagnosis->change.bad;
	if (strcmp(name, "place") != 0)
		return diagnosis_fact(diagnosis, node, name);
	const char *file = diagnosis_fact(diagnosis, node, "file");
	const char *line = diagnosis_fact(diagnosis, node, "line");
	return file && line ? arena_printf(arena, "%s:%s", file, line) : file;
}

static const char *value_of_root(const struct scope *scope, const char *name)
{
	struct diagnosis *diagnosis = (struct diagnosis *)scope->context;

	return diagnosis_value(diagnosis, diagnosis->verdict.root, name, &diagnosis->arena);
}

const char *diagnosis_fill(struct diagnosis *diagnosis, const char *text, bool only_if_complete)
{
	struct buf out = {0};

	if (!text)
		return NULL;
	bool complete = template_fill(text, TEMPLATE_PROSE,
	                              &(struct scope){value_of_root, diagnosis}, &out);
	const char *copy = complete || !only_if_complete
	                           ? diagnosis_printable(diagnosis, buf_span(&out))
	                           : NULL;
	buf_release(&out);
	return copy;
}
