/* Asking the full-text index, and putting its answers in order. */
#ifndef KB_HITS_H
#define KB_HITS_H

#include "base/vec.h"
#include "kb/kb.h"

struct hit {
	struct kb_entry *entry;
	double score;
};

struct hits {
	struct hit *items;
	size_t len;
	size_t cap;
};

/* Sets hits to the entries that match an FTS5 expression, scored by BM25. */
void hits_find(struct hits *hits, struct kb *kb, const char *expression);
/* Best first; of two that score alike, the better known failure leads. */
void hits_rank(struct hits *hits, struct kb *kb);

/* About 1, and more for the failures that people meet most. */
double kb_prominence(struct kb *kb, const struct kb_entry *entry);
/* Below kb_entry_count, for arrays with a place for each entry. */
size_t kb_number_of(const struct kb_entry *entry);

#endif
