#include "ui/widgets/guide_pane.h"

#include "ui/widgets/charts.h"
#include "ui/widgets/words.h"

enum { ODDS_WIDTH = 8, GLANCE_ROWS = 8 };

static int step_count(const struct walk *walk)
{
	return walk->guide ? (int)walk->guide->steps.len : 0;
}

static const struct guide_step *current(const struct walk *walk)
{
	return step_count(walk) ? &walk->guide->steps.items[walk->step] : NULL;
}

static void go_to(struct walk *walk, int step)
{
	step = MAX(MIN(step, step_count(walk) - 1), 0);
	if (step != walk->step)
		walk->pane.top = 0;
	walk->step = step;
}

static bool needs_doing(const struct guide_step *step)
{
	return !step->reply && (step->ask || step->command || step->inputs.len);
}

static void find_landmark(struct walk *walk)
{
	const struct guide_step *steps = walk->guide->steps.items;

	for (int i = 0; i < step_count(walk); i++) {
		if (!steps[i].key || strcmp(steps[i].key, walk->landmark) != 0)
			continue;
		if (walk->passes)
			for (i++; i < step_count(walk) - 1 && !needs_doing(&steps[i]);)
				i++;
		go_to(walk, i);
		break;
	}
	free(walk->landmark);
	walk->landmark = NULL;
}

void walk_set(struct walk *walk, struct guide *guide, struct answers *answers)
{
	guide_free(walk->guide);
	walk->guide = guide;
	walk->answers = answers;
	if (walk->landmark)
		find_landmark(walk);
	go_to(walk, walk->step);
}

void walk_release(struct walk *walk)
{
	guide_free(walk->guide);
	free(walk->landmark);
	*walk = (struct walk){.app = walk->app, .of_incident = walk->of_incident};
}

static void add_numbers(struct page *page, const struct guide_step *step)
{
	int width = 0;

	vec_each (input, &step->inputs)
		width = MAX(width, MIN(row_of(STYLE_PLAIN, input->label).width, page->width / 2));
	if (step->inputs.len || step->results.len)
		page_gap(page);
	vec_each (input, &step->inputs) {
		struct row label = label_of(input->label, width);
		struct row value = row_of(STYLE_STRONG, input->value);

		row_add(&label, STYLE_PLAIN, "  ");
		if (!value.len && input == step->inputs.items)
			keys_add_hint(&value, IN_GUIDE, REQ_TYPE);
		else if (!value.len)
			row_add(&value, STYLE_RULE, "…");
		row_link(&value, 0, REQ_TYPE);
		page_wrap(page, label, value);
	}
	vec_each (result, &step->results)
		page_wrap(page, row_of(STYLE_GOOD, "= "), row_of(STYLE_GOOD, *result));
}

static void add_question(struct page *page, const struct guide_step *step)
{
	static const enum request requests[] = {
		[REPLY_YES] = REQ_YES, [REPLY_NO] = REQ_NO, [REPLY_SKIP] = REQ_SKIP};
	struct row text = {0};
	struct row choices = label_of("", 2);

	row_add_prose(&text, STYLE_STRONG, span_of(step->ask));
	page_wrap(page, row_of(STYLE_HEADING, "? "), text);
	for (enum reply reply = REPLY_YES; reply <= REPLY_SKIP; reply++) {
		size_t first = choices.len;

		row_add(&choices, STYLE_PLAIN, " ");
		keys_add_hint(&choices, IN_GUIDE, requests[reply]);
		row_add(&choices, STYLE_PLAIN, " ");
		for (size_t i = first; reply == step->reply && i < choices.len; i++)
			choices.items[i].style = STYLE_BADGE;
		row_add(&choices, STYLE_PLAIN, " ");
	}
	if (step->ticked)
		row_addf(&choices, STYLE_GOOD, "✓ the evidence says %s",
		         step->reply == REPLY_YES ? "yes" : "no");
	page_add(page, choices);
}

static struct row progress_of(const struct walk *walk)
{
	struct row row = {0};

	if (step_count(walk) > 1)
		row_addf(&row, STYLE_MUTED, "step %d of %d", walk->step + 1, step_count(walk));
	return row;
}

/* A step that is only glanced at ends with a whole paragraph, if one fits. */
static void keep_whole_paragraphs(struct page *page, int rows)
{
	for (int end = rows; end >= MAX(rows / 2, 1) && end < (int)page->len; end--) {
		if (!page->items[end].len) {
			page->len = (size_t)end;
			return;
		}
	}
}

void walk_draw(struct walk *walk, struct rect area, const struct page *postscript, bool focused)
{
	const struct guide_step *step = current(walk);
	struct page page = pane_prose(area);
	struct page question = page;

	if (!step)
		return;
	paint_rule(&area, step_title(step, focused ? STYLE_HEADING : STYLE_STRONG),
	           progress_of(walk));
	page_prose(&page, 0, STYLE_PLAIN, step->text);
	if (step->command)
		page_gap(&page);
	page_command(&page, 0, step->command);
	add_numbers(&page, step);
	if (postscript && postscript->len && !walk->step) {
		page_gap(&page);
		page_append(&page, postscript);
	}
	if (!focused && !step->ask && area.height < GLANCE_ROWS)
		keep_whole_paragraphs(&page, area.height);
	if (step->ask)
		add_question(&question, step);
	/* The question stays in sight while a long step scrolls. */
	if (page.len + question.len >= (size_t)area.height && (int)question.len + 2 < area.height) {
		paint_page(rect_inset(rect_take_bottom(&area, (int)question.len)), &question);
	} else if (question.len) {
		page_gap(&page);
		page_append(&page, &question);
	}
	pane_draw(&walk->pane, &page, area, focused);
}

