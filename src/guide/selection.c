/* Narrows an entry's page to the advice that is for this incident. */
#include "guide/builder.h"

static bool row_applies(const struct builder *builder, const struct kb_row *row)
{
	const char *when = kb_cell(row, "when");
	const char *unless = kb_cell(row, "unless");

	return (!when || diagnosis_passes(builder->diagnosis, builder->node, when)) &&
	       !(unless && diagnosis_passes(builder->diagnosis, builder->node, unless));
}

bool builder_allows(const struct builder *builder, const struct kb_guard *guard)
{
	if (!builder->diagnosis)
		return true;
	vec_each (unless, &guard->unless)
		if (builder_meets(builder, unless))
			return false;
	return diagnosis_holds(builder->diagnosis, builder->node, &guard->when);
}

bool builder_can_run(const struct builder *builder, const char *command)
{
	struct kb_table tools = kb_table(builder->kb, "commands");

	vec_each (row, &tools)
		if (command && builder->diagnosis &&
		    kb_pattern_match(&row->pattern, span_of(command)) && !row_applies(builder, row))
			return false;
	return true;
}

static const struct kb_row *find_combination(struct builder *builder)
{
	struct kb_table combinations = kb_table(builder->kb, "combinations");

	vec_each (row, &combinations) {
		vec_each (line, &builder->node->lines) {
			builder->symptom = kb_pattern_match(&row->pattern, span_of(line->text));
			if (builder->symptom && row_applies(builder, row))
				return row;
		}
	}
	builder->symptom = NULL;
	return NULL;
}

static struct kb_cause cause_of_combination(struct arena *arena, const struct kb_row *row)
{
	struct kb_evidence evidence = {.weight = KB_CERTAIN};

	return (struct kb_cause){
		.id = COMBINATION_ID,
		.text = kb_cell(row, "text"),
		.fix = kb_cell(row, "fix"),
		.command = kb_cell(row, "command"),
		.owner = "environment",
		.retry = "no",
		.evidence = {arena_copy(arena, &evidence, 1, sizeof(evidence)), 1}};
}

/* A change gives the cause that its rule names a particular form, so it keeps that cause's id and
 * evidence, and the same answers rule it out. */
static struct kb_cause cause_of_change(struct arena *arena, const struct kb_page *page,
                                       const struct kb_row *rule)
{
	const char *refined = kb_cell(rule, "cause");
	struct kb_cause cause = {.id = "changed"};

	vec_each (known, &page->causes)
		if (refined && strcmp(known->id, refined) == 0)
			cause = (struct kb_cause){.id = known->id, .evidence = known->evidence};
	struct kb_evidence *evidence =
		arena_alloc(arena, cause.evidence.len + 1, sizeof(*evidence));
	for (size_t i = 0; i < cause.evidence.len; i++)
		evidence[i] = (struct kb_evidence){.when = cause.evidence.items[i].when,
		                                   .weight = cause.evidence.items[i].weight};
	evidence[cause.evidence.len++] = (struct kb_evidence){.weight = KB_STRONG};
	cause.evidence.items = evidence;
	cause.text = kb_cell(rule, "text");
	cause.fix = kb_cell(rule, "fix");
	cause.is_change = true;
	return cause;
}

static struct kb_cause fit_cause(const struct builder *builder, struct kb_cause cause)
{
	vec_each (variant, &cause.variants) {
		if (builder_allows(builder, &variant->guard)) {
			cause.fix = variant->fix;
			cause.command = variant->command;
			break;
		}
	}
	if (!builder_can_run(builder, cause.command))
		cause.command = NULL;
	return cause;
}

void guide_select(struct builder *builder)
{
	struct arena *arena = &builder->guide->arena;
	const struct kb_page *whole = builder->page;
	struct kb_page *page = arena_copy(arena, whole, 1, sizeof(*page));
	const struct kb_row *combination = find_combination(builder);

	page->causes.items = arena_alloc(arena, whole->causes.len + 2, sizeof(struct kb_cause));
	page->steps.items = arena_alloc(arena, whole->steps.len, sizeof(struct kb_step));
	page->fixes.items = arena_alloc(arena, whole->fixes.len, sizeof(struct kb_remedy));
	page->causes.len = page->steps.len = page->fixes.len = 0;
	if (combination) {
		page->causes.items[page->causes.len++] = cause_of_combination(arena, combination);
		builder->guide->source = kb_cell(combination, "source");
	}
	if (builder->diagnosis->change.rule && builder->node == builder->diagnosis->verdict.root)
		page->causes.items[page->causes.len++] =
			cause_of_change(arena, whole, builder->diagnosis->change.rule);
	vec_each (cause, &whole->causes)
		if (builder_allows(builder, &cause->guard))
			page->causes.items[page->causes.len++] = fit_cause(builder, *cause);
	vec_each (step, &whole->steps)
		if (builder_allows(builder, &step->guard) &&
		    builder_can_run(builder, step->command))
			page->steps.items[page->steps.len++] = *step;
	vec_each (fix, &whole->fixes)
		if (builder_allows(builder, &fix->guard) && builder_can_run(builder, fix->command))
			page->fixes.items[page->fixes.len++] = *fix;
	builder->page = page;
}
