#include "ui/keys.h"

#include "ui/terminal/input.h"

enum {
	IN_CAUSE = IN_TREE | IN_GUIDE,
	IN_INCIDENT = IN_CAUSE | IN_LOG | IN_MACHINE,
	ANYWHERE = IN_INCIDENT | IN_KB | IN_KB_PAGE | IN_ARCHIVE | IN_JOBS | IN_REPLAY | IN_SHEET |
	           IN_CHANGES,
	MAX_KEYS = 3,
};

struct action {
	enum request request;
	int keys[MAX_KEYS];
};

/* The first binding that has the key wins, so those for anywhere come last. A binding with only a
 * heading starts a section of the help. */
static const struct binding {
	unsigned contexts;
	struct action action, opposite;
	const char *brief;
	const char *help;
} bindings[] = {
	// clang-format off
	{IN_TREE, {0}, {0}, NULL, "The tree"},
	{IN_TREE, {REQ_OPEN, {INPUT_ENTER}}, {0}, "log line", "show this line in the log"},
	{IN_TREE, {REQ_FOLD, {' ', 'z'}}, {0}, "fold", "fold or unfold"},
	{IN_TREE, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT}}, "fold", "fold, unfold"},
	{IN_TREE, {REQ_FOCUS, {INPUT_TAB, INPUT_BACK_TAB}}, {0}, "guide", "go to the guide"},
	{IN_CAUSE, {REQ_CHECK, {'c'}}, {0}, "check", "go to the next open check, or to the fix"},
	{IN_CAUSE, {REQ_WHY, {'w'}}, {0}, "why", "the evidence, the runner-up and the charts"},
	{IN_CAUSE, {REQ_EDIT, {'o'}}, {0}, "edit", "open the frame's source in $EDITOR"},
	{IN_CAUSE, {REQ_ENTRY, {'K'}}, {0}, "KB entry", "this failure in the knowledge base"},

	{IN_GUIDE, {0}, {0}, NULL, "The guide"},
	{IN_GUIDE, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT}}, "step", "previous, next step"},
	{IN_GUIDE, {REQ_OPEN, {INPUT_ENTER, ' '}}, {0}, "read on", "read on: the rest of the step, then the next"},
	{IN_GUIDE, {REQ_YES, {'Y', '+'}}, {0}, "yes", "answer yes"},
	{IN_GUIDE, {REQ_NO, {'N', 'n', '-'}}, {0}, "no", "answer no"},
	{IN_GUIDE, {REQ_SKIP, {'S'}}, {0}, "skip", "skip this check"},
	{IN_GUIDE, {REQ_UNDO, {'u', INPUT_BACKSPACE}}, {0}, "undo", "take the last answer back"},
	{IN_GUIDE, {REQ_TYPE, {'i'}}, {0}, "type numbers", "type the numbers that a step computes with"},
	{IN_GUIDE, {REQ_FOCUS, {INPUT_TAB, INPUT_BACK_TAB}}, {0}, "tree", "go to the tree"},

	{IN_LOG, {0}, {0}, NULL, "The log"},
	{IN_LOG, {REQ_NEXT_EVENT, {'e'}}, {REQ_PREVIOUS_EVENT, {'E'}}, "event", "next, previous event"},
	{IN_LOG | IN_CAUSE, {REQ_SEARCH, {'/'}}, {0}, "search", "search the log for a regular expression"},
	{IN_LOG, {REQ_NEXT_MATCH, {'n'}}, {REQ_PREVIOUS_MATCH, {'N'}}, "match", "next, previous match"},
	{IN_LOG, {REQ_FILTER, {'&', '\\'}}, {0}, "filter", "only lines that match; !pattern hides them"},
	{IN_LOG, {REQ_FILTER_RANK, {'R'}}, {0}, "rank", "only the lines of some ranks"},
	{IN_LOG, {REQ_GO_TO_LINE, {':'}}, {0}, "line", "go to a line, or to a share such as 50%"},
	{IN_LOG, {REQ_FOLD, {INPUT_ENTER, 'z'}}, {0}, "unfold", "unfold or fold repeats and progress bars"},
	{IN_LOG, {REQ_FOLD_ALL, {'Z'}}, {0}, "unfold all", "the same for the whole log"},
	{IN_LOG, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT}}, "sideways", "scroll sideways"},
	{IN_LOG, {REQ_WRAP, {'w'}}, {0}, "wrap", "wrap long lines"},
	{IN_LOG, {REQ_NEXT_FILE, {']', 'f'}}, {REQ_PREVIOUS_FILE, {'['}}, "file", "next, previous file"},
	{IN_LOG | IN_CAUSE, {REQ_FOLLOW, {'F'}}, {0}, "follow", "follow the log as it grows"},

	{IN_MACHINE, {0}, {0}, NULL, "The machine"},
	{IN_MACHINE, {REQ_RECORD, {'R'}}, {0}, "record a snapshot", "record a snapshot of this machine"},
	{IN_MACHINE, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT, INPUT_TAB}}, "snapshot", "previous, next snapshot"},

	{IN_KB | IN_KB_PAGE, {0}, {0}, NULL, "The knowledge base"},
	{IN_KB | IN_KB_PAGE, {REQ_SEARCH, {'/'}}, {0}, "search", "search by words, a code or a message"},
	{IN_KB, {REQ_OPEN, {INPUT_ENTER}}, {0}, "open", "open the category or entry"},
	{IN_KB, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT}}, "fold", "fold, unfold a category"},
	{IN_KB_PAGE, {REQ_FOCUS, {INPUT_TAB}}, {0}, "pick", "pick the next command or link"},
	{IN_KB_PAGE, {REQ_OPEN, {INPUT_ENTER}}, {0}, "open link", "open the picked link"},
	{IN_KB_PAGE, {REQ_WHY, {'w'}}, {0}, "walk the guide", "walk through the entry's guide"},

	{IN_ARCHIVE, {0}, {0}, NULL, "The archive"},
	{IN_ARCHIVE, {REQ_OPEN, {INPUT_ENTER}}, {0}, "open", "open the incident or group"},
	{IN_ARCHIVE, {REQ_SEARCH, {'/'}}, {0}, "search", "search messages and notes"},
	{IN_ARCHIVE, {REQ_GROUP, {INPUT_TAB}}, {0}, "group", "group by crash, host or GPU"},
	{IN_ARCHIVE, {REQ_DELETE, {'D', INPUT_DELETE}}, {0}, "delete", "delete the incident; asks first"},

	{IN_JOBS, {0}, {0}, NULL, "Jobs"},
	{IN_JOBS, {REQ_OPEN, {INPUT_ENTER}}, {0}, "open", "open the job or group"},
	{IN_JOBS, {REQ_GROUP, {INPUT_TAB}}, {0}, "group", "group by cause, host or GPU"},
	{IN_JOBS, {REQ_FILTER, {'f', '&'}}, {0}, "filter", "only failed, cut-off or finished jobs"},
	{IN_JOBS, {REQ_SEARCH, {'/'}}, {0}, "search", "search names, hosts and causes"},
	{IN_JOBS, {REQ_SORT, {'s'}}, {0}, "sort", "sort by time, name, outcome, host or cause"},

	{IN_REPLAY, {0}, {0}, NULL, "Replay"},
	{IN_REPLAY, {REQ_PLAY, {' '}}, {0}, "play/pause", "play or pause"},
	{IN_REPLAY, {REQ_LEFT, {INPUT_LEFT}}, {REQ_RIGHT, {INPUT_RIGHT}}, "step", "previous, next moment"},
	{IN_REPLAY, {REQ_OPEN, {INPUT_ENTER}}, {0}, "log line", "show this moment in the log"},

	{0, {0}, {0}, NULL, "An incident"},
	{IN_INCIDENT, {REQ_SAVE, {'s'}}, {0}, "save", "save it in the archive"},
	{IN_INCIDENT | IN_ARCHIVE, {REQ_NOTE, {'a'}}, {0}, "note", "add a note"},
	{IN_INCIDENT | IN_ARCHIVE, {REQ_FIXED, {'x'}}, {0}, "fixed by", "say what fixed it"},
	{IN_INCIDENT | IN_ARCHIVE, {REQ_REPLAY, {'r'}}, {0}, "replay", "replay it, moment by moment"},
	{IN_INCIDENT, {REQ_CHANGES, {'D'}}, {0}, "what changed", "what changed since a run that worked"},
	{IN_CHANGES, {REQ_CHANGES, {'D'}}, {0}, "another run", "again: choose another run to compare with"},
	{IN_INCIDENT, {REQ_DIFFERENCES, {'d'}}, {0}, "compare", "earlier times, and how their machine differed"},

	{0, {0}, {0}, NULL, "Anywhere"},
	{ANYWHERE, {REQ_DOWN, {'j', INPUT_DOWN}}, {REQ_UP, {'k', INPUT_UP}}, "move", "down, up"},
	{ANYWHERE, {REQ_PAGE_DOWN, {' ', INPUT_PAGE_DOWN}}, {REQ_PAGE_UP, {'b', INPUT_PAGE_UP}}, "page", "a page down, up"},
	{ANYWHERE, {REQ_HALF_DOWN, {CONTROL('D')}}, {REQ_HALF_UP, {CONTROL('U')}}, "half a page", "half a page down, up"},
	{ANYWHERE, {REQ_TOP, {'g', INPUT_HOME}}, {REQ_BOTTOM, {'G', INPUT_END}}, "top/end", "the top, the end"},
	{ANYWHERE, {REQ_VIEW_CAUSE, {'1'}}, {0}, "Cause", "Cause: the verdict, the tree and the guide"},
	{ANYWHERE, {REQ_VIEW_LOG, {'2'}}, {0}, "Log", "Log: the text itself"},
	{ANYWHERE, {REQ_VIEW_MACHINE, {'3'}}, {0}, "Machine", "Machine: what the snapshots say"},
	{ANYWHERE, {REQ_VIEW_KB, {'4'}}, {0}, "KB", "KB: the knowledge base"},
	{ANYWHERE, {REQ_VIEW_ARCHIVE, {'5'}}, {0}, "Archive", "Archive: saved incidents"},
	{ANYWHERE, {REQ_COPY, {'y'}}, {0}, "copy", "copy the command, line or a short redacted report"},
	{ANYWHERE, {REQ_SHOW_PLAIN, {'p'}}, {0}, "plain text", "show the same as plain text, to select by hand"},
	{ANYWHERE, {REQ_MOUSE, {'M'}}, {0}, "mouse", "turn the mouse off, to select text, or on"},
	{ANYWHERE, {REQ_REDRAW, {CONTROL('L')}}, {0}, "redraw", "draw the screen again"},
	{ANYWHERE, {REQ_HELP, {'?', 'h', INPUT_F1}}, {0}, "help", "this help"},
	{ANYWHERE, {REQ_CANCEL, {INPUT_ESCAPE}}, {0}, "cancel", "cancel, or go back"},
	{ANYWHERE, {REQ_BACK, {'q'}}, {0}, "back", "go back; quit from the first view"},
	{ANYWHERE, {REQ_QUIT, {'Q', CONTROL('C')}}, {0}, "quit", "quit at once"},
	// clang-format on
};

