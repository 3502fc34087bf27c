/* What to do next, for the verdict and the explorer alike. */
#include "base/text.h"
#include "guide/builder.h"

enum { MOST_FIXES_FIRST = 2, MOST_CHECKS = 2, LONGEST_ADVICE = 400 };

static void add(struct plan *plan, struct advice advice)
{
	if (advice.command && strchr(advice.command, '\n'))
		advice.command = NULL;
	if (plan->len < MOST_ADVICE && (advice.text || advice.kind == ADVICE_DEAD_END))
		plan->items[plan->len++] = advice;
}

static void add_cause(struct plan *plan, const struct guide_cause *cause)
{
	if (cause->share)
		add(plan, (struct advice){.kind = ADVICE_CAUSE,
		                          .text = cause->fix,
		                          .command = cause->command,
		                          .cause = cause,
		                          .proven = cause->certain});
}

static void add_remedy(struct plan *plan, enum advice_kind kind, struct guide_remedy remedy)
{
	add(plan, (struct advice){.kind = kind, .text = remedy.fix, .command = remedy.command});
}

/* A finding's fix is one text, which may end in ": " and a command. */
static void add_findings(struct plan *plan, struct guide *guide, const struct diagnosis *diagnosis,
                         enum severity severity)
{
	static struct fixed_regex with_command = {.pattern =
	                                                  "^(.+?): ((?:pip install|export) .+)$"};

	vec_each (finding, &diagnosis->findings) {
		const struct regex *parts = fixed_match(&with_command, span_of(finding->fix));
		struct advice advice = {ADVICE_FINDING, finding->fix,
		                        .proven = severity == FINDING_PROBLEM};

		if (parts) {
			struct span action = regex_group(parts, 1);

			advice.text =
				arena_printf(&guide->arena, "%.*s.", (int)action.len, action.at);
			advice.command = regex_group(parts, 2).at;
		}
		if (finding->relevant && finding->severity == severity)
			add(plan, advice);
	}
}

/* Every fix, the likeliest to work first: what is proven comes before what is only common. */
static struct plan list_fixes(struct guide *guide, const struct diagnosis *diagnosis)
{
	size_t proven = guide->causes.len && guide->causes.items[0].certain;
	struct plan fixes = {0};

	if (proven)
		add_cause(&fixes, guide->causes.items);
	add_findings(&fixes, guide, diagnosis, FINDING_PROBLEM);
	add_remedy(&fixes, ADVICE_FINDING, guide->build);
	if (guide->causes.len && !guide->causes.items[0].share)
		add(&fixes, (struct advice){.kind = ADVICE_DEAD_END});
	for (size_t i = proven; i < guide->causes.len; i++)
		add_cause(&fixes, &guide->causes.items[i]);
	vec_each (fix, &guide->fixes)
		add_remedy(&fixes, ADVICE_GENERAL, *fix);
	add_findings(&fixes, guide, diagnosis, FINDING_CAUTION);
	return fixes;
}

struct plan guide_plan(struct guide *guide, const struct diagnosis *diagnosis)
{
	struct plan fixes = list_fixes(guide, diagnosis);
	struct plan plan = {0};
	size_t checks = 0;

	if (diagnosis && !guide_subject(diagnosis)) {
		vec_each (step, &guide->steps)
			if (step->command && !step->ask)
				add_remedy(&plan, ADVICE_FIND_OUT,
				           (struct guide_remedy){step->text, step->command});
		return plan;
	}
	for (size_t i = 0; i < MIN(fixes.len, (size_t)MOST_FIXES_FIRST); i++)
		add(&plan, fixes.items[i]);
	vec_each (step, &guide->steps)
		if (step->ask && step->reply == REPLY_NONE && checks++ < MOST_CHECKS)
			add(&plan, (struct advice){ADVICE_CHECK, step->text, step->command,
			                           .check = step});
	for (size_t i = MOST_FIXES_FIRST; i < fixes.len; i++)
		add(&plan, fixes.items[i]);
	if (!plan.len && guide->steps.len)
		add_remedy(&plan, ADVICE_GENERAL,
		           (struct guide_remedy){vec_last(&guide->steps).text,
		                                 vec_last(&guide->steps).command});
	return plan;
}

