#include "log/input/unpack.h"

#define ZLIB_CONST
#include <lzma.h>
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { STEP = 128 * 1024, GZIP_WINDOW = 15 + 16, XZ_MEMORY = 256 * 1024 * 1024 };

enum format { PLAIN, GZIP, ZSTD, XZ };

static const char *const format_names[] = {"plain", "gzip", "zstd", "xz"};

struct unpacker {
	enum format format;
	bool between_streams; /* `cat a.gz b.gz` is one log */
	z_stream gzip;
	ZSTD_DCtx *zstd;
	lzma_stream xz;
};

static enum format format_of(struct span head)
{
	if (span_starts(head, "\x1f\x8b\x08"))
		return GZIP;
	if (span_starts(head, "\x28\xb5\x2f\xfd") || span_starts(head, "\x50\x2a\x4d\x18"))
		return ZSTD;
	return span_starts(head, "\3757zXZ") ? XZ : PLAIN;
}

bool is_packed(struct span head)
{
	return format_of(head) != PLAIN;
}

struct unpacker *unpacker_new(struct span head)
{
	if (!is_packed(head))
		return NULL;
	struct unpacker *unpacker = xcalloc(1, sizeof(*unpacker));
	unpacker->format = format_of(head);
	unpacker->between_streams = true;
	if (unpacker->format == GZIP && inflateInit2(&unpacker->gzip, GZIP_WINDOW) != Z_OK)
		die_out_of_memory();
	if (unpacker->format == ZSTD && !(unpacker->zstd = ZSTD_createDCtx()))
		die_out_of_memory();
	return unpacker;
}

void unpacker_free(struct unpacker *unpacker)
{
	if (!unpacker)
		return;
	if (unpacker->format == GZIP)
		inflateEnd(&unpacker->gzip);
	ZSTD_freeDCtx(unpacker->zstd);
	lzma_end(&unpacker->xz);
	free(unpacker);
}

/* Each of the three returns what is wrong, or NULL. */

static const char *step_gzip(struct unpacker *unpacker, struct span *in, struct buf *out)
{
	z_stream *stream = &unpacker->gzip;

	if (unpacker->between_streams)
		inflateReset(stream);
	stream->next_in = (const Bytef *)in->at;
	stream->avail_in = (uInt)in->len;
	stream->next_out = (Bytef *)buf_reserve(out, STEP);
	stream->avail_out = STEP;
	int status = inflate(stream, Z_SYNC_FLUSH);
	*in = span_skip(*in, in->len - stream->avail_in);
	buf_set_len(out, out->len + STEP - stream->avail_out);
	unpacker->between_streams = status == Z_STREAM_END;
	if (status == Z_MEM_ERROR)
		die_out_of_memory();
	if (status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR)
		return NULL;
	return stream->msg ? stream->msg : zError(status);
}

static const char *step_zstd(struct unpacker *unpacker, struct span *in, struct buf *out)
{
	ZSTD_inBuffer from = {in->at, in->len, 0};
	ZSTD_outBuffer to = {buf_reserve(out, STEP), STEP, 0};
	size_t status = ZSTD_decompressStream(unpacker->zstd, &to, &from);

	*in = span_skip(*in, from.pos);
	buf_set_len(out, out->len + to.pos);
	unpacker->between_streams = status == 0;
	if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation)
		die_out_of_memory();
	return ZSTD_isError(status) ? ZSTD_getErrorName(status) : NULL;
}

static const char *step_xz(struct unpacker *unpacker, struct span *in, struct buf *out)
{
	lzma_stream *stream = &unpacker->xz;

	if (unpacker->between_streams && lzma_stream_decoder(stream, XZ_MEMORY, 0) != LZMA_OK)
		die_out_of_memory();
	stream->next_in = (const uint8_t *)in->at;
	stream->avail_in = in->len;
	stream->next_out = (uint8_t *)buf_reserve(out, STEP);
	stream->avail_out = STEP;
	lzma_ret status = lzma_code(stream, LZMA_RUN);
	*in = span_skip(*in, in->len - stream->avail_in);
	buf_set_len(out, out->len + STEP - stream->avail_out);
	unpacker->between_streams = status == LZMA_STREAM_END;
	if (status == LZMA_OK || status == LZMA_STREAM_END || status == LZMA_BUF_ERROR)
		return NULL;
	if (status == LZMA_MEM_ERROR)
		die_out_of_memory();
	return status == LZMA_MEMLIMIT_ERROR ? "it needs too much memory" : "corrupt data";
}

bool unpacker_step(struct unpacker *unpacker, struct span *in, struct buf *out, struct error *err)
{
	while (unpacker->between_streams && in->len && !in->at[0])
		*in = span_skip(*in, 1);
	if (unpacker->between_streams && !in->len)
		return true;
	const char *damage = unpacker->format == GZIP   ? step_gzip(unpacker, in, out)
	                     : unpacker->format == ZSTD ? step_zstd(unpacker, in, out)
	                                                : step_xz(unpacker, in, out);
	return !damage || error_set(err, "the %s data is damaged (%s)",
	                            format_names[unpacker->format], damage);
}

bool unpacker_finish(const struct unpacker *unpacker, struct error *err)
{
	return unpacker->between_streams ||
	       error_set(err, "the %s data is cut off", format_names[unpacker->format]);
}
