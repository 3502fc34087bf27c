/* The knowledge base: a list with a preview, the pages that were opened from it, and their guides.
 */
#include "ui/widgets/article_page.h"
#include "ui/widgets/guide_pane.h"
#include "ui/widgets/kb_list.h"

enum { SIDE_BY_SIDE_WIDTH = 120, DEEPEST_READING = 64 };

struct reading_place {
	struct article *article;
	struct pane pane;
	const struct block *picked;
	bool reveals; /* the next frame scrolls to what is picked */
};

struct kb_view {
	struct app *app;
	struct kb_list list;
	struct pane list_pane;
	VEC(struct reading_place) pages; /* the last is shown, and going back drops it */
	bool came_for_page;              /* going back from the first page leaves the view */
	bool in_guide;
	struct guide_pane guide_pane;
	struct answers answers;
};

static void *create(struct app *app)
{
	struct kb_view *view = xcalloc(1, sizeof(*view));

	view->app = view->guide_pane.app = app;
	view->list.kb = app->kb;
	kb_list_build(&view->list);
	return view;
}

static void stop_walking(struct kb_view *view)
{
	view->in_guide = false;
	guide_pane_release(&view->guide_pane);
	answers_release(&view->answers);
}

static void close_pages(struct kb_view *view, size_t keep)
{
	stop_walking(view);
	while (view->pages.len > keep)
		article_free(view->pages.items[--view->pages.len].article);
	view->came_for_page &= keep > 0;
}

static void destroy(void *state)
{
	struct kb_view *view = state;

	close_pages(view, 0);
	vec_release(&view->pages);
	kb_list_release(&view->list);
	free(view);
}

static void open_page(struct kb_view *view, struct article *article)
{
	close_pages(view, DEEPEST_READING - 1);
	vec_push(&view->pages, (struct reading_place){.article = article});
}

void kb_view_open(struct app *app, const struct kb_entry *entry)
{
	struct kb_view *view = app_show(app, VIEW_KB);

	close_pages(view, 0);
	open_page(view, article_for_entry(app->kb, entry));
	view->came_for_page = true;
}

static const struct topic *selected(const struct kb_view *view)
{
	size_t index = (size_t)view->list_pane.selected;

	return index < view->list.topics.len ? &view->list.topics.items[index] : NULL;
}

static struct reading_place *open_place(const struct kb_view *view)
{
	return view->pages.len ? &vec_last(&view->pages) : NULL;
}

static void draw_list(struct kb_view *view, struct rect area)
{
	const struct kb_list *list = &view->list;
	struct row title =
		row_of(STYLE_HEADING, list->query.len ? buf_str(&list->query) : "Knowledge base");
	struct row note = {0};
	struct page page = pane_page(area);

	if (!list->query.len)
		row_addf(&note, STYLE_MUTED, "%zu entries", kb_entry_count(list->kb));
	else if (list->only_near && list->topics.len)
		row_add(&note, STYLE_CAUTION, "only some of these words");
	else
		row_addf(&note, STYLE_MUTED, "%zu found", list->topics.len);
	paint_rule(&area, title, note);
	kb_list_add_rows(list, &page);
	pane_draw(&view->list_pane, &page, area, !view->pages.len);
	if (!page.len)
		paint_empty_state(area, "Nothing has these words",
		                  "Try other words, a code such as `719` or `xid 79`, or paste the "
		                  "message itself.");
}

static void add_members(struct page *page, struct kb *kb, const struct topic *group)
{
	for (size_t i = 0; i < kb_entry_count(kb); i++)
		if (strcmp(kb_entry_at(kb, i)->category, group->title) == 0)
			page_add(page, row_of(STYLE_MUTED, kb_entry_at(kb, i)->title));
}

