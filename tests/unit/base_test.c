#include "base/wrap.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/map.h"
#include "base/rangeset.h"
#include "base/regex.h"
#include "base/shape.h"
#include "base/suggest.h"
#include "base/text.h"

TEST(a_buffer_grows_and_stays_terminated)
{
	struct buf buf = {0};

	assert_string_equal(buf_str(&buf), "");
	for (int i = 0; i < 1000; i++)
		buf_addf(&buf, "%03d", i);
	assert_int_equal(buf.len, 3000);
	assert_string_equal(buf_str(&buf) + 2994, "998999");
	buf_set_len(&buf, 3);
	buf_addc(&buf, '!');
	char *text = buf_detach(&buf);
	assert_string_equal(text, "000!");
	assert_int_equal(buf.len, 0);
	free(text);
}

TEST(spans_never_reach_past_their_end)
{
	struct span s = {"abcdef", 3};

	assert_false(span_starts(s, "abcd"));
	assert_false(span_has(s, "cd"));
	assert_true(span_ends(s, "bc"));
	assert_int_equal(span_skip(s, 9).len, 0);
	assert_true(span_is(span_trim(span_of(" \ta b\r\n")), "a b"));
}

TEST(numbers_that_could_overflow_are_refused)
{
	assert_int_equal(span_number(span_of("-42x"), 7), -42);
	assert_int_equal(span_number(span_of("x"), 7), 7);
	assert_int_equal(span_number(span_of("999999999999999999"), 7), 999999999999999999);
	assert_int_equal(span_number(span_of("9999999999999999999"), 7), 7);
}

TEST(an_arena_gives_zeroed_aligned_memory_even_after_clearing)
{
	struct arena arena = {0};
	uint64_t seed = 1;

	for (int i = 0; i < 300; i++) {
		size_t size = 1 + random_below(&seed, i % 50 ? 100 : 200000);
		char *bytes = arena_alloc(&arena, 1, size);

		assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
		assert_int_equal(bytes[0] | bytes[size - 1], 0);
		memset(bytes, 0xff, size);
		if (i % 97 == 0)
			arena_clear(&arena);
	}
	assert_null(arena_strdup(&arena, NULL));
	assert_string_equal(arena_printf(&arena, "%s-%d", "a", 1), "a-1");
	arena_release(&arena);
}

TEST(a_map_keeps_every_key_as_it_grows)
{
	static const char values[5000];
	struct map map = {0};

	assert_null(map_get(&map, 0));
	for (uint64_t i = 0; i < sizeof(values); i++)
		map_put(&map, i << 20, &values[i]);
	map_put(&map, 0, &values[9]);
	assert_int_equal(map.len, sizeof(values));
	assert_ptr_equal(map_get(&map, 0), &values[9]);
	for (uint64_t i = 1; i < sizeof(values); i++)
		assert_ptr_equal(map_get(&map, i << 20), &values[i]);
	assert_null(map_get(&map, 1));
	map_release(&map);
}

static uint64_t add_random_ranges(struct rangeset *set, uint64_t *seed)
{
	uint64_t bits = 0;

	for (uint32_t left = random_below(seed, 10); left; left--) {
		int first = (int)random_below(seed, 58);
		int len = 1 + (int)random_below(seed, 6);

		rangeset_add_range(set, first, first + len - 1);
		bits |= ((UINT64_C(1) << len) - 1) << first;
	}
	return bits;
}

static void assert_same_set(const struct rangeset *set, uint64_t bits)
{
	for (int i = 0; i < 64; i++)
		assert_int_equal(rangeset_has(set, i), bits >> i & 1);
	assert_int_equal(rangeset_count(set), __builtin_popcountll(bits));
	assert_int_equal(set->len, __builtin_popcountll(bits & ~(bits << 1)));
}

TEST(a_rangeset_agrees_with_a_bit_mask)
{
	uint64_t seed = 2;

	for (int round = 0; round < 500; round++) {
		struct rangeset a = {0}, b = {0}, difference = {0};
		uint64_t a_bits = add_random_ranges(&a, &seed);
		uint64_t b_bits = add_random_ranges(&b, &seed);

		assert_same_set(&a, a_bits);
		assert_int_equal(rangeset_overlaps(&a, &b), (a_bits & b_bits) != 0);
		rangeset_add_difference(&difference, &a, &b);
		assert_same_set(&difference, a_bits & ~b_bits);
		rangeset_add_all(&a, &b);
		assert_same_set(&a, a_bits | b_bits);
		rangeset_release(&a);
		rangeset_release(&b);
		rangeset_release(&difference);
	}
}

static void assert_printed_as(const char *raw, const char *expected)
{
	struct buf out = {0};

	text_add_printable(&out, span_of(raw));
	assert_string_equal(buf_str(&out), expected);
	buf_release(&out);
}

TEST(nothing_printable_can_steer_a_terminal)
{
	assert_printed_as("显存 ok\tx\n", "显存 ok x ");
	assert_printed_as("\x1b[2J", "\ufffd[2J");
	assert_printed_as("\xc2\x9b", "\ufffd");
	assert_printed_as("\xe2\x80\xae", "\ufffd"); // NOLINT(misc-misleading-bidirectional)
	assert_printed_as("\xc0\x9b", "\ufffd\ufffd");
	assert_printed_as("\xed\xa0\x80", "\ufffd\ufffd\ufffd");
	assert_printed_as("a\xe6\x98", "a\ufffd\ufffd");
}

