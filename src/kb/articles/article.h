/* The page about an entry, a code, a GPU or a message, as blocks that the command line and the
 * explorer each lay out in their own way. Texts are printable UTF-8, and may hold \n and `code`. */
#ifndef KB_ARTICLES_ARTICLE_H
#define KB_ARTICLES_ARTICLE_H

#include "base/arena.h"
#include "base/vec.h"
#include "kb/codes.h"

enum block_kind {
	BLOCK_TITLE,
	BLOCK_NOTE, /* a muted line, such as the one under a title */
	BLOCK_HEADING,
	BLOCK_PARAGRAPH,
	BLOCK_ITEM,    /* of a list; label is its number or bullet */
	BLOCK_DETAIL,  /* more about the item before it; label may be NULL */
	BLOCK_COMMAND, /* belongs to the item before it, and is not to be wrapped */
	BLOCK_QUOTE,   /* a line as a log would have it */
	BLOCK_LINK,    /* label is the query that leads to the page which text describes */
};

struct block {
	enum block_kind kind;
	const char *label;
	const char *text;
};

struct article {
	struct arena arena;
	VEC(struct block) blocks;
	const struct kb_entry *entry; /* the one that it describes in full, if any */
	bool found;                   /* false when it can only suggest other pages */
};

/* The page for an entry's id, a code's name, a number ("4", "xid 79", "exit 137"), a GPU ("sm_86",
 * "A100"), a version ("cuda 12.4", "torch 2.5"), a pasted message or words to search for. */
struct article *article_for_query(struct kb *kb, const char *query);
struct article *article_for_entry(struct kb *kb, const struct kb_entry *entry);
struct article *article_for_code(struct kb *kb, const struct kb_code *code);
struct article *article_for_symptom(struct kb *kb, const struct kb_row *symptom);
/* NULL when the query names no GPU, capability, CUDA version or torch version. */
struct article *article_for_build(struct kb *kb, struct span query);
/* For a list of search results: nothing but a link to each code that a name or number stands for.
 */
struct article *article_for_codes(struct kb *kb, const char *query);
void article_free(struct article *article); /* accepts NULL */

#endif
