/* What to do next, for the verdict and the explorer alike. */
#include "guide/builder.h"

enum {
	MOST_CHECKS = 2,
	CLEAR_LEAD = 70, /* a cause's share from which its fix is worth trying before any check */
};

static void add(struct plan *plan, struct advice advice)
{
	if (advice.command && strchr(advice.command, '\n'))
		advice.command = NULL;
	if (plan->len < MOST_ADVICE && (advice.text || advice.kind == ADVICE_DEAD_END))
		plan->items[plan->len++] = advice;
}

static void add_checks(struct plan *plan, const struct guide *guide)
{
	int checks = 0;

	vec_each (step, &guide->steps)
		if (step->ask && step->reply == REPLY_NONE && checks++ < MOST_CHECKS)
			add(plan, (struct advice){ADVICE_CHECK, step->text, step->command, step});
}

static void add_cause(struct plan *plan, const struct guide_cause *cause)
{
	if (cause->share)
		add(plan, (struct advice){.kind = ADVICE_CAUSE,
		                          .text = cause->fix,
		                          .command = cause->command});
	else
		add(plan, (struct advice){.kind = ADVICE_DEAD_END});
}

static void add_general_fixes(struct plan *plan, struct guide *guide,
                              const struct diagnosis *diagnosis)
{
	const struct verdict *verdict = &diagnosis->verdict;
	struct builder builder = {.guide = guide, .diagnosis = diagnosis, .node = verdict->root};

	if (verdict->entry)
		vec_each (fix, &kb_page_of(diagnosis->kb, verdict->entry)->fixes)
			add(plan, (struct advice){.kind = ADVICE_GENERAL,
			                          .text = builder_fill(&builder, *fix,
			                                               TEMPLATE_PROSE, NULL)});
}

struct plan guide_plan(struct guide *guide, const struct diagnosis *diagnosis)
{
	const struct guide_cause *likeliest = guide->causes.len ? guide->causes.items : NULL;
	bool leads = likeliest && likeliest->share >= CLEAR_LEAD;
	struct plan plan = {0};

	vec_each (finding, &diagnosis->findings)
		if (finding->relevant)
			add(&plan, (struct advice){.kind = ADVICE_FINDING, .text = finding->fix});
	if (leads)
		add_cause(&plan, likeliest);
	add_checks(&plan, guide);
	if (likeliest && !leads)
		add_cause(&plan, likeliest);
	add_general_fixes(&plan, guide, diagnosis);
	if (!plan.len && guide->steps.len)
		add(&plan, (struct advice){.kind = ADVICE_GENERAL,
		                           .text = vec_last(&guide->steps).text,
		                           .command = vec_last(&guide->steps).command});
	return plan;
}

static const char *sentence_of(struct guide *guide, const struct advice *advice)
{
	struct arena *arena = &guide->arena;
	const char *text = advice->text;

	if (advice->kind == ADVICE_DEAD_END)
		return "The evidence rules out every known cause.";
	if (advice->kind == ADVICE_CHECK)
		text = arena_printf(arena, "%s. %s", guide_heading(advice->check, arena), text);
	else if (advice->kind == ADVICE_CAUSE && !guide->settled)
		text = arena_printf(arena, "Likeliest: %s %s", guide->causes.items[0].text, text);
	return advice->command ? arena_printf(arena, "%s `%s`", text, advice->command) : text;
}

void guide_advise(struct diagnosis *diagnosis)
{
	if (!diagnosis->verdict.root)
		return;
	const struct answers none = {0};
	struct guide *guide = guide_build(diagnosis, NULL, &none);
	struct plan plan = guide_plan(guide, diagnosis);

	vec_each (advice, &plan)
		vec_push(&diagnosis->verdict.next_steps,
		         diagnosis_printable(diagnosis, span_of(sentence_of(guide, advice))));
	guide_free(guide);
}
