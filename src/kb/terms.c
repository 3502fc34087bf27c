#include "kb/terms.h"

#include "base/text.h"
#include "kb/vocabulary.h"
#include "kb/words.h"

enum { SHORTEST_STEM = 4 };

void terms_split(struct terms *terms, const char *text)
{
	words_split(text_clip(span_of(text), LONGEST_SEARCH), &terms->words);
	for (const char *at = buf_str(&terms->words); *at && terms->len < MOST_TERMS; at++) {
		struct span word = {at, strcspn(at, " ")};

		terms->items[terms->len++] = word;
		at += word.len;
	}
}

static bool is_ideograph(struct span word)
{
	return words_is_ideograph(text_next_character(&word));
}

static bool are_a_pair(struct span first, struct span second)
{
	return first.len && span_end(first) + 1 == second.at && is_ideograph(first) &&
	       is_ideograph(second);
}

void terms_pair_ideographs(struct terms *terms)
{
	struct span previous = {0};
	size_t all = terms->len;

	terms->len = 0;
	for (size_t i = 0; i < all; i++) {
		struct span word = terms->items[i];

		if (i + 1 < all && are_a_pair(word, terms->items[i + 1]))
			terms->items[terms->len++] =
				span_between(word.at, span_end(terms->items[i + 1]));
		else if (!are_a_pair(previous, word))
			terms->items[terms->len++] = word;
		previous = word;
	}
}

static bool has_term(const struct terms *terms, struct span term)
{
	for (size_t i = 0; i < terms->len; i++)
		if (span_equal(terms->items[i], term))
			return true;
	return false;
}

void terms_keep(struct terms *terms, bool (*test)(struct span term))
{
	size_t all = terms->len;

	terms->len = 0;
	for (size_t i = 0; i < all; i++)
		if (test(terms->items[i]) && !has_term(terms, terms->items[i]))
			terms->items[terms->len++] = terms->items[i];
}

static bool is_filler(struct span term)
{
	static const char filler[] =
		"a an the my our i we it its this that is are was were be been being am do does "
		"did has have had get gets got getting goes went become becomes became keep keeps "
		"of to in on at for with and or but why how what when while after before during "
		"from again very so just always suddenly please help 我 的 了 吗 呢 啊 很";

	return word_index(filler, term) >= 0;
}

void terms_drop_filler(struct terms *terms)
{
	size_t kept = 0;

	for (size_t i = 0; i < terms->len; i++)
		if (!is_filler(terms->items[i]))
			terms->items[kept++] = terms->items[i];
	if (kept)
		terms->len = kept;
}

struct span term_stem(struct span term)
{
	static const char *const endings[] = {"ing", "ed", "es", "s", "e"};

	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		if (span_ends(term, endings[i]) && term.len >= strlen(endings[i]) + SHORTEST_STEM)
			return span_head(term, term.len - strlen(endings[i]));
	return term;
}

int terms_find(const struct terms *terms, const struct terms *phrase)
{
	for (size_t first = 0; phrase->len && first + phrase->len <= terms->len; first++) {
		size_t same = 0;

		while (same < phrase->len && span_equal(term_stem(terms->items[first + same]),
		                                        term_stem(phrase->items[same])))
			same++;
		if (same == phrase->len)
			return (int)first;
	}
	return -1;
}

void terms_remove(struct terms *terms, size_t first, size_t count)
{
	terms->len -= count;
	memmove(terms->items + first, terms->items + first + count,
	        (terms->len - first) * sizeof(*terms->items));
}

void terms_release(struct terms *terms)
{
	buf_release(&terms->words);
}
