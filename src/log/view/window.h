/* What a pager shows of a source: the clean lines around one place, filtered, with repeats folded.
 * The next line that passes a filter may be gigabytes away, so filling and searching go in steps.
 */
#ifndef LOG_VIEW_WINDOW_H
#define LOG_VIEW_WINDOW_H

#include "base/buf.h"
#include "base/rangeset.h"
#include "base/regex.h"
#include "base/vec.h"
#include "log/view/cursor.h"

struct prefixes;

/* All zeroes lets every line through. The window borrows all of it. */
struct log_filter {
	struct regex *pattern;
	bool inverted;
	struct rangeset ranks;
	struct prefixes *prefixes; /* needed with ranks */
};

/* A line, a piece of an overlong one, or a run of lines that say the same. */
struct log_entry {
	uint64_t offset, end;
	uint64_t lines;
	char *text; /* as line_clean left it; of a run, the first line, or a progress bar's last */
	bool continues;
	bool unfolded;
	uint64_t shape; /* equal for lines that fold together; 0 for those that never do */
};

struct stretch {
	uint64_t offset, end;
};

struct log_window {
	struct source *source;
	struct log_cursor *cursor;
	const struct log_filter *filter;
	bool folds;
	VEC(struct log_entry) entries;
	size_t current;        /* entries.len while nothing was found from the anchor on */
	uint64_t anchor;       /* of the last seek; that line always starts an entry */
	uint64_t above, below; /* the part that has been looked at */
	VEC(struct stretch) unfolded;
	struct buf clean;
};

void log_window_init(struct log_window *window, struct source *source,
                     const struct log_filter *filter);
void log_window_release(struct log_window *window);

/* Empties the window and puts it at the line that holds offset. Also call it after changing the
 * filter or folds. */
void log_window_seek(struct log_window *window, uint64_t offset);
/* Does a bounded amount of work towards having margin entries on each side of the current one.
 * False when there is nothing left to do. */
bool log_window_fill(struct log_window *window, size_t margin);
/* NULL while the window is empty. */
const struct log_entry *log_window_current(const struct log_window *window);
/* The offset of the current entry, or the anchor. */
uint64_t log_window_offset(const struct log_window *window);
/* Unfolds the current entry, or folds the run that it came from. */
void log_window_toggle(struct log_window *window);
/* Takes in that the source grew or was replaced; true for the latter. */
bool log_window_refresh(struct log_window *window);

enum search_step { SEARCH_GOES_ON, SEARCH_FOUND, SEARCH_ENDED };

/* Looks at a bounded number of the lines that pass the filter, from *offset on or before it, and
 * moves *offset along; on SEARCH_FOUND, to the start of the line. */
enum search_step log_window_search(struct log_window *window, struct regex *pattern, bool backward,
                                   uint64_t *offset);

#endif
