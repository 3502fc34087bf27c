/* The few shapes that a report is made of, as plain text or as Markdown in which nothing from a
 * log can become markup. */
#ifndef REPORT_SHEET_H
#define REPORT_SHEET_H

#include "incident/incident.h"

struct sheet {
	struct buf *out;
	size_t width;
	bool markdown;
	bool in_block;
	struct arena phrases; /* whoever makes the sheet releases it */
};

void sheet_heading(struct sheet *sheet, const char *title);
/* Wrapped prose after a bullet such as "- " or "2. "; each \n starts a paragraph. */
PRINTF_LIKE(3, 4) void sheet_item(struct sheet *sheet, const char *bullet, const char *format, ...);
/* Lines that keep their spacing, such as a command or a row of the tree. */
void sheet_verbatim(struct sheet *sheet, size_t indent, const char *text);
void sheet_end(struct sheet *sheet);

/* tree.c */
void sheet_tree(struct sheet *sheet, const struct incident *incident);
/* Only the verdict's failure and its first followers; without a failure, the first warnings. */
void sheet_short_tree(struct sheet *sheet, const struct incident *incident);
/* Where the processes stood, when that was in several places. */
void sheet_stacks(struct sheet *sheet, const struct diagnosis *diagnosis);
/* advice.c: the findings that matter, the fix and the next check. */
void sheet_advice(struct sheet *sheet, const struct incident *incident);
/* why.c: the evidence and the weights behind the verdict. */
void sheet_why(struct sheet *sheet, const struct incident *incident);

#endif
