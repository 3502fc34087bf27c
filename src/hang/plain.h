/* Plain data, as a pickle or JSON holds it. Containers may be shared, and may hold themselves. */
#ifndef HANG_PLAIN_H
#define HANG_PLAIN_H

#include "base/arena.h"
#include "base/error.h"

enum plain_kind { PLAIN_NOTHING, PLAIN_NUMBER, PLAIN_TEXT, PLAIN_LIST, PLAIN_DICT };

/* All zeroes is nothing, which also stands for a fraction. True and false are numbers. */
struct plain {
	enum plain_kind kind;
	union {
		int64_t number;
		struct plain_text *text;
		struct plain_items *items;
	};
};

struct plain_text {
	struct span span;
	uint64_t digest;
};

/* In a dictionary, keys and values take turns. */
struct plain_items {
	struct plain *items;
	size_t len;
	size_t cap;
	uint64_t digest; /* 0 until it is asked for */
};

/* Where a key stood in the last record that had it. It starts as all zeroes. */
struct plain_hint {
	const struct plain_text *key;
	size_t index;
};

/* The text is borrowed. */
struct plain plain_new_text(struct arena *arena, struct span text);
struct plain plain_new_container(struct arena *arena, enum plain_kind kind);
void plain_append(struct arena *arena, struct plain container, const struct plain *items,
                  size_t count);
bool plain_from_json(struct span text, struct arena *arena, struct plain *out, struct error *err);

/* A value of another kind gives an empty text, no items or the fallback. */
struct span plain_text(struct plain value);
const struct plain_items *plain_items(struct plain value, enum plain_kind kind);
int64_t plain_number(struct plain value, int64_t fallback);
/* Looks among a record's first few dozen keys only. */
struct plain plain_field(struct plain record, const char *name);
/* The same, without a search while records share the key and its place, as a pickle's do. */
struct plain plain_field_again(struct plain record, const char *name, struct plain_hint *hint);
/* Equal for equal values. A container is walked once, however often it is shared. */
uint64_t plain_digest(struct plain value);
uint64_t plain_mix(uint64_t digest, struct plain value);

#endif