static void draw_preview(struct kb_view *view, struct rect area)
{
	struct article *article =
		selected(view) ? kb_list_article(&view->list, selected(view)) : NULL;
	struct page page = pane_prose(area);

	paint_rule(&area, (struct row){0}, (struct row){0});
	if (article)
		article_page_add(&page, article, NULL);
	else if (selected(view))
		add_members(&page, view->app->kb, selected(view));
	paint_page(rect_inset(area), &page);
	article_free(article);
}

static void draw_page(struct reading_place *place, struct rect area, struct offer *offer)
{
	const struct kb_entry *entry = place->article->entry;
	struct page page = pane_prose(area);
	int picked = article_page_add(&page, place->article, place->picked);

	paint_rule(&area, row_of(STYLE_MUTED, entry ? entry->category : NULL), (struct row){0});
	if (place->reveals &&
	    (picked < place->pane.top || picked + 3 > place->pane.top + area.height))
		place->pane.top = picked - area.height / 2;
	place->reveals = false;
	pane_draw(&place->pane, &page, area, true);
	offer->context = IN_KB_PAGE;
	offer_add(offer, REQ_DOWN);
	offer_add(offer, REQ_FOCUS);
	if (place->picked)
		offer_add(offer, place->picked->kind == BLOCK_LINK ? REQ_OPEN : REQ_COPY);
	if (entry)
		offer_add(offer, REQ_WHY);
	offer_add(offer, REQ_SEARCH);
}

static void draw_walk(struct kb_view *view, struct rect area, struct offer *offer)
{
	const struct kb_entry *entry = open_place(view)->article->entry;
	struct page causes = pane_page(area);

	guide_pane_set(&view->guide_pane, guide_for_entry(view->app->kb, entry, &view->answers),
	               &view->answers);
	guide_pane_add_causes(&view->guide_pane, &causes, 1);
	paint_rule(&area, row_of(STYLE_STRONG, entry->title), (struct row){0});
	paint_page(rect_inset(rect_take_top(&area, MIN((int)causes.len, area.height / 3))),
	           &causes);
	guide_pane_draw(&view->guide_pane, area, NULL, true);
	guide_pane_offer(&view->guide_pane, offer);
}

static void draw(void *state, struct rect area, struct offer *offer)
{
	struct kb_view *view = state;
	bool wide = area.width >= SIDE_BY_SIDE_WIDTH;

	view->list_pane.area = (struct rect){0};
	offer->nested = view->pages.len || view->list.query.len;
	if (wide) {
		draw_list(view, rect_take_left(&area, MIN(area.width * 9 / 20, 90)));
		rect_take_left(&area, 2);
	} else if (!view->pages.len) {
		const struct topic *topic = selected(view);
		bool previews = area.height >= 18 && topic && (!topic->group || topic->symptom);

		draw_list(view, rect_take_top(&area, previews ? area.height * 3 / 5 : area.height));
	}
	if (view->in_guide) {
		draw_walk(view, area, offer);
	} else if (view->pages.len) {
		draw_page(open_place(view), area, offer);
	} else {
		draw_preview(view, area);
		offer->context = IN_KB;
		offer_add(offer, REQ_SEARCH);
		offer_add(offer, REQ_OPEN);
		offer_add(offer, REQ_DOWN);
		if (!view->app->opened)
			offer_add(offer, REQ_VIEW_ARCHIVE);
	}
}

static void change_query(void *state, const char *text)
{
	struct kb_view *view = state;

	buf_clear(&view->list.query);
	buf_add_span(&view->list.query, span_trim(span_of(text)));
	view->list_pane.selected = 0;
	kb_list_build(&view->list);
}

static void fold(struct kb_view *view, enum request request)
{
	while (request == REQ_LEFT && view->list_pane.selected && !selected(view)->group)
		view->list_pane.selected--;
	uint64_t bit = UINT64_C(1) << selected(view)->group;

	if (request == REQ_OPEN)
		view->list.open_groups ^= bit;
	else if (request == REQ_RIGHT)
		view->list.open_groups |= bit;
	else
		view->list.open_groups &= ~bit;
	kb_list_build(&view->list);
}

