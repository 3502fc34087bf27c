#include "tests/unit/unit.h"

#include "kb/template.h"

static const char *find(const struct scope *scope, const char *name)
{
	static const char *const values[][2] = {
		{"index", "400001"},
		{"rows", "400000"},
		{"range", "[0, -40, -3, 70.4, 40, 1]"},
		{"voxel", "0.05,0.05,0.1"},
		{"shape", "torch.Size([16, 64, 1025, 2049])"},
		{"matrix", "0x3"},
		{"rate", "1e-3"},
		{"empty", ""},
	};

	for (size_t i = 0; i < ARRAY_SIZE(values); i++)
		if (strcmp(values[i][0], name) == 0)
			return values[i][1];
	return strcmp(name, "value") == 0 ? scope->context : NULL;
}

static bool expect(const char *text, enum template_use use, const char *value, const char *expected)
{
	struct buf out = {0};
	bool complete = template_fill(text, use, &(struct scope){find, value}, &out);

	assert_string_equal(buf_str(&out), expected);
	buf_release(&out);
	return complete;
}

static bool expect_prose(const char *text, const char *expected)
{
	return expect(text, TEMPLATE_PROSE, NULL, expected);
}

static void expect_refusal(const char *text, const char *reason)
{
	struct error err;

	assert_false(template_check(text, TEMPLATE_PROSE, &(struct scope){find, NULL}, &err));
	if (!strstr(err.text, reason))
		fail_msg("'%s' gave: %s", text, err.text);
}

TEST(names_fall_back_when_they_have_no_value)
{
	assert_true(expect_prose("{index} of {rows|so many}", "400001 of 400000"));
	assert_true(expect_prose("{other|none}, {empty|none}, {other|}.", "none, none, ."));
	assert_true(expect_prose("{other|{index}} {{rows}}", "400001 {rows}"));
	assert_false(expect_prose("row {other}", "row ?"));
	assert_false(expect("kill {pid}", TEMPLATE_COMMAND, NULL, "kill PID"));
}

TEST(operators_bind_as_in_mathematics)
{
	expect_prose("{= 1 + 2 * 3} {= (1 + 2) * 3} {= 7 - 2 - 1} {= 7 % 4}", "7 9 4 3");
	expect_prose("{= 2 ^ 31} {= -2 ^ 2} {= 2 ^ 3 ^ 2} {= 2 ^ -1}", "2147483648 -4 512 0.5");
	expect_prose("{= 1 < 2} {= 2 <= 1} {= 1 == 1 && 2 != 2} {= 0 || 3 >= 3}", "1 0 0 1");
	expect_prose("{= index >= rows ? 'outside' : \"inside\"}", "outside");
	expect_prose("{= 0 ? 1 : 0 ? 2 : 3} {= 10 / 3} {= rate / 3} {= 0 * -1}",
	             "3 3.33 0.000333 0");
}

TEST(a_text_gives_the_numbers_in_it)
{
	expect_prose("{= product(shape)} {= shape[-1]} {= len(shape)}", "2150630400 2049 4");
	expect_prose("{= floor((2^31 - 1) / (product(shape) / shape[0]))}", "15");
	expect_prose("{= [round((range[5] - range[2]) / voxel[2]) + 1, "
	             "round((range[4] - range[1]) / voxel[1]), floor(range[3] / voxel[0])]}",
	             "[41, 1600, 1408]");
	expect_prose("{= matrix} {= max(range, 99)} {= min(range)}", "[0, 3] 99 -40");
	expect_prose("{= floor(0.3 / 0.1)} {= ceil(2.1)} {= abs(-2)} {= sum(1, 2)}", "3 3 2 3");
}

TEST(a_missing_number_spoils_only_what_depends_on_it)
{
	assert_false(expect_prose("{= other + 1}", "?"));
	assert_false(expect_prose("{= max(0, empty)} {= shape[4]} {= shape + 1}", "? ? ?"));
	assert_true(expect_prose("{= 1 / 0|undefined} {= 1 ? 2 : other}", "undefined 2"));
}

