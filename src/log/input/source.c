#include "log/input/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "log/input/descriptor.h"
#include "log/input/encoding.h"
#include "log/input/spool.h"
#include "log/input/unpack.h"

enum { RAW_STEP = 64 * 1024, BOMB_RATIO = 500 };
#define BOMB_SIZE (UINT64_C(1280) << 20)

enum kind { PLAIN_FILE, DECODED, BACKED };

/* The way from the raw bytes to the spool. */
struct decoding {
	struct buf raw;
	struct buf unpacked;
	struct buf text;
	struct unpacker *unpacker;
	enum encoding encoding;
	bool format_known;
	bool encoding_known;
	bool raw_ended;
};

struct source {
	char *name;
	char *alias; /* or NULL */
	enum kind kind;
	struct descriptor file;
	bool seekable;
	uint64_t raw_size;
	uint64_t raw_read;
	int64_t modified;
	struct decoding decoding;
	struct spool spool;
	struct source_backing backing;
	bool complete;
	bool cut_off;
	char *damage;
};

static struct source *source_new(const char *name, enum kind kind)
{
	struct source *source = xcalloc(1, sizeof(*source));

	source->name = xstrdup(name);
	source->kind = kind;
	source->file.fd = -1;
	source->complete = kind != DECODED;
	return source;
}

static void note_damage(struct source *source, const struct error *err)
{
	if (!source->damage)
		source->damage = xstrdup(err->text);
}

static bool needs_decoding(int fd)
{
	char head[ENCODING_SNIFF_LEN];
	struct span start = {head, 0};

	while (start.len < sizeof(head)) {
		ssize_t got =
			pread(fd, head + start.len, sizeof(head) - start.len, (off_t)start.len);

		if (got > 0)
			start.len += (size_t)got;
		else if (!got || errno != EINTR)
			break;
	}
	return is_packed(start) || encoding_of(start) != ENCODING_BYTES;
}

static struct source *open_source(const char *path, bool verbatim, struct error *err)
{
	bool piped = strcmp(path, "-") == 0;
	int fd = piped ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
	               : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	struct stat status = {0};

	if (fd < 0 || fstat(fd, &status) != 0 || S_ISDIR(status.st_mode)) {
		if (S_ISDIR(status.st_mode))
			errno = EISDIR;
		error_errno(err, "cannot read '%s'", path);
		if (fd >= 0)
			close(fd);
		return NULL;
	}
	/* Files under /proc claim to be empty, so those are read like pipes. */
	bool seekable = S_ISREG(status.st_mode) &&
	                (verbatim || status.st_size > 0 || status.st_dev >> 8 != 0);
	struct source *source = source_new(
		path, seekable && (verbatim || !needs_decoding(fd)) ? PLAIN_FILE : DECODED);
	source->seekable = seekable;
	source->raw_size = seekable ? (uint64_t)status.st_size : 0;
	source->modified = seekable ? status.st_mtime : 0;
	descriptor_init(&source->file, seekable && !piped ? source->name : NULL, fd, &status);
	return source;
}

struct source *source_open(const char *path, struct error *err)
{
	return open_source(path, false, err);
}

struct source *source_open_verbatim(const char *path, struct error *err)
{
	return open_source(path, true, err);
}

struct source *source_from_backing(const char *name, struct source_backing backing)
{
	struct source *source = source_new(name, BACKED);

	source->backing = backing;
	source->modified = backing.modified;
	return source;
}

static bool read_memory(void *context, uint64_t offset, char *out, size_t len, struct error *err)
{
	(void)err;
	memcpy(out, (const char *)context + offset, len);
	return true;
}

struct source *source_from_text(const char *name, struct span text)
{
	return source_from_backing(name, (struct source_backing){xstrndup(text.at, text.len),
	                                                         text.len, read_memory, free, 0});
}

struct source *source_from_spool(const char *name, struct spool *spool, int64_t modified)
{
	struct source *source = source_new(name, DECODED);

	source->spool = *spool;
	*spool = (struct spool){0};
	spool_seal(&source->spool);
	source->complete = source->seekable = true;
	source->modified = modified;
	return source;
}

static void decoding_release(struct decoding *decoding)
{
	buf_release(&decoding->raw);
	buf_release(&decoding->unpacked);
	buf_release(&decoding->text);
	unpacker_free(decoding->unpacker);
	*decoding = (struct decoding){0};
}

