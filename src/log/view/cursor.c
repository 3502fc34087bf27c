#include "log/view/cursor.h"

#include "base/vec.h"

enum { STRETCH = 256 * 1024, SAMPLE_SIZE = 256 };

struct log_cursor {
	struct source *source;
	char *cache; /* STRETCH bytes */
	uint64_t cache_at;
	size_t cache_len;
	VEC(uint64_t) newlines; /* how many lie before each whole stretch's start */
	/* The latest line asked for; its neighbours usually come next. */
	uint64_t recent_offset, recent_newlines;
	uint64_t size, sample; /* what the text looked like at the last refresh */
};

/* A hash of both ends of the first size bytes. */
static uint64_t sample_of(struct source *source, uint64_t size)
{
	char bytes[2 * SAMPLE_SIZE];
	size_t len = (size_t)MIN(size, SAMPLE_SIZE);
	size_t got = source_read(source, 0, bytes, len);

	got += source_read(source, size - len, bytes + got, len);
	return span_hash((struct span){bytes, got}, 0);
}

struct log_cursor *log_cursor_new(struct source *source)
{
	struct log_cursor *cursor = xcalloc(1, sizeof(*cursor));

	cursor->source = source;
	cursor->cache = xmalloc(STRETCH);
	cursor->sample = sample_of(source, 0);
	vec_push(&cursor->newlines, 0);
	log_cursor_refresh(cursor);
	return cursor;
}

void log_cursor_free(struct log_cursor *cursor)
{
	if (!cursor)
		return;
	vec_release(&cursor->newlines);
	free(cursor->cache);
	free(cursor);
}

bool log_cursor_refresh(struct log_cursor *cursor)
{
	uint64_t size = source_size(cursor->source);
	bool replaced =
		size < cursor->size || sample_of(cursor->source, cursor->size) != cursor->sample;

	if (replaced) {
		cursor->cache_len = 0;
		cursor->newlines.len = 1;
		cursor->recent_offset = cursor->recent_newlines = 0;
	}
	cursor->size = size;
	cursor->sample = sample_of(cursor->source, size);
	return replaced;
}

/* As much of the range, at most STRETCH bytes, as there is. A miss reads on in that direction. */
static struct span fetch(struct log_cursor *cursor, uint64_t from, uint64_t to, bool backward)
{
	uint64_t size = source_size(cursor->source);

	to = MIN(to, size);
	if (from >= to)
		return span_of("");
	if (from < cursor->cache_at || to > cursor->cache_at + cursor->cache_len) {
		cursor->cache_at = backward ? to - MIN(to, STRETCH) : from;
		cursor->cache_len = source_read(cursor->source, cursor->cache_at, cursor->cache,
		                                (size_t)MIN(size - cursor->cache_at, STRETCH));
	}
	struct span cached = {cursor->cache, cursor->cache_len};
	return span_head(span_skip(cached, (size_t)(from - cursor->cache_at)), (size_t)(to - from));
}

/* A line is cut at each multiple of PIECE_SIZE that has no \n in the PIECE_SIZE bytes before it. */
static uint64_t cut_after(uint64_t offset)
{
	return (offset + 2 * PIECE_SIZE - 1) / PIECE_SIZE * PIECE_SIZE;
}

bool log_cursor_after(struct log_cursor *cursor, uint64_t offset, struct log_piece *piece)
{
	size_t back = offset > 0;
	struct span around = fetch(cursor, offset - back, cut_after(offset), false);
	struct span text = span_skip(around, back);

	if (!text.len)
		return false;
	const char *newline = memchr(text.at, '\n', text.len);
	piece->text = newline ? span_between(text.at, newline) : text;
	piece->offset = offset;
	piece->end = offset + piece->text.len + (newline != NULL);
	piece->continues = back && around.at[0] != '\n';
	return true;
}

