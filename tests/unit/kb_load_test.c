#include "kb/compile/files.h"
#include "tests/unit/unit.h"

#include "base/buf.h"

/* Four lines, so that what a test adds starts on line 5. */
#define ENTRY "- id: quota\n  category: storage\n  title: Full\n  what: It is full.\n"
#define CAUSE "  causes: [{id: big, text: Big., fix: Shrink.}]\n"

/* Loads yaml, expects its problems to be the one given or none, and returns how much was kept. */
static size_t expect(const char *yaml, const char *expected)
{
	struct kb_memory memory = {0};
	struct load load = {.memory = &memory};
	struct buf said = {0};

	load_text(&load, "f", span_of(yaml));
	load_check_references(&load, NULL, NULL);
	vec_each (problem, &load.problems)
		buf_addf(&said, "%s\n", load_describe(&load, problem));
	if (expected ? !strstr(buf_str(&said), expected) : said.len > 0)
		fail_msg("expected '%s' for:\n%s\ngot: %s", expected, yaml, buf_str(&said));
	size_t kept = load.records.len + load.rows.len;
	buf_release(&said);
	load_release(&load);
	kb_memory_release(&memory);
	return kept;
}

static void expect_skipped(const char *yaml, const char *expected)
{
	assert_int_equal(expect(yaml, expected), 0);
}

TEST(sound_files_have_no_problems)
{
	assert_int_equal(expect("", NULL), 0);
	assert_int_equal(
		expect("\xef\xbb\xbf" ENTRY "  match: ['a #b']\n  samples: 'a #b'\n", NULL), 1);
	assert_int_equal(expect(ENTRY "  why: &w Because.\n  fixes: [*w]\n  format: 1\n", NULL), 1);
	assert_int_equal(expect("table: t\nrows: [{pattern: a+, sample: aa}, {x: y}]", NULL), 2);
}

TEST(keys_are_checked)
{
	expect_skipped(ENTRY "  titel: x\n", "f:5: quota: unknown key 'titel'");
	expect_skipped(ENTRY "  what: Again.\n",
	               "f:5: quota: duplicate key 'what', first given on line 4");
	expect_skipped("- {id: a, category: none, what: x}", "f:1: a: an entry lacks 'title'");
	expect_skipped(ENTRY "  why:\n", "f:5: quota: 'why' has no value");
	expect_skipped(ENTRY "  when: {frames: x}\n", "unknown key 'frames' in a condition");
}

TEST(values_that_yaml_would_cut_short_are_caught)
{
	expect_skipped(ENTRY "  why: 显存 frame #1 is it\n", "f:5: quota: an unquoted ' #'");
	expect_skipped(ENTRY "  why: one\n    two #3\n", "an unquoted ' #'");
	expect_skipped(ENTRY "  causes: [{id: a, text: One, two, fix: x}]\n", "holds a comma");
	expect_skipped(ENTRY "  fixes: [Do this: now]\n", "a text is expected");
	expect(ENTRY "  fixes: [Stop it, then go on.]\n", "a comma splits the fix");
}

TEST(words_come_from_their_lists)
{
	expect_skipped("- {id: a, category: disks, title: t, what: w}", "unknown category 'disks'");
	expect_skipped("- {id: A_b, category: none, title: t, what: w}", "only lower case");
	expect_skipped(ENTRY "  traits:\n    - fatal\n    - stuck\n", "f:7: quota: unknown trait");
	expect_skipped(ENTRY "  retry: maybe\n", "choose from: yes no elsewhere unknown");
	expect_skipped(ENTRY "  specificity: 101\n", "from 0 to 100");
	expect_skipped(ENTRY "  explains: ['category:disks']\n", "unknown category");
	expect_skipped(ENTRY "  why: \"a\\e[2J\"\n", "control character");
}

TEST(patterns_and_samples_prove_each_other)
{
	expect_skipped(ENTRY "  match: ['a(']\n", "f:5: quota: bad pattern: missing closing");
	expect_skipped(ENTRY "  match: [abc]\n  samples: [abc,\n    abd]\n",
	               "f:7: quota: the sample 'abd'");
	expect_skipped(ENTRY "  match: [abc, xyz]\n  samples: [abc]\n", "'xyz' has no sample");
	expect_skipped(ENTRY "  match: [abc]\n  samples: [abc]\n  near_misses: [abcd]\n",
	               "f:7: quota: the near miss 'abcd' is matched");
	expect(ENTRY "  match: [abc]\n  when: {not_message: d}\n  samples: [abc]\n  near_misses: "
	             "[abcd]\n",
	       NULL);
}

