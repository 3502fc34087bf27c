/* A record out of the archive. Its logs stay there, and are read a chunk at a time. */
#include "archive/chunks.h"
#include "archive/db.h"
#include "machine/snapshot.h"

static bool fetch_chunk(const struct chunk_keeper *keeper, uint64_t index, struct buf *frame,
                        struct error *err)
{
	struct archive *archive = keeper->context;
	sqlite3_stmt *rows =
		db_query(archive, "SELECT frame FROM chunks WHERE log = ? AND position = ?", "ii",
	                 keeper->log, (int64_t)index);

	if (db_next(archive, rows))
		buf_add_span(frame, db_bytes(rows, 0));
	else
		db_fail(archive, "it is no longer in the archive '%s'", archive->path);
	sqlite3_finalize(rows);
	return db_outcome(archive, err);
}

static void release_archive(void *archive)
{
	archive_close(archive);
}

static void load_logs(struct archive *archive, int64_t key, struct incident *incident)
{
	sqlite3_stmt *rows = db_query(
		archive,
		"SELECT key, name, size, modified, (SELECT count(*) FROM chunks WHERE log = key) "
		"FROM logs WHERE incident = ? ORDER BY key",
		"i", key);

	while (db_next(archive, rows)) {
		struct chunk_keeper keeper = {archive, sqlite3_column_int64(rows, 0), fetch_chunk,
		                              release_archive};
		uint64_t size = (uint64_t)sqlite3_column_int64(rows, 2);

		if (chunk_count(size) != (uint64_t)sqlite3_column_int64(rows, 4))
			db_damaged(archive, "part of a log is missing");
		archive->references++;
		incident_add_source(incident,
		                    source_from_chunks(span_of(db_text(rows, 1)).at, size,
		                                       keep_time(sqlite3_column_int64(rows, 3)),
		                                       keeper));
	}
	sqlite3_finalize(rows);
}

void db_load_snapshots(struct archive *archive, int64_t key, struct incident *incident)
{
	sqlite3_stmt *rows = db_query(
		archive, "SELECT name, frame FROM snapshots WHERE incident = ? ORDER BY rowid", "i",
		key);
	struct buf text = {0};
	struct error err;

	while (db_next(archive, rows)) {
		struct snapshot *snapshot = NULL;

		if (frame_unpack(db_bytes(rows, 1), SNAPSHOT_MAX_BYTES, &text))
			snapshot =
				snapshot_parse(span_of(db_text(rows, 0)).at, buf_span(&text), &err);
		if (snapshot)
			incident_add_snapshot(incident, snapshot);
		else
			db_damaged(archive, "a snapshot cannot be read");
	}
	buf_release(&text);
	sqlite3_finalize(rows);
}

static void load_verdict(struct archive *archive, int64_t key, struct record *record)
{
	enum { AT = HEADING_COLUMN_COUNT };
	struct arena *arena = &record->arena;
	sqlite3_stmt *row = db_query(
		archive,
		"SELECT " HEADING_COLUMNS
		", saved_at, fixed_at, bookmark, version, entry, confidence, "
		"line, report FROM incidents JOIN verdicts ON incident = key WHERE key = ?",
		"i", key);

	if (db_next(archive, row)) {
		record->heading = db_read_heading(row, arena);
		record->saved_at = keep_time(sqlite3_column_int64(row, AT));
		record->fixed_at = keep_time(sqlite3_column_int64(row, AT + 1));
		record->bookmark = keep_line(arena, db_text(row, AT + 2));
		record->then = (struct judgement){
			.version = keep_line(arena, db_text(row, AT + 3)),
			.entry = keep_line(arena, db_text(row, AT + 4)),
			.confidence = keep_line(arena, db_text(row, AT + 5)),
			.line = sqlite3_column_int64(row, AT + 6),
			.report = keep_lines(arena, db_text(row, AT + 7)),
		};
	} else {
		db_damaged(archive, "a verdict is missing");
	}
	sqlite3_finalize(row);
}

static void load_remarks(struct archive *archive, int64_t key, struct record *record)
{
	sqlite3_stmt *rows = db_query(
		archive, "SELECT written_at, text FROM notes WHERE incident = ? ORDER BY 1, rowid",
		"i", key);

	while (db_next(archive, rows))
		record_add_note(record, sqlite3_column_int64(rows, 0), db_text(rows, 1));
	sqlite3_finalize(rows);

	rows = db_query(archive,
	                "SELECT question, answer FROM answers WHERE incident = ? ORDER BY rowid",
	                "i", key);
	while (db_next(archive, rows))
		record_add_answer(record, db_text(rows, 0), db_text(rows, 1));
	sqlite3_finalize(rows);

	rows = db_query(archive, "SELECT text FROM notices WHERE incident = ? ORDER BY rowid", "i",
	                key);
	while (db_next(archive, rows))
		record_add_notice(record, db_text(rows, 0));
	sqlite3_finalize(rows);
}

struct record *archive_load(struct archive *archive, struct kb *kb, const char *id,
                            struct error *err)
{
	struct record *record = record_new(FROM_ARCHIVE, incident_new(kb));

	db_begin_reading(archive);
	int64_t key = db_key_of(archive, id);
	load_verdict(archive, key, record);
	load_remarks(archive, key, record);
	load_logs(archive, key, record->incident);
	db_load_snapshots(archive, key, record->incident);
	if (db_end(archive, err))
		return record;
	record_free(record);
	return NULL;
}

bool archive_check(struct archive *archive, struct error *err)
{
	struct buf text = {0};

	db_begin_reading(archive);
	db_check_everything(archive);
	if (db_run(archive,
	           "SELECT count(*) FROM logs WHERE (size + ?1 - 1) / ?1 != "
	           "(SELECT count(*) FROM chunks WHERE log = key)",
	           "i", (int64_t)CHUNK_SIZE))
		db_damaged(archive, "part of a log is missing");
	sqlite3_stmt *rows = db_query(archive,
	                              "SELECT frame FROM chunks "
	                              "UNION ALL SELECT frame FROM snapshots",
	                              "");
	while (db_next(archive, rows))
		if (!frame_unpack(db_bytes(rows, 0), SNAPSHOT_MAX_BYTES, &text))
			db_damaged(archive, "a log or a snapshot fails its checksum");
	sqlite3_finalize(rows);
	buf_release(&text);
	return db_end(archive, err);
}
