/* The few steps of the guide that the verdict gives first. */
#include "guide/guide.h"

enum { MOST_NEXT_STEPS = 4 };

static void add_next_step(struct diagnosis *diagnosis, const char *text, const char *command)
{
	if (text && diagnosis->verdict.next_steps.len < MOST_NEXT_STEPS)
		vec_push(&diagnosis->verdict.next_steps,
		         diagnosis_printable(
				 diagnosis, span_of(command && !strchr(command, '\n')
		                                            ? arena_printf(&diagnosis->arena,
		                                                           "%s `%s`", text, command)
		                                            : text)));
}

static const char *titled(struct diagnosis *diagnosis, const struct guide_step *step)
{
	char *text = arena_printf(&diagnosis->arena, "%s. %s", step->title, step->text);

	if (text[0] >= 'a' && text[0] <= 'z' && text[strcspn(text, " _")] == ' ')
		text[0] = (char)(text[0] - 'a' + 'A');
	return text;
}

void guide_advise(struct diagnosis *diagnosis)
{
	enum { MOST_CHECKS = 2 };

	if (!diagnosis->verdict.root)
		return;
	const struct answers none = {0};
	struct guide *guide = guide_build(diagnosis, NULL, &none);
	int checks = 0;

	vec_each (finding, &diagnosis->findings)
		if (finding->relevant)
			add_next_step(diagnosis, finding->fix, NULL);
	vec_each (step, &guide->steps)
		if (step->ask && step->reply == REPLY_NONE && checks++ < MOST_CHECKS)
			add_next_step(diagnosis, titled(diagnosis, step), step->command);
	if (guide->causes.len && guide->causes.items[0].fix)
		add_next_step(diagnosis,
		              guide->settled ? guide->causes.items[0].fix
		                             : arena_printf(&diagnosis->arena, "Likeliest: %s %s",
		                                            guide->causes.items[0].text,
		                                            guide->causes.items[0].fix),
		              guide->causes.items[0].command);
	if (diagnosis->verdict.entry)
		vec_each (fix, &kb_page_of(diagnosis->kb, diagnosis->verdict.entry)->fixes)
			add_next_step(diagnosis, diagnosis_fill(diagnosis, *fix, false), NULL);
	if (!diagnosis->verdict.next_steps.len && guide->steps.len)
		add_next_step(diagnosis, vec_last(&guide->steps).text,
		              vec_last(&guide->steps).command);
	guide_free(guide);
}
