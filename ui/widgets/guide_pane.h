/* The user's way through a guide: one step at a time, with answers, numbers and the causes left. */
#ifndef UI_WIDGETS_GUIDE_PANE_H
#define UI_WIDGETS_GUIDE_PANE_H

#include "guide/guide.h"
#include "ui/app.h"

/* Set app and zero the rest. */
struct guide_pane {
	struct app *app;
	struct guide *guide;
	struct answers *answers;
	bool of_incident; /* the answers are the incident's, and are kept with it */
	struct pane body;
	int step;
	/* Where to be once the guide is built again: at this step, or with passes after it. */
	char *landmark;
	bool passes;
	size_t input; /* that is being typed */
};

/* Takes the guide, which was built from these answers. Call it before each frame. */
void guide_pane_set(struct guide_pane *pane, struct guide *guide, struct answers *answers);
void guide_pane_release(struct guide_pane *pane);

/* A rule, and under it the step. The first step ends with the rows of postscript, which may be
 * NULL. */
void guide_pane_draw(struct guide_pane *pane, struct rect area, const struct page *postscript,
                     bool focused);
/* The causes with their odds, on that many rows each and the likeliest on up to two. */
void guide_pane_add_causes(const struct guide_pane *pane, struct page *page, int rows_each);
/* The titles and replies of that many steps around the present one. */
void guide_pane_add_outline(const struct guide_pane *pane, struct page *page, int rows);
void guide_pane_offer(const struct guide_pane *pane, struct offer *offer);
bool guide_pane_handle(struct guide_pane *pane, enum request request);
/* The step's command, or NULL. */
const char *guide_pane_command(const struct guide_pane *pane);

#endif
