/* The inside of an open knowledge base, for the files of this folder. */
#ifndef KB_STORE_H
#define KB_STORE_H

#include <sqlite3.h>

#include "base/map.h"
#include "kb/compile/pack.h"
#include "kb/index.h"

struct named_table {
	const char *name;
	struct kb_table table;
};

struct kb {
	struct kb_memory memory;
	sqlite3 *db;     /* the built-in database, read in place */
	sqlite3 *search; /* on the first search: db, or a copy that also indexes the site */
	sqlite3_stmt *entry_by_number;
	struct kb_index index;
	/* NULL until it is asked for. An override takes the place of its entry; additions follow.
	 */
	VEC(struct kb_record *) records;
	VEC(size_t) site_numbers;
	struct map by_id; /* of those that are not NULL */
	VEC(struct kb_pattern *) watched;
	struct map watched_by_source;
	VEC(struct named_table) bundled_tables, site_tables; /* as far as they were asked for */
	VEC(struct loaded_row) site_rows;
	VEC(const char *) warnings;
	size_t load_warnings;     /* those after them are about matching */
	struct code_index *codes; /* built on first use, in memory's arena */
};

/* Opens the built-in database, or with writable a copy of it. */
sqlite3 *store_open(bool writable);
/* The built-in database cannot be damaged, so any failure is a lack of memory. */
sqlite3_stmt *store_prepare(sqlite3 *db, const char *sql);
bool store_step(sqlite3_stmt *statement);
/* Reads the blob in the first column of row. */
struct packer store_unpacker(struct kb *kb, sqlite3_stmt *row);
/* Adds a site's entry, or replaces the one with its id. */
void store_add(struct kb *kb, struct kb_record *record);
void store_watch(struct kb *kb, struct kb_pattern *pattern);
/* Unpacks a table as it was built, without a site's rows. */
struct kb_table store_bundled_table(struct kb *kb, const char *name);

#endif
