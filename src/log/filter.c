#include "log/filter.h"

#include <limits.h>

#include "base/bloom_avx2.h"
#include "base/literal_set.h"
#include "log/clean/clean.h"

enum {
	STRIDE = 4,
	SAMPLE_BITS = 16,
	ESCAPE = 0x1b,
	NBSP_LEAD = 0xc2,
};

struct filter {
	struct buf image;
	struct literal_set literals;
	bool vectorised;
};

/* A gram that hangs over an end of the literal is filed with every byte in that place. */
static void file_at(struct literal_draft *draft, struct filed_literal filed, int offset)
{
	char bytes[GRAM];
	int outside = -1;

	for (int i = 0; i < GRAM; i++) {
		if (offset + i < 0 || offset + i >= filed.len)
			outside = i;
		else
			bytes[i] = draft->texts.data[filed.text + (size_t)(offset + i)];
	}
	filed.offset = (int16_t)offset;
	for (int byte = 0; byte < (outside < 0 ? 1 : 256); byte++) {
		if (outside >= 0)
			bytes[outside] = (char)byte;
		filed.gram = gram_at(bytes);
		vec_push(&draft->filed, filed);
	}
}

static uint16_t *sample_count(uint16_t *counts, const char *at)
{
	return &counts[(gram_at(at) * GRAM_MULTIPLIER) >> (32 - SAMPLE_BITS)];
}

static void count_gram(uint16_t *counts, const char *at)
{
	uint16_t *count = sample_count(counts, at);

	*count += *count < UINT16_MAX;
}

/* No sample holds all the numbers that the rest of a log will. */
static unsigned cost_of_gram(uint16_t *counts, const char *at)
{
	return *sample_count(counts, at) + (is_digit(at[1]) || is_digit(at[2]) ? 2U : 0U);
}

static int rarest_window(uint16_t *counts, struct span literal)
{
	unsigned least = UINT_MAX;
	unsigned cost = 0;
	size_t best = 0;

	if (literal.len < GRAM + STRIDE - 1)
		return literal.len == GRAM + 1 ? -1 : 0;
	for (size_t i = 0; least && i + GRAM <= literal.len; i++) {
		cost += cost_of_gram(counts, literal.at + i);
		if (i + 1 < STRIDE)
			continue;
		if (cost < least) {
			least = cost;
			best = i + 1 - STRIDE;
		}
		cost -= cost_of_gram(counts, literal.at + i + 1 - STRIDE);
	}
	/* Counting a chosen gram steers later literals to others, which keeps buckets short. */
	count_gram(counts, literal.at + best + 1);
	return (int)best;
}

struct filter *filter_new(const struct span *literals, size_t count, struct span sample)
{
	struct filter *filter = xcalloc(1, sizeof(*filter));
	uint16_t *counts = xcalloc((size_t)1 << SAMPLE_BITS, sizeof(*counts));
	struct literal_draft draft = {0};

	for (size_t i = 0; i + GRAM <= sample.len; i++)
		count_gram(counts, sample.at + i);
	for (size_t i = 0; i < count; i++) {
		struct span literal = span_head(literals[i], LONGEST_LITERAL);
		struct filed_literal filed = literal_draft_keep(&draft, literal, 0);
		int start = rarest_window(counts, literal);

		for (int offset = start; offset < start + STRIDE; offset++)
			file_at(&draft, filed, offset);
	}
	free(counts);
	literal_draft_finish(&draft, &filter->image);
	filter->literals = literal_set_at(filter->image.data);
#if defined(__x86_64__)
	filter->vectorised = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
#endif
	return filter;
}

void filter_free(struct filter *filter)
{
	if (filter)
		buf_release(&filter->image);
	free(filter);
}

void filter_use_portable_code(struct filter *filter)
{
	filter->vectorised = false;
}

static bool is_hit(const struct filter *filter, struct span text, size_t position)
{
	return literal_set_may_have(&filter->literals, gram_at(text.at + position)) &&
	       literal_set_occurs_at(&filter->literals, text, position);
}

/* Both searches return a position within the first wanted line and count the line ends before it.
 * A gram's second byte is always inside its literal. */

static size_t search_portably(const struct filter *filter, struct span text, size_t position,
                              uint64_t *lines)
{
	size_t hit = text.len;

	for (; position < hit; position++) {
		unsigned char byte = (unsigned char)text.at[position];

		if (byte == ESCAPE || byte == NBSP_LEAD)
			break;
		if (position % STRIDE == 0 && position + GRAM <= text.len &&
		    is_hit(filter, text, position))
			hit = position + 1;
		*lines += byte == '\n';
	}
	return position;
}

