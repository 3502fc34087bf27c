#include "report/redact/aliases.h"

#include <utf8proc.h>

#include "base/text.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

enum { LONGEST_NAME = 256 };

struct alias {
	struct private_name is;
	enum reach reach;
	const struct alias *next; /* with the same hash */
};

/* Marks the start of a longer name. */
static const struct alias goes_on;

static bool is_alphanumeric(char c)
{
	return is_letter(c) || is_digit(c);
}

/* Outside ASCII any character may start or end a name: many scripts put no blanks between words,
 * or join endings to them. */
static bool parts_words(char before, char after)
{
	return !is_alphanumeric(before) || !is_alphanumeric(after);
}

/* Whether a piece of "MLPLayer12norm" starts at that place, which is within text. */
static bool starts_piece(struct span text, const char *at)
{
	if (at == text.at || parts_words(at[-1], *at) || is_digit(at[-1]) != is_digit(*at))
		return true;
	return is_letter(*at) && *at <= 'Z' &&
	       (at[-1] >= 'a' || (at + 1 < span_end(text) && at[1] >= 'a' && at[1] <= 'z'));
}

static uint64_t hash_character(uint64_t hash, struct span *s)
{
	uint32_t character = (unsigned char)*s->at;

	if (character & 0x80) {
		uint32_t decoded = text_next_character(s);

		if (decoded != REPLACEMENT_CHARACTER)
			character = (uint32_t)utf8proc_toupper(
				utf8proc_tolower((utf8proc_int32_t)decoded));
	} else {
		if (is_letter(*s->at))
			character |= 0x20;
		else if (character == '-' || character == '.')
			character = '_';
		*s = span_skip(*s, 1);
	}
	return (hash ^ character) * 0x100000001b3U;
}

uint64_t name_hash(struct span name)
{
	uint64_t hash = HASH_START;

	while (name.len)
		hash = hash_character(hash, &name);
	return hash;
}

static void note_first_byte(struct aliases *aliases, unsigned char first)
{
	aliases->first_bytes[first] = true;
	if (is_letter((char)first))
		aliases->first_bytes[first ^ 0x20] = true;
	if (first & 0x80)
		memset(aliases->first_bytes + 0xc0, true, 0x40);
}

void aliases_add(struct aliases *aliases, struct private_name private_name, enum reach reach)
{
	struct span name = private_name.name;

	if (!name.len || name.len > LONGEST_NAME)
		return;
	const struct alias *alike = map_get(&aliases->by_start, name_hash(name));
	for (const struct alias *other = alike; other; other = other->next)
		if (other->reach == reach && span_equal(other->is.name, name))
			return;

	/* Another case may part its words anywhere, so every start is filed. */
	uint64_t hash = HASH_START;
	for (struct span rest = name; rest.len;) {
		hash = hash_character(hash, &rest);
		if (!map_get(&aliases->by_start, hash))
			map_put(&aliases->by_start, hash, &goes_on);
	}
	struct alias alias = {{private_name.kind, {arena_span(&aliases->arena, name), name.len}},
	                      reach,
	                      alike == &goes_on ? NULL : alike};
	map_put(&aliases->by_start, hash, arena_copy(&aliases->arena, &alias, 1, sizeof(alias)));
	note_first_byte(aliases, (unsigned char)*name.at);
}

/* How much of text, from the start of the candidate, the alias takes; 0 if it is not there. */
static size_t taken_by(const struct alias *alias, struct span text, struct span candidate)
{
	const char *end = span_end(candidate);

	if (alias->reach == REACH_ANY_FORM)
		return candidate.len;
	if (!span_equal(alias->is.name, candidate) ||
	    (candidate.at > text.at && !parts_words(candidate.at[-1], *candidate.at)))
		return 0;
	while (alias->reach == REACH_NUMBERED && end < span_end(text) && is_digit(*end))
		end++;
	if ((alias->reach == REACH_NUMBERED && end == span_end(candidate)) ||
	    (end < span_end(text) && !parts_words(end[-1], *end)))
		return 0;
	return (size_t)(end - candidate.at);
}

static struct private_name longest_at(const struct aliases *aliases, struct span text,
                                      const char *at)
{
	struct private_name longest = {.name = {at, 0}};
	uint64_t hash = HASH_START;

	for (struct span rest = span_between(at, span_end(text)); rest.len;) {
		hash = hash_character(hash, &rest);
		if (rest.len && !starts_piece(text, rest.at))
			continue;
		const struct alias *alias = map_get(&aliases->by_start, hash);
		if (!alias)
			break;
		for (; alias && alias != &goes_on; alias = alias->next) {
			size_t len = taken_by(alias, text, span_between(at, rest.at));

			if (len > longest.name.len)
				longest = (struct private_name){alias->is.kind, {at, len}};
		}
	}
	return longest;
}

void aliases_find(const struct aliases *aliases, struct span text, struct private_names *found)
{
	for (const char *at = text.at; at < span_end(text); at++) {
		if (!aliases->first_bytes[(unsigned char)*at] || !starts_piece(text, at))
			continue;
		struct private_name longest = longest_at(aliases, text, at);
		if (longest.name.len)
			vec_push(found, longest);
	}
}

size_t aliases_bytes(const struct aliases *aliases)
{
	return aliases->arena.bytes + aliases->by_start.cap * 2 * sizeof(uint64_t);
}

void aliases_release(struct aliases *aliases)
{
	map_release(&aliases->by_start);
	arena_release(&aliases->arena);
}
