/* The first screen: the verdict, the tree of failures, and the guide or the evidence. */
#include "ui/actions.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/code.h"
#include "ui/widgets/guide_pane.h"
#include "ui/widgets/tree.h"
#include "ui/widgets/verdict.h"
#include "ui/widgets/words.h"

enum {
	SIDE_BY_SIDE_WIDTH = 132,
	ROOMY_HEIGHT = 30,
	WHOLE_STEP_ROWS = 14,
	FEWEST_STEP_ROWS = 9,
	QUOTED_LINES = 12
};

enum focus { ON_TREE, ON_GUIDE, ON_REASONS };

struct cause_view {
	struct app *app;
	enum focus focus;
	struct tree tree;
	struct pane tree_pane, reasons_pane;
	uint64_t stay_on; /* the branch that was just folded or unfolded; 0 without one */
	struct guide_pane guide_pane;
	int guided; /* the id of the node whose guide is shown; 0 for the verdict's */
	struct code code;
};

static void *create(struct app *app)
{
	struct cause_view *view = xcalloc(1, sizeof(*view));

	view->app = app;
	view->guide_pane =
		(struct guide_pane){.app = app, .of_incident = true, .step = app->opened->bookmark};
	return view;
}

static void destroy(void *state)
{
	struct cause_view *view = state;

	tree_release(&view->tree);
	guide_pane_release(&view->guide_pane);
	code_release(&view->code);
	free(view);
}

static const struct incident *incident_of(const struct cause_view *view)
{
	return view->app->opened->incident;
}

static const struct branch *selected(const struct cause_view *view)
{
	size_t index = (size_t)view->tree_pane.selected;

	return index < view->tree.branches.len ? &view->tree.branches.items[index] : NULL;
}

/* The root when no event is selected; NULL in a healthy log. */
static const struct node *selected_node(const struct cause_view *view)
{
	const struct branch *branch = selected(view);

	return branch && branch->node ? branch->node : app_diagnosis(view->app)->verdict.root;
}

static const struct frame *selected_frame(const struct cause_view *view)
{
	const struct branch *branch = selected(view);
	const struct node *node = selected_node(view);

	if (branch && branch->frame)
		return branch->frame;
	return node ? diagnosis_user_frame(app_diagnosis(view->app), node) : NULL;
}

static void build(struct cause_view *view, int tree_rows)
{
	const struct diagnosis *diagnosis = app_diagnosis(view->app);
	struct answers *answers = &view->app->opened->record->answers;

	tree_build(&view->tree, diagnosis, tree_rows);
	if (view->stay_on)
		view->tree_pane.selected = tree_find(&view->tree, view->stay_on);
	view->stay_on = 0;
	view->tree_pane.selected =
		MAX(MIN(view->tree_pane.selected, (int)view->tree.branches.len - 1), 0);
	const struct node *node = selected_node(view);
	node = node == diagnosis->verdict.root ? NULL : node;
	if (view->guided != (node ? node->id : 0)) {
		view->guide_pane.step = node ? 0 : view->app->opened->bookmark;
		view->guide_pane.body.top = 0;
	}
	view->guided = node ? node->id : 0;
	/* A guide for half a log may be shorter than the one that the bookmark is from. */
	if (!node && view->focus == ON_TREE)
		view->guide_pane.step = view->app->opened->bookmark;
	guide_pane_set(&view->guide_pane, guide_build(diagnosis, node, answers), answers);
	if (!node && view->focus == ON_GUIDE &&
	    view->app->opened->bookmark != view->guide_pane.step) {
		view->app->opened->bookmark = view->guide_pane.step;
		open_incident_keep_progress(view->app->opened);
	}
}

static bool explains(const struct guide *guide, const struct gloss *gloss)
{
	vec_each (step, &guide->steps)
		if (span_has(span_of(step->text), gloss->meaning))
			return true;
	return false;
}

