#include "kb/compile/rows.h"

#include "kb/fact_test.h"
#include "kb/symptoms.h"
#include "kb/template.h"
#include "kb/vocabulary.h"

static const char *find_common(const struct scope *scope, const char *name)
{
	(void)scope;
	return fact_is_common(name) ? "1" : NULL;
}

static const char *find_captured(const struct scope *scope, const char *name)
{
	const struct regex *regex = scope->context;

	for (size_t i = 0; i < regex_name_count(regex); i++)
		if (strcmp(regex_name(regex, i), name) == 0)
			return "1";
	return find_common(scope, name);
}

static void check_cells(struct fields *fields, const struct item *item, const struct kb_row *row)
{
	struct error err;

	vec_each (cell, item) {
		struct span key = span_of(cell->key);
		enum template_use use = span_is(key, "command") ? TEMPLATE_COMMAND : TEMPLATE_PROSE;

		if ((word_index("when unless", key) >= 0 &&
		     !fact_test_check(cell->text, &(struct scope){find_common, NULL}, &err)) ||
		    (word_index("text fix command", key) >= 0 &&
		     !template_check(cell->text, use,
		                     &(struct scope){find_captured, row->pattern.compiled}, &err)))
			fields_error(fields, cell->line, "%s", err.text);
	}
}

static void check_fact(struct fields *fields, const struct item *item, const struct kb_row *row)
{
	const struct regex *regex = row->pattern.compiled;
	const char *fact = kb_cell(row, "fact");

	if (fact && !fact_is_common(fact))
		fields_error(fields, item->line, "unknown fact '%.60s'", fact);
	for (size_t i = 0; i < regex_name_count(regex); i++) {
		const char *name = regex_name(regex, i);

		if (!fact_is_common(name) && strcmp(name, "arguments") != 0 &&
		    !(fact && word_index("name value", span_of(name)) >= 0))
			fields_error(fields, item->line, "the capture '%.60s' is not a fact", name);
	}
	if (fields_choice(fields, item_get(item, "in"), "place", "line frame message progress",
	                  1) == 0 &&
	    !row->pattern.literals.len)
		fields_error(fields, item->line,
		             "'%.60s' is looked for on every line, so each branch needs a run of "
		             "%d plain characters",
		             row->pattern.source, KB_SHORTEST_LITERAL);
}

static void check_symptom(struct fields *fields, const struct item *item)
{
	const struct item *entries = item_get(item, "entries");
	const char *ids = entries->text;
	int count = 0;

	for (size_t len; *(ids += strspn(ids, ", ")); ids += len, count++) {
		len = strcspn(ids, ",");
		vec_push(&fields->load->references,
		         (struct reference){arena_span(fields->arena, (struct span){ids, len}),
		                            fields->file, entries->line});
	}
	if (count > MOST_SYMPTOM_ENTRIES)
		fields_blemish(fields, entries->line, "a symptom lists at most %d entries",
		               MOST_SYMPTOM_ENTRIES);
}

void row_check(struct fields *fields, const char *table, const struct item *item,
               const struct kb_row *row)
{
	if (strcmp(table, "combinations") == 0 &&
	    fields_expect(fields, item, "a combination", "pattern sample text fix source",
	                  "when unless command") &&
	    !fields->broken)
		check_cells(fields, item, row);
	if (strcmp(table, "facts") == 0 &&
	    fields_expect(fields, item, "a fact", "in pattern sample", "fact value") &&
	    !fields->broken)
		check_fact(fields, item, row);
	if (strcmp(table, "symptoms") == 0 &&
	    fields_expect(fields, item, "a symptom", "name gist check words entries", "") &&
	    !fields->broken)
		check_symptom(fields, item);
}
