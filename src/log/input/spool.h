/* Text that arrived once and must be read again: compressed chunks, the first few megabytes of
 * them in memory and the rest in one nameless temporary file. All zeroes is an empty spool. */
#ifndef LOG_INPUT_SPOOL_H
#define LOG_INPUT_SPOOL_H

#include "base/buf.h"
#include "base/error.h"
#include "base/vec.h"

struct spool {
	VEC(struct spool_chunk) chunks;
	struct buf tail;
	uint64_t size;
};

bool spool_append(struct spool *spool, struct span text, struct error *err);
/* Compresses the tail too. Nothing may be appended afterwards. */
void spool_seal(struct spool *spool);
/* The bytes lie within size. */
bool spool_read(struct spool *spool, uint64_t offset, char *out, size_t len, struct error *err);
void spool_release(struct spool *spool);

#endif
