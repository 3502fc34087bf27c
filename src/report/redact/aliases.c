#include "report/redact/aliases.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

enum kind { BETWEEN_WORDS, ASCII_WORD, OTHER_WORD };

struct alias {
	size_t lead; /* bytes of context before the name */
	struct span name;
	const char *stand_in;
};

/* Marks the start of a longer name. */
static const struct alias goes_on;

static enum kind kind_of(char c)
{
	return c & 0x80 ? OTHER_WORD : is_letter(c) || is_digit(c) ? ASCII_WORD : BETWEEN_WORDS;
}

bool word_byte(char c)
{
	return kind_of(c) != BETWEEN_WORDS;
}

/* Moves *at past the next word and what stands before it, and adds that to *hash. */
static bool next_word(const char **at, const char *end, uint64_t *hash)
{
	enum kind word = BETWEEN_WORDS;

	for (; *at < end && **at != '\n'; ++*at) {
		enum kind kind = kind_of(**at);

		if (word != BETWEEN_WORDS && kind != word)
			break;
		word = kind;
		*hash = (*hash ^ (unsigned char)**at) * 0x100000001b3U;
	}
	return word != BETWEEN_WORDS;
}

static struct span from_first_word(struct span s)
{
	while (s.len && !word_byte(*s.at))
		s = span_skip(s, 1);
	return s;
}

static uint64_t hash_of_words(struct span s)
{
	uint64_t whole = HASH_START;

	s = from_first_word(s);
	const char *at = s.at;
	for (uint64_t hash = whole; next_word(&at, span_end(s), &hash);)
		whole = hash;
	return whole;
}

bool aliases_has(const struct aliases *aliases, struct span context)
{
	const struct alias *alias = map_get(&aliases->by_start, hash_of_words(context));

	return alias && alias != &goes_on;
}

void aliases_add(struct aliases *aliases, struct span context, struct span name,
                 const char *stand_in)
{
	context = from_first_word(context);
	name = from_first_word(name);
	if (!name.len || aliases_has(aliases, context))
		return;
	const char *at = context.at;
	for (uint64_t hash = HASH_START; next_word(&at, span_end(context), &hash);)
		if (!map_get(&aliases->by_start, hash))
			map_put(&aliases->by_start, hash, &goes_on);

	struct alias alias = {(size_t)(name.at - context.at),
	                      {arena_span(&aliases->arena, name), name.len},
	                      arena_strdup(&aliases->arena, stand_in)};
	map_put(&aliases->by_start, hash_of_words(context),
	        arena_copy(&aliases->arena, &alias, 1, sizeof(alias)));
}

/* The alias that starts at text, if any; *word_end is set to the end of the first word. */
static const struct alias *longest_at(const struct aliases *aliases, const char *at,
                                      const char *end, const char **word_end)
{
	const struct alias *longest = NULL;
	const struct alias *found = &goes_on;
	uint64_t hash = HASH_START;

	for (bool first = true; found && next_word(&at, end, &hash); first = false) {
		if (first)
			*word_end = at;
		found = map_get(&aliases->by_start, hash);
		if (found && found != &goes_on)
			longest = found;
	}
	return longest;
}

/* How much of the word at at is really the end of an escape: \n, \u00a0, %2F, or a colour. */
static size_t escape_within(struct span text, const char *at)
{
	size_t room = (size_t)(span_end(text) - at);
	size_t digits = 0;

	switch (at > text.at ? at[-1] : 0) {
	case '\\':
		return *at == 'u' ? 5 : *at == 'n' || *at == 'r' || *at == 't';
	case '%':
		return is_digit(*at) ? 2 : 0;
	case '[':
	case ';':
		while (digits < room && is_digit(at[digits]))
			digits++;
		return digits < room && (at[digits] == 'm' || at[digits] == 'K') ? digits + 1 : 0;
	default:
		return 0;
	}
}

/* A name may end in punctuation, as "node[01-04]" does, which this occurrence need not have. */
static size_t common_start(struct span a, struct span b)
{
	size_t len = 0;

	while (len < a.len && len < b.len && a.at[len] == b.at[len])
		len++;
	return len;
}

void aliases_apply(const struct aliases *aliases, struct span text, struct buf *out)
{
	const char *end = span_end(text);
	const char *copied = text.at;

	for (const char *at = text.at, *word_end; at < end; at = word_end) {
		word_end = at + 1;
		if (!word_byte(*at))
			continue;
		const struct alias *alias = longest_at(aliases, at, end, &word_end);
		size_t escape = alias ? 0 : escape_within(text, at);

		if (escape && escape < (size_t)(word_end - at)) {
			at += escape;
			alias = longest_at(aliases, at, end, &word_end);
		}
		struct span name = span_skip(span_between(at, end), alias ? alias->lead : 0);
		if (!alias || !(name.len = common_start(name, alias->name)))
			continue;
		buf_add_span(out, span_between(copied, name.at));
		buf_adds(out, alias->stand_in);
		copied = word_end = span_end(name);
	}
	buf_add_span(out, span_between(copied, end));
}

void aliases_release(struct aliases *aliases)
{
	map_release(&aliases->by_start);
	arena_release(&aliases->arena);
}
