/* A diagnosed incident as text, Markdown or JSON. Each appends to out. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "incident/incident.h"

enum { REPORT_NARROWEST = 40, REPORT_WIDEST = 100 };

/* About a screenful: the outcome, the verdict, the tree, the fix and the next check. */
void report_short(const struct incident *incident, int columns, struct buf *out);
/* Every failure, cause, step, fact and finding. */
void report_text(const struct incident *incident, int columns, struct buf *out);
/* Only the verdict: a few lines for the end of a job's output, or the clipboard. */
void report_brief(const struct incident *incident, int columns, struct buf *out);
void report_markdown(const struct incident *incident, struct buf *out);
void report_json(const struct incident *incident, struct buf *out);
/* Members of an object that out is in the middle of, each with the comma that is due. */
void report_json_verdict(const struct incident *incident, struct buf *out);
void report_json_text(struct buf *out, const char *key, const char *text); /* NULL is null */
void report_json_texts(struct buf *out, const char *key, const char *const *texts, size_t count);

#endif
