/* The verdict in words: the top of the Cause view, and the page that says why. */
#ifndef UI_WIDGETS_VERDICT_H
#define UI_WIDGETS_VERDICT_H

#include "ui/open_incident.h"
#include "ui/terminal/page.h"

/* What happened and how sure that is, and then as much of the rest as fits in that many rows, the
 * least urgent left out first. */
void verdict_add(struct page *page, const struct open_incident *opened, int rows, bool with_charts);
/* The evidence, the runner-up, whose problem it is, what was lost, and the notes. */
void verdict_add_reasons(struct page *page, const struct open_incident *opened);
/* The first two of those. */
void verdict_add_evidence(struct page *page, const struct incident *incident);
void verdict_add_notes(struct page *page, const struct record *record);

#endif