static const struct binding *const bindings_end = bindings + ARRAY_SIZE(bindings);

static bool has_key(const struct action *action, int key)
{
	for (int i = 0; i < MAX_KEYS && action->keys[i]; i++)
		if (action->keys[i] == key)
			return true;
	return false;
}

enum request keys_request(enum context context, int key)
{
	for (const struct binding *binding = bindings; binding < bindings_end; binding++) {
		if (!(binding->contexts & context))
			continue;
		if (has_key(&binding->action, key))
			return binding->action.request;
		if (has_key(&binding->opposite, key))
			return binding->opposite.request;
	}
	return REQ_NONE;
}

static const char *name_of(int key)
{
	static const struct {
		int key;
		const char *name;
	} names[] = {
		{' ', "Space"},
		{INPUT_TAB, "Tab"},
		{INPUT_ENTER, "Enter"},
		{INPUT_ESCAPE, "Esc"},
		{INPUT_UP, "↑"},
		{INPUT_DOWN, "↓"},
		{INPUT_LEFT, "←"},
		{INPUT_RIGHT, "→"},
		{INPUT_HOME, "Home"},
		{INPUT_END, "End"},
		{INPUT_F1, "F1"},
		{INPUT_PAGE_UP, "PgUp"},
		{INPUT_DELETE, "Del"},
		{INPUT_PAGE_DOWN, "PgDn"},
		{INPUT_BACK_TAB, "S-Tab"},
		{INPUT_BACKSPACE, "Backspace"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (names[i].key == key)
			return names[i].name;
	return arena_printf(frame_arena(), key < ' ' ? "Ctrl-%c" : "%c",
	                    key < ' ' ? key + '@' : key);
}

static const struct binding *binding_for(enum context context, enum request request)
{
	for (const struct binding *binding = bindings; binding < bindings_end; binding++)
		if (binding->contexts & context && binding->action.request == request)
			return binding;
	return NULL;
}

const char *keys_name(enum context context, enum request request)
{
	const struct binding *binding = binding_for(context, request);

	return binding ? name_of(binding->action.keys[0]) : "";
}

static void add_hint(struct row *row, const struct binding *binding, const char *brief)
{
	size_t first = row->len;

	row_add(row, STYLE_HEADING, name_of(binding->action.keys[0]));
	if (binding->opposite.request)
		row_addf(row, STYLE_HEADING, "/%s", name_of(binding->opposite.keys[0]));
	row_addf(row, STYLE_MUTED, " %s", brief);
	row_link(row, first,
	         binding->action.request == REQ_LEFT ? REQ_RIGHT : (int)binding->action.request);
}

void keys_add_hint(struct row *row, enum context context, enum request request)
{
	const struct binding *binding = binding_for(context, request);

	if (binding)
		add_hint(row, binding, binding->brief);
}

struct row keys_bar(enum context context, const enum request *requests, bool at_home, int width)
{
	struct row bar = {0};
	struct row always = {0};

	keys_add_hint(&always, context, REQ_HELP);
	row_add(&always, STYLE_PLAIN, "  ");
	add_hint(&always, binding_for(context, REQ_BACK), at_home ? "quit" : "back");
	for (; *requests; requests++) {
		struct row hint = {0};

		keys_add_hint(&hint, context, *requests);
		if (!hint.len || bar.width + hint.width + 2 + always.width > width)
			continue;
		row_append(&bar, &hint);
		row_add(&bar, STYLE_PLAIN, "  ");
	}
	row_pad(&bar, width - always.width);
	row_append(&bar, &always);
	return bar;
}

static void add_keys(struct row *row, const struct action *action)
{
	for (int i = 0; i < MAX_KEYS && action->keys[i]; i++)
		row_addf(row, STYLE_ACCENT, "%s%s", i ? " " : "", name_of(action->keys[i]));
}

static void add_section(struct page *page, const struct binding *heading)
{
	page_heading(page, heading->help);
	for (const struct binding *binding = heading + 1; binding < bindings_end && binding->brief;
	     binding++) {
		struct row keys = label_of("", 2);

		add_keys(&keys, &binding->action);
		if (binding->opposite.request) {
			row_add(&keys, STYLE_MUTED, ", ");
			add_keys(&keys, &binding->opposite);
		}
		row_pad(&keys, 22);
		page_wrap(page, keys, row_of(STYLE_PLAIN, binding->help));
	}
}

void keys_help(struct page *page, enum context context)
{
	/* The sections for this context, the general ones, and those for other contexts. */
	for (int turn = 0; turn < 3; turn++)
		for (const struct binding *heading = bindings; heading < bindings_end; heading++) {
			int place = heading->contexts & context ? 0 : heading->contexts ? 2 : 1;

			if (!heading->brief && place == turn)
				add_section(page, heading);
		}
}
