/* Checks a folder of YAML and writes the database and the index that are built into inquest. The
 * same files give the same bytes. */
#include <stdio.h>

#include "base/file.h"
#include "base/regex.h"
#include "kb/compile/files.h"
#include "kb/compile/pack.h"
#include "kb/index.h"
#include "kb/words.h"

static const char SCHEMA[] =
	"CREATE TABLE entries(number INTEGER PRIMARY KEY, packed BLOB);"
	"CREATE TABLE ids(id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;"
	"CREATE TABLE pages(number INTEGER PRIMARY KEY, packed BLOB);"
	"CREATE TABLE watched(source TEXT UNIQUE, packed BLOB);"
	"CREATE TABLE tables(name TEXT PRIMARY KEY, packed BLOB);" WORDS_SCHEMA;

struct writer {
	sqlite3 *db;
	struct buf blob;
	struct packer packer;
};

/* Stores what was packed since the last call, under name or else under number. */
static bool insert(struct writer *writer, const char *table, const char *name, size_t number)
{
	char *sql = xasprintf("INSERT OR IGNORE INTO %s VALUES (?, ?)", table);
	sqlite3_stmt *statement = NULL;
	bool ok = sqlite3_prepare_v2(writer->db, sql, -1, &statement, NULL) == SQLITE_OK;

	if (ok) {
		if (name)
			sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
		else
			sqlite3_bind_int64(statement, 1, (sqlite3_int64)number);
		sqlite3_bind_blob(statement, 2, writer->blob.data, (int)writer->blob.len,
		                  SQLITE_STATIC);
		ok = sqlite3_step(statement) == SQLITE_DONE;
	}
	sqlite3_finalize(statement);
	free(sql);
	buf_clear(&writer->blob);
	return ok;
}

static bool run(struct writer *writer, const char *sql)
{
	return sqlite3_exec(writer->db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool write_id(struct writer *writer, const char *id, size_t number)
{
	char *sql = sqlite3_mprintf("INSERT INTO ids VALUES (%Q, %lld)", id, (long long)number);
	bool ok = sql && run(writer, sql);

	sqlite3_free(sql);
	return ok;
}

static bool write_entry(struct writer *writer, struct kb_record *record, size_t number)
{
	pack_entry(&writer->packer, &record->entry);
	if (!insert(writer, "entries", NULL, number) || !write_id(writer, record->entry.id, number))
		return false;
	pack_page(&writer->packer, record->page);
	if (!insert(writer, "pages", NULL, number))
		return false;
	vec_each (pattern, &record->watched) {
		pack_pattern(&writer->packer, *pattern);
		if (!insert(writer, "watched", (*pattern)->source, 0))
			return false;
	}
	return words_index(writer->db, (int64_t)number, &record->entry, record->page);
}

/* Writes the table that a row belongs to, if this is its first row. */
static bool write_table(struct writer *writer, const struct load *load,
                        const struct loaded_row *first)
{
	VEC(struct kb_row) rows = {0};

	vec_each (row, &load->rows) {
		if (strcmp(row->table, first->table) != 0)
			continue;
		if (row < first)
			return true;
		vec_push(&rows, *row->row);
	}
	pack_table(&writer->packer, &(struct kb_table){rows.items, rows.len});
	vec_release(&rows);
	return insert(writer, "tables", first->table, 0);
}

static bool write_database(const struct load *load, const char *path)
{
	struct writer writer = {.packer.out = &writer.blob};
	char *save = sqlite3_mprintf("VACUUM INTO %Q", path);
	bool ok = sqlite3_open(":memory:", &writer.db) == SQLITE_OK && run(&writer, SCHEMA) &&
	          run(&writer, "BEGIN");

	for (size_t i = 0; ok && i < load->records.len; i++)
		ok = write_entry(&writer, load->records.items[i], i);
	vec_each (row, &load->rows)
		ok = ok && write_table(&writer, load, row);
	remove(path);
	ok = ok && save && run(&writer, "INSERT INTO words(words) VALUES ('optimize'); COMMIT") &&
	     run(&writer, save);
	if (!ok) {
		complain("cannot write '%s': %s", path, sqlite3_errmsg(writer.db));
		remove(path);
	}
	sqlite3_free(save);
	sqlite3_close(writer.db);
	buf_release(&writer.blob);
	return ok;
}

static bool write_index(const struct load *load, const char *path)
{
	struct buf image = {0};
	struct error err;

	kb_index_write(load, &image);
	bool ok = file_write(path, buf_span(&image), &err);
	if (!ok)
		complain("%s", err.text);
	buf_release(&image);
	return ok;
}

/* A site may cite what it likes, but a user must be able to open what the program cites. */
static bool can_be_opened(const char *source)
{
	static struct fixed_regex form = {.pattern = "^(?:https://\\S+|src/\\S+|output of "
	                                             "\\S.*\\d.*|\\S.*? b?\\d\\S* .*[\\w+])$"};

	return fixed_match(&form, span_of(source)) != NULL;
}

static void check_source(struct load *load, const char *file, int line, const char *source)
{
	if (!can_be_opened(source))
		load_problem(load, file, line, false,
		             "the source '%.60s' is not a URL, or a package, version and file",
		             source);
}

static void check_sources(struct load *load)
{
	vec_each (each, &load->records) {
		const struct kb_record *record = *each;

		if (!record->entry.patterns.len)
			continue; /* it quotes no message */
		if (!record->page->sources.len)
			load_problem(load, record->file, record->line, false, "'%s' has no source",
			             record->entry.id);
		vec_each (source, &record->page->sources)
			check_source(load, record->file, record->line, *source);
	}
	vec_each (row, &load->rows)
		if (strcmp(row->table, "combinations") == 0)
			check_source(load, row->file, row->line, kb_cell(row->row, "source"));
}

int main(int argc, char **argv)
{
	struct kb_memory memory = {0};
	struct load load = {.memory = &memory};

	if (argc != 4) {
		complain("usage: kb-compile FOLDER DATABASE INDEX");
		return 2;
	}
	load_path(&load, argv[1]);
	load_check_references(&load, NULL, NULL);
	check_sources(&load);
	vec_each (problem, &load.problems)
		fprintf(stderr, "%s\n", load_describe(&load, problem));
	bool ok =
		!load.problems.len && write_index(&load, argv[3]) && write_database(&load, argv[2]);
	load_release(&load);
	kb_memory_release(&memory);
	return ok ? 0 : 1;
}
