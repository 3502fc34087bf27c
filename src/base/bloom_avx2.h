/* literal_set_may_have for eight grams at once. */
#ifndef BASE_BLOOM_AVX2_H
#define BASE_BLOOM_AVX2_H

#if defined(__x86_64__)
#include <immintrin.h>

#include "base/literal_set.h"

#define WORD_IN_ALL_LANES(lane) _mm256_set1_epi32((int)bloom[indexes[lane]])
#define WITH_WORD(words, lane) _mm256_blend_epi32(words, WORD_IN_ALL_LANES(lane), 1 << (lane))

/* Eight loads beat one gather, which microcode updates have made slow on many Intel servers. */
__attribute__((target("avx2"))) static inline __m256i bloom_words(const uint32_t *bloom, __m256i at)
{
	/* Read back from memory, which is cheaper than taking the vector apart. */
	volatile union {
		__m256i all;
		uint32_t each[8];
	} stored = {at};
	const volatile uint32_t *indexes = stored.each;
	__m256i low = WITH_WORD(WITH_WORD(WITH_WORD(WORD_IN_ALL_LANES(0), 1), 2), 3);
	__m256i high = WITH_WORD(WITH_WORD(WITH_WORD(WORD_IN_ALL_LANES(4), 5), 6), 7);

	return _mm256_blend_epi32(low, high, 0xf0);
}

/* A bit for each of the grams that the set may have. */
__attribute__((target("avx2"))) static inline unsigned bloom_lanes(const struct literal_set *set,
                                                                   __m256i grams)
{
	const __m256i low_five = _mm256_set1_epi32(31);
	__m256i hash = _mm256_mullo_epi32(grams, _mm256_set1_epi32((int)GRAM_MULTIPLIER));
	__m256i word = bloom_words(set->bloom,
	                           _mm256_srlv_epi32(hash, _mm256_set1_epi32((int)set->shift)));
	__m256i first = _mm256_srlv_epi32(
		word, _mm256_and_si256(_mm256_srli_epi32(hash, BLOOM_FIRST_BIT), low_five));
	__m256i second = _mm256_srlv_epi32(
		word, _mm256_and_si256(_mm256_srli_epi32(hash, BLOOM_SECOND_BIT), low_five));

	return (unsigned)_mm256_movemask_ps(
		_mm256_castsi256_ps(_mm256_slli_epi32(_mm256_and_si256(first, second), 31)));
}
#endif

#endif
