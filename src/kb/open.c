/* A knowledge base from its two sources: the bundle, and then the site. */
#include "kb/bundle.h"
#include "kb/site.h"
#include "kb/store.h"

static void read_bundle(struct kb *kb)
{
	kb->index = kb_index_at(kb_bundle_index);
	kb->records.len = kb->records.cap = kb->index.entry_count;
	kb->records.items = xcalloc(kb->records.cap, sizeof(struct kb_record *));
	kb->entry_by_number = store_prepare(kb->db, "SELECT packed FROM entries WHERE number = ?");

	sqlite3_stmt *rows = store_prepare(kb->db, "SELECT packed FROM watched");
	while (store_step(rows)) {
		struct kb_pattern *pattern = arena_alloc(&kb->memory.arena, 1, sizeof(*pattern));
		struct packer packer = store_unpacker(kb, rows);

		pack_pattern(&packer, pattern);
		store_watch(kb, pattern);
	}
	sqlite3_finalize(rows);
}

struct kb *kb_open(bool with_site, struct error *err)
{
	struct kb *kb = xcalloc(1, sizeof(*kb));

	kb->db = store_open(false);
	read_bundle(kb);
	if (sqlite3_errcode(kb->db) != SQLITE_OK) {
		error_set(err, "cannot read the built-in knowledge base: %s",
		          sqlite3_errmsg(kb->db));
		kb_free(kb);
		return NULL;
	}
	if (with_site)
		kb_add_usual_sites(kb);
	return kb;
}

void kb_free(struct kb *kb)
{
	if (!kb)
		return;
	sqlite3_finalize(kb->entry_by_number);
	if (kb->search != kb->db)
		sqlite3_close(kb->search);
	sqlite3_close(kb->db);
	vec_release(&kb->records);
	vec_release(&kb->site_numbers);
	vec_release(&kb->watched);
	vec_release(&kb->bundled_tables);
	vec_release(&kb->site_tables);
	vec_release(&kb->site_rows);
	vec_release(&kb->warnings);
	map_release(&kb->by_id);
	map_release(&kb->watched_by_source);
	kb_memory_release(&kb->memory);
	free(kb);
}
