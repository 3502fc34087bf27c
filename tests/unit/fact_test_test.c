#include "tests/unit/unit.h"

#include "kb/fact_test.h"

static const char *const FACTS[][2] = {
	{"os", "linux"},
	{"tool", "vllm"},
	{"tool", "peft"},
	{"torch_version", "2.10.1+cu128"},
	{"python", "3.9"},
	{"cuda", "12.8"},
	{"gpu", "NVIDIA RTX 5090"},
	{"driver_cuda", "12.2"},
};

static const char *value_of(const struct fact_source *source, const char *name, size_t index)
{
	(void)source;
	for (size_t i = 0; i < ARRAY_SIZE(FACTS); i++)
		if (strcmp(FACTS[i][0], name) == 0 && !index--)
			return FACTS[i][1];
	return NULL;
}

static const char *find_common(const struct scope *scope, const char *name)
{
	(void)scope;
	return fact_is_common(name) ? "1" : NULL;
}

static void expect(const char *test, bool holds)
{
	struct error err;

	if (!fact_test_check(test, &(struct scope){find_common, NULL}, &err))
		fail_msg("'%s' is refused: %s", test, err.text);
	if (fact_test_holds(test, &(struct fact_source){value_of, NULL}) != holds)
		fail_msg("'%s' should be %s", test, holds ? "true" : "false");
}

TEST(versions_compare_by_number_as_far_as_the_bound_goes)
{
	expect("torch_version > 2.9", true);
	expect("torch_version > 2.10", false);
	expect("torch_version <= 2.10", true);
	expect("torch_version >= 2.10.2", false);
	expect("torch_version = 2.1", false);
	expect("torch_version = 2.9|2.10", true);
	expect("python < 3.9.1", true);
	expect("cuda > {driver_cuda}", true);
}

TEST(an_unknown_fact_neither_equals_nor_differs)
{
	expect("framework = jax", false);
	expect("framework != jax", false);
	expect("peft_version < 1", false);
	expect("cuda != {toolkit_cuda}", false);
	expect("!framework", true);
	expect("!os", false);
}

TEST(any_value_may_fit_and_and_binds_tighter_than_or)
{
	expect("tool = PEFT", true);
	expect("tool != peft", false);
	expect("gpu ~ RTX 50\\d\\d|B200", true);
	expect("gpu !~ RTX", false);
	expect("os = windows && python || tool = vllm", true);
	expect("os = windows || python && tool = ollama", false);
}

TEST(mistakes_are_refused)
{
	static const char *const wrong[] = {"",
	                                    "os == linux",
	                                    "os = linnux",
	                                    "oss",
	                                    "gpu ~ (",
	                                    "python < new",
	                                    "cuda < {nothing}",
	                                    "os =",
	                                    "os = linux &&"};
	struct error err;

	for (size_t i = 0; i < ARRAY_SIZE(wrong); i++)
		if (fact_test_check(wrong[i], &(struct scope){find_common, NULL}, &err))
			fail_msg("'%s' is accepted", wrong[i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(versions_compare_by_number_as_far_as_the_bound_goes),
		cmocka_unit_test(an_unknown_fact_neither_equals_nor_differs),
		cmocka_unit_test(any_value_may_fit_and_and_binds_tighter_than_or),
		cmocka_unit_test(mistakes_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
