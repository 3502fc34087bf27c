#include "ui/widgets/finder.h"

#include "log/clean/prefix.h"

enum { SLICE_MS = 15, HIGHEST_RANK = 1 << 24 };

bool finder_filters(const struct finder *finder)
{
	return finder->filter.pattern || finder->filter.ranks.len;
}

static void release_filters(struct finder *finder)
{
	regex_free(finder->filter.pattern);
	finder->filter.pattern = NULL;
	buf_release(&finder->filter_text);
	rangeset_release(&finder->filter.ranks);
}

bool finder_clear_filters(struct finder *finder)
{
	if (!finder_filters(finder))
		return false;
	release_filters(finder);
	pager_reload(finder->pager);
	return true;
}

bool finder_clear_search(struct finder *finder)
{
	bool searched = finder->pager->look.search != NULL;

	regex_free(finder->pager->look.search);
	finder->pager->look.search = NULL;
	buf_release(&finder->search_text);
	return searched;
}

void finder_release(struct finder *finder)
{
	release_filters(finder);
	finder_clear_search(finder);
	prefixes_free(finder->filter.prefixes);
	log_window_release(&finder->window);
}

/* Case counts only when there is a capital. What is no valid pattern is taken literally. */
static struct regex *compile(struct finder *finder, const char *text)
{
	unsigned flags = REGEX_CASELESS;
	struct error err;

	for (const char *at = text; *at; at++)
		if (*at >= 'A' && *at <= 'Z' && (at == text || at[-1] != '\\'))
			flags = 0;
	struct regex *regex = regex_compile(text, flags, &err);
	if (regex)
		return regex;
	app_complain(finder->app, "Taken as plain text (%s).", err.text);
	return regex_compile(text, flags | REGEX_LITERAL, &err);
}

static void search_in(struct finder *finder, size_t file)
{
	finder->file = (uint32_t)file;
	log_window_release(&finder->window);
	log_window_init(&finder->window, finder->pager->incident->logs.items[file],
	                &finder->filter);
	finder->target = finder->backward ? source_size(finder->window.source) : 0;
}

static void search_next_file(struct finder *finder)
{
	size_t count = finder->pager->incident->logs.len;

	finder->files_left--;
	finder->wrapped |= finder->file == (finder->backward ? 0 : count - 1);
	search_in(finder, (finder->file + (finder->backward ? count - 1 : 1)) % count);
}

static void start_search(struct finder *finder, bool backward, bool from_this_line)
{
	const struct log_entry *entry = log_window_current(&finder->pager->window);

	if (!finder->pager->look.search) {
		app_complain(finder->app, "Press / to search first.");
		return;
	}
	finder->errand = ERRAND_SEARCH;
	finder->backward = backward;
	finder->wrapped = false;
	finder->files_left = finder->pager->incident->logs.len;
	search_in(finder, finder->pager->look.file);
	finder->target = entry && !backward && !from_this_line
	                         ? entry->end
	                         : log_window_offset(&finder->pager->window);
}

static void search_on(struct finder *finder)
{
	struct pager *pager = finder->pager;
	enum search_step step = log_window_search(&finder->window, pager->look.search,
	                                          finder->backward, &finder->target);

	if (step == SEARCH_GOES_ON)
		return;
	if (step == SEARCH_ENDED && finder->files_left) {
		search_next_file(finder);
		return;
	}
	finder->errand = ERRAND_NONE;
	if (step == SEARCH_FOUND)
		pager_reveal(pager, (struct place){.file = finder->file, .offset = finder->target},
		             NULL);
	if (step == SEARCH_FOUND && finder->wrapped && !finder->app->message.len)
		app_say(finder->app, "The search went on from the %s.",
		        finder->backward ? "end" : "top");
	else if (step == SEARCH_ENDED && regex_gave_up(pager->look.search))
		app_complain(finder->app, "That pattern backtracks too much; try a simpler one.");
	else if (step == SEARCH_ENDED)
		app_complain(finder->app, "No line matches '%s'.", buf_str(&finder->search_text));
}

