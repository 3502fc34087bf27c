#include "hang/plain.h"

#include <jansson.h>

enum { MOST_FIELDS = 64, DEEPEST_DIGEST = 8 };

struct plain plain_new_text(struct arena *arena, struct span text)
{
	struct plain_text made = {text, span_hash(text, 0)};

	return (struct plain){PLAIN_TEXT, .text = arena_copy(arena, &made, 1, sizeof(made))};
}

struct plain plain_new_container(struct arena *arena, enum plain_kind kind)
{
	return (struct plain){kind, .items = arena_alloc(arena, 1, sizeof(struct plain_items))};
}

void plain_append(struct arena *arena, struct plain container, const struct plain *items,
                  size_t count)
{
	struct plain_items *list = container.items;

	if (!list->cap) {
		list->items = arena_copy(arena, items, count, sizeof(*items));
		list->len = list->cap = count;
		return;
	}
	if (list->len + count > list->cap) {
		const struct plain *old = list->items;

		list->cap = 2 * list->len + count;
		list->items = arena_alloc(arena, list->cap, sizeof(*items));
		for (size_t i = 0; i < list->len; i++)
			list->items[i] = old[i];
	}
	for (size_t i = 0; i < count; i++)
		list->items[list->len++] = items[i];
}

static struct plain copy_text(struct arena *arena, const char *text)
{
	return plain_new_text(arena, span_of(arena_strdup(arena, text)));
}

/* Jansson bounds the depth. */
static struct plain convert(json_t *json, struct arena *arena)
{
	const char *key;
	json_t *value;

	if (json_is_string(json))
		return copy_text(arena, json_string_value(json));
	if (json_is_integer(json) || json_is_boolean(json))
		return (struct plain){PLAIN_NUMBER,
		                      .number = json_integer_value(json) + json_is_true(json)};
	if (!json_is_array(json) && !json_is_object(json))
		return (struct plain){0};
	struct plain made =
		plain_new_container(arena, json_is_array(json) ? PLAIN_LIST : PLAIN_DICT);
	for (size_t i = 0; i < json_array_size(json); i++) {
		struct plain item = convert(json_array_get(json, i), arena);

		plain_append(arena, made, &item, 1);
	}
	json_object_foreach(json, key, value) plain_append(
		arena, made, (struct plain[]){copy_text(arena, key), convert(value, arena)}, 2);
	return made;
}

bool plain_from_json(struct span text, struct arena *arena, struct plain *out, struct error *err)
{
	json_error_t problem;
	json_t *json = json_loadb(text.at, text.len, 0, &problem);

	if (!json)
		return error_set(err, "bad JSON at byte %d: %s", problem.position, problem.text);
	*out = convert(json, arena);
	json_decref(json);
	return true;
}

struct span plain_text(struct plain value)
{
	return value.kind == PLAIN_TEXT ? value.text->span : span_of("");
}

const struct plain_items *plain_items(struct plain value, enum plain_kind kind)
{
	static const struct plain_items none;

	return value.kind == kind ? value.items : &none;
}

int64_t plain_number(struct plain value, int64_t fallback)
{
	return value.kind == PLAIN_NUMBER ? value.number : fallback;
}

struct plain plain_field_again(struct plain record, const char *name, struct plain_hint *hint)
{
	const struct plain_items *pairs = plain_items(record, PLAIN_DICT);

	if (hint->index < pairs->len && pairs->items[hint->index].kind == PLAIN_TEXT &&
	    pairs->items[hint->index].text == hint->key)
		return pairs->items[hint->index + 1];
	struct span wanted = span_of(name);
	for (size_t i = 0; i < MIN(pairs->len, (size_t)2 * MOST_FIELDS); i += 2) {
		struct plain key = pairs->items[i];

		if (key.kind == PLAIN_TEXT && span_equal(key.text->span, wanted)) {
			*hint = (struct plain_hint){key.text, i};
			return pairs->items[i + 1];
		}
	}
	return (struct plain){0};
}

struct plain plain_field(struct plain record, const char *name)
{
	return plain_field_again(record, name, &(struct plain_hint){0});
}

static uint64_t mix(uint64_t digest, uint64_t more)
{
	digest = (digest ^ more) * UINT64_C(0x9e3779b97f4a7c15);
	return (digest ^ digest >> 32) + 1;
}

static uint64_t digest_items(struct plain container, int depth);

static inline uint64_t digest_of(struct plain value, int depth)
{
	if (value.kind == PLAIN_NUMBER)
		return mix(PLAIN_NUMBER, (uint64_t)value.number);
	if (value.kind == PLAIN_TEXT)
		return value.text->digest;
	if (value.kind == PLAIN_NOTHING || depth == DEEPEST_DIGEST)
		return 0;
	return value.items->digest ? value.items->digest : digest_items(value, depth);
}

static uint64_t digest_items(struct plain container, int depth)
{
	struct plain_items *list = container.items;
	/* Set first, which ends the walk of one that holds itself. */
	uint64_t digest = list->digest = container.kind;

	for (size_t i = 0; i < list->len; i++)
		digest = mix(digest, digest_of(list->items[i], depth + 1));
	return list->digest = digest | 1;
}

uint64_t plain_digest(struct plain value)
{
	return digest_of(value, 0);
}

uint64_t plain_mix(uint64_t digest, struct plain value)
{
	return mix(digest, plain_digest(value));
}
