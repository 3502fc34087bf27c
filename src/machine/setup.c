#include "machine/setup.h"

#include <ctype.h>

#include "base/text.h"
#include "kb/vocabulary.h"

enum { MOST_FACTS = 2000, LONGEST_VALUE = 1000 };

static bool is_wanted(const struct setup *setup, const char *name, const char *value)
{
	bool several = word_index(SEVERAL_VALUE_WORDS, span_of(name)) >= 0;

	vec_each (fact, &setup->facts)
		if (strcmp(fact->name, name) == 0 && (!several || strcmp(fact->value, value) == 0))
			return false;
	return setup->facts.len < MOST_FACTS;
}

void setup_add(struct setup *setup, const char *name, struct span value, struct origin origin)
{
	struct arena *arena = &setup->arena;
	struct buf text = {0};

	if (!value.len || value.len > LONGEST_VALUE)
		return;
	text_add_printable(&text, span_trim(value));
	if (text.len && is_wanted(setup, name, buf_str(&text)))
		vec_push(&setup->facts, (struct setup_fact){arena_strdup(arena, name),
		                                            arena_strdup(arena, text.data),
		                                            origin.file, origin.at});
	buf_release(&text);
}

/* A row's `fact` may hold a * for the capture `name`: "*_version" and "Flash-Attn" give
 * "flash_attn_version". */
static void add_named(struct setup *setup, const char *form, struct span name, struct span value,
                      struct origin origin)
{
	struct buf whole = {0};

	for (; *form; form++) {
		if (*form != '*')
			buf_addc(&whole, *form);
		for (size_t i = 0; *form == '*' && i < name.len; i++)
			buf_addc(&whole, is_word(name.at[i])
			                         ? (char)tolower((unsigned char)name.at[i])
			                         : '_');
	}
	setup_add(setup, buf_str(&whole), value, origin);
	buf_release(&whole);
}

bool setup_add_match(struct setup *setup, struct kb_row *row, struct span text,
                     struct origin origin)
{
	const struct regex *match = kb_pattern_match(&row->pattern, text);

	if (!match)
		return false;
	const char *fact = kb_cell(row, "fact");
	const char *value = kb_cell(row, "value");
	if (fact)
		add_named(setup, fact, regex_named(match, "name"),
		          value ? span_of(value) : regex_named(match, "value"), origin);
	for (size_t i = 0; i < regex_name_count(match); i++) {
		const char *name = regex_name(match, i);

		if (strcmp(name, "name") != 0 && strcmp(name, "value") != 0)
			setup_add(setup, name, regex_named(match, name), origin);
	}
	return true;
}

const struct setup_fact *setup_find(const struct setup *setup, const char *name, size_t index)
{
	vec_each (fact, &setup->facts)
		if (strcmp(fact->name, name) == 0 && !index--)
			return fact;
	return NULL;
}

const char *setup_value(const struct setup *setup, const char *name)
{
	const struct setup_fact *fact = setup_find(setup, name, 0);

	return fact ? fact->value : NULL;
}

void setup_release(struct setup *setup)
{
	vec_release(&setup->facts);
	arena_release(&setup->arena);
}
