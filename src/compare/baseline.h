/* Finding and opening the runs to compare. The caller frees a record. */
#ifndef COMPARE_BASELINE_H
#define COMPARE_BASELINE_H

#include "archive/record.h"

/* which is a log, "-", one job's folder, an exported file or a saved incident's id. It is still
 * unread. */
struct record *baseline_open(struct kb *kb, const char *which, struct error *err);
/* The nearest earlier job beside this one that finished, read and diagnosed, or NULL. It appends
 * that job's name. */
struct record *baseline_nearest(const struct incident *incident, struct buf *name);

#endif
