#include "log/input/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { CHUNK = 256 * 1024, KEPT_IN_MEMORY = 8 * 1024 * 1024, FASTEST_LEVEL = 1 };
enum { KEPT_WITHOUT_A_DISK = 256 * 1024 * 1024 };

struct spool_chunk {
	char *packed; /* NULL when it is in the file */
	uint64_t position;
	size_t packed_len;
};

/* Shared by all spools, so that their number costs neither memory nor descriptors. */
static struct {
	size_t in_memory;
	int fd;
	uint64_t file_size;
	ZSTD_CCtx *packer;
	struct buf packed;
	struct buf cache;
	const struct spool *cached_spool;
	size_t cached_index;
} store = {.fd = -1};

static const char *temporary_folder(void)
{
	const char *folder = getenv("TMPDIR");

	return folder && *folder ? folder : "/tmp";
}

static bool write_to_file(struct span packed, struct error *err)
{
	if (store.fd < 0) {
		char *path = xasprintf("%s/inquest-XXXXXX", temporary_folder());

		store.fd = mkostemp(path, O_CLOEXEC);
		if (store.fd >= 0)
			unlink(path);
		free(path);
	}
	while (store.fd >= 0 && packed.len) {
		ssize_t written = pwrite(store.fd, packed.at, packed.len, (off_t)store.file_size);

		if (written < 0 && errno == EINTR)
			continue;
		if (written <= 0)
			break;
		store.file_size += (size_t)written;
		packed = span_skip(packed, (size_t)written);
	}
	return !packed.len ||
	       error_errno(err, "cannot keep a copy in '%s' (set TMPDIR)", temporary_folder());
}

static bool read_from_file(uint64_t position, char *out, size_t len, struct error *err)
{
	for (size_t done = 0; done < len;) {
		ssize_t got = pread(store.fd, out + done, len - done, (off_t)(position + done));

		if (got < 0 && errno == EINTR)
			continue;
		if (got <= 0)
			return error_errno(err, "cannot read the temporary copy");
		done += (size_t)got;
	}
	return true;
}

static bool pack_tail(struct spool *spool, struct error *err)
{
	size_t room = ZSTD_compressBound(spool->tail.len);
	char *packed = buf_reserve(&store.packed, room);

	if (!store.packer && !(store.packer = ZSTD_createCCtx()))
		die_out_of_memory();
	size_t len = ZSTD_compressCCtx(store.packer, packed, room, spool->tail.data,
	                               spool->tail.len, FASTEST_LEVEL);
	if (ZSTD_isError(len))
		die_out_of_memory();
	struct spool_chunk chunk = {.position = store.file_size, .packed_len = len};
	if (store.in_memory + len <= KEPT_IN_MEMORY ||
	    !write_to_file((struct span){packed, len}, err)) {
		if (store.in_memory + len > KEPT_WITHOUT_A_DISK)
			return false;
		chunk.packed = xstrndup(packed, len);
		store.in_memory += len;
	}
	vec_push(&spool->chunks, chunk);
	buf_clear(&spool->tail);
	return true;
}

bool spool_append(struct spool *spool, struct span text, struct error *err)
{
	while (text.len) {
		if (spool->tail.len == CHUNK && !pack_tail(spool, err))
			return false;
		struct span part = span_head(text, CHUNK - spool->tail.len);
		buf_add_span(&spool->tail, part);
		spool->size += part.len;
		text = span_skip(text, part.len);
	}
	return true;
}

void spool_seal(struct spool *spool)
{
	struct error err;

	if (!spool->tail.len || pack_tail(spool, &err))
		buf_release(&spool->tail);
}

static bool unpack(struct spool *spool, size_t index, struct error *err)
{
	const struct spool_chunk *chunk = &spool->chunks.items[index];
	char *packed = chunk->packed;

	if (store.cached_spool == spool && store.cached_index == index)
		return true;
	store.cached_spool = NULL;
	if (!packed) {
		packed = buf_reserve(&store.packed, chunk->packed_len);
		if (!read_from_file(chunk->position, packed, chunk->packed_len, err))
			return false;
	}
	size_t len =
		ZSTD_decompress(buf_reserve(&store.cache, CHUNK), CHUNK, packed, chunk->packed_len);
	if (ZSTD_getErrorCode(len) == ZSTD_error_memory_allocation)
		die_out_of_memory();
	if (ZSTD_isError(len))
		return error_set(err, "cannot read the temporary copy: %s", ZSTD_getErrorName(len));
	store.cached_spool = spool;
	store.cached_index = index;
	return true;
}

bool spool_read(struct spool *spool, uint64_t offset, char *out, size_t len, struct error *err)
{
	while (len) {
		size_t index = offset / CHUNK;
		size_t within = offset % CHUNK;
		size_t part = MIN(len, CHUNK - within);
		bool packed = index < spool->chunks.len;

		if (packed && !unpack(spool, index, err))
			return false;
		memcpy(out, buf_str(packed ? &store.cache : &spool->tail) + within, part);
		out += part;
		offset += part;
		len -= part;
	}
	return true;
}

void spool_release(struct spool *spool)
{
	vec_each (chunk, &spool->chunks) {
		if (chunk->packed)
			store.in_memory -= chunk->packed_len;
		free(chunk->packed);
	}
	if (store.cached_spool == spool)
		store.cached_spool = NULL;
	vec_release(&spool->chunks);
	buf_release(&spool->tail);
}
