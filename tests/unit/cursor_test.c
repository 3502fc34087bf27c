#include "tests/unit/unit.h"

#include <stdio.h>

#include "base/file.h"
#include "log/view/window.h"

/* Lines of every awkward length: empty, short, around a piece's size and several times it. */
static struct buf random_log(uint64_t *seed)
{
	struct buf text = {0};

	while (text.len < 700000) {
		uint32_t kind = random_below(seed, 40);
		size_t len = kind == 0   ? random_below(seed, 5 * PIECE_SIZE)
		             : kind == 1 ? PIECE_SIZE - 2 + random_below(seed, 4)
		             : kind == 2
		                     ? PIECE_SIZE - text.len % PIECE_SIZE - random_below(seed, 2)
		                     : random_below(seed, 3) * random_below(seed, 100);

		memset(buf_reserve(&text, len), 'x', len);
		buf_set_len(&text, text.len + len);
		buf_addc(&text, '\n');
	}
	buf_set_len(&text, text.len - random_below(seed, 2));
	return text;
}

static void check_walk(struct span text, struct log_cursor *cursor)
{
	struct log_piece piece, again;
	uint64_t line = 1;
	uint64_t at = 0;
	uint64_t start;

	while (log_cursor_count_more(cursor))
		continue;
	for (; log_cursor_after(cursor, at, &piece); at = piece.end) {
		assert_true(piece.text.len <= 2 * (size_t)PIECE_SIZE);
		assert_memory_equal(piece.text.at, text.at + at, piece.text.len);
		assert_int_equal(piece.continues, at && text.at[at - 1] != '\n');
		assert_true(log_cursor_before(cursor, piece.end, &again));
		assert_int_equal(again.offset, at);
		assert_true(log_cursor_before(cursor, at + 1, &again));
		assert_int_equal(again.end, piece.end);
		assert_int_equal(log_cursor_line_at(cursor, at), line);
		assert_true(log_cursor_find_line(cursor, line, &start));
		assert_int_equal(start == at, !piece.continues);
		line += text.at[piece.end - 1] == '\n';
	}
	assert_int_equal(at, text.len);
	assert_true(log_cursor_find_line(cursor, line + 1, &start));
	assert_int_equal(start, text.len);
}

TEST(pieces_and_numbers_agree_in_both_directions)
{
	uint64_t seed = 7;

	for (int round = 0; round < 6; round++) {
		struct buf text = random_log(&seed);
		struct source *source = source_from_text("log", buf_span(&text));
		struct log_cursor *cursor = log_cursor_new(source);

		assert_int_equal(log_cursor_line_at(cursor, text.len - 1), 0);
		log_cursor_tell(cursor, text.len - 1, 5000);
		assert_in_range(log_cursor_line_at(cursor, text.len - 2), 4999, 5000);
		check_walk(buf_span(&text), cursor);
		log_cursor_free(cursor);
		source_free(source);
		buf_release(&text);
	}
}

static const struct log_filter no_filter;

/* The entries as "text*lines|", with the current one after a ">". */
static void expect_window(struct log_window *window, const char *expected)
{
	struct buf shown = {0};

	while (log_window_fill(window, 20))
		continue;
	vec_each (entry, &window->entries) {
		buf_addf(&shown, "%s%s", entry == log_window_current(window) ? ">" : "",
		         entry->text);
		if (entry->lines > 1)
			buf_addf(&shown, "*%d", (int)entry->lines);
		buf_addc(&shown, '|');
	}
	assert_string_equal(buf_str(&shown), expected);
	buf_release(&shown);
}

