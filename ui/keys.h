/* The one key table. A key becomes a request before a view sees it, and both the help and the key
 * bar are made from the table. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/terminal/page.h"

enum request {
	REQ_NONE,
	/* Moving */
	REQ_DOWN,
	REQ_UP,
	REQ_PAGE_DOWN,
	REQ_PAGE_UP,
	REQ_HALF_DOWN,
	REQ_HALF_UP,
	REQ_TOP,
	REQ_BOTTOM,
	REQ_LEFT,
	REQ_RIGHT,
	REQ_OPEN,
	REQ_FOLD,
	REQ_FOCUS,
	/* Everywhere; the views are in the order of enum view_id */
	REQ_VIEW_CAUSE,
	REQ_VIEW_LOG,
	REQ_VIEW_MACHINE,
	REQ_VIEW_KB,
	REQ_VIEW_ARCHIVE,
	REQ_HELP,
	REQ_BACK,
	REQ_CANCEL,
	REQ_QUIT,
	REQ_REDRAW,
	REQ_MOUSE,
	REQ_COPY,
	REQ_SHOW_PLAIN,
	REQ_SEARCH,
	/* About an incident */
	REQ_SAVE,
	REQ_NOTE,
	REQ_FIXED,
	REQ_REPLAY,
	REQ_DIFFERENCES,
	REQ_CHANGES,
	REQ_WHY,
	REQ_EDIT,
	REQ_ENTRY,
	REQ_RECORD,
	/* The guide */
	REQ_CHECK,
	REQ_YES,
	REQ_NO,
	REQ_SKIP,
	REQ_UNDO,
	REQ_TYPE,
	/* The log */
	REQ_NEXT_MATCH,
	REQ_PREVIOUS_MATCH,
	REQ_NEXT_EVENT,
	REQ_PREVIOUS_EVENT,
	REQ_NEXT_FILE,
	REQ_PREVIOUS_FILE,
	REQ_FILTER,
	REQ_FILTER_RANK,
	REQ_GO_TO_LINE,
	REQ_WRAP,
	REQ_FOLD_ALL,
	REQ_FOLLOW,
	/* The archive and replay */
	REQ_GROUP,
	REQ_DELETE,
	REQ_PLAY,
	/* Jobs */
	REQ_SORT,
};

/* Where the focus is. */
enum context {
	IN_TREE = 1 << 0,
	IN_GUIDE = 1 << 1,
	IN_LOG = 1 << 2,
	IN_MACHINE = 1 << 3,
	IN_KB = 1 << 4,
	IN_KB_PAGE = 1 << 5,
	IN_ARCHIVE = 1 << 6,
	IN_REPLAY = 1 << 7,
	IN_SHEET = 1 << 8,
	IN_JOBS = 1 << 9,
	IN_CHANGES = 1 << 10,
};

enum request keys_request(enum context context, int key);
/* The first key for a request, as the help writes it. */
const char *keys_name(enum context context, enum request request);
/* "key what", clickable. */
void keys_add_hint(struct row *row, enum context context, enum request request);
/* Hints for as many requests as fit, up to REQ_NONE, and then for help and the way out. */
struct row keys_bar(enum context context, const enum request *requests, bool at_home, int width);
/* Every key, those of this context first. */
void keys_help(struct page *page, enum context context);

#endif
