/* What a message that no pattern knows resembles. */
#include "base/text.h"
#include "kb/hits.h"
#include "kb/search.h"
#include "kb/terms.h"
#include "kb/vocabulary.h"

enum { MOST_CANDIDATES = 64 };

static bool tells_something(struct span term)
{
	static const char filler[] = "the and for with from that this was are has have had not but "
				     "you your can could been when while error exception runtime";

	return term.len > 2 && !is_digit(*term.at) && word_index(filler, term) < 0;
}

static void split_telling_terms(struct terms *terms, const char *message)
{
	terms_split(terms, message);
	terms_pair_ideographs(terms);
	terms_keep(terms, tells_something);
}

/* Sets found to the entries whose names, title or messages hold the term. */
static void find_holders(struct kb *kb, struct span term, struct hits *found)
{
	struct buf expression = {0};

	buf_addf(&expression, "{names title messages}: \"%.*s\"", (int)term.len, term.at);
	hits_find(found, kb, buf_str(&expression));
	buf_release(&expression);
}

size_t kb_nearest(struct kb *kb, const char *message, struct kb_entry **found, size_t room)
{
	unsigned char *shared = xcalloc(kb_entry_count(kb) + 1, 1);
	struct terms terms = {0};
	struct hits hits = {0};
	struct buf any = {0};
	size_t count = 0;

	split_telling_terms(&terms, message);
	for (size_t i = 0; i < terms.len; i++) {
		buf_addf(&any, "%s\"%.*s\"", i ? " OR " : "", (int)terms.items[i].len,
		         terms.items[i].at);
		find_holders(kb, terms.items[i], &hits);
		vec_each (hit, &hits)
			shared[kb_number_of(hit->entry)]++;
	}
	if (terms.len)
		hits_find(&hits, kb, buf_str(&any));
	hits_rank(&hits, kb);
	/* A word or two in common with a long message is chance, and would only mislead. */
	size_t enough = terms.len < 2 ? 1 : MIN(MAX((terms.len + 2) / 3, (size_t)2), (size_t)5);
	for (size_t i = 0; i < MIN(hits.len, (size_t)MOST_CANDIDATES) && count < room; i++)
		if (shared[kb_number_of(hits.items[i].entry)] >= enough)
			found[count++] = hits.items[i].entry;
	terms_release(&terms);
	buf_release(&any);
	vec_release(&hits);
	free(shared);
	return count;
}

static bool names_a_cause(const struct kb_entry *entry)
{
	return strcmp(entry->category, "none") != 0 && strcmp(entry->category, "unknown") != 0;
}

/* A word votes for each category by the square of its share among the entries that hold the word,
 * so one that is spread over many says little, and so does one that a single entry has. */
static void add_votes(const struct hits *holders, double *votes)
{
	const double doubt = 1.5;
	struct kb_strings categories = kb_categories();
	size_t voters = 0;

	vec_each (hit, holders)
		voters += names_a_cause(hit->entry);
	for (size_t i = 0; i < categories.len; i++) {
		double share = 0;

		vec_each (hit, holders)
			share += names_a_cause(hit->entry) &&
			         strcmp(hit->entry->category, categories.items[i]) == 0;
		share /= (double)voters + doubt;
		votes[i] += share * share;
	}
}

const char *kb_guess_category(struct kb *kb, const char *message)
{
	const double least_lead = 0.1; /* with it, about two guesses in three are right */
	struct kb_strings categories = kb_categories();
	double *votes = xcalloc(categories.len, sizeof(*votes));
	struct hits holders = {0};
	struct terms terms = {0};
	size_t best = 0;

	split_telling_terms(&terms, message);
	for (size_t i = 0; i < terms.len; i++) {
		find_holders(kb, terms.items[i], &holders);
		add_votes(&holders, votes);
	}
	for (size_t i = 0; i < categories.len; i++)
		best = votes[i] > votes[best] ? i : best;
	bool clear = true;
	for (size_t i = 0; i < categories.len; i++)
		clear = clear && (i == best || votes[best] - votes[i] > least_lead);
	terms_release(&terms);
	vec_release(&holders);
	free(votes);
	return clear ? categories.items[best] : NULL;
}
