/* The file is a line with its name and version, and then zstd frames, each after its length in four
 * little-endian bytes: the manifest, each snapshot, and the chunks of each log. */
#include "archive/export.h"

#include <endian.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "archive/chunks.h"
#include "archive/digest.h"
#include "archive/manifest.h"
#include "base/file.h"
#include "machine/snapshot.h"

#define MAGIC "inquest incident "

enum {
	VERSION = 1,
	ALL_SNAPSHOTS_MAX_BYTES = 64 << 20,
	/* Packing can add a little, never this much. */
	FRAME_OVERHEAD = 1 << 17,
	BOMB_RATIO = 500,
};
#define BOMB_SIZE (UINT64_C(1280) << 20)

static bool is_bomb(uint64_t unpacked, uint64_t packed)
{
	return unpacked > BOMB_SIZE && unpacked / BOMB_RATIO > packed;
}

struct writer_state {
	struct draft draft;
	struct buf frame;
	uint64_t packed, unpacked;
};

static bool write_frame(struct writer_state *out, struct span text, struct error *err)
{
	frame_pack(text, &out->frame);
	uint32_t len = htole32((uint32_t)out->frame.len);

	out->packed += out->frame.len;
	out->unpacked += text.len;
	return draft_add(&out->draft, (struct span){(const char *)&len, sizeof(len)}, err) &&
	       draft_add(&out->draft, buf_span(&out->frame), err);
}

/* It never writes a file that it would refuse to read. */
static bool write_parts(struct writer_state *out, const struct record *record, struct buf *text,
                        struct error *err)
{
	buf_addf(text, MAGIC "%d\n", VERSION);
	bool ok = draft_add(&out->draft, buf_span(text), err);

	buf_clear(text);
	manifest_write(record, text);
	bool fits = text->len <= MANIFEST_MAX_BYTES;
	ok = ok && write_frame(out, buf_span(text), err);
	vec_each (snapshot, &record->incident->snapshots)
		ok = ok && write_frame(out, (*snapshot)->text, err);
	fits &= out->unpacked <= ALL_SNAPSHOTS_MAX_BYTES;
	vec_each (log, &record->incident->logs) {
		uint64_t size = source_size(*log);

		for (uint64_t i = 0; ok && i < chunk_count(size); i++)
			ok = chunk_read(*log, size, i, text, err) &&
			     write_frame(out, buf_span(text), err);
	}
	if (ok && (!fits || is_bomb(out->unpacked, out->packed)))
		return error_set(err,
		                 "cannot write '%s': the incident is past the limits of an export",
		                 out->draft.path);
	return ok;
}

bool export_write(const struct record *record, const char *path, struct error *err)
{
	struct writer_state out = {0};
	struct buf text = {0};

	if (!draft_begin(&out.draft, path, err))
		return false;
	bool ok = write_parts(&out, record, &text, err);
	buf_release(&text);
	buf_release(&out.frame);
	if (ok)
		return draft_commit(&out.draft, err);
	draft_abandon(&out.draft);
	return false;
}

struct extent {
	uint64_t offset;
	size_t len;
};

/* Open for as long as any of its logs is. */
struct exported_file {
	int fd;
	unsigned references;
	uint64_t size;
	uint64_t position; /* of the next frame's length, while it is being opened */
	VEC(struct extent) chunks;
};

static void release_file(void *context)
{
	struct exported_file *file = context;

	if (--file->references)
		return;
	close(file->fd);
	vec_release(&file->chunks);
	free(file);
}

static bool read_extent(const struct exported_file *file, struct extent extent, struct buf *out)
{
	buf_clear(out);
	if (pread(file->fd, buf_reserve(out, extent.len), extent.len, (off_t)extent.offset) !=
	    (ssize_t)extent.len)
		return false;
	buf_set_len(out, extent.len);
	return true;
}

static bool fetch_chunk(const struct chunk_keeper *keeper, uint64_t index, struct buf *frame,
                        struct error *err)
{
	const struct exported_file *file = keeper->context;

	return read_extent(file, file->chunks.items[(uint64_t)keeper->log + index], frame) ||
	       error_set(err, "the exported file can no longer be read");
}

/* These return NULL, or what is wrong with the file. */

static const char *skip_frame(struct exported_file *file, size_t limit, struct extent *extent)
{
	uint32_t len;

	if (pread(file->fd, &len, sizeof(len), (off_t)file->position) != sizeof(len))
		return "it is cut off";
	*extent = (struct extent){file->position + sizeof(len), le32toh(len)};
	file->position = extent->offset + extent->len;
	if (!extent->len || extent->len > limit + FRAME_OVERHEAD)
		return "a part has an impossible length";
	return file->position > file->size ? "it is cut off" : NULL;
}

