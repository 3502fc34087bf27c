/* Filling an entry's texts from the incident, and collecting paragraphs into steps. */
#include "guide/builder.h"

static const char *find_value(const struct scope *scope, const char *name)
{
	const struct builder *builder = scope->context;

	for (size_t i = 0; builder->inputs && i < builder->inputs->inputs.len; i++)
		if (strcmp(builder->step->inputs.items[i].name, name) == 0)
			return builder->inputs->inputs.items[i].value;
	if (builder->cause && strcmp(builder->cause->id, COMBINATION_ID) == 0 &&
	    regex_named(builder->symptom, name).len)
		return arena_span(&builder->guide->arena, regex_named(builder->symptom, name));
	if (!builder->diagnosis)
		return NULL;
	return diagnosis_value(builder->diagnosis, builder->node, name, &builder->guide->arena);
}

/* "A=1 run" and "export A=1" mean nothing to Windows. */
static const char *for_powershell(struct arena *arena, const char *command)
{
	static struct fixed_regex assignment = {
		.pattern = "^(?:export )?([A-Z][A-Z\\d_]*)=([\\w.,:/+-]*)(?:$| +)"};
	const struct regex *match = fixed_match(&assignment, span_of(command));

	if (!match)
		return command;
	const char *name = arena_span(arena, regex_group(match, 1));
	const char *value = arena_span(arena, regex_group(match, 2));
	const char *rest = span_end(regex_group(match, 0));
	return arena_printf(arena, "$env:%s='%s'%s%s", name, value, *rest ? "; " : "",
	                    for_powershell(arena, rest));
}

const char *builder_fill(struct builder *builder, const char *text, enum template_use use,
                         bool *complete)
{
	struct buf filled = {0};

	if (!text)
		return NULL;
	bool whole = template_fill(text, use, &(struct scope){find_value, builder}, &filled);
	if (complete)
		*complete = whole;
	text = arena_span(&builder->guide->arena, buf_span(&filled));
	buf_release(&filled);
	if (use == TEMPLATE_COMMAND && builder->diagnosis &&
	    diagnosis_passes(builder->diagnosis, NULL, "os = windows"))
		return for_powershell(&builder->guide->arena, text);
	return text;
}

bool builder_meets(const struct builder *builder, const struct kb_conditions *conditions)
{
	return conditions->len && builder->diagnosis &&
	       diagnosis_holds(builder->diagnosis, builder->node, conditions);
}

const char *builder_key(struct builder *builder, const char *title)
{
	return arena_printf(&builder->guide->arena, "%s/%s",
	                    builder->entry ? builder->entry->id : "", title);
}

void builder_say(struct builder *builder, const char *format, ...)
{
	va_list args;

	if (builder->text.len)
		buf_addc(&builder->text, '\n');
	va_start(args, format);
	buf_vaddf(&builder->text, format, args);
	va_end(args);
}

void builder_say_filled(struct builder *builder, const char *text)
{
	if (text)
		builder_say(builder, "%s", builder_fill(builder, text, TEMPLATE_PROSE, NULL));
}

void builder_end_step(struct builder *builder, const char *title, const char *command)
{
	struct arena *arena = &builder->guide->arena;

	if (!builder->text.len)
		return;
	vec_push(&builder->guide->steps,
	         (struct guide_step){.key = builder_key(builder, title),
	                             .title = arena_strdup(arena, title),
	                             .text = arena_span(arena, buf_span(&builder->text)),
	                             .command = command});
	buf_clear(&builder->text);
}