void source_free(struct source *source)
{
	if (!source)
		return;
	if (source->backing.close)
		source->backing.close(source->backing.context);
	descriptor_close(&source->file);
	decoding_release(&source->decoding);
	spool_release(&source->spool);
	free(source->damage);
	free(source->alias);
	free(source->name);
	free(source);
}

/* Returns 0 at the end, and after noting an error. */
static size_t read_file(struct source *source, uint64_t offset, char *out, size_t len)
{
	int fd = descriptor_get(&source->file);
	struct error err;

	while (fd >= 0) {
		ssize_t got =
			source->seekable ? pread(fd, out, len, (off_t)offset) : read(fd, out, len);

		if (got >= 0)
			return (size_t)got;
		if (errno != EINTR)
			break;
	}
	error_errno(&err, "reading failed");
	note_damage(source, &err);
	return 0;
}

/* False when a pipe has nothing yet. */
static bool fetch_raw(struct source *source)
{
	struct decoding *decoding = &source->decoding;
	struct pollfd input = {.fd = source->file.fd, .events = POLLIN};

	if (!source->seekable && poll(&input, 1, 0) <= 0)
		return false;
	size_t got = read_file(source, source->raw_read, buf_reserve(&decoding->raw, RAW_STEP),
	                       RAW_STEP);
	buf_set_len(&decoding->raw, decoding->raw.len + got);
	source->raw_read += got;
	decoding->raw_ended = got == 0;
	return true;
}

static void drop_front(struct buf *buf, size_t count)
{
	if (!count)
		return;
	memmove(buf->data, buf->data + count, buf->len - count);
	buf_set_len(buf, buf->len - count);
}

/* Enough of a start to tell its format: a short first line of text must not wait for more. */
static bool can_sniff(const struct buf *start, size_t needed, bool ended)
{
	return ended || start->len >= needed ||
	       (start->len > 2 && start->data[start->len - 1] == '\n');
}

static bool check_ratio(const struct source *source, struct error *err)
{
	uint64_t raw_used = source->raw_read - source->decoding.raw.len;

	return source->spool.size / BOMB_RATIO <= raw_used ||
	       error_set(err,
	                 "it unpacks to over %d times its size; unpack it yourself if it is a real "
	                 "log",
	                 BOMB_RATIO);
}

static bool spool_unpacked(struct source *source, bool ended, struct error *err)
{
	struct decoding *decoding = &source->decoding;
	struct span text = buf_span(&decoding->unpacked);
	ssize_t used = (ssize_t)text.len;

	if (!decoding->encoding_known) {
		if (!can_sniff(&decoding->unpacked, ENCODING_SNIFF_LEN, ended))
			return true;
		decoding->encoding = encoding_of(text);
		decoding->encoding_known = true;
	}
	if (decoding->encoding != ENCODING_BYTES) {
		buf_clear(&decoding->text);
		used = utf16_to_utf8(decoding->encoding, text, &decoding->text);
		if (used < 0)
			return error_errno(err, "iconv cannot convert its UTF-16");
		text = buf_span(&decoding->text);
	}
	bool kept = spool_append(&source->spool, text, err);
	drop_front(&decoding->unpacked, (size_t)used);
	return kept && (source->spool.size <= BOMB_SIZE || check_ratio(source, err));
}

static void finish_decoding(struct source *source, const struct error *failure)
{
	struct error err;

	if (failure)
		note_damage(source, failure);
	if (!spool_unpacked(source, true, &err))
		note_damage(source, &err);
	decoding_release(&source->decoding);
	spool_seal(&source->spool);
	descriptor_close(&source->file);
	source->complete = true;
}

void source_stop_if_bomb(struct source *source)
{
	struct error err;

	if (!source->complete && !check_ratio(source, &err))
		finish_decoding(source, &err);
}

static void finish_at_end_of_input(struct source *source)
{
	const struct unpacker *unpacker = source->decoding.unpacker;
	struct error err;
	bool cut_off = unpacker && !unpacker_finish(unpacker, &err);

	finish_decoding(source, NULL);
	source->cut_off = cut_off && !source->damage;
	if (cut_off)
		note_damage(source, &err);
}