/* The message in full, with the parts that mislead underlined and explained. */
static void add_message(struct page *page, const struct node *node, const struct guide *guide)
{
	struct row bar = row_of(role_style(node->role), "│ ");

	for (size_t i = 0; i < MIN(node->lines.len, QUOTED_LINES); i++) {
		struct span rest = span_of(node->lines.items[i].text);
		struct row line = {0};

		while (rest.len) {
			struct span first = {span_end(rest), 0};

			vec_each (gloss, &node->glosses) {
				const char *at =
					gloss->part[0] ? span_find(rest, gloss->part) : NULL;

				if (at && at < first.at)
					first = (struct span){at, strlen(gloss->part)};
			}
			row_add_span(&line, STYLE_PLAIN, span_between(rest.at, first.at));
			row_add_span(&line, STYLE_GLOSSED, first);
			rest = span_between(span_end(first), span_end(rest));
		}
		page_wrap_rows(page, bar, bar, line, 6);
	}
	vec_each (gloss, &node->glosses) {
		struct row text = row_of(STYLE_GLOSSED, gloss->part);

		if (explains(guide, gloss))
			continue;
		row_clip(&text, page->width / 2);
		row_add(&text, STYLE_MUTED, ": ");
		row_add_prose(&text, STYLE_PLAIN, span_of(gloss->meaning));
		page_wrap(page, row_of(STYLE_ACCENT, "↳ "), text);
	}
}

static void draw_guide(struct cause_view *view, struct rect area)
{
	struct page message = pane_prose(area);

	if (selected_node(view))
		add_message(&message, selected_node(view), view->guide_pane.guide);
	guide_pane_draw(&view->guide_pane, area, &message, view->focus == ON_GUIDE);
}

static void draw_reasons(struct cause_view *view, struct rect area)
{
	struct page page = pane_prose(area);

	paint_rule(&area, row_of(STYLE_HEADING, "Why this verdict"), (struct row){0});
	verdict_add_reasons(&page, view->app->opened);
	pane_draw(&view->reasons_pane, &page, area, true);
}

static void draw_tree(struct cause_view *view, struct rect *area, int rows)
{
	const struct diagnosis *diagnosis = app_diagnosis(view->app);
	struct page page = pane_page(*area);
	bool focused = view->focus == ON_TREE;

	if (!view->tree.branches.len)
		return;
	paint_rule(area,
	           row_of(focused ? STYLE_HEADING : STYLE_STRONG,
	                  !diagnosis->verdict.root   ? "Warnings and handled errors"
	                  : diagnosis->nodes.len > 1 ? "What failed first, and what followed"
	                                             : "What failed"),
	           (struct row){0});
	tree_add_rows(&view->tree, &page, incident_of(view));
	pane_draw(&view->tree_pane, &page, rect_take_top(area, MIN(rows, (int)page.len)), focused);
}

/* Takes a rule and the page's rows off the top of area, if that leaves it spare rows. */
static bool draw_section(struct rect *area, const char *title, const struct page *page, int spare)
{
	if (!page->len || (int)page->len + 1 + spare > area->height)
		return false;
	paint_rule(area, row_of(STYLE_STRONG, title), (struct row){0});
	paint_page(rect_inset(rect_take_top(area, (int)page->len)), page);
	return true;
}

static struct page causes_page(const struct cause_view *view, struct rect area, int rows_each)
{
	struct page page = pane_page(area);

	if (view->guide_pane.guide->causes.len > 1)
		guide_pane_add_causes(&view->guide_pane, &page, rows_each);
	return page;
}

static void draw_verdict(struct cause_view *view, struct rect *area, int rows, bool with_charts)
{
	struct page page = pane_page(*area);
	bool airy = area->height >= 20;

	rect_take_top(area, airy);
	verdict_add(&page, view->app->opened, rows, with_charts);
	paint_page(rect_inset(rect_take_top(area, (int)page.len + airy)), &page);
}

static void draw_stacked(struct cause_view *view, struct rect area)
{
	bool roomy = area.height >= ROOMY_HEIGHT;
	bool whole = view->focus == ON_TREE || (roomy && view->focus == ON_GUIDE);
	int tree_rows = MAX(area.height * 3 / 10, 3);

	build(view, tree_rows);
	/* What the tree does not need goes to the verdict. */
	int spare = MAX(tree_rows - (int)view->tree.branches.len, 0);
	if (view->tree.choices.len)
		spare = 0;
	draw_verdict(view, &area, whole ? MAX(area.height * 3 / 8, 5) + MIN(spare, 2) : 0, true);
	if (view->focus == ON_REASONS) {
		draw_reasons(view, area);
		return;
	}
	struct page causes = causes_page(view, area, 1);
	if (view->focus == ON_TREE) {
		draw_tree(view, &area,
		          view->tree.choices.len ? MAX(area.height - 6, 3)
		                                 : MAX(tree_rows, area.height / 2 - 1));
	} else {
		causes.len = MIN(causes.len, (size_t)area.height / 3);
		if (roomy || !causes.len)
			draw_tree(view, &area, roomy ? tree_rows : area.height / 4);
		draw_section(&area, "Possible causes", &causes, FEWEST_STEP_ROWS - 3);
	}
	rect_take_top(&area, roomy);
	if (view->focus == ON_TREE && selected(view) && selected(view)->frame)
		code_draw(&view->code, incident_of(view), selected_frame(view), area);
	else
		draw_guide(view, area);
}

