/* Sixteen bytes at once. Comparing them, with each other or with a character, gives all ones in
 * each place where the comparison holds. */
#ifndef BASE_BYTES16_H
#define BASE_BYTES16_H

#include <string.h>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

typedef signed char bytes16 __attribute__((vector_size(16)));

static inline bytes16 bytes16_at(const char *at)
{
	bytes16 bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return bytes;
}

static inline bytes16 bytes16_equal(bytes16 bytes, char byte)
{
	return bytes == (signed char)byte;
}

/* Both ends are ASCII. */
static inline bytes16 bytes16_within(bytes16 bytes, char first, char last)
{
	return (bytes >= (signed char)first) & (bytes <= (signed char)last);
}

/* A bit for each place where a comparison held; the lowest is the first byte's. */
static inline unsigned bytes16_mask(bytes16 held)
{
#if defined(__SSE2__)
	return (unsigned)_mm_movemask_epi8((__m128i)held);
#else
	unsigned mask = 0;

	for (unsigned i = 0; i < sizeof(held); i++)
		mask |= (unsigned)(held[i] & 1) << i;
	return mask;
#endif
}

#endif
