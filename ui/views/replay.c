/* An incident as it happened: the log advances and the tree grows, and then come the verdict, the
 * checks that were made, the notes and the fix. */
#include "archive/replay.h"
#include "ui/widgets/guide_pane.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/tree.h"
#include "ui/widgets/verdict.h"
#include "ui/widgets/words.h"

enum { MOMENT_MS = 1500, CAPTION_ROWS = 2 };

struct replay_view {
	struct app *app;
	struct replay replay;
	unsigned generation; /* of the diagnosis that replay points into */
	size_t moment;
	bool playing;
	int64_t moved_at;
	struct log_filter no_filter;
	struct pager pager;
	struct tree tree;
	struct pane tree_pane;
	struct guide_pane guide_pane;
};

static const struct moment *current(const struct replay_view *view)
{
	return &view->replay.items[view->moment];
}

static void go_to(struct replay_view *view, size_t index)
{
	view->moment = MIN(index, view->replay.len - 1);
	view->moved_at = clock_milliseconds();
	view->playing &= view->moment + 1 < view->replay.len;
	const struct moment *moment = current(view);
	if (moment->at.file >= view->pager.incident->logs.len)
		return;
	pager_reveal(&view->pager, moment->at, moment->node ? telling_part(moment->node) : "");
	view->pager.until = moment->until.file == moment->at.file ? moment->until.offset + 1 : 0;
}

static void rebuild(struct replay_view *view)
{
	const struct open_incident *opened = view->app->opened;

	replay_release(&view->replay);
	replay_build(&view->replay, opened->record, opened->incident->diagnosis);
	view->generation = opened->generation;
	if (view->pager.window.source)
		log_window_refresh(&view->pager.window);
	go_to(view, view->moment);
}

static void *create(struct app *app)
{
	struct replay_view *view = xcalloc(1, sizeof(*view));

	view->app = view->guide_pane.app = app;
	view->pager = (struct pager){.incident = app->opened->incident, .filter = &view->no_filter};
	view->playing = true;
	return view;
}

/* One that was played to its end starts again. */
static void enter(void *state)
{
	struct replay_view *view = state;

	if (view->moment + 1 >= view->replay.len) {
		view->moment = 0;
		view->playing = true;
	}
	rebuild(view);
}

static void destroy(void *state)
{
	struct replay_view *view = state;

	replay_release(&view->replay);
	pager_release(&view->pager);
	tree_release(&view->tree);
	guide_pane_release(&view->guide_pane);
	free(view);
}

static int work(void *state)
{
	struct replay_view *view = state;

	if (view->generation != view->app->opened->generation)
		rebuild(view);
	if (view->playing && clock_milliseconds() >= view->moved_at + MOMENT_MS)
		go_to(view, view->moment + 1);
	if (view->pager.window.source && pager_work(&view->pager))
		return 0;
	return view->playing ? (int)MAX(view->moved_at + MOMENT_MS - clock_milliseconds(), 1)
	                     : NO_WORK;
}

static enum style style_of(const struct moment *moment)
{
	if (moment->node)
		return role_style(moment->node->role);
	return moment->kind == MOMENT_FIX ? STYLE_GOOD : STYLE_ACCENT;
}

static struct row track(const struct replay_view *view, int width)
{
	size_t count = view->replay.len;
	int gap = (int)MIN((size_t)MAX(width - 1, 0) / MAX(count - 1, 1), 8);
	size_t first =
		!gap && view->moment > (size_t)width / 2 ? view->moment - (size_t)width / 2 : 0;
	struct row row = {0};

	for (size_t i = first; i < count && row.width < width; i++) {
		bool reached = i <= view->moment;

		row_repeat(&row, reached ? STYLE_ACCENT : STYLE_RULE, reached ? "━" : "─",
		           i > first ? gap - 1 : 0);
		row_add(&row, reached ? style_of(&view->replay.items[i]) : STYLE_RULE,
		        i == view->moment ? "◆"
		        : reached         ? "●"
		                          : "○");
	}
	return row;
}

static void draw_caption(const struct replay_view *view, struct rect *area)
{
	const struct moment *moment = current(view);
	struct row title = row_of(STYLE_HEADING, "Replay");
	struct page page = pane_page(*area);
	struct row lead = {0};
	struct row note = {0};

	row_add_clause(&title, STYLE_MUTED,
	               view->playing                         ? "playing"
	               : view->moment + 1 < view->replay.len ? "paused"
	                                                     : "the end");
	row_addf(&note, STYLE_MUTED, "%zu of %zu", view->moment + 1, view->replay.len);
	paint_rule(area, title, note);
	page_add(&page, track(view, page.width));
	if (moment->node)
		row_add_role(&lead, moment->node->role);
	else
		row_add(&lead, style_of(moment), moment->title);
	row_add(&lead, STYLE_PLAIN, " ");
	page_wrap_rows(&page, lead, (struct row){0}, row_of(STYLE_STRONG, moment->text),
	               CAPTION_ROWS);
	paint_page(rect_inset(rect_take_top(area, 1 + CAPTION_ROWS)), &page);
}

