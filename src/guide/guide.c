/* The order of a guide, and the steps that come from its entry. */
#include "base/text.h"
#include "guide/builder.h"

/* Where the user stands: a reply for each of the page's steps and a weight for each cause. */
struct standing {
	bool *ticked;
	enum reply *replies;
	double *weights;
};

static void *allot(struct builder *builder, size_t count, size_t size)
{
	return arena_alloc(&builder->guide->arena, count, size);
}

static enum reply reply_named(const char *value)
{
	static const char *const names[] = {
		[REPLY_YES] = "yes", [REPLY_NO] = "no", [REPLY_SKIP] = "skip"};

	for (enum reply reply = REPLY_YES; value && reply <= REPLY_SKIP; reply++)
		if (strcmp(names[reply], value) == 0)
			return reply;
	return REPLY_NONE;
}

static struct guide_input make_input(struct builder *builder, const char *step_key,
                                     const struct kb_input *input)
{
	struct arena *arena = &builder->guide->arena;
	struct guide_input made = {
		.key = arena_printf(arena, "%s/%s", step_key, input->name),
		.label = builder_fill(builder, input->label, TEMPLATE_PROSE, NULL),
		.value = "",
	};
	const char *typed = answers_get(builder->answers, made.key);
	bool complete = false;
	const char *initial = builder_fill(builder, input->initial, TEMPLATE_PROSE, &complete);

	if (typed) {
		struct buf printable = {0};

		text_add_printable(&printable, span_of(typed));
		made.value = arena_span(arena, buf_span(&printable));
		buf_release(&printable);
	} else if (complete) {
		made.value = initial;
	}
	return made;
}

/* Until builder->inputs is cleared, the inputs are names in what is filled. */
static void gather_inputs(struct builder *builder, const struct kb_step *step,
                          struct guide_step *made)
{
	builder->step = step;
	builder->inputs = made;
	vec_each (input, &step->inputs) {
		struct guide_input filled = make_input(builder, made->key, input);

		vec_push(&made->inputs, filled);
	}
}

static enum reply calculate_reply(struct builder *builder, const struct kb_step *step,
                                  const char *key)
{
	struct guide_step made = {.key = key};
	bool complete = false;

	gather_inputs(builder, step, &made);
	const char *answer = builder_fill(builder, step->answer, TEMPLATE_PROSE, &complete);
	builder->inputs = NULL;
	vec_release(&made.inputs);
	return !complete ? REPLY_NONE : strcmp(answer, "0") == 0 ? REPLY_NO : REPLY_YES;
}

/* The user's word beats the log's. The answer with the key `without` is left out. */
static struct standing take_stock(struct builder *builder, const char *without)
{
	const struct kb_page *page = builder->page;
	struct standing standing = {
		allot(builder, page->steps.len, sizeof(bool)),
		allot(builder, page->steps.len, sizeof(enum reply)),
		allot(builder, page->causes.len, sizeof(double)),
	};

	for (size_t i = 0; i < page->steps.len; i++) {
		const struct kb_step *step = &page->steps.items[i];
		const char *key = builder_key(builder, step->title);

		if (!step->ask)
			continue;
		if (!without || strcmp(key, without) != 0)
			standing.replies[i] = reply_named(answers_get(builder->answers, key));
		if (standing.replies[i] != REPLY_NONE)
			continue;
		if (builder_meets(builder, &step->yes_when))
			standing.replies[i] = REPLY_YES;
		else if (builder_meets(builder, &step->no_when))
			standing.replies[i] = REPLY_NO;
		else if (step->answer)
			standing.replies[i] = calculate_reply(builder, step, key);
		standing.ticked[i] = standing.replies[i] != REPLY_NONE;
	}
	guide_weigh(builder, standing.replies, standing.weights);
	return standing;
}

