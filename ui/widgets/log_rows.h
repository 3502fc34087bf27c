/* How a log's entries look: the margin with numbers and marks, folds, matches and wrapping. */
#ifndef UI_WIDGETS_LOG_ROWS_H
#define UI_WIDGETS_LOG_ROWS_H

#include "diagnose/diagnosis.h"
#include "log/view/window.h"
#include "ui/terminal/page.h"

struct log_look {
	const struct diagnosis *diagnosis;
	uint32_t file;
	struct regex *search; /* may be NULL */
	int width;
	int number_width;
	int left; /* the columns scrolled out of sight */
	/* The line that was jumped to scrolls on its own, so that its neighbours stay readable. */
	uint64_t revealed_offset;
	int revealed_left;
	bool wraps;
};

/* The rows of one entry: always at least one. */
struct page log_rows(const struct log_look *look, const struct log_window *window,
                     const struct log_entry *entry);
/* Room for the largest line number in the window. */
int log_number_width(const struct log_window *window);
/* The columns that are left for text. */
int log_text_width(const struct log_look *look);
/* The scrolling that brings a part of the entry into view: the search's match, else sought,
 * which may be NULL. */
int log_left_for(const struct log_look *look, const struct log_entry *entry, const char *sought);
/* The event that the entry's lines report, or with *inside set merely belong to; else NULL. */
const struct node *log_event_at(const struct log_look *look, const struct log_entry *entry,
                                bool *inside);

#endif