static void draw_guide_column(struct cause_view *view, struct rect area)
{
	struct page causes = causes_page(view, area, area.height >= ROOMY_HEIGHT ? 2 : 1);
	struct page outline = pane_page(area);
	int outline_rows = area.height - WHOLE_STEP_ROWS - (int)causes.len - 4;

	if (view->guide_pane.guide->steps.len > 1 && outline_rows >= 3)
		guide_pane_add_outline(&view->guide_pane, &outline, outline_rows);
	if (draw_section(&area, "Guide", &outline, 0))
		rect_take_top(&area, 1);
	if (draw_section(&area, "Possible causes", &causes, FEWEST_STEP_ROWS))
		rect_take_top(&area, 1);
	struct page evidence = pane_prose(area);
	verdict_add_evidence(&evidence, incident_of(view));
	evidence.len = MIN(evidence.len, (size_t)MAX(area.height - WHOLE_STEP_ROWS - 6, 0));
	if (evidence.len >= 3) {
		struct rect bottom = rect_take_bottom(&area, (int)evidence.len + 1);

		draw_section(&bottom, "Evidence", &evidence, 0);
	}
	draw_guide(view, area);
}

static void draw_side_by_side(struct cause_view *view, struct rect area)
{
	bool roomy = area.height >= ROOMY_HEIGHT;

	draw_verdict(view, &area, MAX(area.height / 4, 7), !roomy);
	struct rect left =
		rect_take_left(&area, area.width - MIN(area.width * 9 / 20, READABLE_WIDTH));
	struct page charts = pane_page(left);
	int tree_rows = left.height * 2 / 3;

	rect_take_left(&area, 2);
	if (roomy)
		charts_add_all(&charts, app_diagnosis(view->app), &view->app->opened->metrics);
	build(view, MAX(tree_rows - (int)charts.len, 3));
	draw_tree(view, &left, tree_rows);
	rect_take_top(&left, view->tree.branches.len > 0);
	if (draw_section(&left, "At a glance", &charts, 0))
		rect_take_top(&left, 1);
	if (left.height > 2 && selected_node(view))
		code_draw_or_log(&view->code, incident_of(view),
		                 selected(view) && selected(view)->frame ? selected_frame(view)->at
		                                                         : selected_node(view)->at,
		                 selected_frame(view), left);
	if (view->focus == ON_REASONS)
		draw_reasons(view, area);
	else
		draw_guide_column(view, area);
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct cause_view *view = state;

	view->tree_pane.area = view->reasons_pane.area = view->guide_pane.body.area =
		(struct rect){0};
	view->tree_pane.page = view->guide_pane.body.page = (struct page){0};
	if (area.width >= SIDE_BY_SIDE_WIDTH)
		draw_side_by_side(view, area);
	else
		draw_stacked(view, area);
	offer->context = IN_TREE;
	offer->nested = view->focus != ON_TREE;
	if (view->focus == ON_GUIDE)
		guide_pane_offer(&view->guide_pane, offer);
	offer_add(offer, REQ_FOCUS);
	if (!offer->asks && guide_next_step(view->guide_pane.guide) &&
	    guide_next_step(view->guide_pane.guide)->ask)
		offer_add(offer, REQ_CHECK);
	if (view->focus == ON_REASONS)
		offer_add(offer, REQ_DOWN);
	offer_add(offer, REQ_WHY);
	if (view->focus == ON_TREE && selected(view))
		offer_add(offer, REQ_OPEN);
	if (view->focus == ON_TREE && selected(view) && selected(view)->folds)
		offer_add(offer, REQ_FOLD);
	if (view->app->opened->record->origin != FROM_LOGS)
		offer_add(offer, REQ_REPLAY);
	offer_add(offer, open_incident_is_saved(view->app->opened) ? REQ_FIXED : REQ_SAVE);
	if (view->focus != ON_GUIDE)
		offer_add(offer, REQ_COPY);
	offer_add(offer, REQ_SEARCH);
}