TEST(every_character_survives_encoding)
{
	struct buf out = {0};

	for (uint32_t c = 0; c <= 0x10ffff; c += c < 0x900 ? 1 : 251) {
		buf_clear(&out);
		text_add_character(&out, c);
		struct span s = buf_span(&out);
		assert_int_equal(text_next_character(&s),
		                 c >= 0xd800 && c < 0xe000 ? REPLACEMENT_CHARACTER : c);
		assert_int_equal(s.len, 0);
	}
	assert_true(span_is(text_clip(span_of("a显存"), 6), "a显"));
	buf_release(&out);
}

TEST(a_regex_gives_the_group_of_the_branch_that_matched)
{
	struct error err;
	struct regex *regex = regex_compile("rank (?<n>\\d+)|\\[(?<n>\\d+)\\]", 0, &err);

	assert_true(regex_match(regex, span_of("\xff[12]")));
	assert_true(span_is(regex_named(regex, "n"), "12"));
	assert_null(regex_group(regex, 1).at);
	regex_free(regex);
	assert_null(regex_compile("(", 0, &err));
	assert_non_null(strstr(err.text, "bad pattern"));
}

TEST(a_regex_that_keeps_backtracking_is_given_up)
{
	struct error err;
	struct regex *regex = regex_compile("^(a|aa)+$", 0, &err);
	char text[100] = "";

	memset(text, 'a', 80);
	text[80] = 'b';
	for (int i = 0; i < 3; i++)
		assert_false(regex_match(regex, span_of(text)));
	assert_true(regex_gave_up(regex));
	regex_free(regex);
}

static const char *suggested(const char *typed)
{
	static const char *const words[] = {"report", "replay", "run", "snapshot", "kb"};
	struct suggestion meant = {.typed = span_of(typed)};

	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		suggestion_offer(&meant, words[i]);
	return meant.best ? meant.best : "";
}

TEST(a_typo_suggests_the_nearest_word_and_nonsense_none)
{
	assert_string_equal(suggested("reprot"), "report");
	assert_string_equal(suggested("replya"), "replay");
	assert_string_equal(suggested("snap"), "snapshot");
	assert_string_equal(suggested("rnu"), "run");
	assert_string_equal(suggested("train"), "");
	assert_string_equal(suggested("k"), "");
}

TEST(text_is_measured_and_wrapped_in_columns)
{
	struct buf out = {0};

	assert_int_equal(wrap_measure(span_of("显存")), 4);
	assert_int_equal(wrap_measure(span_of("🚀")), 2);
	assert_int_equal(wrap_measure(span_of("e\u0301")), 1);
	wrap_add(&out, "", 0, 6, span_of("🚀 ok 显存不足"));
	assert_string_equal(buf_str(&out), "🚀 ok\n显存不\n足\n");
	buf_release(&out);
}

static struct span random_text(uint64_t *seed, char *room, uint32_t longest, const char *letters)
{
	size_t len = random_below(seed, longest);

	for (size_t i = 0; i < len; i++)
		room[i] = letters[random_below(seed, (uint32_t)strlen(letters))];
	return (struct span){room, len};
}

TEST(a_search_agrees_with_memmem)
{
	uint64_t seed = 5;
	char text[90];
	char sought[9];

	for (int round = 0; round < 20000; round++) {
		struct span s = random_text(&seed, text, sizeof(text), "ab\xe2");
		struct span needle = random_text(&seed, sought, sizeof(sought), "ab\xe2");

		assert_ptr_equal(span_find_span(s, needle),
		                 s.len ? memmem(s.at, s.len, needle.at, needle.len) : NULL);
	}
}

TEST(a_shape_is_the_text_without_its_numbers)
{
	uint64_t seed = 6;
	char text[400];
	char words[sizeof(text)];

	for (int round = 0; round < 5000; round++) {
		struct span s =
			random_text(&seed, text, sizeof(text),
		                    round % 2 ? "09afx.g/:\xe2 " : "1aaaaaaaaaaaaaa.....xxxxz");
		size_t len = 0;

		for (const char *at = s.at; at < span_end(s);)
			if (is_digit(*at))
				at = end_of_number(at, span_end(s));
			else
				words[len++] = *at++;
		assert_int_equal(shape_hash(s, 1),
		                 s.len ? span_hash((struct span){words, len}, 1) : 1);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(text_is_measured_and_wrapped_in_columns),
		cmocka_unit_test(a_buffer_grows_and_stays_terminated),
		cmocka_unit_test(spans_never_reach_past_their_end),
		cmocka_unit_test(a_search_agrees_with_memmem),
		cmocka_unit_test(a_shape_is_the_text_without_its_numbers),
		cmocka_unit_test(numbers_that_could_overflow_are_refused),
		cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_even_after_clearing),
		cmocka_unit_test(a_map_keeps_every_key_as_it_grows),
		cmocka_unit_test(a_rangeset_agrees_with_a_bit_mask),
		cmocka_unit_test(nothing_printable_can_steer_a_terminal),
		cmocka_unit_test(every_character_survives_encoding),
		cmocka_unit_test(a_regex_gives_the_group_of_the_branch_that_matched),
		cmocka_unit_test(a_regex_that_keeps_backtracking_is_given_up),
		cmocka_unit_test(a_typo_suggests_the_nearest_word_and_nonsense_none),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
