#include "kb/fact_test.h"

#include <stdlib.h>
#include <strings.h>

#include "base/regex.h"
#include "kb/vocabulary.h"

/* One "name operator operand". Without an operator it asks whether the fact is known. */
struct comparison {
	char name[64];
	struct span relation;
	struct span operand;
	bool negated;
};

/* Takes what comes before the next separator off text, and the separator too. */
static struct span take_part(struct span *text, const char *separator)
{
	const char *end = span_find(*text, separator);
	struct span part = span_between(text->at, end ? end : span_end(*text));

	*text = span_skip(*text, part.len + strlen(separator));
	return span_trim(part);
}

static bool parse(struct span text, struct comparison *comparison)
{
	static struct fixed_regex form = {
		.pattern = "^(?:(!)?(\\w{1,63})|(\\w{1,63}) *(?:(!)?([=~])|([<>]=?)) *([^= ].*))$"};
	const struct regex *match = fixed_match(&form, text);

	if (!match)
		return false;
	struct span name = regex_group(match, regex_group(match, 2).len ? 2 : 3);
	*comparison = (struct comparison){
		.relation = regex_group(match, regex_group(match, 5).len ? 5 : 6),
		.operand = regex_group(match, 7),
		.negated = regex_group(match, 1).len || regex_group(match, 4).len,
	};
	memcpy(comparison->name, name.at, name.len);
	return true;
}

/* Compares as many numbers as bound has, so 2.1.2 is neither above nor below 2.1. */
static int compare_versions(struct span version, struct span bound)
{
	for (int64_t limit; span_eat_number(&bound, &limit); span_eat(&bound, ".")) {
		int64_t number = 0;

		if (!span_eat_number(&version, &number) || !span_eat(&version, "."))
			version.len = 0;
		if (number != limit)
			return number < limit ? -1 : 1;
	}
	return 0;
}

static bool is_version(struct span text)
{
	static struct fixed_regex version = {.pattern = "^\\d+(?:\\.\\d+)*$"};

	return fixed_match(&version, text) != NULL;
}

static bool is_one_of(const char *value, struct span choices)
{
	while (choices.len) {
		struct span choice = take_part(&choices, "|");

		if (is_version(choice)
		            ? is_digit(*value) && !compare_versions(span_of(value), choice)
		            : strlen(value) == choice.len &&
		                      !strncasecmp(value, choice.at, choice.len))
			return true;
	}
	return false;
}

static struct regex *compile(struct span pattern, struct error *err)
{
	char *source = xstrndup(pattern.at, pattern.len);
	struct regex *regex = regex_compile(source, 0, err);

	free(source);
	return regex;
}

static bool value_fits(const char *value, struct span relation, struct span operand)
{
	if (!relation.len)
		return true;
	if (span_is(relation, "="))
		return is_one_of(value, operand);
	if (span_is(relation, "~")) {
		struct error err;
		struct regex *regex = compile(operand, &err);
		bool matched = regex && regex_match(regex, span_of(value));

		regex_free(regex);
		return matched;
	}
	if (!is_digit(*value) || !operand.len || !is_digit(*operand.at))
		return false;
	int order = compare_versions(span_of(value), operand);
	return order ? (order < 0) == span_starts(relation, "<") : span_ends(relation, "=");
}

/* The name in an operand such as "{rows}", for the caller to free; else NULL. */
static char *name_in(struct span operand)
{
	return span_starts(operand, "{") && span_ends(operand, "}")
	               ? xstrndup(operand.at + 1, operand.len - 2)
	               : NULL;
}

static bool comparison_holds(struct span text, const struct fact_source *source)
{
	struct comparison comparison;
	const char *value;
	size_t count = 0;

	if (!parse(text, &comparison))
		return false;
	char *other = name_in(comparison.operand);
	if (other)
		comparison.operand = span_of(source->value(source, other, 0));
	free(other);
	if (comparison.relation.len && !comparison.operand.len)
		return false;
	while ((value = source->value(source, comparison.name, count++)))
		if (value_fits(value, comparison.relation, comparison.operand))
			return !comparison.negated;
	/* What is not known is not known to differ either. */
	return comparison.negated && (count > 1 || !comparison.relation.len);
}

bool fact_test_holds(const char *test, const struct fact_source *source)
{
	for (struct span rest = span_of(test); rest.len;) {
		struct span all = take_part(&rest, " || ");
		bool holds = all.len;

		while (holds && all.len)
			holds = comparison_holds(take_part(&all, " && "), source);
		if (holds)
			return true;
	}
	return false;
}

static bool check_words(const struct comparison *comparison, struct error *err)
{
	static const char *const lists[][2] = {
		{"os", OS_WORDS}, {"phase", PHASE_WORDS}, {"framework", FRAMEWORK_WORDS}};

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++)
		for (struct span rest = comparison->operand;
		     rest.len && strcmp(comparison->name, lists[i][0]) == 0;)
			if (word_index(lists[i][1], take_part(&rest, "|")) < 0)
				return error_set(err, "'%s' is one of: %s", lists[i][0],
				                 lists[i][1]);
	return true;
}

static bool check_operand(const struct comparison *comparison, const struct scope *known,
                          struct error *err)
{
	char *other = name_in(comparison->operand);

	if (other) {
		bool named =
			known->find(known, other) || error_set(err, "unknown fact '%.60s'", other);

		free(other);
		return named;
	}
	if (span_is(comparison->relation, "~")) {
		struct regex *regex = compile(comparison->operand, err);
		bool sound = regex != NULL;

		regex_free(regex);
		return sound;
	}
	if (span_is(comparison->relation, "="))
		return check_words(comparison, err);
	return !comparison->relation.len || is_version(comparison->operand) ||
	       error_set(err, "'%s' must be compared with a number or a version", comparison->name);
}

bool fact_test_check(const char *test, const struct scope *known, struct error *err)
{
	struct span rest = span_of(test);

	do {
		struct span all = take_part(&rest, " || ");

		do {
			struct comparison comparison;

			if (!parse(take_part(&all, " && "), &comparison))
				return error_set(err, "'%.60s' is not a test such as 'os = linux'",
				                 test);
			if (!known->find(known, comparison.name))
				return error_set(err, "unknown fact '%s'", comparison.name);
			if (!check_operand(&comparison, known, err))
				return false;
		} while (all.len);
	} while (rest.len);
	return true;
}

bool fact_is_common(const char *name)
{
	return word_index(FAILURE_WORDS " " SETUP_WORDS, span_of(name)) >= 0 ||
	       span_ends(span_of(name), "_version") || span_starts(span_of(name), "arg_") ||
	       span_starts(span_of(name), "env_");
}
