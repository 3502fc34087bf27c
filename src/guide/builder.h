/* What the files that build a guide share. */
#ifndef GUIDE_BUILDER_H
#define GUIDE_BUILDER_H

#include "guide/guide.h"
#include "kb/template.h"

/* Of the cause that a row of the table `combinations` gives. No entry can have this id. */
#define COMBINATION_ID "known combination"

struct builder {
	struct guide *guide;
	struct kb *kb;
	const struct diagnosis *diagnosis; /* NULL outside an incident */
	const struct node *node;           /* may be NULL */
	const struct kb_entry *entry;      /* may be NULL, and then page is empty */
	const struct kb_page *page;
	const struct answers *answers;
	/* While a step is being filled, its inputs and their values are names too. */
	const struct kb_step *step;
	const struct guide_step *inputs;
	const struct regex *symptom;  /* the match of that row, for its captures */
	const struct kb_cause *cause; /* the one being filled, if any */
	struct buf text;              /* the paragraphs of the step to come */
};

/* text.c. A NULL text stays NULL; complete may be NULL. */
const char *builder_fill(struct builder *builder, const char *text, enum template_use use,
                         bool *complete);
/* Whether the incident meets conditions that are not empty. */
bool builder_meets(const struct builder *builder, const struct kb_conditions *conditions);
const char *builder_key(struct builder *builder, const char *title);
PRINTF_LIKE(2, 3) void builder_say(struct builder *builder, const char *format, ...);
/* Says an entry's text, if it is not NULL. */
void builder_say_filled(struct builder *builder, const char *text);
/* Makes an explaining step of what was said, if anything was. */
void builder_end_step(struct builder *builder, const char *title, const char *command);

/* selection.c. guide_select replaces the page with the part that is for the node's incident. */
void guide_select(struct builder *builder);
bool builder_allows(const struct builder *builder, const struct kb_guard *guard);
/* False for a command of another framework or system than the job's. Accepts NULL. */
bool builder_can_run(const struct builder *builder, const char *command);

/* incident.c: the steps that come from the diagnosis and not from an entry. */
bool node_only_followed(const struct node *node);
void guide_explain_follower(struct builder *builder);
void guide_explain_health(struct builder *builder);
void guide_explain_unknown_error(struct builder *builder);
void guide_say_where_noticed(struct builder *builder);
void guide_explain_context(struct builder *builder);
void guide_advise_unknown_error(struct builder *builder);
void guide_offer_build(struct builder *builder);
void guide_explain_progress(struct builder *builder);

/* causes.c. replies has one element for each of the page's steps, and weights one for each
 * of its causes; the weights add up to 1, or are all 0. */
void guide_weigh(const struct builder *builder, const enum reply *replies, double *weights);
/* Whether asking or computing a step can still help. */
bool guide_step_matters(const struct kb_page *page, const struct kb_step *step,
                        const double *weights);
/* Fills in the guide's causes; before holds the weights without the latest answer. */
void guide_rank_causes(struct builder *builder, const enum reply *replies, const double *weights,
                       const double *before);

#endif
