#include "kb/hits.h"

#include "kb/store.h"
#include "kb/words.h"

enum { MOST_WEIGHED = 48 };

/* A site's entry is indexed in a copy of the database, at its number past the bundled rows. */
static sqlite3 *index_of(struct kb *kb)
{
	if (kb->search)
		return kb->search;
	kb->search = kb->db;
	vec_each (number, &kb->site_numbers) {
		const struct kb_record *record = kb->records.items[*number];

		if (kb->search == kb->db)
			kb->search = store_open(true);
		words_index(kb->search, (int64_t)(kb->index.entry_count + record->number),
		            &record->entry, record->page);
	}
	return kb->search;
}

/* NULL for the row of an entry that a site has replaced. */
static struct kb_entry *entry_of_row(struct kb *kb, size_t row)
{
	if (row >= kb->index.entry_count)
		return kb_entry_at(kb, row - kb->index.entry_count);
	struct kb_entry *entry = kb_entry_at(kb, row);
	return entry->site_file ? NULL : entry;
}

void hits_find(struct hits *hits, struct kb *kb, const char *expression)
{
	sqlite3_stmt *rows = store_prepare(
		index_of(kb),
		"SELECT rowid, -bm25(words, 4, 4, 2, 0.5) FROM words WHERE words MATCH ?");

	hits->len = 0;
	sqlite3_bind_text(rows, 1, expression, -1, SQLITE_STATIC);
	while (store_step(rows)) {
		struct kb_entry *entry = entry_of_row(kb, (size_t)sqlite3_column_int64(rows, 0));

		if (entry)
			vec_push(hits, (struct hit){entry, sqlite3_column_double(rows, 1)});
	}
	sqlite3_finalize(rows);
}

/* The failures that people meet most have the longest guides. */
double kb_prominence(struct kb *kb, const struct kb_entry *entry)
{
	const struct kb_page *page = kb_page_of(kb, entry);
	size_t parts = MIN(page->causes.len + page->steps.len, (size_t)12);

	return entry->traits & KB_HARMLESS ? 0.8 : 1 + 0.04 * (double)parts;
}

static int by_score(const void *a, const void *b)
{
	const struct hit *x = a;
	const struct hit *y = b;

	if (x->score != y->score)
		return x->score > y->score ? -1 : 1;
	return strcmp(x->entry->id, y->entry->id);
}

void hits_rank(struct hits *hits, struct kb *kb)
{
	vec_sort(hits, by_score);
	for (size_t i = 0; i < MIN(hits->len, (size_t)MOST_WEIGHED); i++)
		hits->items[i].score *= kb_prominence(kb, hits->items[i].entry);
	vec_sort(hits, by_score);
}

size_t kb_number_of(const struct kb_entry *entry)
{
	return ((const struct kb_record *)entry)->number;
}