TEST(repeats_fold_and_reports_do_not)
{
	struct source *source = source_from_text(
		"log", span_of("step 1\nstep 2\n\n\nthread [0] failed\nthread [1] failed\n"
	                       "thread [12] failed\n 1%|# | 2it/s\n99%|###| 31it/s\nend"));
	struct log_window window;

	log_window_init(&window, source, &no_filter);
	expect_window(&window, ">step 1|step 2|||thread [0] failed*3|99%|###| 31it/s*2|end|");
	log_window_seek(&window, UINT64_MAX);
	expect_window(&window, "step 1|step 2|||thread [0] failed*3|99%|###| 31it/s*2|>end|");
	window.current = 4;
	log_window_toggle(&window);
	expect_window(&window, "step 1|step 2|||>thread [0] failed|thread [1] failed|"
	                       "thread [12] failed|99%|###| 31it/s*2|end|");
	window.current = 6;
	log_window_toggle(&window);
	expect_window(&window, "step 1|step 2|||>thread [0] failed*3|99%|###| 31it/s*2|end|");
	log_window_release(&window);
	source_free(source);
}

static struct source *haystack(void)
{
	struct buf text = {0};

	for (int i = 0; i < 100000; i++)
		buf_addf(&text, i % 40000 == 9 ? "\033[31mneedle\033[0m %d\n" : "hay %d\n", i);
	struct source *source = source_from_text("log", buf_span(&text));
	buf_release(&text);
	return source;
}

TEST(a_sparse_filter_and_a_search_go_in_steps)
{
	struct error err;
	struct source *source = haystack();
	struct log_filter filter = {.pattern = regex_compile("^needle \\d", 0, &err)};
	struct log_window window;
	uint64_t offset = source_size(source);
	int steps = 0;

	log_window_init(&window, source, &filter);
	log_window_seek(&window, 1000);
	assert_true(log_window_fill(&window, 20));
	expect_window(&window, "needle 9|>needle 40009|needle 80009|");
	while (log_window_search(&window, filter.pattern, true, &offset) == SEARCH_GOES_ON)
		steps++;
	assert_true(steps > 0);
	assert_int_equal(offset, window.entries.items[2].offset);
	offset = window.entries.items[2].end;
	enum search_step step;
	while ((step = log_window_search(&window, filter.pattern, false, &offset)) ==
	       SEARCH_GOES_ON)
		continue;
	assert_int_equal(step, SEARCH_ENDED);
	log_window_release(&window);
	regex_free(filter.pattern);
	source_free(source);
}

TEST(a_window_stays_small_on_a_long_walk)
{
	struct source *source = haystack();
	struct log_window window;

	log_window_init(&window, source, &no_filter);
	for (int i = 0; i < 5000; i++) {
		log_window_fill(&window, 20);
		window.current++;
		assert_true(window.entries.len < 100);
	}
	assert_string_equal(log_window_current(&window)->text, "hay 5000");
	log_window_release(&window);
	source_free(source);
}

TEST(a_half_written_line_grows_and_a_rotated_log_starts_over)
{
	struct error err;
	struct log_window window;

	assert_true(file_write("job.log", span_of("one\ntw"), &err));
	struct source *source = source_open("job.log", &err);
	log_window_init(&window, source, &no_filter);
	expect_window(&window, ">one|tw|");
	FILE *file = fopen("job.log", "a");
	assert_non_null(file);
	fputs("o\nthree\n", file);
	fclose(file);
	source_refresh(source);
	assert_false(log_window_refresh(&window));
	expect_window(&window, ">one|two|three|");
	assert_true(file_write("job.log", span_of("another log\nthat is longer\n"), &err));
	source_refresh(source);
	assert_true(log_window_refresh(&window));
	expect_window(&window, ">another log|that is longer|");
	log_window_release(&window);
	source_free(source);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pieces_and_numbers_agree_in_both_directions),
		cmocka_unit_test(repeats_fold_and_reports_do_not),
		cmocka_unit_test(a_sparse_filter_and_a_search_go_in_steps),
		cmocka_unit_test(a_window_stays_small_on_a_long_walk),
		cmocka_unit_test(a_half_written_line_grows_and_a_rotated_log_starts_over),
	};

	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
