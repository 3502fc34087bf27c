#include "scan/paths.h"

#include <limits.h>

#include "base/vec.h"

static struct regex *first_match(struct kb *kb, const char *kind, struct span text)
{
	struct kb_table table = kb_table(kb, "paths");

	vec_each (row, &table) {
		struct regex *match;

		if (row->pattern.source && span_is(span_of(kb_cell(row, "kind")), kind) &&
		    (match = kb_pattern_match(&row->pattern, text)))
			return match;
	}
	return NULL;
}

bool path_is_library(struct kb *kb, const char *path)
{
	char *slashed = xstrdup(path ? path : "");

	for (char *at = slashed; (at = strchr(at, '\\'));)
		*at = '/';
	bool library = first_match(kb, "library", span_of(slashed)) != NULL;
	free(slashed);
	return library;
}

bool short_path_is_library(struct kb *kb, const char *path)
{
	return first_match(kb, "package", span_of(path)) != NULL;
}

struct span builder_path_in(struct kb *kb, struct span text)
{
	struct regex *match = first_match(kb, "builder", text);

	return match ? regex_group(match, 0) : span_head(text, 0);
}

int number_in_log_path(struct kb *kb, const char *path, const char *name)
{
	char *rooted = xasprintf("/%s", path);
	struct regex *match =
		first_match(kb, strcmp(name, "attempt") == 0 ? "attempt" : "rank", span_of(rooted));
	struct span digits = match ? regex_named(match, name) : (struct span){0};
	int64_t number = digits.len ? span_number(digits, -1) : -1;

	free(rooted);
	return number < INT_MAX ? (int)number : -1;
}
