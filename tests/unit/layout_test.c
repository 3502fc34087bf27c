#include "tests/unit/unit.h"

#include <locale.h>

#include "base/text.h"
#include "ui/keys.h"
#include "ui/widgets/charts.h"

static const char *text_of(const struct page *page)
{
	struct buf text = {0};

	vec_each (row, page) {
		vec_each (cell, row)
			text_add_character(&text, cell->character);
		buf_addc(&text, '\n');
	}
	const char *kept = arena_span(frame_arena(), buf_span(&text));
	buf_release(&text);
	return kept;
}

TEST(no_control_character_becomes_a_cell)
{
	struct page page = {.width = 40};

	page_add(&page, row_of(STYLE_PLAIN, "a\033]0;b\a\x9b\xc2\x9b\xe2\x80\xae\tc"));
	assert_string_equal(text_of(&page), "a�]0;b���� c\n");
}

TEST(wide_characters_are_cut_whole)
{
	struct page page = {.width = 6};
	struct row text = row_of(STYLE_PLAIN, "显存不足🔥");
	struct row part = {0};

	assert_int_equal(text.width, 10);
	row_append_part(&part, &text, 1, 6);
	page_add(&page, part);
	page_add(&page, text);
	assert_string_equal(text_of(&page), " 存不\n显存…\n");
}

TEST(wrapping_keeps_every_character_within_the_width)
{
	static const char *const words[] = {"a", "loss", "显存不足", "🔥", "/a/very/long/path/name",
	                                    " "};
	uint64_t seed = 3;

	for (int round = 0; round < 500; round++) {
		struct page page = {.width = 12 + (int)random_below(&seed, 60)};
		struct row text = {0};
		int balance = 0;

		for (uint32_t i = random_below(&seed, 40); i > 0; i--)
			row_add(&text, STYLE_PLAIN, words[random_below(&seed, ARRAY_SIZE(words))]);
		vec_each (cell, &text)
			balance += cell->character != ' ';
		page_wrap(&page, label_of("", 3), text);
		vec_each (row, &page) {
			assert_true(row->width <= page.width);
			vec_each (cell, row)
				balance -= cell->character != ' ' && cell->style == STYLE_PLAIN;
		}
		assert_int_equal(balance, 0);
		rows_forget();
	}
}

TEST(the_memory_bar_is_to_scale)
{
	const double gib = 1 << 30;
	struct memory_figures memory = {true,    2 * gib, 20 * gib, gib, 10 * gib,
	                                4 * gib, -1,      5 * gib,  -1};
	struct page page = {.width = 63};

	chart_memory(&page, (struct row){0}, &memory);
	assert_string_equal(text_of(&page),
	                    "██████████▓▓▓▓▒▒▒▒▒· 2.00 GiB asked, 1.00 GiB free of 20.00 GiB\n"
	                    "█ 10.00 GiB tensors  ▓ 4.00 GiB reserved, unused\n"
	                    "▒ 5.00 GiB other processes\n");
}

TEST(one_culprit_among_thousands_of_ranks_shows)
{
	struct rank_roles ranks = {.world_size = 4096};
	struct page page = {.width = 40};

	rangeset_add(&ranks.culprits, 1000);
	rangeset_add_range(&ranks.victims, 0, 999);
	rangeset_add_range(&ranks.silent, 3584, 4095);
	chart_ranks(&page, (struct row){0}, &ranks, 1);
	assert_true(span_starts(span_of(text_of(&page)), "●●●✗···· ······○○  ✗ culprit 1000\n"));
	rangeset_release(&ranks.culprits);
	rangeset_release(&ranks.victims);
	rangeset_release(&ranks.silent);
}

TEST(a_sparkline_marks_the_first_nan)
{
	double values[] = {7, 4, 1, __builtin_nan("")};
	struct series series = {"loss", {values, 4, 4}, 3, 12};
	struct page page = {.width = 60};

	chart_series(&page, (struct row){0}, &series);
	assert_string_equal(text_of(&page), "▇▄▁✗  7 → 1  NaN at line 12\n");
}

TEST(the_key_bar_keeps_the_way_out_at_any_width)
{
	static const enum request hints[] = {REQ_FOCUS, REQ_WHY, REQ_OPEN, REQ_SAVE, REQ_NONE};

	for (int width = 16; width < 100; width++) {
		struct page page = {.width = width};

		page_add(&page, keys_bar(IN_TREE, hints, true, width));
		assert_true(span_ends(span_of(text_of(&page)), "? help  q quit\n"));
	}
}

TEST(ascii_has_the_same_widths)
{
	struct page page = {.width = 40};

	rows_use_ascii(true);
	page_add(&page, row_of(STYLE_PLAIN, "└─▸ ●●○ ×9 … 显存"));
	rows_use_ascii(false);
	assert_string_equal(text_of(&page), "`-> **o x9 ~ 显存\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_control_character_becomes_a_cell),
		cmocka_unit_test(wide_characters_are_cut_whole),
		cmocka_unit_test(wrapping_keeps_every_character_within_the_width),
		cmocka_unit_test(the_memory_bar_is_to_scale),
		cmocka_unit_test(one_culprit_among_thousands_of_ranks_shows),
		cmocka_unit_test(a_sparkline_marks_the_first_nan),
		cmocka_unit_test(the_key_bar_keeps_the_way_out_at_any_width),
		cmocka_unit_test(ascii_has_the_same_widths),
	};

	setlocale(LC_CTYPE, "C.UTF-8");
	int failed = cmocka_run_group_tests(tests, NULL, NULL);
	arena_release(frame_arena());
	return failed;
}
