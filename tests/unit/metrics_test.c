#include "tests/unit/unit.h"

#include <sys/stat.h>

#include "base/file.h"
#include "guide/excerpt.h"
#include "timeline/metrics.h"

/* The series as "name:values;", with a "!" and its line before the first bad value. */
static void expect_series(const char *log, const char *stop_at, const char *expected)
{
	struct error err;
	struct kb *kb = kb_open(false, &err);
	struct source *source = source_from_text("log", span_of(log));
	struct metrics metrics = {0};
	struct buf found = {0};

	struct place end = {.line = 1, .offset = (uint64_t)(strstr(log, stop_at) - log)};
	for (size_t i = 0; i < end.offset; i++)
		end.line += log[i] == '\n';
	metrics_read(&metrics, kb, source, end);
	vec_each (series, &metrics) {
		buf_addf(&found, "%s:", series->name);
		for (size_t i = 0; i < series->values.len; i++) {
			if (i == series->first_bad)
				buf_addf(&found, " !%d", (int)series->bad_line);
			buf_addf(&found, " %g", series->values.items[i]);
		}
		buf_addc(&found, ';');
	}
	assert_string_equal(buf_str(&found), expected);
	buf_release(&found);
	metrics_release(&metrics);
	source_free(source);
	kb_free(kb);
}

TEST(series_end_before_the_failure_and_mark_the_first_nan)
{
	expect_series("{'loss': 2.5, 'grad_norm': 1.0}\n{'loss': 2.0, 'grad_norm': 8.5}\n"
	              "{'eval_loss': 9.0}\n{'loss': 4e3, 'grad_norm': inf}\n"
	              "{'loss': nan, 'grad_norm': nan}\nError\nloss: 7\n",
	              "Error", "loss: 2.5 2 4000 !5 nan;grad norm: 1 8.5 !4 inf nan;");
}

TEST(each_redraw_of_a_progress_bar_counts)
{
	expect_series("1it, loss=4]\r2it, loss=3]\r3it, loss=2]\r4it, loss=1]\nError\n", "Error",
	              "loss: 4 3 2 1;");
}

TEST(other_numbers_and_short_series_are_left_out)
{
	expect_series(
		"val loss: 1\nval_loss=2\nloss scale: 3\nloss info\nloss: 1\nloss: 2\nloss: 3\n"
		"Error\n",
		"Error", "");
}

TEST(an_excerpt_is_found_beside_the_log_and_knows_when_it_is_stale)
{
	struct error err;
	struct excerpt excerpt = {0};
	struct frame frame = {.file = "train.py", .line = 2, .source = "step(x)"};

	assert_int_equal(mkdir("job", 0700), 0);
	assert_true(file_write("job/train.py", span_of("for x in data:\n\tstep(x)\ndone()"), &err));
	excerpt_read(&excerpt, &frame, "job/train.log");
	assert_true(span_ends(span_of(excerpt.path), "/job/train.py"));
	assert_int_equal(excerpt.count, 3);
	assert_true(span_is(excerpt.lines[2], "done()"));
	assert_false(excerpt.changed);
	for (frame.line = 3; frame.line < 100; frame.line *= 4) {
		excerpt_read(&excerpt, &frame, "job/train.log");
		assert_true(excerpt.changed);
	}
	excerpt_release(&excerpt);
}

TEST(only_regular_text_files_are_read)
{
	static const char *const paths[] = {"pipe", ".", "binary", "missing.py"};
	struct error err;
	struct excerpt excerpt = {0};

	assert_int_equal(mkfifo("pipe", 0600), 0);
	assert_true(file_write("binary", (struct span){"a\0b", 3}, &err));
	for (size_t i = 0; i < ARRAY_SIZE(paths); i++) {
		excerpt_read(&excerpt, &(struct frame){.file = paths[i], .line = 1}, "train.log");
		assert_null(excerpt.path);
	}
	excerpt_release(&excerpt);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(series_end_before_the_failure_and_mark_the_first_nan),
		cmocka_unit_test(each_redraw_of_a_progress_bar_counts),
		cmocka_unit_test(other_numbers_and_short_series_are_left_out),
		cmocka_unit_test(an_excerpt_is_found_beside_the_log_and_knows_when_it_is_stale),
		cmocka_unit_test(only_regular_text_files_are_read),
	};

	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