TEST(a_pattern_for_every_line_needs_a_literal)
{
	expect_skipped(
		ENTRY
		"  traits: [standalone]\n  match: ['(?i)quota hit']\n  samples: [quota hit]\n",
		"f:6: quota: '(?i)quota hit' is looked for on every line");
	expect_skipped(ENTRY "  when: {log: 'long enough|no'}\n", "is looked for on every line");
}

TEST(steps_must_fit_their_causes)
{
	expect_skipped(ENTRY CAUSE "  steps: [{title: t, text: x, ask: q, yes: [+small]}]\n",
	               "f:6: quota: '+small' is not + or - and the id");
	expect_skipped(ENTRY CAUSE "  steps: [{title: t, text: x, yes: [+big]}]\n", "lacks 'ask'");
	expect_skipped(ENTRY "  steps: [{title: t, text: x}, {title: t, text: y}]\n",
	               "duplicate step");
	expect_skipped(ENTRY "  when: {finding: no-driver}\n", "findings come after the match");
}

TEST(a_blemish_is_reported_and_keeps_the_entry)
{
	assert_int_equal(expect(ENTRY "  lookalikes: [other]\n", "f:5: there is no entry 'other'"),
	                 1);
	assert_int_equal(
		expect(ENTRY "  why: Over {limit}.\n", "f:5: quota: bad placeholder '{limit}'"), 1);
	assert_int_equal(expect(ENTRY "  steps: [{title: t, text: x, when: {finding: oom}}]\n",
	                        "unknown finding 'oom'"),
	                 1);
}

TEST(a_bad_entry_spares_the_others)
{
	assert_int_equal(expect(ENTRY ENTRY, "f:5: quota: duplicate id, first given at f:1"), 1);
	assert_int_equal(expect("- {id: b}\n" ENTRY, "lacks 'category'"), 1);
	assert_int_equal(expect(ENTRY "- id: 'open\n", "bad YAML"), 1);
	assert_int_equal(
		expect("table: t\nrows:\n- {pattern: a, sample: b}\n- {x: y}", "f:3: the sample"),
		1);
}

TEST(a_newer_format_is_refused_by_name)
{
	expect_skipped(ENTRY "  format: 3\n  novelty: x\n",
	               "f:5: quota: format 3 needs a newer inquest");
	expect_skipped("format: 3\ntable: t\nrows: [{a: b}]", "format 3 needs a newer inquest");
}

TEST(absurd_files_are_refused)
{
	expect_skipped("just text", "a file is a list of entries");
	expect_skipped("- a\n- \xff\n", "f:2: bad YAML");
	expect_skipped("[[[[[[[[[[[[[[[[[[[[[[[[", "nested too deeply");
	expect_skipped(
		"- &a [x, x, x, x, x, x, x, x]\n- &b [*a, *a, *a, *a, *a, *a, *a, *a]\n"
		"- &c [*b, *b, *b, *b, *b, *b, *b, *b]\n- &d [*c, *c, *c, *c, *c, *c, *c, *c]\n"
		"- &e [*d, *d, *d, *d, *d, *d, *d, *d]\n- &f [*e, *e, *e, *e, *e, *e, *e, *e]\n",
		"the aliases expand too far");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sound_files_have_no_problems),
		cmocka_unit_test(keys_are_checked),
		cmocka_unit_test(values_that_yaml_would_cut_short_are_caught),
		cmocka_unit_test(words_come_from_their_lists),
		cmocka_unit_test(patterns_and_samples_prove_each_other),
		cmocka_unit_test(a_pattern_for_every_line_needs_a_literal),
		cmocka_unit_test(steps_must_fit_their_causes),
		cmocka_unit_test(a_blemish_is_reported_and_keeps_the_entry),
		cmocka_unit_test(a_bad_entry_spares_the_others),
		cmocka_unit_test(a_newer_format_is_refused_by_name),
		cmocka_unit_test(absurd_files_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
