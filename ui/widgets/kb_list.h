/* The list of the KB view: symptoms, categories and code tables that fold, or the results of a
 * search. */
#ifndef UI_WIDGETS_KB_LIST_H
#define UI_WIDGETS_KB_LIST_H

#include "base/buf.h"
#include "kb/articles/article.h"
#include "ui/terminal/page.h"

struct topic {
	const char *title;
	const char *note;
	/* A group has a number, from 1. Anything else has one of the three that follow. */
	int group;
	size_t members;
	const struct kb_entry *entry;
	const struct kb_code *code;
	const char *query;
	const struct kb_row *symptom; /* of a group that stands for one */
};

/* Set kb and zero the rest. */
struct kb_list {
	struct kb *kb;
	struct buf query;
	uint64_t open_groups; /* a bit for each */
	bool only_near;       /* the best result has only some of the words */
	VEC(struct topic) topics;
	struct arena arena;
};

/* After the query or open_groups has changed. */
void kb_list_build(struct kb_list *list);
void kb_list_add_rows(const struct kb_list *list, struct page *page);
/* The caller frees it. NULL for a category or a code table. */
struct article *kb_list_article(const struct kb_list *list, const struct topic *topic);
void kb_list_release(struct kb_list *list);

#endif
