/* The rows of the table `symptoms`: what a job was seen to do, and the entries behind that. */
#ifndef KB_SYMPTOMS_H
#define KB_SYMPTOMS_H

#include "kb/kb.h"
#include "kb/terms.h"

enum { MOST_SYMPTOM_ENTRIES = 24 };

/* Fills entries, commonest first, and returns how many. */
size_t symptom_entries(struct kb *kb, const struct kb_row *symptom,
                       struct kb_entry *entries[MOST_SYMPTOM_ENTRIES]);
/* Removes the symptom's name and words from a query. Returns one of the phrases that it had, as the
 * query put it, or an empty span. */
struct span symptom_take_from(const struct kb_row *symptom, struct terms *query);

#endif
