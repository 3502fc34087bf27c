/* The failures as a tree that folds: events, the user's frames, and library frames under those. */
#ifndef UI_WIDGETS_TREE_H
#define UI_WIDGETS_TREE_H

#include "base/map.h"
#include "incident/incident.h"
#include "ui/terminal/page.h"

/* One row. */
struct branch {
	const struct node *node;        /* NULL for the row that holds the warnings */
	const struct frame *frame;      /* NULL for an event's own row */
	const struct stack_row *merged; /* for a frame of the processes' merged stacks */
	struct row lines;               /* that lead to it */
	uint64_t key;                   /* for its fold; it outlasts the diagnosis */
	int level;
	int hidden; /* the rows that unfolding it would show */
	bool folds;
	bool definition; /* a frame of where the failing operation was built */
};

/* All zeroes folds nothing by hand, and shows every event. */
struct tree {
	VEC(struct branch) branches; /* as last built */
	struct map choices;
	const bool *shown; /* by a node's id; NULL shows all */
};

/* Shows as many frames as fit in that many rows, and what the user unfolded. Row i is item i. */
void tree_build(struct tree *tree, const struct diagnosis *diagnosis, int rows);
void tree_add_rows(const struct tree *tree, struct page *page, const struct incident *incident);
void tree_fold(struct tree *tree, const struct branch *branch, bool open);
/* The index of the branch with that key, or -1. */
int tree_find(const struct tree *tree, uint64_t key);
void tree_release(struct tree *tree);

#endif
