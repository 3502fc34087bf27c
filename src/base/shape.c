#include "base/shape.h"

#include "base/alloc.h"
#include "base/bytes16.h"

enum { PIECE = 400, START_KEPT = 200 };

const bool continues_a_number[256] = {
	['0'] = true, true,         true, true, true, true, true, true,         true,
	true,         ['a'] = true, true, true, true, true, true, ['x'] = true, ['.'] = true,
};

enum { STRIP = 48, ROOM = PIECE + 2 * STRIP };

/* A bit for each byte of a strip that is part of a number. */
static uint64_t numbers_in(const char *strip, bool in_number)
{
	uint64_t digits = 0;
	uint64_t continuing = 0;

	for (size_t i = 0; i < STRIP; i += sizeof(bytes16)) {
		bytes16 bytes = bytes16_at(strip + i);
		bytes16 digit = bytes16_within(bytes, '0', '9');

		digits |= (uint64_t)bytes16_mask(digit) << i;
		continuing |= (uint64_t)bytes16_mask(digit | bytes16_within(bytes, 'a', 'f') |
		                                     bytes16_equal(bytes, 'x') |
		                                     bytes16_equal(bytes, '.'))
		              << i;
	}
	/* The carry runs from a digit through all that continues it. */
	return digits | (((continuing + digits + in_number) ^ continuing) & continuing);
}

/* text is at most a PIECE, and kept has ROOM. */
static size_t drop_numbers(struct span text, char *kept, bool *in_number)
{
	char padded[ROOM];
	size_t len = 0;

	memcpy(padded, text.len ? text.at : "", text.len);
	memset(padded + text.len, 0, (size_t)2 * STRIP);
	for (size_t start = 0; start < text.len; start += STRIP) {
		size_t width = MIN(text.len - start, (size_t)STRIP);
		uint64_t words =
			~numbers_in(padded + start, *in_number) & ((UINT64_C(1) << width) - 1);
		uint64_t lasts = words & ~(words >> 1);

		*in_number = !(words >> (width - 1));
		for (uint64_t firsts = words & ~(words << 1); firsts;
		     firsts &= firsts - 1, lasts &= lasts - 1) {
			memcpy(kept + len, padded + start + __builtin_ctzll(firsts), STRIP);
			len += (size_t)(__builtin_ctzll(lasts) + 1 - __builtin_ctzll(firsts));
		}
	}
	return len;
}

uint64_t shape_hash(struct span text, uint64_t seed)
{
	char kept[ROOM];
	bool in_number = false;

	for (; text.len; text = span_skip(text, PIECE))
		seed = span_hash(
			(struct span){kept, drop_numbers(span_head(text, PIECE), kept, &in_number)},
			seed);
	return seed;
}

uint64_t shape_hash_of_start(struct span text, uint64_t seed)
{
	char kept[ROOM];
	bool in_number = false;
	size_t len = drop_numbers(span_head(text, PIECE), kept, &in_number);

	return span_hash((struct span){kept, MIN(len, (size_t)START_KEPT)}, seed);
}
