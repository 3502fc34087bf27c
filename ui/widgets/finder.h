/* Finding things in a pager: searching, filtering and going to a line, with their prompts. A search
 * or a count that takes long goes on between keys. */
#ifndef UI_WIDGETS_FINDER_H
#define UI_WIDGETS_FINDER_H

#include "ui/app.h"
#include "ui/widgets/pager.h"

enum errand { ERRAND_NONE, ERRAND_SEARCH, ERRAND_LINE };

/* Set app and pager, which is to use this filter, and zero the rest. */
struct finder {
	struct app *app;
	struct pager *pager;
	struct log_filter filter;
	struct buf search_text, filter_text;
	enum errand errand;
	uint64_t target; /* the search's offset, or the line wanted */
	bool backward, wrapped;
	uint32_t file;            /* that the search is in */
	size_t files_left;        /* after that one; it ends in the one where it began */
	struct log_window window; /* on that file */
};

void finder_release(struct finder *finder);

/* False for a request that is not about finding. */
bool finder_handle(struct finder *finder, enum request request);
/* A slice of the errand. */
void finder_work(struct finder *finder);
bool finder_filters(const struct finder *finder);
/* Each returns whether there was anything to clear. */
bool finder_clear_filters(struct finder *finder);
bool finder_clear_search(struct finder *finder);

#endif
