/* One snapshot, section by section. What was not recorded is said so, or left out. */
#ifndef UI_WIDGETS_MACHINE_PAGE_H
#define UI_WIDGETS_MACHINE_PAGE_H

#include "machine/snapshot.h"
#include "ui/terminal/page.h"

void machine_page_add_gpus(struct page *page, const struct snapshot *snapshot);
void machine_page_add(struct page *page, const struct snapshot *snapshot);

#endif