static void go_to_parent(struct cause_view *view)
{
	const struct branch *branches = view->tree.branches.items;
	int index = view->tree_pane.selected;

	while (index && branches[index].level >= selected(view)->level && branches[index].level)
		index--;
	view->tree_pane.selected = index;
}

static bool handle_in_tree(struct cause_view *view, enum request request)
{
	const struct branch *branch = selected(view);

	if (!branch)
		return guide_pane_handle(&view->guide_pane, request);
	struct place at = branch->frame  ? branch->frame->at
	                  : branch->node ? branch->node->at
	                                 : (struct place){0};
	bool folding = request == REQ_FOLD || (request == REQ_OPEN && !branch->node) ||
	               request == (branch->hidden ? REQ_RIGHT : REQ_LEFT);

	if (folding && branch->folds) {
		tree_fold(&view->tree, branch, branch->hidden);
		view->stay_on = branch->key;
	} else if (request == REQ_LEFT) {
		go_to_parent(view);
	} else if (request == REQ_OPEN && at.line) {
		log_view_open(view->app, at, branch->frame ? NULL : telling_part(branch->node));
	} else if (request == REQ_OPEN) {
		app_show(view->app, VIEW_MACHINE);
	} else {
		return pane_move(&view->tree_pane, request);
	}
	return true;
}

static void edit(struct cause_view *view)
{
	const struct frame *frame = selected_frame(view);

	view->code.loaded = 0;
	const char *path = frame ? code_load(&view->code, incident_of(view), frame)->path : NULL;
	if (path)
		actions_edit(view->app, path, frame->line);
	else if (frame && frame->file)
		app_complain(view->app, "'%s' is no source file on this machine.", frame->file);
	else
		app_complain(view->app, "The log names no source file for this.");
	view->code.loaded = 0;
}

static void show_entry(struct cause_view *view)
{
	const struct node *node = selected_node(view);

	if (node && node->entry)
		kb_view_open(view->app, node->entry);
	else
		app_complain(view->app, "No entry of the knowledge base knows this message.");
}

static bool handle(void *state, enum request request)
{
	struct cause_view *view = state;

	if (request == REQ_FOCUS) {
		view->focus = view->focus == ON_GUIDE ? ON_TREE : ON_GUIDE;
	} else if (request == REQ_WHY) {
		view->focus = view->focus == ON_REASONS ? ON_TREE : ON_REASONS;
	} else if ((request == REQ_BACK || request == REQ_CANCEL) && view->focus != ON_TREE) {
		view->focus = ON_TREE;
	} else if (request == REQ_EDIT) {
		edit(view);
	} else if (request == REQ_ENTRY) {
		show_entry(view);
	} else if (request == REQ_SEARCH) {
		app_show(view->app, VIEW_LOG);
		actions_request(view->app, request);
	} else if (request >= REQ_CHECK && request <= REQ_TYPE) {
		view->focus = ON_GUIDE;
		return guide_pane_handle(&view->guide_pane, request);
	} else if (view->focus == ON_REASONS) {
		return pane_move(&view->reasons_pane, request == REQ_FOLD || request == REQ_OPEN
		                                              ? REQ_PAGE_DOWN
		                                              : request);
	} else {
		return view->focus == ON_GUIDE ? guide_pane_handle(&view->guide_pane, request)
		                               : handle_in_tree(view, request);
	}
	return true;
}

static void point(void *state, struct input input)
{
	struct cause_view *view = state;
	enum pointing in_tree = pane_point(&view->tree_pane, input);

	if (in_tree == POINTED_AT_SELECTION && view->focus == ON_TREE)
		handle_in_tree(view, REQ_FOLD);
	if (in_tree && input.key == INPUT_CLICK)
		view->focus = ON_TREE;
	if (pane_point(&view->guide_pane.body, input) && input.key == INPUT_CLICK)
		view->focus = ON_GUIDE;
	pane_point(&view->reasons_pane, input);
}

static const char *selection(void *state, struct buf *out)
{
	struct cause_view *view = state;
	const char *command =
		view->focus == ON_GUIDE ? guide_pane_command(&view->guide_pane) : NULL;

	if (!command)
		return NULL;
	buf_adds(out, command);
	return "the command";
}

const struct view_ops cause_view = {
	.name = "Cause",
	.needs_incident = true,
	.create = create,
	.destroy = destroy,
	.draw = draw,
	.handle = handle,
	.point = point,
	.selection = selection,
};
