/* Small pictures made of characters. None relies on colour alone. */
#ifndef UI_WIDGETS_CHARTS_H
#define UI_WIDGETS_CHARTS_H

#include "diagnose/diagnosis.h"
#include "timeline/metrics.h"
#include "ui/terminal/page.h"

/* A bar that is filled to a share from 0 to 1. */
void row_add_gauge(struct row *row, double share, int width, enum style style);

/* Each adds nothing when it has nothing to show, and puts label before its first row. */

/* Who holds the memory that ran out, and a legend. */
void chart_memory(struct page *page, struct row label, const struct memory_figures *memory);
/* A mark for each rank, on at most that many rows; ranks share a mark when they have to. */
void chart_ranks(struct page *page, struct row label, const struct rank_roles *ranks, int rows);
void chart_series(struct page *page, struct row label, const struct series *series);

/* All of them, with their labels. */
void charts_add_all(struct page *page, const struct diagnosis *diagnosis,
                    const struct metrics *metrics);

#endif
