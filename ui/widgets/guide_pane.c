#include "ui/widgets/guide_pane.h"

#include "ui/widgets/charts.h"
#include "ui/widgets/words.h"

enum { ODDS_WIDTH = 8, GLANCE_ROWS = 8 };

static int step_count(const struct guide_pane *pane)
{
	return pane->guide ? (int)pane->guide->steps.len : 0;
}

static const struct guide_step *current(const struct guide_pane *pane)
{
	return step_count(pane) ? &pane->guide->steps.items[pane->step] : NULL;
}

static void go_to(struct guide_pane *pane, int step)
{
	step = MAX(MIN(step, step_count(pane) - 1), 0);
	if (step != pane->step)
		pane->body.top = 0;
	pane->step = step;
}

static bool needs_doing(const struct guide_step *step)
{
	return !step->reply && (step->ask || step->command || step->inputs.len);
}

static void find_landmark(struct guide_pane *pane)
{
	const struct guide_step *steps = pane->guide->steps.items;

	for (int i = 0; i < step_count(pane); i++) {
		if (!steps[i].key || strcmp(steps[i].key, pane->landmark) != 0)
			continue;
		if (pane->passes)
			for (i++; i < step_count(pane) - 1 && !needs_doing(&steps[i]);)
				i++;
		go_to(pane, i);
		break;
	}
	free(pane->landmark);
	pane->landmark = NULL;
}

void guide_pane_set(struct guide_pane *pane, struct guide *guide, struct answers *answers)
{
	guide_free(pane->guide);
	pane->guide = guide;
	pane->answers = answers;
	if (pane->landmark)
		find_landmark(pane);
	go_to(pane, pane->step);
}