#if defined(__x86_64__)
enum { BLOCK = sizeof(__m256i), BLOCKS_AT_ONCE = 8, LANES = BLOCK / STRIDE };

/* The masks have a bit for every fourth byte. */
struct batch {
	uint64_t maybe_literal, hiding;
	uint8_t line_ends[BLOCKS_AT_ONCE];
};

/* Without a branch or a call, so that the blocks' loads overlap and nothing leaves a register. */
__attribute__((target("avx2,popcnt"))) static inline struct batch
sift_batch(const struct literal_set *set, const char *at)
{
	struct batch batch = {0};

	for (size_t block = BLOCKS_AT_ONCE; block--;) {
		__m256i bytes = _mm256_loadu_si256((const __m256i *)(at + block * BLOCK));
		__m256i hiding = _mm256_or_si256(
			_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(ESCAPE)),
			_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8((char)NBSP_LEAD)));

		batch.maybe_literal = batch.maybe_literal << LANES | bloom_lanes(set, bytes);
		batch.hiding = batch.hiding << LANES | (_mm256_movemask_epi8(hiding) != 0);
		batch.line_ends[block] = (uint8_t)__builtin_popcount((unsigned)_mm256_movemask_epi8(
			_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n'))));
	}
	return batch;
}

/* Stops at the first block with a hit, and leaves that to the portable search. */
__attribute__((target("avx2,popcnt"))) static size_t
skip_blocks(const struct literal_set *set, struct span text, bool raw, uint64_t *lines)
{
	size_t position = 0;
	uint64_t stops = 0;

	while (!stops && position + (size_t)BLOCKS_AT_ONCE * BLOCK <= text.len) {
		struct batch batch = sift_batch(set, text.at + position);

		stops = batch.maybe_literal;
		while (stops &&
		       !literal_set_occurs_at(set, text,
		                              position + STRIDE * (size_t)__builtin_ctzll(stops)))
			stops &= stops - 1;
		stops |= raw ? batch.hiding : 0;
		size_t clean = stops ? (size_t)__builtin_ctzll(stops) / LANES : BLOCKS_AT_ONCE;
		unsigned line_ends = 0;
		for (size_t block = 0; block < BLOCKS_AT_ONCE; block++)
			line_ends += block < clean ? batch.line_ends[block] : 0;
		*lines += line_ends;
		position += clean * BLOCK;
	}
	return position;
}
#endif

size_t filter_next_line(const struct filter *filter, struct span text, uint64_t *skipped)
{
	size_t position = 0;

#if defined(__x86_64__)
	if (filter->vectorised)
		position = skip_blocks(&filter->literals, text, true, skipped);
#endif
	position = search_portably(filter, text, position, skipped);
	const char *line_end = position ? memrchr(text.at, '\n', position) : NULL;
	return line_end ? (size_t)(line_end + 1 - text.at) : 0;
}

static bool may_hide_a_literal(struct span line)
{
	return memchr(line.at, ESCAPE, line.len) || memchr(line.at, NBSP_LEAD, line.len);
}

size_t filter_next_wanted(const struct filter *filter, struct span text, uint64_t *skipped,
                          struct buf *room)
{
	for (size_t start = 0;; ++*skipped) {
		start += filter_next_line(filter, span_skip(text, start), skipped);
		const char *end =
			start < text.len ? memchr(text.at + start, '\n', text.len - start) : NULL;

		if (!end || !may_hide_a_literal(span_between(text.at + start, end)))
			return start;
		line_clean(span_between(text.at + start, end), room);
		if (filter_first_literal(filter, buf_span(room)))
			return start;
		start = (size_t)(end + 1 - text.at);
	}
}

const char *filter_first_literal(const struct filter *filter, struct span clean)
{
	/* With its NUL, since the gram of a short literal may reach a byte past it. */
	struct span text = {clean.at, clean.len + 1};
	size_t position = 0;

#if defined(__x86_64__)
	if (filter->vectorised)
		position = skip_blocks(&filter->literals, text, false, &(uint64_t){0});
#endif
	for (; position + GRAM <= text.len; position += STRIDE)
		if (is_hit(filter, text, position))
			return text.at + position + 1;
	return NULL;
}
