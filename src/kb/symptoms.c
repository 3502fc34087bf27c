#include "kb/symptoms.h"

#include <stdlib.h>

/* The next item of a list with commas, which the caller frees, or NULL at its end. */
static char *next_item(const char **list)
{
	*list += strspn(*list, ", ");
	size_t len = strcspn(*list, ",");

	*list += len;
	return len ? xstrndup(*list - len, len) : NULL;
}

size_t symptom_entries(struct kb *kb, const struct kb_row *symptom,
                       struct kb_entry *entries[MOST_SYMPTOM_ENTRIES])
{
	const char *ids = kb_cell(symptom, "entries");
	size_t count = 0;

	for (char *id; count < MOST_SYMPTOM_ENTRIES && (id = next_item(&ids)); free(id)) {
		entries[count] = kb_find(kb, id);
		count += entries[count] != NULL;
	}
	return count;
}

static void take_phrase(const char *text, struct terms *query, struct span *said)
{
	struct terms phrase = {0};

	terms_split(&phrase, text);
	terms_drop_filler(&phrase);
	int place = terms_find(query, &phrase);
	if (place >= 0) {
		const struct span *words = query->items + place;

		*said = span_between(words[0].at, span_end(words[phrase.len - 1]));
		terms_remove(query, (size_t)place, phrase.len);
	}
	terms_release(&phrase);
}

struct span symptom_take_from(const struct kb_row *symptom, struct terms *query)
{
	const char *phrases = kb_cell(symptom, "words");
	struct span said = {0};

	for (char *phrase; (phrase = next_item(&phrases)); free(phrase))
		take_phrase(phrase, query, &said);
	take_phrase(kb_cell(symptom, "name"), query, &said);
	return said;
}