void guide_pane_release(struct guide_pane *pane)
{
	guide_free(pane->guide);
	free(pane->landmark);
	*pane = (struct guide_pane){.app = pane->app, .of_incident = pane->of_incident};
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

static struct row progress_of(const struct guide_pane *pane)
{
	struct row row = {0};

	if (step_count(pane) > 1)
		row_addf(&row, STYLE_MUTED, "step %d of %d", pane->step + 1, step_count(pane));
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

void guide_pane_draw(struct guide_pane *pane, struct rect area, const struct page *postscript,
                     bool focused)
{
	const struct guide_step *step = current(pane);
	struct page page = pane_prose(area);
	struct page question = page;

	if (!step)
		return;
	paint_rule(&area, step_title(step, focused ? STYLE_HEADING : STYLE_STRONG),
	           progress_of(pane));
	page_prose(&page, 0, STYLE_PLAIN, step->text);
	if (step->command)
		page_gap(&page);
	page_command(&page, 0, step->command);
	add_numbers(&page, step);
	if (postscript && postscript->len && !pane->step) {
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
	pane_draw(&pane->body, &page, area, focused);
}

void guide_pane_add_causes(const struct guide_pane *pane, struct page *page, int rows_each)
{
	vec_each (cause, &pane->guide->causes) {
		bool settled = cause->share && pane->guide->settled;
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
		               cause == pane->guide->causes.items ? 2 : rows_each);
	}
}

void guide_pane_add_outline(const struct guide_pane *pane, struct page *page, int rows)
{
	static const char *const replies[] = {"", "yes", "no", "skipped"};
	int first = MAX(MIN(pane->step - rows / 2, step_count(pane) - rows), 0);

	for (int i = first; i < MIN(first + rows, step_count(pane)); i++) {
		const struct guide_step *step = &pane->guide->steps.items[i];
		bool here = i == pane->step;
		struct row row = row_of(here ? STYLE_HEADING : STYLE_GOOD, here          ? "▸ "
		                                                           : step->reply ? "✓ "
		                                                                         : "  ");
		struct row title = step_title(step, here ? STYLE_STRONG : STYLE_MUTED);

		row_append(&row, &title);
		row_addf(&row, STYLE_GOOD, "  %s", replies[step->reply]);
		page_add(page, row);
	}
}

const char *guide_pane_command(const struct guide_pane *pane)
{
	const struct guide_step *step = current(pane);

	return step ? step->command : NULL;
}

/* The latest check that the user answered and that this guide still has. */
static const struct answer *last_answer(const struct guide_pane *pane)
{
	for (size_t i = pane->answers->len; pane->guide && i-- > 0;)
		vec_each (step, &pane->guide->steps)
			if (step->key && strcmp(step->key, pane->answers->items[i].key) == 0)
				return &pane->answers->items[i];
	return NULL;
}

void guide_pane_offer(const struct guide_pane *pane, struct offer *offer)
{
	const struct guide_step *step = current(pane);

	offer->context = IN_GUIDE;
	offer->asks = step && step->ask;
	if (!offer->asks)
		offer_add(offer, REQ_OPEN);
	offer_add(offer, REQ_LEFT);
	if (step && step->inputs.len)
		offer_add(offer, REQ_TYPE);
	if (guide_pane_command(pane))
		offer_add(offer, REQ_COPY);
	if (last_answer(pane))
		offer_add(offer, REQ_UNDO);
}

static void record(struct guide_pane *pane, const char *key, const char *value)
{
	answers_set(pane->answers, key, value);
	if (pane->of_incident)
		open_incident_keep_progress(pane->app->opened);
}

static void answer(struct guide_pane *pane, const char *key, const char *value)
{
	free(pane->landmark);
	pane->landmark = xstrdup(key);
	pane->passes = value != NULL;
	record(pane, pane->landmark, value);
}

static void ask_for_input(struct guide_pane *pane);

static void accept_input(void *context, const char *text)
{
	struct guide_pane *pane = context;
	const struct guide_step *step = current(pane);

	if (!step || pane->input >= step->inputs.len)
		return;
	record(pane, step->inputs.items[pane->input].key, *text ? text : NULL);
	if (++pane->input < step->inputs.len)
		ask_for_input(pane);
	else
		pane->body.top = INT32_MAX; /* to the results */
}

static void ask_for_input(struct guide_pane *pane)
{
	const struct guide_input *input = &current(pane)->inputs.items[pane->input];

	prompt_ask(&pane->app->prompt,
	           (struct question){.label = arena_printf(frame_arena(), "%s:", input->label),
	                             .initial = input->value,
	                             .hint = "a number, or several",
	                             .context = pane,
	                             .accept = accept_input});
}

bool guide_pane_handle(struct guide_pane *pane, enum request request)
{
	const struct guide_step *step = current(pane);

	if (!step)
		return false;
	if (request == REQ_OPEN && pane_has_more(&pane->body)) {
		pane_move(&pane->body, REQ_PAGE_DOWN);
	} else if (request == REQ_OPEN || request == REQ_RIGHT || request == REQ_LEFT) {
		go_to(pane, pane->step + (request == REQ_LEFT ? -1 : 1));
	} else if (request == REQ_YES || request == REQ_NO || request == REQ_SKIP) {
		if (step->ask)
			answer(pane, step->key,
			       request == REQ_YES  ? "yes"
			       : request == REQ_NO ? "no"
			                           : "skip");
		else
			app_complain(pane->app, "This step asks nothing; Enter reads on.");
	} else if (request == REQ_CHECK) {
		go_to(pane, (int)(guide_next_step(pane->guide) - pane->guide->steps.items));
	} else if (request == REQ_UNDO) {
		if (last_answer(pane))
			answer(pane, last_answer(pane)->key, NULL);
		else
			go_to(pane, pane->step - 1);
	} else if (request == REQ_TYPE) {
		pane->input = 0;
		if (step->inputs.len)
			ask_for_input(pane);
		else
			app_complain(pane->app, "This step takes no numbers.");
	} else {
		return pane_move(&pane->body, request);
	}
	return true;
}