const char *guide_reason(struct guide *guide, const struct guide_cause *cause)
{
	if (cause->because)
		return arena_printf(&guide->arena, "%s %s", cause->text, cause->because);
	if (cause != guide->causes.items || guide->settled || cause->certain || cause->confirmed)
		return cause->text;
	return arena_printf(&guide->arena, "Most often: %s", cause->text);
}

/* The first advice gives its reason only as far as that leaves room for the action. */
static const char *sentence_of(struct guide *guide, const struct advice *advice, bool first)
{
	struct arena *arena = &guide->arena;
	const char *text = advice->text;

	if (advice->kind == ADVICE_DEAD_END)
		return "The evidence rules out every known cause.";
	if (advice->kind == ADVICE_CHECK)
		text = arena_printf(arena, "%s. %s", guide_heading(advice->check, arena), text);
	if (advice->command)
		text = arena_printf(arena, "%s `%s`", text, advice->command);
	if (advice->kind == ADVICE_CHECK)
		return arena_printf(arena, "%s %s", text, advice->check->ask);
	if (!advice->cause)
		return text;
	if (!first)
		return arena_printf(arena, "Otherwise: %s %s", advice->cause->text, text);
	const char *reasons[] = {guide_reason(guide, advice->cause), advice->cause->text};
	for (size_t i = 0; i < ARRAY_SIZE(reasons); i++)
		if (strlen(reasons[i]) + 1 + strlen(text) <= LONGEST_ADVICE)
			return arena_printf(arena, "%s %s", reasons[i], text);
	return text;
}

const struct node *guide_subject(const struct diagnosis *diagnosis)
{
	const struct node *costliest = NULL;

	if (diagnosis->verdict.root)
		return diagnosis->verdict.root;
	vec_each (node, &diagnosis->nodes)
		if ((*node)->entry && (*node)->entry->traits & KB_COSTLY &&
		    (!costliest || (*node)->entry->specificity > costliest->entry->specificity))
			costliest = *node;
	return costliest;
}

static void follow_leading_cause(struct diagnosis *diagnosis, const struct guide *guide)
{
	struct verdict *verdict = &diagnosis->verdict;
	const struct guide_cause *cause = guide->causes.items;

	if (!verdict->root || !guide->causes.len || !cause->share)
		return;
	if (cause->owner)
		verdict->owner = cause->owner;
	/* Once a later run is fine, there is nothing to run again. */
	if (cause->retry &&
	    (diagnosis->outcome != OUTCOME_FINISHED && diagnosis->outcome != OUTCOME_CUT_OFF))
		verdict->retry = cause->retry;
}

const char *guide_label(const struct advice *advice)
{
	return advice->kind == ADVICE_CHECK || advice->kind == ADVICE_DEAD_END ||
	                       advice->kind == ADVICE_FIND_OUT
	               ? "Next"
	               : "Fix";
}

bool guide_has_advice(const struct diagnosis *diagnosis)
{
	return guide_subject(diagnosis) ||
	       (diagnosis->outcome == OUTCOME_CUT_OFF && diagnosis->outcome_line.text &&
	        !diagnosis->provisional);
}

void guide_advise(struct diagnosis *diagnosis)
{
	const struct node *subject = guide_subject(diagnosis);

	if (!guide_has_advice(diagnosis))
		return;
	const struct answers none = {0};
	struct guide *guide = guide_build(diagnosis, subject, &none);
	struct plan plan = guide_plan(guide, diagnosis);

	vec_each (advice, &plan)
		vec_push(&diagnosis->verdict.next_steps,
		         diagnosis_printable(
				 diagnosis,
				 span_of(sentence_of(guide, advice, advice == plan.items))));
	diagnosis->verdict.follows_change =
		plan.len && plan.items[0].cause && plan.items[0].cause->is_change;
	if (subject)
		follow_leading_cause(diagnosis, guide);
	guide_free(guide);
}