/* The key of the latest answer to one of this entry's checks, or NULL. */
static const char *latest_check(struct builder *builder)
{
	const char *prefix = builder_key(builder, "");

	for (size_t i = builder->answers ? builder->answers->len : 0; i > 0; i--) {
		const struct answer *answer = &builder->answers->items[i - 1];

		if (span_starts(span_of(answer->key), prefix) && reply_named(answer->value))
			return answer->key;
	}
	return NULL;
}

static void add_step(struct builder *builder, const struct standing *standing, size_t index)
{
	const struct kb_step *step = &builder->page->steps.items[index];
	struct guide_step made = {.key = builder_key(builder, step->title),
	                          .reply = standing->replies[index],
	                          .ticked = standing->ticked[index]};

	gather_inputs(builder, step, &made);
	made.title = builder_fill(builder, step->title, TEMPLATE_PROSE, NULL);
	made.text = builder_fill(builder, step->text, TEMPLATE_PROSE, NULL);
	made.command = builder_fill(builder, step->command, TEMPLATE_COMMAND, NULL);
	made.ask = builder_fill(builder, step->ask, TEMPLATE_PROSE, NULL);
	vec_each (result, &step->results) {
		bool complete;
		const char *label = builder_fill(builder, result->label, TEMPLATE_PROSE, NULL);
		const char *value = builder_fill(builder, result->value, TEMPLATE_PROSE, &complete);

		vec_push(&made.results, arena_printf(&builder->guide->arena, "%s: %s", label,
		                                     complete ? value : "?"));
	}
	builder->inputs = NULL;
	vec_push(&builder->guide->steps, made);
}

enum turn { TURN_EXPLANATION, TURN_PROMOTED, TURN_REST, TURNS };

/* The explanations that open an entry's steps stay ahead of a check that first_when promotes. */
static void add_entry_steps(struct builder *builder, const struct standing *standing)
{
	const struct kb_page *page = builder->page;

	for (enum turn turn = 0; turn < TURNS; turn++) {
		bool opening = true;

		for (size_t i = 0; i < page->steps.len; i++) {
			const struct kb_step *step = &page->steps.items[i];

			opening = opening && !step->ask && !step->command && !step->results.len;
			enum turn own = opening ? TURN_EXPLANATION
			                : builder_meets(builder, &step->first_when) ? TURN_PROMOTED
			                                                            : TURN_REST;
			if (own == turn && (standing->replies[i] != REPLY_NONE ||
			                    guide_step_matters(page, step, standing->weights)))
				add_step(builder, standing, i);
		}
	}
}

static void add_dead_end(struct builder *builder)
{
	builder_say(builder, "Your answers rule out every cause that is known for this "
	                     "error. Go back to the answer that you were least sure of.");
	vec_each (id, &builder->page->lookalikes) {
		const struct kb_entry *other = kb_find(builder->kb, *id);

		if (other)
			builder_say(builder, "It can also be mistaken for this: %s (%s).",
			            other->title, other->id);
	}
	builder_end_step(builder, "no known cause fits", NULL);
}

static void say_remedy(struct builder *builder, const char *fix, const char *command)
{
	if (command)
		builder_say(builder, "%s `%s`", fix, command);
	else
		builder_say(builder, "%s", fix);
}

/* A step shows its command last, so the leading cause has a step to itself. */
static void add_fixes(struct builder *builder)
{
	struct guide *guide = builder->guide;
	const struct guide_cause *leading =
		guide->causes.len && guide->causes.items[0].share ? guide->causes.items : NULL;

	vec_each (fix, &builder->page->fixes)
		vec_push(&guide->fixes,
		         (struct guide_remedy){
				 builder_fill(builder, fix->fix, TEMPLATE_PROSE, NULL),
				 builder_fill(builder, fix->command, TEMPLATE_COMMAND, NULL)});
	guide->fix_step = guide->steps.len;
	if (leading) {
		builder_say(builder, "%s", guide_reason(guide, leading));
		if (strcmp(builder->page->causes.items[0].id, COMBINATION_ID) == 0)
			builder_say(builder, "Source: %s", guide->source);
		builder_say(builder, "%s", leading->fix);
		builder_end_step(builder,
		                 guide->settled || leading->certain ? "the fix"
		                                                    : "the likeliest fix",
		                 leading->command);
	} else if (guide->causes.len) {
		add_dead_end(builder);
	}
	vec_each (fix, &guide->fixes)
		say_remedy(builder, fix->fix, fix->command);
	vec_each (cause, &guide->causes)
		if (cause != leading && cause->share)
			say_remedy(builder,
			           arena_printf(&guide->arena, "Otherwise: %s %s", cause->text,
			                        cause->fix),
			           cause->command);
	builder_end_step(builder, guide->causes.len ? "other things to try" : "the fix", NULL);
}

