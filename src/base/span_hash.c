/* Apart from span.c, which the snapshot helper links with no library but libc. */
#include <xxhash.h>

#include "base/span.h"

uint64_t span_hash(struct span s, uint64_t seed)
{
	return XXH3_64bits_withSeed(s.at, s.len, seed);
}