void walk_add_causes(const struct walk *walk, struct page *page, int rows_each)
{
	vec_each (cause, &walk->guide->causes) {
		bool settled = cause->share && walk->guide->settled;
		struct row lead = row_of(cause->trend > 0 ? STYLE_GOOD : STYLE_MUTED,
		                         !cause->share      ? "✗ "
		                         : settled          ? "✓ "
		                         : cause->trend > 0 ? "▲ "
		                         : cause->trend < 0 ? "▼ "
		                                            : "  ");
		struct row text = {0};

		if (cause->share)
			row_add_gauge(&lead, cause->share / 100.0, ODDS_WIDTH,
			              settled ? STYLE_GOOD : STYLE_ACCENT);
		else
			row_add(&lead, STYLE_MUTED, "excluded");
		row_add(&lead, STYLE_PLAIN, " ");
		row_add_prose(&text,
		              !cause->share ? STYLE_MUTED
		              : settled     ? STYLE_STRONG
		                            : STYLE_PLAIN,
		              span_of(cause->text));
		page_wrap_rows(page, lead, (struct row){0}, text,
		               cause == walk->guide->causes.items ? 2 : rows_each);
	}
}

void walk_add_outline(const struct walk *walk, struct page *page, int rows)
{
	static const char *const replies[] = {"", "yes", "no", "skipped"};
	int first = MAX(MIN(walk->step - rows / 2, step_count(walk) - rows), 0);

	for (int i = first; i < MIN(first + rows, step_count(walk)); i++) {
		const struct guide_step *step = &walk->guide->steps.items[i];
		bool here = i == walk->step;
		struct row row = row_of(here ? STYLE_HEADING : STYLE_GOOD, here          ? "▸ "
		                                                           : step->reply ? "✓ "
		                                                                         : "  ");
		struct row title = step_title(step, here ? STYLE_STRONG : STYLE_MUTED);

		row_append(&row, &title);
		row_addf(&row, STYLE_GOOD, "  %s", replies[step->reply]);
		page_add(page, row);
	}
}

const char *walk_command(const struct walk *walk)
{
	const struct guide_step *step = current(walk);

	return step ? step->command : NULL;
}

/* The latest check that the user answered and that this guide still has. */
static const struct answer *last_answer(const struct walk *walk)
{
	for (size_t i = walk->answers->len; walk->guide && i-- > 0;)
		vec_each (step, &walk->guide->steps)
			if (step->key && strcmp(step->key, walk->answers->items[i].key) == 0)
				return &walk->answers->items[i];
	return NULL;
}

void walk_offer(const struct walk *walk, struct offer *offer)
{
	const struct guide_step *step = current(walk);

	offer->context = IN_GUIDE;
	offer->asks = step && step->ask;
	if (!offer->asks)
		offer_add(offer, REQ_OPEN);
	offer_add(offer, REQ_LEFT);
	if (step && step->inputs.len)
		offer_add(offer, REQ_TYPE);
	if (walk_command(walk))
		offer_add(offer, REQ_COPY);
	if (last_answer(walk))
		offer_add(offer, REQ_UNDO);
}

static void record(struct walk *walk, const char *key, const char *value)
{
	answers_set(walk->answers, key, value);
	if (walk->of_incident)
		dossier_keep_progress(walk->app->dossier);
}

static void answer(struct walk *walk, const char *key, const char *value)
{
	free(walk->landmark);
	walk->landmark = xstrdup(key);
	walk->passes = value != NULL;
	record(walk, walk->landmark, value);
}

static void ask_for_input(struct walk *walk);

static void accept_input(void *context, const char *text)
{
	struct walk *walk = context;
	const struct guide_step *step = current(walk);

	if (!step || walk->input >= step->inputs.len)
		return;
	record(walk, step->inputs.items[walk->input].key, *text ? text : NULL);
	if (++walk->input < step->inputs.len)
		ask_for_input(walk);
	else
		walk->pane.top = INT32_MAX; /* to the results */
}

static void ask_for_input(struct walk *walk)
{
	const struct guide_input *input = &current(walk)->inputs.items[walk->input];

	prompt_ask(&walk->app->prompt,
	           (struct question){.label = arena_printf(frame_arena(), "%s:", input->label),
	                             .initial = input->value,
	                             .hint = "a number, or several",
	                             .context = walk,
	                             .accept = accept_input});
}

bool walk_handle(struct walk *walk, enum request request)
{
	const struct guide_step *step = current(walk);

	if (!step)
		return false;
	if (request == REQ_OPEN && pane_has_more(&walk->pane)) {
		pane_move(&walk->pane, REQ_PAGE_DOWN);
	} else if (request == REQ_OPEN || request == REQ_RIGHT || request == REQ_LEFT) {
		go_to(walk, walk->step + (request == REQ_LEFT ? -1 : 1));
	} else if (request == REQ_YES || request == REQ_NO || request == REQ_SKIP) {
		if (step->ask)
			answer(walk, step->key,
			       request == REQ_YES  ? "yes"
			       : request == REQ_NO ? "no"
			                           : "skip");
		else
			app_complain(walk->app, "This step asks nothing; Enter reads on.");
	} else if (request == REQ_CHECK) {
		go_to(walk, (int)(guide_next_step(walk->guide) - walk->guide->steps.items));
	} else if (request == REQ_UNDO) {
		if (last_answer(walk))
			answer(walk, last_answer(walk)->key, NULL);
		else
			go_to(walk, walk->step - 1);
	} else if (request == REQ_TYPE) {
		walk->input = 0;
		if (step->inputs.len)
			ask_for_input(walk);
		else
			app_complain(walk->app, "This step takes no numbers.");
	} else {
		return pane_move(&walk->pane, request);
	}
	return true;
}