static const char *read_frame(struct exported_file *file, size_t limit, struct buf *text)
{
	struct buf frame = {0};
	struct extent extent;
	const char *wrong = skip_frame(file, limit, &extent);

	if (!wrong &&
	    !(read_extent(file, extent, &frame) && frame_unpack(buf_span(&frame), limit, text)))
		wrong = "a part is too large or fails its checksum";
	buf_release(&frame);
	return wrong;
}

static const char *read_snapshots(struct exported_file *file, const struct contents *contents,
                                  struct incident *incident, struct buf *text)
{
	size_t room = ALL_SNAPSHOTS_MAX_BYTES;
	struct error err;

	vec_each (part, &contents->snapshots) {
		const char *wrong = read_frame(file, MIN(room, SNAPSHOT_MAX_BYTES), text);

		if (wrong)
			return wrong;
		room -= text->len;
		struct snapshot *snapshot = snapshot_parse(part->name, buf_span(text), &err);
		if (!snapshot)
			return "a snapshot cannot be read";
		incident_add_snapshot(incident, snapshot);
	}
	return NULL;
}

static const char *find_logs(struct exported_file *file, const struct contents *contents,
                             struct incident *incident)
{
	uint64_t unpacked = 0;

	vec_each (part, &contents->logs) {
		struct chunk_keeper keeper = {file, (int64_t)file->chunks.len, fetch_chunk,
		                              release_file};

		unpacked += part->size;
		if (is_bomb(unpacked, file->size))
			return "it claims to unpack to hundreds of times its size";
		for (uint64_t i = 0; i < chunk_count(part->size); i++) {
			struct extent extent;
			const char *wrong = skip_frame(file, CHUNK_SIZE, &extent);

			if (wrong)
				return wrong;
			vec_push(&file->chunks, extent);
		}
		file->references++;
		incident_add_source(incident, source_from_chunks(part->name, part->size,
		                                                 part->modified, keeper));
	}
	return file->position == file->size ? NULL : "something follows its end";
}

static const char *read_parts(struct exported_file *file, struct record *record)
{
	struct contents contents = {0};
	struct digest digest = {0};
	struct buf text = {0};
	struct error err;
	const char *wrong = read_frame(file, MANIFEST_MAX_BYTES, &text);

	if (!wrong)
		wrong = manifest_read(buf_span(&text), record, &contents);
	if (!wrong)
		wrong = read_snapshots(file, &contents, record->incident, &text);
	if (!wrong)
		wrong = find_logs(file, &contents, record->incident);
	/* This checks every chunk, and keeps a file from posing as another incident. */
	if (!wrong && !digest_incident(&digest, record->incident, &err))
		wrong = "a log fails its checksum";
	record->heading.id = digest_id(&digest);
	digest_release(&digest);
	vec_release(&contents.logs);
	vec_release(&contents.snapshots);
	buf_release(&text);
	return wrong;
}

/* Returns the version and sets where the first frame starts; 0 for any other file. */
static int64_t read_version(int fd, uint64_t *position)
{
	char head[sizeof(MAGIC) + 20];
	ssize_t len = pread(fd, head, sizeof(head), 0);
	struct span rest = {head, (size_t)MAX(len, 0)};
	int64_t version;

	if (!span_eat(&rest, MAGIC) || !span_eat_number(&rest, &version) || !span_eat(&rest, "\n"))
		return 0;
	*position = (uint64_t)(rest.at - head);
	return version;
}

static int open_without_waiting(const char *path)
{
	return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
}

bool export_sniff(const char *path)
{
	struct stat status;
	uint64_t position;

	/* Opening a named pipe would disturb its writer. */
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
		return false;
	int fd = open_without_waiting(path);
	if (fd < 0)
		return false;
	bool found = read_version(fd, &position) != 0;
	close(fd);
	return found;
}

static bool read_file(struct exported_file *file, const char *path, struct record *record,
                      struct error *err)
{
	struct stat status;

	if (fstat(file->fd, &status) != 0 || !S_ISREG(status.st_mode))
		return error_set(err, "'%s' is not a regular file", path);
	file->size = (uint64_t)status.st_size;
	int64_t version = read_version(file->fd, &file->position);
	if (!version)
		return error_set(err, "'%s' is not an exported incident", path);
	if (version > VERSION)
		return error_set(
			err,
			"'%s' has export version %lld, from a newer inquest; this one reads "
			"version %d",
			path, (long long)version, VERSION);
	const char *wrong = read_parts(file, record);
	return !wrong || error_set(err, "'%s' is damaged: %s", path, wrong);
}

struct record *export_read(struct kb *kb, const char *path, struct error *err)
{
	int fd = open_without_waiting(path);

	if (fd < 0) {
		error_errno(err, "cannot read '%s'", path);
		return NULL;
	}
	struct exported_file *file = xcalloc(1, sizeof(*file));
	struct record *record = record_new(FROM_FILE, incident_new(kb));

	*file = (struct exported_file){.fd = fd, .references = 1};
	bool ok = read_file(file, path, record, err);
	release_file(file);
	if (ok)
		return record;
	record_free(record);
	return NULL;
}