/* False when it has to wait. */
static bool decode_some(struct source *source)
{
	struct decoding *decoding = &source->decoding;
	struct span raw = buf_span(&decoding->raw);
	size_t unpacked_before = decoding->unpacked.len;
	struct error err;
	bool sound = true;

	if (!decoding->format_known) {
		if (!can_sniff(&decoding->raw, UNPACK_MAGIC_LEN, decoding->raw_ended))
			return fetch_raw(source);
		decoding->unpacker = unpacker_new(raw);
		decoding->format_known = true;
	}
	if (decoding->unpacker) {
		sound = unpacker_step(decoding->unpacker, &raw, &decoding->unpacked, &err);
	} else {
		buf_add_span(&decoding->unpacked, raw);
		raw.len = 0;
	}
	bool moved = raw.len < decoding->raw.len || decoding->unpacked.len > unpacked_before;
	drop_front(&decoding->raw, decoding->raw.len - raw.len);
	if (!sound || !spool_unpacked(source, false, &err))
		finish_decoding(source, &err);
	else if (!moved && !decoding->raw_ended)
		return fetch_raw(source);
	else if (!moved)
		finish_at_end_of_input(source);
	return true;
}

static size_t read_plain(struct source *source, uint64_t offset, char *out, size_t len)
{
	size_t done = 0;

	while (done < len) {
		size_t got = read_file(source, offset + done, out + done, len - done);
		struct error err;

		if (!got) {
			error_set(&err, "the file shrank while it was open");
			note_damage(source, &err);
			source->raw_size = offset + done;
			break;
		}
		done += got;
	}
	return done;
}

size_t source_read(struct source *source, uint64_t offset, char *out, size_t len)
{
	struct error err;

	while (!source->complete && source->spool.size < offset + len && decode_some(source))
		continue;
	uint64_t size = source_size(source);
	if (offset >= size)
		return 0;
	len = (size_t)MIN(len, size - offset);
	if (source->kind == PLAIN_FILE)
		return read_plain(source, offset, out, len);
	if (source->kind == BACKED
	            ? source->backing.read(source->backing.context, offset, out, len, &err)
	            : spool_read(&source->spool, offset, out, len, &err))
		return len;
	note_damage(source, &err);
	if (!source->complete)
		finish_decoding(source, NULL);
	return 0;
}

int source_share(struct source *source)
{
	int fd = source->kind == PLAIN_FILE ? descriptor_get(&source->file) : -1;

	return fd < 0 ? -1 : fcntl(fd, F_DUPFD_CLOEXEC, 3);
}

const char *source_name(const struct source *source)
{
	return source->alias ? source->alias : source->name;
}

void source_rename(struct source *source, const char *name)
{
	free(source->alias);
	source->alias = xstrdup(name);
}

uint64_t source_size(const struct source *source)
{
	if (source->kind == BACKED)
		return source->backing.size;
	return source->kind == PLAIN_FILE ? source->raw_size : source->spool.size;
}

bool source_is_pipe(const struct source *source)
{
	return source->kind == DECODED && !source->seekable;
}

bool source_complete(const struct source *source)
{
	return source->complete;
}

int source_waiting_on(const struct source *source)
{
	return source->complete || source->seekable ? -1 : source->file.fd;
}

double source_fraction(const struct source *source, uint64_t offset)
{
	uint64_t size = source_size(source);
	double of_decoded = offset < size ? (double)offset / (double)size : 1;

	if (source->complete)
		return of_decoded;
	if (!source->raw_size)
		return -1;
	return of_decoded * MIN(1, (double)source->raw_read / (double)source->raw_size);
}

int64_t source_modified(const struct source *source)
{
	return source->modified;
}

const char *source_damage(const struct source *source)
{
	return source->damage;
}

bool source_lacks_text(const struct source *source)
{
	return source->damage && !source->cut_off;
}

enum source_change source_refresh(struct source *source)
{
	struct descriptor *file = &source->file;
	struct stat status;

	if (source->kind != PLAIN_FILE ||
	    (file->path ? stat(file->path, &status) : fstat(file->fd, &status)) != 0 ||
	    !S_ISREG(status.st_mode))
		return SOURCE_SAME;
	uint64_t known = source->raw_size;
	bool rotated = status.st_dev != file->device || status.st_ino != file->inode;
	source->raw_size = (uint64_t)status.st_size;
	source->modified = status.st_mtime;
	if (rotated) {
		descriptor_close(file);
		file->device = status.st_dev;
		file->inode = status.st_ino;
	}
	if (rotated || source->raw_size < known || source->damage) {
		free(source->damage);
		source->damage = NULL;
		return SOURCE_REPLACED;
	}
	return source->raw_size > known ? SOURCE_GREW : SOURCE_SAME;
}
