/* Redacts whole incidents. */
#include "report/redact/redact.h"

#include "log/input/encoding.h"
#include "log/input/spool.h"
#include "machine/snapshot.h"

enum { BLOCK_SIZE = 256 << 10 };

/* Reads from *offset up to a place where no name is cut in two. Empty at the end. */
static struct span next_block(struct source *log, uint64_t *offset, struct buf *room)
{
	struct span block = {buf_reserve(room, BLOCK_SIZE), 0};

	block.len = source_read(log, *offset, room->data, BLOCK_SIZE);
	for (const char *gap = "\n\r ,"; *gap && block.len == BLOCK_SIZE; gap++) {
		const char *last = memrchr(block.at, *gap, block.len);

		if (last) {
			block = span_between(block.at, last + 1);
			break;
		}
	}
	*offset += block.len;
	return block;
}

static void snapshot_text(const struct snapshot *snapshot, struct buf *out)
{
	enum encoding encoding = encoding_of(snapshot->text);

	buf_clear(out);
	if (encoding == ENCODING_BYTES)
		buf_add_span(out, snapshot->text);
	else
		utf16_to_utf8(encoding, snapshot->text, out);
}

static void learn_from_diagnosis(struct redactor *redactor, const struct incident *incident)
{
	struct buf text = {0};

	vec_each (snapshot, &incident->snapshots)
		vec_each (package, &(*snapshot)->packages)
			redactor_spare(redactor, package->value);
	vec_each (node, &incident->diagnosis->nodes) {
		redactor_learn_host(redactor, (*node)->writer.host);
		vec_each (frame, &(*node)->frames)
			redactor_learn(redactor, span_of(frame->file));
		vec_each (line, &(*node)->lines)
			redactor_learn(redactor, span_of(line->text));
	}
	vec_each (snapshot, &incident->snapshots) {
		redactor_learn_host(redactor, (*snapshot)->host);
		redactor_learn_path(redactor, (*snapshot)->name);
		snapshot_text(*snapshot, &text);
		redactor_learn(redactor, buf_span(&text));
	}
	vec_each (log, &incident->logs)
		redactor_learn_path(redactor, source_name(*log));
	vec_each (notice, &incident->notices)
		redactor_learn(redactor, span_of(*notice));
	buf_release(&text);
}

static char *redacted(struct redactor *redactor, const char *text)
{
	struct buf out = {0};

	redactor_apply(redactor, span_of(text), &out);
	return buf_detach(&out);
}

static char *redacted_path(struct redactor *redactor, const char *path)
{
	struct buf out = {0};

	redactor_apply_to_path(redactor, path, &out);
	return buf_detach(&out);
}

static bool read_spool(void *spool, uint64_t offset, char *out, size_t len, struct error *err)
{
	return spool_read(spool, offset, out, len, err);
}

static void free_spool(void *spool)
{
	spool_release(spool);
	free(spool);
}

static bool copy_log(struct redactor *redactor, struct source *log, struct incident *copy,
                     struct error *err)
{
	struct spool *spool = xcalloc(1, sizeof(*spool));
	struct buf room = {0};
	struct buf out = {0};
	struct span block;
	uint64_t offset = 0;
	bool ok = true;

	while (ok && (block = next_block(log, &offset, &room)).len) {
		buf_clear(&out);
		redactor_apply(redactor, block, &out);
		ok = spool_append(spool, buf_span(&out), err);
	}
	if (ok && offset < source_size(log))
		ok = error_set(err, "cannot read '%s': %s", source_name(log), source_damage(log));
	spool_seal(spool);
	char *name = redacted_path(redactor, source_name(log));
	incident_add_source(copy,
	                    source_from_backing(name, (struct source_backing){
							      .context = spool,
							      .size = spool->size,
							      .read = read_spool,
							      .close = free_spool,
							      .modified = source_modified(log),
						      }));
	free(name);
	buf_release(&room);
	buf_release(&out);
	return ok;
}

static bool copy_snapshot(struct redactor *redactor, const struct snapshot *snapshot,
                          struct incident *copy, struct error *err)
{
	char *name = redacted_path(redactor, snapshot->name);
	struct buf text = {0};
	struct buf out = {0};

	snapshot_text(snapshot, &text);
	redactor_apply(redactor, buf_span(&text), &out);
	struct snapshot *parsed = snapshot_parse(name, buf_span(&out), err);
	if (parsed)
		incident_add_snapshot(copy, parsed);
	buf_release(&text);
	buf_release(&out);
	free(name);
	return parsed != NULL;
}

static bool same_verdict(const struct verdict *a, const struct verdict *b)
{
	return strcmp(a->category, b->category) == 0 && a->entry == b->entry &&
	       a->confidence == b->confidence && a->rank == b->rank &&
	       (a->root ? a->root->at.line : 0) == (b->root ? b->root->at.line : 0);
}

struct incident *redactor_copy(struct redactor *redactor, const struct incident *incident,
                               struct error *err)
{
	struct incident *copy = incident_new(incident->kb);
	struct buf room = {0};
	struct span block;

	learn_from_diagnosis(redactor, incident);
	vec_each (log, &incident->logs)
		for (uint64_t offset = 0; (block = next_block(*log, &offset, &room)).len;)
			redactor_learn(redactor, block);
	buf_release(&room);
	redactor_learn_surroundings(redactor);

	bool ok = redactor_check(redactor, err);
	vec_each (log, &incident->logs)
		ok = ok && copy_log(redactor, *log, copy, err);
	vec_each (snapshot, &incident->snapshots)
		ok = ok && copy_snapshot(redactor, *snapshot, copy, err);
	if (!ok || !redactor_check(redactor, err) || !incident_read_all(copy, err)) {
		incident_free(copy);
		return NULL;
	}
	/* Its own notices repeat these, and may name a site's files. */
	while (copy->notices.len)
		free(copy->notices.items[--copy->notices.len]);
	vec_each (notice, &incident->notices)
		vec_push(&copy->notices, redacted(redactor, *notice));
	if (!same_verdict(&incident->diagnosis->verdict, &copy->diagnosis->verdict))
		vec_push(&copy->notices,
		         xasprintf("redaction changed a word that the verdict rests on; it was %s",
		                   incident->diagnosis->verdict.category));
	return copy;
}

struct incident *redacted_incident(const struct incident *incident, struct error *err)
{
	struct redactor *redactor = redactor_new(incident->kb);
	struct incident *copy = redactor_copy(redactor, incident, err);

	redactor_free(redactor);
	return copy;
}