static bool handle_in_list(struct kb_view *view, enum request request)
{
	const struct topic *topic = selected(view);
	bool opens = request == REQ_OPEN || request == REQ_RIGHT;

	if ((request == REQ_BACK || request == REQ_CANCEL) && view->list.query.len)
		change_query(view, "");
	else if (topic && opens && !topic->group)
		open_page(view, kb_list_article(&view->list, topic));
	else if (topic && (opens || (request == REQ_LEFT && !view->list.query.len)))
		fold(view, request);
	else
		return pane_move(&view->list_pane, request);
	return true;
}

static void pick_next(struct kb_view *view, struct reading_place *place)
{
	const struct block *blocks = place->article->blocks.items;
	size_t count = place->article->blocks.len;
	size_t first = place->picked ? (size_t)(place->picked - blocks) + 1 : 0;

	for (size_t i = first; i < first + count; i++) {
		if (blocks[i % count].kind == BLOCK_LINK ||
		    blocks[i % count].kind == BLOCK_COMMAND) {
			place->picked = &blocks[i % count];
			place->reveals = true;
			return;
		}
	}
	app_complain(view->app, "This page has no commands or links.");
}

static bool handle_in_page(struct kb_view *view, enum request request)
{
	struct reading_place *place = open_place(view);

	if (request == REQ_BACK || request == REQ_CANCEL) {
		bool leaves = view->came_for_page && view->pages.len == 1;

		close_pages(view, view->pages.len - 1);
		return !leaves;
	}
	if (request == REQ_FOCUS)
		pick_next(view, place);
	else if (request == REQ_OPEN && place->picked && place->picked->kind == BLOCK_LINK)
		open_page(view, article_for_query(view->app->kb, place->picked->label));
	else if (request == REQ_WHY)
		view->in_guide = place->article->entry != NULL;
	else
		return pane_move(&place->pane, request == REQ_OPEN ? REQ_PAGE_DOWN : request);
	return true;
}

static bool handle(void *state, enum request request)
{
	struct kb_view *view = state;

	if (request == REQ_SEARCH) {
		close_pages(view, 0);
		change_query(view, "");
		prompt_ask(&view->app->prompt,
		           (struct question){.label = "Search:",
		                             .hint = "words, a code, a GPU or a pasted message",
		                             .context = view,
		                             .change = change_query});
		return true;
	}
	if (!view->in_guide)
		return view->pages.len ? handle_in_page(view, request)
		                       : handle_in_list(view, request);
	if (request != REQ_BACK && request != REQ_CANCEL && request != REQ_WHY &&
	    request != REQ_FOCUS)
		return guide_pane_handle(&view->guide_pane, request);
	stop_walking(view);
	return true;
}

static void point(void *state, struct input input)
{
	struct kb_view *view = state;
	enum pointing in_list = pane_point(&view->list_pane, input);

	if (in_list)
		close_pages(view, 0);
	if (in_list == POINTED_AT_SELECTION)
		handle_in_list(view, REQ_OPEN);
	else if (view->pages.len)
		pane_point(view->in_guide ? &view->guide_pane.body : &open_place(view)->pane,
		           input);
}

static const char *selection(void *state, struct buf *out)
{
	const struct kb_view *view = state;
	const struct reading_place *place = open_place(view);
	const char *command = view->in_guide ? guide_pane_command(&view->guide_pane) : NULL;

	if (!view->in_guide && place && place->picked && place->picked->kind == BLOCK_COMMAND)
		command = place->picked->text;
	if (!command)
		return NULL;
	buf_adds(out, command);
	return "the command";
}

const struct view_ops kb_view = {
	.name = "KB",
	.create = create,
	.destroy = destroy,
	.draw = draw,
	.handle = handle,
	.point = point,
	.selection = selection,
};
