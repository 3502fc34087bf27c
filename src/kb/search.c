#include "kb/search.h"

#include <strings.h>

#include "base/text.h"
#include "kb/hits.h"
#include "kb/recognise.h"
#include "kb/symptoms.h"
#include "kb/terms.h"
#include "kb/words.h"

enum { MOST_ALIASED = 48 };

struct results {
	struct kb_entry **found;
	size_t len;
	size_t room;
};

/* How well one entry fits a query. Each word is a part of the query, and so is each symptom. */
struct tally {
	double score;
	size_t parts;
	size_t last_part; /* counted from 1 */
};

static void add_result(struct results *results, struct kb_entry *entry)
{
	for (size_t i = 0; i < results->len; i++)
		if (results->found[i] == entry)
			return;
	if (entry && results->len < results->room)
		results->found[results->len++] = entry;
}

static void add_ranked(struct kb *kb, struct hits *hits, struct results *results)
{
	hits_rank(hits, kb);
	for (size_t i = 0; i < hits->len && results->len < results->room; i++)
		add_result(results, hits->items[i].entry);
}

static void add_phrase_matches(struct kb *kb, const char *phrase, struct results *results)
{
	struct buf words = {0};
	struct buf expression = {0};
	struct hits hits = {0};

	words_split(text_clip(span_of(phrase), LONGEST_SEARCH), &words);
	buf_addf(&expression, "{names title messages}: \"%s\"", buf_str(&words));
	if (words.len)
		hits_find(&hits, kb, buf_str(&expression));
	add_ranked(kb, &hits, results);
	vec_release(&hits);
	buf_release(&words);
	buf_release(&expression);
}

size_t kb_search_phrase(struct kb *kb, const char *phrase, struct kb_entry **found, size_t room)
{
	struct results results = {found, 0, room};

	add_phrase_matches(kb, phrase, &results);
	return results.len;
}

struct kb_entry *kb_search_alias(struct kb *kb, const char *alias)
{
	struct kb_entry *found[MOST_ALIASED];
	struct kb_entry *best = NULL;
	size_t count = kb_search_phrase(kb, alias, found, ARRAY_SIZE(found));

	for (size_t i = 0; i < count; i++)
		vec_each (own, &kb_page_of(kb, found[i])->aliases)
			if (strcasecmp(*own, alias) == 0 &&
			    (!best || kb_prominence(kb, found[i]) > kb_prominence(kb, best)))
				best = found[i];
	return best;
}

static void add_to_tally(struct tally *tallies, const struct hit *hit, size_t part)
{
	struct tally *tally = &tallies[kb_number_of(hit->entry)];

	if (tally->last_part == part)
		return;
	*tally = (struct tally){tally->score + hit->score, tally->parts + 1, part};
}

static void tally_term(struct kb *kb, struct span term, size_t part, struct tally *tallies)
{
	struct span stem = term_stem(term);
	struct buf expression = {0};
	struct hits hits = {0};

	/* The whole word matches both branches, and so counts for more than its beginning. */
	buf_addf(&expression, "\"%.*s\" OR \"%.*s\"%s", (int)term.len, term.at, (int)stem.len,
	         stem.at, is_digit(*term.at) ? "" : "*");
	hits_find(&hits, kb, buf_str(&expression));
	vec_each (hit, &hits)
		add_to_tally(tallies, hit, part);
	vec_release(&hits);
	buf_release(&expression);
}

static void tally_symptom(struct kb *kb, const struct kb_row *symptom, size_t part,
                          struct tally *tallies)
{
	const double first = 40; /* twice what a rare word in a title scores */
	struct kb_entry *entries[MOST_SYMPTOM_ENTRIES];
	size_t count = symptom_entries(kb, symptom, entries);

	for (size_t i = 0; i < count; i++)
		add_to_tally(tallies, &(struct hit){entries[i], first / (1 + 0.15 * (double)i)},
		             part);
}

/* Two common words say more than one rare word, so the parts that fit multiply the score. */
static void add_tallied(struct kb *kb, const struct tally *tallies, struct results *results)
{
	struct hits hits = {0};

	for (size_t i = 0; i < kb_entry_count(kb); i++)
		if (tallies[i].parts)
			vec_push(&hits, (struct hit){kb_entry_at(kb, i),
			                             tallies[i].score * (double)tallies[i].parts});
	add_ranked(kb, &hits, results);
	vec_release(&hits);
}

static void add_named(struct kb *kb, const char *query, struct results *results)
{
	struct kb_code code;

	add_result(results, kb_find(kb, query));
	if (kb_code_by_name(kb, span_of(query), &code))
		add_result(results, kb_recognise_code(kb, &code));
	add_result(results, kb_search_alias(kb, query));
	add_result(results, kb_recognise(kb, text_clip(span_of(query), LONGEST_SEARCH)).entry);
}

static void add_listed(struct kb *kb, const struct kb_row *symptom, struct results *results)
{
	struct kb_entry *entries[MOST_SYMPTOM_ENTRIES];
	size_t count = symptom_entries(kb, symptom, entries);

	for (size_t i = 0; i < count; i++)
		add_result(results, entries[i]);
}

struct kb_search kb_search(struct kb *kb, const char *query, struct kb_entry **found, size_t room)
{
	struct results results = {found, 0, room};
	struct tally *tallies = xcalloc(kb_entry_count(kb) + 1, sizeof(*tallies));
	struct kb_table symptoms = kb_table(kb, "symptoms");
	struct kb_search search = {0};
	struct terms terms = {0};
	size_t parts = 0;

	terms_split(&terms, query);
	terms_drop_filler(&terms);
	vec_each (symptom, &symptoms) {
		struct span said = symptom_take_from(symptom, &terms);

		if (!said.len)
			continue;
		if (!search.symptom)
			search.symptom = symptom;
		tally_symptom(kb, symptom, ++parts, tallies);
		tally_term(kb, said, parts, tallies);
	}
	terms_pair_ideographs(&terms);
	for (size_t i = 0; i < terms.len; i++)
		tally_term(kb, terms.items[i], ++parts, tallies);
	add_named(kb, query, &results);
	if (search.symptom && parts == 1)
		add_listed(kb, search.symptom, &results);
	add_phrase_matches(kb, query, &results);
	size_t exact = results.len;
	add_tallied(kb, tallies, &results);
	search.count = results.len;
	search.partial = !exact && results.len && tallies[kb_number_of(found[0])].parts < parts;
	if (parts > 1 && !search.partial)
		search.symptom = NULL;
	terms_release(&terms);
	free(tallies);
	return search;
}
