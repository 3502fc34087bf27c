/* A YAML file as a tree that remembers its lines. Every scalar is text. */
#ifndef KB_COMPILE_DOCUMENT_H
#define KB_COMPILE_DOCUMENT_H

#include "base/arena.h"
#include "base/error.h"

enum item_kind { ITEM_TEXT, ITEM_LIST, ITEM_MAPPING };

struct item {
	enum item_kind kind;
	int line;
	const char *key;  /* in a mapping; else NULL */
	const char *text; /* of ITEM_TEXT, without a block's final line break */
	bool unquoted;
	bool in_brackets;    /* an element of [a, b] or {a: b} */
	bool before_comment; /* unquoted, and " #" ended it */
	struct item *items;
	size_t len;
};

/* On failure, err says why and *line where; root then keeps the top-level items that were whole. */
bool document_parse(struct span text, struct arena *arena, struct item *root, int *line,
                    struct error *err);
const struct item *item_get(const struct item *mapping, const char *key); /* NULL when absent */

#endif
