/* Finding entries by words, names, numbers or a pasted message. */
#ifndef KB_SEARCH_H
#define KB_SEARCH_H

#include "kb/kb.h"

struct kb_search {
	size_t count;
	bool partial; /* the first result has only some of the words */
	/* The symptom that the query names, unless its other words single out an entry. */
	const struct kb_row *symptom;
};

/* Each of the next three fills found with at most room entries, best first. */

/* For a query as it is being typed: the entry with that id, code, alias or pattern, then those with
 * the phrase, then the rest by how many of its words and symptoms they have, and how rare those
 * are.
 */
struct kb_search kb_search(struct kb *kb, const char *query, struct kb_entry **found, size_t room);
/* The entries whose id, aliases, title or samples hold these words in this order. */
size_t kb_search_phrase(struct kb *kb, const char *phrase, struct kb_entry **found, size_t room);
/* For a message that no pattern knows: the entries that share its rarer words. */
size_t kb_nearest(struct kb *kb, const char *message, struct kb_entry **found, size_t room);

/* The category whose entries use such a message's words most, or NULL when none stands out. */
const char *kb_guess_category(struct kb *kb, const char *message);

/* The best known of the entries that have exactly this alias, or NULL. */
struct kb_entry *kb_search_alias(struct kb *kb, const char *alias);

#endif
