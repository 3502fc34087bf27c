#include "run/excerpt.h"

#include <string.h>

#include "base/alloc.h"

static const char GAP[] = "inquest run: output is missing here\n";

enum { GAP_LEN = sizeof(GAP) - 1, ROOM_FOR_GAP = GAP_LEN + 1, LONGEST_LINE = 4096 };

struct part {
	size_t from, to;
};

/* Drops the piece of a line at either end, unless that line is a long one. */
static struct part whole_lines(const char *text, size_t len, struct part part)
{
	size_t reach = MIN((part.to - part.from) / 8, LONGEST_LINE);
	const char *first = part.from ? memchr(text + part.from - 1, '\n', reach) : NULL;
	const char *last = part.to < len ? memrchr(text + part.to - reach, '\n', reach) : NULL;

	return (struct part){first ? (size_t)(first + 1 - text) : part.from,
	                     last ? (size_t)(last + 1 - text) : part.to};
}

static size_t add_gap(char *text, size_t len)
{
	if (text[len - 1] != '\n')
		text[len++] = '\n';
	memcpy(text + len, GAP, GAP_LEN);
	return len + GAP_LEN;
}

size_t excerpt_make(char *text, size_t len, size_t size, size_t *failure)
{
	if (len <= size)
		return len;
	size_t quarter = (size - 2 * (size_t)ROOM_FOR_GAP) / 4;
	size_t tail = len - 2 * quarter;
	size_t before = MIN(*failure - MIN(*failure, quarter / 4), tail);
	const struct part parts[] = {{0, quarter}, {before, before + quarter}, {tail, len}};
	size_t read = 0;
	size_t written = 0;
	size_t moved_failure = 0;
	struct part whole[ARRAY_SIZE(parts)];

	for (size_t i = 0; i < ARRAY_SIZE(parts); i++)
		whole[i] = whole_lines(text, len, parts[i]);
	for (const struct part *part = whole; part < whole + ARRAY_SIZE(whole); part++) {
		if (part->to <= read)
			continue;
		if (part->from > read + ROOM_FOR_GAP) {
			written = add_gap(text, written);
			read = part->from;
		}
		if (*failure >= read && *failure < part->to)
			moved_failure = *failure - read + written;
		memmove(text + written, text + read, part->to - read);
		written += part->to - read;
		read = part->to;
	}
	*failure = moved_failure;
	return written;
}