bool log_cursor_before(struct log_cursor *cursor, uint64_t offset, struct log_piece *piece)
{
	offset = MIN(offset, source_size(cursor->source));
	if (!offset)
		return false;
	uint64_t last = offset - 1;
	uint64_t cut = last / PIECE_SIZE * PIECE_SIZE;
	uint64_t from = cut - MIN(cut, PIECE_SIZE);
	/* A little more on both sides, so that log_cursor_after finds all of it cached. */
	size_t back = from > 0;
	struct span around = fetch(cursor, from - back, cut_after(last), true);
	struct span text = span_head(span_skip(around, back), (size_t)(last - from));
	const char *newline = memrchr(text.at, '\n', text.len);

	return log_cursor_after(cursor, newline ? from + (uint64_t)(newline - text.at) + 1 : cut,
	                        piece) &&
	       piece->offset < offset;
}

static uint64_t newlines_between(struct log_cursor *cursor, uint64_t from, uint64_t to)
{
	struct span text = fetch(cursor, from, to, false);
	uint64_t count = 0;

	for (const char *at = text.at; (at = memchr(at, '\n', (size_t)(span_end(text) - at))); at++)
		count++;
	return count;
}

static uint64_t counted_to(const struct log_cursor *cursor)
{
	return (cursor->newlines.len - 1) * (uint64_t)STRETCH;
}

static bool all_counted(const struct log_cursor *cursor)
{
	return counted_to(cursor) + STRETCH > source_size(cursor->source);
}

bool log_cursor_count_more(struct log_cursor *cursor)
{
	if (all_counted(cursor))
		return false;
	uint64_t from = counted_to(cursor);
	uint64_t total =
		vec_last(&cursor->newlines) + newlines_between(cursor, from, from + STRETCH);
	vec_push(&cursor->newlines, total);
	return true;
}

double log_cursor_counted(const struct log_cursor *cursor)
{
	if (all_counted(cursor))
		return 1;
	return (double)counted_to(cursor) / (double)source_size(cursor->source);
}

void log_cursor_tell(struct log_cursor *cursor, uint64_t offset, uint64_t line)
{
	if (!line || offset > source_size(cursor->source))
		return;
	cursor->recent_offset = offset;
	cursor->recent_newlines = line - 1;
}

uint64_t log_cursor_line_at(struct log_cursor *cursor, uint64_t offset)
{
	size_t stretch = (size_t)(offset / STRETCH);

	if (MAX(offset, cursor->recent_offset) - MIN(offset, cursor->recent_offset) > STRETCH) {
		if (stretch >= cursor->newlines.len)
			return 0;
		cursor->recent_offset = stretch * (uint64_t)STRETCH;
		cursor->recent_newlines = cursor->newlines.items[stretch];
	}
	if (offset >= cursor->recent_offset)
		cursor->recent_newlines += newlines_between(cursor, cursor->recent_offset, offset);
	else
		cursor->recent_newlines -= newlines_between(cursor, offset, cursor->recent_offset);
	cursor->recent_offset = offset;
	return cursor->recent_newlines + 1;
}

bool log_cursor_find_line(struct log_cursor *cursor, uint64_t line, uint64_t *offset)
{
	uint64_t wanted = line ? line - 1 : 0;
	size_t stretch = cursor->newlines.len - 1;

	if (cursor->newlines.items[stretch] < wanted && !all_counted(cursor))
		return false;
	while (stretch && cursor->newlines.items[stretch] >= wanted)
		stretch--;
	uint64_t start = stretch * (uint64_t)STRETCH;
	struct span text = fetch(cursor, start, start + STRETCH, false);
	const char *at = text.at;
	for (uint64_t seen = cursor->newlines.items[stretch]; at && seen < wanted; seen++)
		if ((at = memchr(at, '\n', (size_t)(span_end(text) - at))))
			at++;
	*offset = at ? start + (uint64_t)(at - text.at) : source_size(cursor->source);
	return true;
}
