/* The words of a query or a message, cut as the index's were. They hold no ASCII punctuation, so
 * nothing that is typed can become FTS5 syntax. */
#ifndef KB_TERMS_H
#define KB_TERMS_H

#include "base/buf.h"

enum { MOST_TERMS = 32, LONGEST_SEARCH = 2048 };

/* Start from zero. */
struct terms {
	struct buf words;
	struct span items[MOST_TERMS];
	size_t len;
};

/* Each word and each ideograph is a term. */
void terms_split(struct terms *terms, const char *text);
/* Makes a term of every two neighbouring ideographs, in place of the single ones. */
void terms_pair_ideographs(struct terms *terms);
/* Leaves the terms that pass the test, each once. */
void terms_keep(struct terms *terms, bool (*test)(struct span term));
/* Takes out words such as "my" and "is", unless there are no others. */
void terms_drop_filler(struct terms *terms);
/* The place where terms has those of phrase, whatever their endings, or -1. */
int terms_find(const struct terms *terms, const struct terms *phrase);
void terms_remove(struct terms *terms, size_t first, size_t count);
void terms_release(struct terms *terms);

struct span term_stem(struct span term);

#endif
