/* The user's way through a guide: one step at a time, with answers, numbers and the causes left. */
#ifndef UI_WIDGETS_GUIDE_PANE_H
#define UI_WIDGETS_GUIDE_PANE_H

#include "guide/guide.h"
#include "ui/app.h"

/* Set app and zero the rest. */
struct walk {
	struct app *app;
	struct guide *guide;
	struct answers *answers;
	bool of_incident; /* the answers are the incident's, and are kept with it */
	struct pane pane;
	int step;
	/* Where to be once the guide is built again: at this step, or with passes after it. */
	char *landmark;
	bool passes;
	size_t input; /* that is being typed */
};

/* Takes the guide, which was built from these answers. Call it before each frame. */
void walk_set(struct walk *walk, struct guide *guide, struct answers *answers);
void walk_release(struct walk *walk);

/* A rule, and under it the step. The first step ends with the rows of postscript, which may be
 * NULL. */
void walk_draw(struct walk *walk, struct rect area, const struct page *postscript, bool focused);
/* The causes with their odds, on that many rows each and the likeliest on up to two. */
void walk_add_causes(const struct walk *walk, struct page *page, int rows_each);
/* The titles and replies of that many steps around the present one. */
void walk_add_outline(const struct walk *walk, struct page *page, int rows);
void walk_offer(const struct walk *walk, struct offer *offer);
bool walk_handle(struct walk *walk, enum request request);
/* The step's command, or NULL. */
const char *walk_command(const struct walk *walk);

#endif
