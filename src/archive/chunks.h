/* How logs are kept, in the archive and in exported files: pieces of one size, each a zstd frame
 * with a checksum, so that any offset is one small decompression away. */
#ifndef ARCHIVE_CHUNKS_H
#define ARCHIVE_CHUNKS_H

#include "base/buf.h"
#include "log/input/source.h"

enum { CHUNK_SIZE = 256 << 10 };

static inline uint64_t chunk_count(uint64_t size)
{
	return size / CHUNK_SIZE + (size % CHUNK_SIZE != 0);
}

/* Sets out to that chunk of the first size bytes of log. */
bool chunk_read(struct source *log, uint64_t size, uint64_t index, struct buf *out,
                struct error *err);

/* Both set out. Unpacking fails on damage, and on text of more than limit bytes. */
void frame_pack(struct span text, struct buf *out);
bool frame_unpack(struct span frame, size_t limit, struct buf *out);

/* Whoever keeps the frames of a log. */
struct chunk_keeper {
	void *context;
	int64_t log; /* the keeper's own name for it */
	bool (*fetch)(const struct chunk_keeper *keeper, uint64_t index, struct buf *frame,
	              struct error *err);
	void (*close)(void *context);
};

struct source *source_from_chunks(const char *name, uint64_t size, int64_t modified,
                                  struct chunk_keeper keeper);

#endif
