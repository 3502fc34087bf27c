/* Saved incidents and their groups as rows of a table. */
#ifndef UI_WIDGETS_ARCHIVE_ROWS_H
#define UI_WIDGETS_ARCHIVE_ROWS_H

#include "archive/archive.h"
#include "ui/terminal/page.h"

struct row heading_columns(int width);
struct row heading_row(const struct heading *heading, int width);
struct row group_columns(enum grouping grouping, int width);
struct row group_row(const struct group *group, enum grouping grouping, int width);
/* The whole heading, and the notes when record is not NULL. */
void heading_add_details(struct page *page, const struct heading *heading,
                         const struct record *record);

#endif
