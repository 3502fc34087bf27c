/* A record into the archive, in one transaction. */
#include <time.h>

#include "archive/chunks.h"
#include "archive/db.h"
#include "archive/digest.h"
#include "base/text.h"
#include "machine/snapshot.h"

enum { INDEXED_BYTES = 32 << 10, INDEXED_LINES = 8, INDEXED_LINE_BYTES = 600, INDEXED_NAMES = 16 };

static void index_line(struct buf *facts, const char *text)
{
	struct span line = text_clip(span_of(text), INDEXED_LINE_BYTES);

	if (!line.len || facts->len > INDEXED_BYTES ||
	    memmem(buf_str(facts), facts->len, line.at, line.len))
		return;
	text_add_printable(facts, line);
	buf_addc(facts, '\n');
}

static void index_node(struct buf *facts, const struct node *node)
{
	for (size_t i = 0; i < MIN(node->lines.len, INDEXED_LINES); i++)
		index_line(facts, node->lines.items[i].text);
	index_line(facts, node->message);
	index_line(facts, node->type);
	index_line(facts, node->code.name);
	vec_each (frame, &node->frames) {
		if (frame->origin != FRAME_USER)
			continue;
		index_line(facts, frame->file);
		index_line(facts, frame->function);
	}
}

static void index_record(struct archive *archive, int64_t key, const struct record *record)
{
	const struct heading *heading = &record->heading;
	const struct incident *incident = record->incident;
	const char *const fields[] = {heading->id.text,  heading->host,    heading->gpu,
	                              heading->category, heading->summary, record->then.entry};
	struct buf facts = {0};

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		index_line(&facts, fields[i]);
	for (size_t i = 0; i < MIN(incident->logs.len, INDEXED_NAMES); i++)
		index_line(&facts, source_name(incident->logs.items[i]));
	vec_each (node, &incident->diagnosis->nodes)
		index_node(&facts, *node);
	db_run(archive, "INSERT OR REPLACE INTO search (rowid, facts, notes) VALUES (?, ?, '')",
	       "it", key, buf_str(&facts));
	buf_release(&facts);
}

static void store_log(struct archive *archive, int64_t key, struct source *log,
                      struct log_digest expected)
{
	struct buf text = {0};
	struct buf frame = {0};
	struct error err;
	uint64_t crc = 0;

	db_run(archive, "INSERT INTO logs (incident, name, size, modified) VALUES (?, ?, ?, ?)",
	       "itii", key, source_name(log), (int64_t)expected.size, source_modified(log));
	int64_t log_key = sqlite3_last_insert_rowid(archive->db);
	for (uint64_t i = 0; !archive->failed && i < chunk_count(expected.size); i++) {
		if (!chunk_read(log, expected.size, i, &text, &err))
			db_fail(archive, "%s", err.text);
		crc = digest_add(crc, buf_span(&text));
		frame_pack(buf_span(&text), &frame);
		db_run(archive, "INSERT INTO chunks VALUES (?, ?, ?)", "iib", log_key, (int64_t)i,
		       buf_span(&frame));
	}
	if (crc != expected.crc)
		db_fail(archive, "'%s' was rewritten while it was being saved", source_name(log));
	buf_release(&text);
	buf_release(&frame);
}

static int64_t store_new(struct archive *archive, const struct record *record,
                         const struct digest *digest)
{
	const struct incident *incident = record->incident;

	db_run(archive,
	       "INSERT INTO incidents (id, digest, glimpse, saved_at, happened_at, state, example, "
	       "bookmark) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
	       "tiiiitit", record->heading.id.text, (int64_t)digest->whole,
	       (int64_t)digest_glimpse(incident), record->saved_at, record->heading.happened_at,
	       state_name(STATE_OPEN), (int64_t)record->heading.example, record->bookmark);
	int64_t key = sqlite3_last_insert_rowid(archive->db);
	for (size_t i = 0; i < digest->logs.len; i++)
		store_log(archive, key, incident->logs.items[i], digest->logs.items[i]);
	vec_each (notice, &incident->notices)
		db_run(archive, "INSERT OR IGNORE INTO notices VALUES (?, ?)", "it", key, *notice);
	return key;
}

/* Returns whether any was new. */
static bool store_snapshots(struct archive *archive, int64_t key, const struct incident *incident)
{
	struct buf frame = {0};
	bool added = false;

	vec_each (snapshot, &incident->snapshots) {
		frame_pack((*snapshot)->text, &frame);
		db_run(archive, "INSERT OR IGNORE INTO snapshots VALUES (?, ?, ?, ?)", "iitb", key,
		       (int64_t)digest_add(0, (*snapshot)->text), (*snapshot)->name,
		       buf_span(&frame));
		added |= sqlite3_changes(archive->db) > 0;
	}
	buf_release(&frame);
	return added;
}

