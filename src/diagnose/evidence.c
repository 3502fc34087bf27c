/* The lines and findings that a verdict rests on. */
#include "base/text.h"
#include "diagnose/analysis.h"

enum { MOST_FOLLOWERS_QUOTED = 4 };

static void cite(struct diagnosis *diagnosis, const char *why, const char *text, struct place at)
{
	enum { LONGEST_CITATION = 240 };
	struct span clipped = text_clip(span_of(text), LONGEST_CITATION);

	vec_push(&diagnosis->verdict.evidence,
	         (struct quote){arena_printf(&diagnosis->arena, "%s: %.*s%s", why, (int)clipped.len,
	                                     clipped.at, text[clipped.len] ? "..." : ""),
	                        at});
}

static void cite_node(struct diagnosis *diagnosis, const char *why, const struct node *node)
{
	cite(diagnosis, why, *node->message || !node->type ? node->message : node->type, node->at);
}

void gather_evidence(struct diagnosis *diagnosis)
{
	static const char *const reasons[] = {
		[ROLE_ECHO] = "follows from it",
		[ROLE_SECONDARY] = "failed afterwards",
		[ROLE_WRAPPER] = "only passes it on",
		[ROLE_VICTIM] = "was waiting for it",
	};
	struct verdict *verdict = &diagnosis->verdict;
	struct quotes about_ranks = verdict->evidence;
	size_t followers = 0;

	verdict->evidence = (struct quotes){0};
	cite_node(diagnosis, "the root", verdict->root);
	for (size_t i = 0; verdict->entry && i < verdict->entry->when.len; i++) {
		const struct kb_condition *condition = &verdict->entry->when.items[i];
		const struct landmark *seen =
			condition->subject == KB_ON_LOG
				? trace_watched_match(diagnosis->trace, &condition->pattern)
				: NULL;

		if (seen)
			cite(diagnosis, "also in the log",
			     diagnosis_printable(diagnosis, span_of(seen->text)), seen->at);
	}
	vec_each (quote, &about_ranks)
		vec_push(&verdict->evidence, *quote);
	vec_release(&about_ranks);
	vec_each (finding, &diagnosis->findings)
		if (finding->relevant)
			vec_push(&verdict->evidence,
			         (struct quote){finding->text, finding->snapshot < 0
			                                               ? verdict->root->at
			                                               : (struct place){0}});
	for (size_t i = 1; i < diagnosis->nodes.len && diagnosis->nodes.items[i]->parent &&
	                   followers++ < MOST_FOLLOWERS_QUOTED;
	     i++)
		cite_node(diagnosis, reasons[MIN(diagnosis->nodes.items[i]->role, ROLE_VICTIM)],
		          diagnosis->nodes.items[i]);
}