static void draw_tree(struct replay_view *view, struct rect area)
{
	const struct diagnosis *diagnosis = app_diagnosis(view->app);
	bool *shown = arena_alloc(frame_arena(), diagnosis->nodes.len + 1, sizeof(*shown));
	struct page page = pane_page(area);

	vec_each (node, &diagnosis->nodes)
		shown[(*node)->id] = replay_shows(&view->replay, view->moment, *node);
	paint_rule(&area, row_of(STYLE_STRONG, "What has failed so far"), (struct row){0});
	view->tree.shown = shown;
	tree_build(&view->tree, diagnosis, area.height);
	view->tree_pane.selected = 0;
	vec_each (branch, &view->tree.branches)
		if (branch->node == current(view)->node && !branch->frame)
			view->tree_pane.selected = (int)(branch - view->tree.branches.items);
	tree_add_rows(&view->tree, &page, view->pager.incident);
	if (!page.len)
		page_prose(&page, 0, STYLE_MUTED, "Nothing yet.");
	pane_draw(&view->tree_pane, &page, area, current(view)->node != NULL);
}

/* The guide as it stood after this answer. */
static void draw_check(struct replay_view *view, struct rect area)
{
	const struct answer *answer = current(view)->answer;
	struct answers so_far = view->app->opened->record->answers;
	struct page causes = pane_page(area);

	so_far.len = (size_t)(answer - so_far.items) + 1;
	struct guide *guide = guide_build(app_diagnosis(view->app), NULL, &so_far);
	vec_each (step, &guide->steps)
		if (step->key && span_starts(span_of(answer->key), step->key))
			view->guide_pane.step = (int)(step - guide->steps.items);
	guide_pane_set(&view->guide_pane, guide, NULL);
	guide_pane_add_causes(&view->guide_pane, &causes, 1);
	paint_rule(&area, row_of(STYLE_STRONG, "Possible causes"), (struct row){0});
	paint_page(rect_inset(rect_take_top(&area, MIN((int)causes.len, area.height / 3))),
	           &causes);
	guide_pane_draw(&view->guide_pane, area, NULL, false);
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct replay_view *view = state;

	if (view->generation != view->app->opened->generation)
		rebuild(view);
	enum moment_kind kind = current(view)->kind;
	draw_caption(view, &area);
	if (kind == MOMENT_CHECK) {
		draw_check(view, area);
	} else if (kind <= MOMENT_EVENT && view->pager.window.source) {
		draw_tree(view, rect_take_top(&area, area.height * 2 / 5));
		paint_rule(
			&area,
			row_of(STYLE_STRONG, log_name(view->pager.incident, view->pager.look.file)),
			(struct row){0});
		view->pager.y = area.height;
		pager_draw(&view->pager, app_diagnosis(view->app), area);
	} else {
		struct page page = pane_page(area);

		draw_tree(view, rect_take_top(&area, area.height * 2 / 5));
		paint_rule(&area, row_of(STYLE_STRONG, "The verdict"), (struct row){0});
		verdict_add(&page, view->app->opened, area.height, true);
		paint_page(rect_inset(area), &page);
	}
	*offer = (struct offer){IN_REPLAY, .hints = {REQ_PLAY, REQ_LEFT, REQ_OPEN, REQ_TOP}};
}

static bool handle(void *state, enum request request)
{
	struct replay_view *view = state;
	const struct moment *moment = current(view);
	size_t target = view->moment;

	if (request == REQ_RIGHT || request == REQ_DOWN)
		target++;
	else if (request == REQ_LEFT || request == REQ_UP)
		target -= target > 0;
	else if (request == REQ_TOP || (request == REQ_PLAY && target + 1 == view->replay.len))
		target = 0;
	else if (request == REQ_BOTTOM)
		target = view->replay.len;
	else if (request != REQ_PLAY && request != REQ_OPEN)
		return false;
	view->playing = request == REQ_PLAY && !view->playing;
	go_to(view, target);
	if (request == REQ_OPEN)
		log_view_open(view->app, moment->at,
		              moment->node ? telling_part(moment->node) : NULL);
	return true;
}

static void point(void *state, struct input input)
{
	if (input.key != INPUT_CLICK)
		handle(state, input.key == INPUT_WHEEL_UP ? REQ_LEFT : REQ_RIGHT);
}

const struct view_ops replay_view = {
	.name = "Replay",
	.needs_incident = true,
	.create = create,
	.destroy = destroy,
	.enter = enter,
	.draw = draw,
	.handle = handle,
	.point = point,
	.work = work,
};
