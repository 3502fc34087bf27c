#include "tests/unit/unit.h"

#include "base/buf.h"
#include "run/excerpt.h"

enum { ROUNDS = 400 };

static const char FAILURE[] = "the failure\n";
static const char GAP[] = "inquest run: output is missing here\n";

static void add_lines(struct buf *text, size_t count, uint32_t widest, uint64_t *seed)
{
	while (count--)
		buf_addf(text, "%*s\n", (int)random_below(seed, widest), "x");
}

TEST(the_start_the_failure_and_the_end_stay_however_often_it_is_made)
{
	uint64_t seed = 1;

	for (int round = 0; round < ROUNDS; round++) {
		size_t size = SHORTEST_EXCERPT + random_below(&seed, 8000);
		uint32_t widest = round % 2 ? 20 : 3000;
		struct buf text = {0};

		buf_adds(&text, "first\n");
		add_lines(&text, random_below(&seed, 600), widest, &seed);
		size_t failure = text.len;
		buf_adds(&text, FAILURE);
		for (int again = 0; again < 4; again++) {
			add_lines(&text, random_below(&seed, 600), widest, &seed);
			buf_adds(&text, "last\n");
			size_t before = text.len;
			buf_set_len(&text, excerpt_make(text.data, text.len, size, &failure));
			assert_true(text.len <= size);
			assert_true(text.len == before || span_has(buf_span(&text), GAP));
			assert_true(span_starts(buf_span(&text), "first\n"));
			assert_true(span_starts(span_skip(buf_span(&text), failure), FAILURE));
			assert_true(span_ends(buf_span(&text), "last\n"));
		}
		buf_release(&text);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_start_the_failure_and_the_end_stay_however_often_it_is_made),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