/* A verdict that a later snapshot overturns is kept as a note. */
static void store_verdict(struct archive *archive, int64_t key, const struct record *record)
{
	const struct heading *heading = &record->heading;
	const struct judgement *then = &record->then;

	db_run(archive,
	       "INSERT OR IGNORE INTO notes SELECT key, saved_at, 'Before a snapshot was added, "
	       "the "
	       "verdict was ' || category || ': ' || summary FROM incidents "
	       "WHERE key = ? AND (category != ? OR summary != ?)",
	       "itt", key, heading->category, heading->summary);
	db_run(archive,
	       "UPDATE incidents SET host = coalesce(?, host), gpu = coalesce(?, gpu), category = "
	       "?, "
	       "summary = ?, fingerprint = ? WHERE key = ?",
	       "ttttti", heading->host, heading->gpu, heading->category, heading->summary,
	       heading->fingerprint, key);
	db_run(archive, "INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?)", "itttit", key,
	       then->version, then->entry, then->confidence, then->line, then->report);
	index_record(archive, key, record);
}

/* What the archive already says wins over what an import says, which then becomes a note. */
static void store_remarks(struct archive *archive, int64_t key, const struct record *record)
{
	const struct heading *heading = &record->heading;

	vec_each (note, &record->notes)
		db_add_note(archive, key, note->written_at, note->text);
	db_add_answers(archive, key, &record->answers, record->origin == FROM_LOGS);
	db_run(archive,
	       "INSERT OR IGNORE INTO notes SELECT key, ?2, 'Another fix: ' || ?3 FROM incidents "
	       "WHERE key = ?1 AND fix != ?3",
	       "iit", key, record->fixed_at, heading->fix);
	db_run(archive, "UPDATE incidents SET fix = ?, fixed_at = ? WHERE key = ? AND fix IS NULL",
	       "tii", heading->fix, record->fixed_at, key);
	db_run(archive, "UPDATE incidents SET state = ? WHERE key = ? AND state = ?", "tit",
	       state_name(heading->state), key, state_name(STATE_OPEN));
	db_reindex_notes(archive, key);
}

static bool store_digested(struct archive *archive, const struct record *record,
                           const struct digest *digest, struct error *err)
{
	const char *id = record->heading.id.text;

	db_begin_writing(archive);
	int64_t key = db_run(archive, "SELECT key FROM incidents WHERE id = ?", "t", id);
	bool is_new = !key;

	if (is_new)
		key = store_new(archive, record, digest);
	else if (db_run(archive, "SELECT digest FROM incidents WHERE key = ?", "i", key) !=
	         (int64_t)digest->whole)
		db_fail(archive, "other logs in the archive already have the id %s", id);
	if (store_snapshots(archive, key, record->incident) || is_new)
		store_verdict(archive, key, record);
	store_remarks(archive, key, record);
	return db_end(archive, err);
}

bool archive_store(struct archive *archive, struct record *record, struct error *err)
{
	struct digest digest;

	if (!record_read(record, err))
		return false;
	/* Before the lock is taken, and so that logs that are already there are not packed again.
	 */
	bool ok = digest_incident(&digest, record->incident, err);
	if (ok) {
		record->heading.id = digest_id(&digest);
		ok = store_digested(archive, record, &digest, err);
	}
	digest_release(&digest);
	return ok;
}

bool archive_save(struct archive *archive, struct incident *incident, const struct answers *answers,
                  const char *note, struct incident_id *id, struct error *err)
{
	struct record *record = record_new(FROM_LOGS, incident);

	record_judge(record);
	if (answers)
		vec_each (answer, answers)
			answers_set(&record->answers, answer->key, answer->value);
	if (span_trim(span_of(note)).len)
		vec_push(&record->notes, (struct note){time(NULL), note});
	bool ok = archive_store(archive, record, err);
	*id = record->heading.id;
	record->incident = NULL;
	record_free(record);
	return ok;
}

bool archive_keep(struct incident *incident, const char *note, struct incident_id *id,
                  struct error *err)
{
	struct archive *archive = archive_open(ARCHIVE_WRITE, err);
	bool saved = archive && archive_save(archive, incident, NULL, note, id, err);

	archive_close(archive);
	return saved;
}
