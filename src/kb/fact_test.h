/* A test of facts as entries write it: "os = windows && torch_version < 2.1 || tool ~ ^comfy".
 * docs/knowledge-base.md gives the grammar. A fact may have several values, or none. */
#ifndef KB_FACT_TEST_H
#define KB_FACT_TEST_H

#include "kb/expression.h"

struct fact_source {
	/* A fact's values from index 0, and then NULL. */
	const char *(*value)(const struct fact_source *source, const char *name, size_t index);
	const void *context;
};

/* A malformed test never holds. */
bool fact_test_holds(const char *test, const struct fact_source *source);
/* Fails on a malformed test, a name that known has no value for, or a word outside its list. */
bool fact_test_check(const char *test, const struct scope *known, struct error *err);
/* Whether every entry may use the name, in a test or as a placeholder. */
bool fact_is_common(const char *name);

#endif