TEST(mistakes_are_named)
{
	expect_refusal("{nobody}", "no capture or input");
	expect_refusal("{index|{nobody}}", "no capture or input");
	expect_refusal("{= 1 ? 2 : nobody}", "no capture or input");
	expect_refusal("{'a': 1}", "write {{ and }}");
	expect_refusal("{index", "not closed");
	expect_refusal("{= 1 +}", "a number or a name is missing");
	expect_refusal("{= (1}", "closing bracket");
	expect_refusal("{= 1 2}", "operator is missing");
	expect_refusal("{= sqrt(2)}", "no function 'sqrt'");
	expect_refusal("{= ((((((((((((((((((((((((((((((((((((((((1}", "nested too deeply");
}

TEST(a_value_in_a_command_stays_text)
{
	static const char *const cases[][2] = {
		{"/home/ada/训练_v2.py", "python /home/ada/训练_v2.py"},
		{"my runs/a;b (1).py", "python 'my runs/a;b (1).py'"},
		{"a\nb", "python 'a b'"},
		{"it's.py", "python train.py"},
		{"$(date).py", "python train.py"},
		{"`date`.py", "python train.py"},
		{"--version", "python train.py"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		expect("python {value|train.py}", TEMPLATE_COMMAND, cases[i][0], cases[i][1]);
	expect("python -c 'import {value|torch}'", TEMPLATE_COMMAND, "os; print(1)",
	       "python -c 'import torch'");
	expect("x.view({value})", TEMPLATE_COMMAND, "-1, 3", "x.view(-1, 3)");
}

TEST(a_value_is_never_read_as_a_template_or_an_escape)
{
	expect("{value}", TEMPLATE_PROSE, "{index}\033[2J", "'{index}\xef\xbf\xbd[2J'");
}

TEST(a_value_in_prose_stays_text)
{
	static const char *const cases[][3] = {
		{"Run `python {value|a.py}`.", "my run/b.py", "Run `python 'my run/b.py'`."},
		{"Run `python {value|a.py}`.", "$(id).py", "Run `python a.py`."},
		{"Run `grep \"{value|it}\"`.", "no way", "Run `grep \"no way\"`."},
		{"Run `grep \"{value|it}\"`.", "$(id)", "Run `grep \"it\"`."},
		{"Run 'tool {value|it}'.", "a;b", "Run 'tool it'."},
		{"Run `ssh n1 ls {value|it}`.", "a;b", "Run `ssh n1 ls it`."},
		{"Run tool {value}.", "a;b $(id)", "Run tool 'a;b $(id)'."},
		{"Run tool {value}.", "a';$b", "Run tool 'a'\\'';$b'."},
		{"Run tool {value|it}.", "`id`", "Run tool it."},
		{"Run rm {value|it}.", "-rf", "Run rm it."},
		{"Run sh -c {value|it}.", "id", "Run sh -c it."},
		{"{value} is unknown", "--fp16", "--fp16 is unknown"},
		{"The job's word: {value}", "can't open", "The job's word: \"can't open\""},
		{"It needs {value}", "2.00 GiB", "It needs 2.00 GiB"},
		{"No key {value}", "'a b'", "No key 'a b'"},
		{"{value} {value}", "(8, 5)", "(8, 5) (8, 5)"},
		{"It wants `{value}`", "i < n", "It wants `'i < n'`"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		expect(cases[i][0], TEMPLATE_PROSE, cases[i][1], cases[i][2]);
}

TEST(a_place_where_quotes_cannot_help_is_refused)
{
	expect_refusal("Run `{index} --help`.", "would be run");
	expect_refusal("Run `bash -c '{index}'`.", "would be run");
	expect_refusal("Run `ls | {index}`.", "would be run");
	expect_refusal("Call eval(\"{index}\").", "would be run");
	expect_refusal("Run du -sh {index}.", "between backticks");
	expect_refusal("Resubmit with --exclude={index}.", "between backticks");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(names_fall_back_when_they_have_no_value),
		cmocka_unit_test(operators_bind_as_in_mathematics),
		cmocka_unit_test(a_text_gives_the_numbers_in_it),
		cmocka_unit_test(a_missing_number_spoils_only_what_depends_on_it),
		cmocka_unit_test(mistakes_are_named),
		cmocka_unit_test(a_value_in_a_command_stays_text),
		cmocka_unit_test(a_value_is_never_read_as_a_template_or_an_escape),
		cmocka_unit_test(a_value_in_prose_stays_text),
		cmocka_unit_test(a_place_where_quotes_cannot_help_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