void finder_work(struct finder *finder)
{
	struct pager *pager = finder->pager;
	uint64_t offset;

	for (int64_t deadline = clock_milliseconds() + SLICE_MS;
	     finder->errand && clock_milliseconds() < deadline;) {
		if (finder->errand == ERRAND_SEARCH) {
			search_on(finder);
		} else if (log_cursor_find_line(pager->window.cursor, finder->target, &offset)) {
			finder->errand = ERRAND_NONE;
			pager_go_to(pager, pager->look.file, offset);
		} else {
			log_cursor_count_more(pager->window.cursor);
		}
	}
}

static void accept_search(void *context, const char *text)
{
	struct finder *finder = context;

	if (*text) {
		finder_clear_search(finder);
		buf_adds(&finder->search_text, text);
		finder->pager->look.search = compile(finder, text);
	}
	start_search(finder, false, *text);
	finder_work(finder);
}

static void accept_filter(void *context, const char *text)
{
	struct finder *finder = context;

	regex_free(finder->filter.pattern);
	buf_clear(&finder->filter_text);
	buf_adds(&finder->filter_text, text);
	finder->filter.inverted = text[0] == '!';
	text += finder->filter.inverted;
	finder->filter.pattern = *text ? compile(finder, text) : NULL;
	pager_reload(finder->pager);
}

static bool parse_ranks(struct span text, struct rangeset *ranks)
{
	for (text = span_trim(text); text.len; text = span_trim(text)) {
		int64_t first;

		if (!span_eat_number(&text, &first))
			return false;
		int64_t last = first;
		if ((span_eat(&text, "-") && !span_eat_number(&text, &last)) || last < first ||
		    last > HIGHEST_RANK)
			return false;
		rangeset_add_range(ranks, (int)first, (int)last);
		span_eat(&text, ",");
	}
	return true;
}

static void accept_ranks(void *context, const char *text)
{
	struct finder *finder = context;

	rangeset_release(&finder->filter.ranks);
	if (!parse_ranks(span_of(text), &finder->filter.ranks)) {
		rangeset_release(&finder->filter.ranks);
		app_complain(finder->app, "'%s' is no list of ranks such as 3 or 0,4-7.", text);
	}
	if (!finder->filter.prefixes)
		finder->filter.prefixes = prefixes_new(finder->app->kb);
	pager_reload(finder->pager);
}

static void accept_line(void *context, const char *text)
{
	struct finder *finder = context;
	struct span rest = span_trim(span_of(text));
	int64_t number = 0;

	if (!span_eat_number(&rest, &number) || (rest.len && !span_is(rest, "%"))) {
		if (*text)
			app_complain(finder->app,
			             "'%s' is no line number, and no share such as 50%%.", text);
	} else if (rest.len) {
		pager_go_to(finder->pager, finder->pager->look.file,
		            source_size(finder->pager->window.source) * (uint64_t)MIN(number, 100) /
		                    100);
	} else {
		finder->errand = ERRAND_LINE;
		finder->target = (uint64_t)number;
		finder_work(finder);
	}
}

static bool ask(struct finder *finder, enum request request)
{
	static const struct {
		enum request request;
		struct question question;
	} questions[] = {
		{REQ_SEARCH, {"Search:", .hint = "a regular expression", .accept = accept_search}},
		{REQ_FILTER,
	         {"Only lines matching:", .hint = "!pattern hides them; nothing shows all",
	          .accept = accept_filter}},
		{REQ_FILTER_RANK,
	         {"Only ranks:", .hint = "such as 3 or 0,4-7; nothing shows all",
	          .accept = accept_ranks}},
		{REQ_GO_TO_LINE, {"Go to line:", .hint = "or a share: 50%", .accept = accept_line}},
	};

	for (size_t i = 0; i < ARRAY_SIZE(questions); i++) {
		struct question question = questions[i].question;

		if (questions[i].request != request)
			continue;
		question.context = finder;
		prompt_ask(&finder->app->prompt, question);
		return true;
	}
	return false;
}

bool finder_handle(struct finder *finder, enum request request)
{
	if (request != REQ_NEXT_MATCH && request != REQ_PREVIOUS_MATCH)
		return ask(finder, request);
	start_search(finder, request == REQ_PREVIOUS_MATCH, false);
	finder_work(finder);
	return true;
}
