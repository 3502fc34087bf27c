/* Streaming decompression of gzip, zstd and xz, told apart by content. */
#ifndef LOG_INPUT_UNPACK_H
#define LOG_INPUT_UNPACK_H

#include "base/buf.h"
#include "base/error.h"

enum { UNPACK_MAGIC_LEN = 6 };

struct unpacker;

bool is_packed(struct span head);
/* NULL when head starts none of these formats. */
struct unpacker *unpacker_new(struct span head);
void unpacker_free(struct unpacker *unpacker); /* accepts NULL */

/* Takes from in and appends a bounded amount to out; call again until it neither takes nor gives.
 * On damage, out still gets all that came before it. */
bool unpacker_step(struct unpacker *unpacker, struct span *in, struct buf *out, struct error *err);
/* At the end of the input: fails when that was in the middle of a stream. */
bool unpacker_finish(const struct unpacker *unpacker, struct error *err);

#endif
