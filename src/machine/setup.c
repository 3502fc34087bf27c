#include "machine/setup.h"

#include <ctype.h>

#include "base/text.h"
#include "kb/vocabulary.h"

enum { MOST_FACTS = 2000, LONGEST_VALUE = 1000, MOST_MATCHES_IN_A_LINE = 100 };

const char *setup_keep(struct setup *setup, struct span text)
{
	struct buf printable = {0};

	text_add_printable(&printable, span_trim(text));
	const char *copy = arena_span(&setup->arena, buf_span(&printable));
	buf_release(&printable);
	return copy;
}

/* One source says "NVIDIA A100", and another "NVIDIA A100-SXM4-80GB". */
static bool is_same_gpu(const char *name, struct span a, struct span b)
{
	size_t common = MIN(a.len, b.len);
	struct span rest = span_skip(a.len > b.len ? a : b, common);

	return strcmp(name, "gpu") == 0 && span_equal(span_head(a, common), span_head(b, common)) &&
	       !(rest.len && is_word(*rest.at));
}

void setup_add(struct setup *setup, const char *name, struct span value, struct origin origin)
{
	bool several = word_index(SEVERAL_VALUE_WORDS, span_of(name)) >= 0;

	if (!value.len || !span_trim(value).len || value.len > LONGEST_VALUE)
		return;
	vec_each (fact, &setup->facts) {
		if (strcmp(fact->name, name) != 0)
			continue;
		if (span_is(span_trim(value), fact->value))
			return;
		if (several && !is_same_gpu(name, span_of(fact->value), value))
			continue;
		if (several ? value.len > span_of(fact->value).len : setup->latest_stands)
			*fact = (struct setup_fact){fact->name, setup_keep(setup, value), origin};
		return;
	}
	if (setup->facts.len < MOST_FACTS)
		vec_push(&setup->facts, (struct setup_fact){arena_strdup(&setup->arena, name),
		                                            setup_keep(setup, value), origin});
}

void setup_add_named(struct setup *setup, const char *form, struct span name, struct span value,
                     struct origin origin)
{
	struct buf whole = {0};

	for (; *form; form++) {
		if (*form != '*')
			buf_addc(&whole, *form);
		for (size_t i = 0; *form == '*' && i < name.len; i++)
			buf_addc(&whole,
			         (char)(is_word(name.at[i]) ? tolower((unsigned char)name.at[i])
			                                    : '_'));
	}
	setup_add(setup, buf_str(&whole), value, origin);
	buf_release(&whole);
}

void setup_add_number(struct setup *setup, const char *name, double number, struct origin origin)
{
	if (number >= 1 && number < 1e9)
		setup_add(setup, name, span_of(arena_printf(&setup->arena, "%.0f", number)),
		          origin);
}

bool setup_may_hold_a_secret(struct span text)
{
	static struct fixed_regex secret = {
		.pattern = "(?i)(?:key|token|secret|passw(?:or)?d|auth|credentials?)['\",]*[ "
			   "=]|://[^/ ]*@|\\bhf_\\w{20}"};

	return fixed_match(&secret, text) != NULL;
}

void setup_add_arguments(struct setup *setup, struct span command, struct origin origin)
{
	static struct fixed_regex option = {
		.pattern = "(?<![\\w-])--([A-Za-z][\\w-]{0,50})(?:(?:=|['\",]* "
			   "+['\"]?)([^-\\s'\"|&<>\\\\][^\\s'\"]*))?"};
	const struct regex *match;

	for (int i = 0; i < MOST_MATCHES_IN_A_LINE && (match = fixed_match(&option, command));
	     i++) {
		struct span value = regex_group(match, 2);

		if (!setup_may_hold_a_secret(regex_group(match, 0)))
			setup_add_named(setup, "arg_*", regex_group(match, 1),
			                value.len ? value : span_of("true"), origin);
		command = span_between(span_end(regex_group(match, 0)), span_end(command));
	}
}

void setup_add_command(struct setup *setup, struct span command, struct origin origin)
{
	static struct fixed_regex plumbing = {.pattern = " +(?:\\d?>|[|&])"};
	const struct regex *tail = fixed_match(&plumbing, command);

	if (setup->job_is_over)
		return;
	if (tail)
		command = span_between(command.at, regex_group(tail, 0).at);
	if (!setup_may_hold_a_secret(command))
		setup_add(setup, "command_line", command, origin);
	setup_add_arguments(setup, command, origin);
}

static void add_captures(struct setup *setup, const struct regex *match, struct origin origin)
{
	for (size_t i = 0; i < regex_name_count(match); i++) {
		const char *name = regex_name(match, i);
		struct span value = regex_named(match, name);

		if (!value.len)
			continue;
		if (strcmp(name, "command_line") == 0)
			setup_add_command(setup, value, origin);
		else if (strcmp(name, "arguments") == 0)
			setup_add_arguments(setup, value, origin);
		else if (word_index("name value", span_of(name)) < 0)
			setup_add(setup, name, value, origin);
	}
}

void setup_add_match(struct setup *setup, struct kb_row *row, struct span text,
                     struct origin origin)
{
	const struct regex *match;

	for (int i = 0;
	     i < MOST_MATCHES_IN_A_LINE && (match = kb_pattern_match(&row->pattern, text)); i++) {
		const char *fact = kb_cell(row, "fact");
		const char *value = kb_cell(row, "value");

		if (fact)
			setup_add_named(setup, fact, regex_named(match, "name"),
			                value ? span_of(value) : regex_named(match, "value"),
			                origin);
		add_captures(setup, match, origin);
		if (!fact || !strchr(fact, '*'))
			return;
		text = span_between(span_end(regex_group(match, 0)), span_end(text));
	}
}

void setup_merge(struct setup *setup, const struct setup *other)
{
	bool knows_framework = setup_value(setup, "framework");

	vec_each (fact, &other->facts)
		if (!knows_framework || strcmp(fact->name, "framework") != 0)
			setup_add(setup, fact->name, span_of(fact->value), fact->origin);
	if (setup->gpus.len || !other->gpus.len)
		return;
	vec_each (gpu, &other->gpus) {
		vec_push(&setup->gpus, *gpu);
		vec_last(&setup->gpus).name = arena_strdup(&setup->arena, gpu->name);
	}
	vec_each (holder, &other->holders) {
		vec_push(&setup->holders, *holder);
		vec_last(&setup->holders).name = arena_strdup(&setup->arena, holder->name);
	}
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

bool setup_is_notable(const struct setup *setup, const struct setup_fact *fact)
{
	struct span name = span_of(fact->name);
	const struct setup_fact *package;

	if (!span_ends(name, "_version"))
		return word_index("package activity caller", name) < 0 &&
		       !span_starts(name, "arg_");
	name.len -= strlen("_version");
	for (size_t i = 0; (package = setup_find(setup, "package", i)); i++)
		if (span_is(name, package->value))
			return true;
	return word_index("torch torchvision " FRAMEWORK_WORDS, name) >= 0;
}

const char *setup_source(const struct setup_fact *fact, struct arena *arena)
{
	struct buf text = {0};

	text_add_printable(&text,
	                   span_of(fact->origin.file ? text_basename(fact->origin.file) : NULL));
	if (fact->origin.at.line)
		buf_addf(&text, ":%llu", (unsigned long long)fact->origin.at.line);
	const char *source = arena_span(arena, buf_span(&text));
	buf_release(&text);
	return source;
}

void setup_release(struct setup *setup)
{
	vec_release(&setup->facts);
	vec_release(&setup->gpus);
	vec_release(&setup->holders);
	arena_release(&setup->arena);
}
