/* Filling an entry's texts from the incident, and collecting paragraphs into steps. */
#include "guide/builder.h"

static const char *place_of_user(const struct builder *builder)
{
	const char *file = diagnosis_fact(builder->diagnosis, builder->node, "file");
	const char *line = diagnosis_fact(builder->diagnosis, builder->node, "line");

	return file && line ? arena_printf(&builder->guide->arena, "%s:%s", file, line) : file;
}

static const char *find_value(const struct scope *scope, const char *name)
{
	const struct builder *builder = scope->context;

	for (size_t i = 0; builder->inputs && i < builder->inputs->inputs.len; i++)
		if (strcmp(builder->step->inputs.items[i].name, name) == 0)
			return builder->inputs->inputs.items[i].value;
	if (!builder->diagnosis)
		return NULL;
	if (strcmp(name, "place") == 0)
		return place_of_user(builder);
	return diagnosis_fact(builder->diagnosis, builder->node, name);
}

bool guide_fill(const struct diagnosis *diagnosis, const struct node *node, const char *text,
                struct buf *out)
{
	struct guide scratch = {0};
	struct builder builder = {.guide = &scratch, .diagnosis = diagnosis, .node = node};
	bool complete =
		template_fill(text, TEMPLATE_PROSE, &(struct scope){find_value, &builder}, out);

	arena_release(&scratch.arena);
	return complete;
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