static void walk_entry(struct builder *builder)
{
	struct standing now = take_stock(builder, NULL);
	const char *latest = latest_check(builder);

	if (builder->entry) {
		builder_say_filled(builder, builder->page->what);
		builder_say_filled(builder, builder->page->why);
		guide_say_where_noticed(builder);
		builder_end_step(builder, "what happened", NULL);
	} else {
		guide_explain_unknown_error(builder);
	}
	guide_explain_context(builder);
	add_entry_steps(builder, &now);
	guide_offer_build(builder);
	guide_explain_progress(builder);
	guide_rank_causes(builder, now.replies, now.weights,
	                  latest ? take_stock(builder, latest).weights : now.weights);
	add_fixes(builder);
}

static struct guide *build(struct builder *builder)
{
	static const struct kb_page empty;

	builder->guide = xcalloc(1, sizeof(*builder->guide));
	builder->guide->fix_step = SIZE_MAX;
	builder->page = builder->entry ? kb_page_of(builder->kb, builder->entry) : &empty;
	if (builder->node)
		guide_select(builder);
	if (builder->node && node_only_followed(builder->node)) {
		guide_explain_follower(builder);
	} else if (builder->entry || builder->page->causes.len) {
		walk_entry(builder);
	} else if (builder->node) {
		guide_explain_unknown_error(builder);
		guide_explain_context(builder);
		guide_explain_progress(builder);
		guide_advise_unknown_error(builder);
	} else if (builder->diagnosis) {
		guide_explain_health(builder);
	}
	buf_release(&builder->text);
	return builder->guide;
}

struct guide *guide_build(const struct diagnosis *diagnosis, const struct node *node,
                          const struct answers *answers)
{
	struct builder builder = {.kb = diagnosis->kb,
	                          .diagnosis = diagnosis,
	                          .node = node ? node : guide_subject(diagnosis),
	                          .answers = answers};

	builder.entry = builder.node ? builder.node->entry : NULL;
	return build(&builder);
}

struct guide *guide_for_entry(struct kb *kb, const struct kb_entry *entry,
                              const struct answers *answers)
{
	return build(&(struct builder){.kb = kb, .entry = entry, .answers = answers});
}

const struct guide_step *guide_next_step(const struct guide *guide)
{
	vec_each (step, &guide->steps)
		if (step->ask && step->reply == REPLY_NONE)
			return step;
	return guide->steps.len ? &guide->steps.items[MIN(guide->fix_step, guide->steps.len - 1)]
	                        : NULL;
}

const char *guide_heading(const struct guide_step *step, struct arena *arena)
{
	char *title = arena_strdup(arena, step->title);

	if (*title >= 'a' && *title <= 'z' &&
	    strcspn(title, "_.ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= strcspn(title, " "))
		*title = (char)(*title - 'a' + 'A');
	return title;
}

void guide_free(struct guide *guide)
{
	if (!guide)
		return;
	vec_each (step, &guide->steps) {
		vec_release(&step->inputs);
		vec_release(&step->results);
	}
	vec_release(&guide->steps);
	vec_release(&guide->causes);
	vec_release(&guide->fixes);
	arena_release(&guide->arena);
	free(guide);
}
