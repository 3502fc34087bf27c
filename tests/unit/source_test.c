#include "tests/unit/unit.h"

#define ZLIB_CONST
#include <lzma.h>
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/buf.h"
#include "log/input/source.h"

enum { ROOM = 4096, LINES = 12 };

/* Each appends one stream, flushed after every line as a logger's would be, and notes those ends.
 */
typedef void packer(struct buf *out, size_t *ends);

static const char line[] = "step 1 | loss 0.5\n";
#define LINE_LEN (sizeof(line) - 1)

static void pack_gzip(struct buf *out, size_t *ends)
{
	z_stream stream = {.next_out = (Bytef *)buf_reserve(out, ROOM), .avail_out = ROOM};

	assert_int_equal(deflateInit2(&stream, 1, Z_DEFLATED, 31, 8, Z_DEFAULT_STRATEGY), Z_OK);
	for (size_t i = 0; i < LINES; i++) {
		stream.next_in = (const Bytef *)line;
		stream.avail_in = LINE_LEN;
		deflate(&stream, Z_SYNC_FLUSH);
		ends[i] = stream.total_out;
	}
	deflate(&stream, Z_FINISH);
	buf_set_len(out, out->len + stream.total_out);
	deflateEnd(&stream);
}

static void pack_zstd(struct buf *out, size_t *ends)
{
	ZSTD_CCtx *context = ZSTD_createCCtx();
	ZSTD_outBuffer to = {buf_reserve(out, ROOM), ROOM, 0};

	for (size_t i = 0; i < LINES; i++) {
		ZSTD_compressStream2(context, &to, &(ZSTD_inBuffer){line, LINE_LEN, 0},
		                     ZSTD_e_flush);
		ends[i] = to.pos;
	}
	ZSTD_endStream(context, &to);
	buf_set_len(out, out->len + to.pos);
	ZSTD_freeCCtx(context);
}

static void pack_xz(struct buf *out, size_t *ends)
{
	lzma_stream stream = {.next_out = (uint8_t *)buf_reserve(out, ROOM), .avail_out = ROOM};

	assert_int_equal(lzma_easy_encoder(&stream, 0, LZMA_CHECK_CRC32), LZMA_OK);
	for (size_t i = 0; i < LINES; i++) {
		stream.next_in = (const uint8_t *)line;
		stream.avail_in = LINE_LEN;
		assert_int_equal(lzma_code(&stream, LZMA_SYNC_FLUSH), LZMA_STREAM_END);
		ends[i] = stream.total_out;
	}
	assert_int_equal(lzma_code(&stream, LZMA_FINISH), LZMA_STREAM_END);
	buf_set_len(out, out->len + stream.total_out);
	lzma_end(&stream);
}

static packer *const packers[] = {pack_gzip, pack_zstd, pack_xz};

static struct source *source_of(struct span bytes)
{
	FILE *file = fopen("log", "wb");
	struct error err;

	assert_non_null(file);
	assert_int_equal(fwrite(bytes.at, 1, bytes.len, file), bytes.len);
	assert_int_equal(fclose(file), 0);
	struct source *source = source_open("log", &err);
	assert_non_null(source);
	return source;
}

/* Frees the source, and returns how many whole lines it gave. */
static size_t lines_read(struct source *source, bool damaged)
{
	char text[ROOM];
	size_t len = source_read(source, 0, text, sizeof(text));

	for (size_t i = 0; i < len; i++)
		assert_int_equal(text[i], line[i % LINE_LEN]);
	assert_int_equal(source_damage(source) != NULL, damaged);
	source_free(source);
	return len / LINE_LEN;
}

TEST(concatenated_streams_are_one_text)
{
	for (size_t i = 0; i < ARRAY_SIZE(packers); i++) {
		struct buf packed = {0};
		size_t ends[LINES];

		packers[i](&packed, ends);
		packers[i](&packed, ends);
		assert_int_equal(lines_read(source_of(buf_span(&packed)), false), 2 * LINES);
		buf_release(&packed);
	}
}

TEST(a_cut_at_any_length_keeps_what_came_before)
{
	enum { MAGIC = 6 };

	for (size_t i = 0; i < ARRAY_SIZE(packers); i++) {
		struct buf packed = {0};
		size_t ends[LINES];
		size_t flushed = 0;

		packers[i](&packed, ends);
		for (size_t len = MAGIC; len < packed.len; len++) {
			flushed += flushed < LINES && ends[flushed] == len;
			assert_true(lines_read(source_of(span_head(buf_span(&packed), len)),
			                       true) >= flushed);
		}
		assert_int_equal(flushed, LINES);
		buf_release(&packed);
	}
}

static void assert_decodes(struct span bytes, const char *expected)
{
	struct source *source = source_of(bytes);
	char text[ROOM] = "";

	source_read(source, 0, text, sizeof(text) - 1);
	assert_string_equal(text, expected);
	source_free(source);
}

TEST(utf16_becomes_utf8)
{
	assert_decodes((struct span){"\xff\xfeo\0\x3d\xd8\x00\xde\n\0", 10}, "\xef\xbb\xbfo😀\n");
	assert_decodes((struct span){"\xfe\xff\0o\x95\x19", 6}, "\xef\xbb\xbfo错");
	assert_decodes((struct span){"\xff\xfe\x3d\xd8o\0\x00\xdek\0", 10}, "\ufeff\ufffdo\ufffdk");
	assert_decodes((struct span){"n\0o\0 \0m\0a\0r\0k\0\n\0", 16}, "no mark\n");
}

TEST(a_pipe_is_never_waited_for_and_can_be_read_again)
{
	char path[32];
	char text[ROOM];
	struct error err;
	int ends[2];

	assert_int_equal(pipe(ends), 0);
	(void)snprintf(path, sizeof(path), "/dev/fd/%d", ends[0]);
	struct source *source = source_open(path, &err);
	assert_non_null(source);
	assert_int_equal(source_read(source, 0, text, sizeof(text)), 0);
	assert_int_equal(write(ends[1], line, LINE_LEN), LINE_LEN);
	assert_int_equal(source_read(source, 0, text, sizeof(text)), LINE_LEN);
	assert_false(source_complete(source));
	close(ends[0]);
	close(ends[1]);
	assert_int_equal(lines_read(source, false), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(concatenated_streams_are_one_text),
		cmocka_unit_test(a_cut_at_any_length_keeps_what_came_before),
		cmocka_unit_test(utf16_becomes_utf8),
		cmocka_unit_test(a_pipe_is_never_waited_for_and_can_be_read_again),
	};

	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
