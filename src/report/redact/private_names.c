#include "report/redact/private_names.h"

#include "base/buf.h"
#include "report/redact/captures.h"
#include "report/redact/random_values.h"
#include "report/redact/values.h"

enum { REMEMBERED_LINES = 1 << 16, REMEMBERED_KEYS = 1 << 12, LAST_BIT = 63 };

struct rule {
	const char *source, *needs, *opens, *within;
	struct regex *regex; /* compiled on first use */
};

struct finder {
	const struct lexicon *lexicon;
	struct kb_table keys;
	VEC(struct rule) rules;
	const char *opened; /* by the line before */
	struct buf scratch;
	struct {
		uint64_t outline;
		uint64_t rules; /* a bit for each that matched; the last is for all the rest */
	} lines[REMEMBERED_LINES];
	struct {
		uint64_t hash;
		const char *kind;
	} known_keys[REMEMBERED_KEYS];
};

static const char *kind_announced(struct finder *finder, struct span key)
{
	uint64_t hash = span_hash(key, 0);
	size_t slot = hash % REMEMBERED_KEYS;

	if (finder->known_keys[slot].hash != hash) {
		finder->known_keys[slot].hash = hash;
		finder->known_keys[slot].kind = key_announces(finder->keys, key);
	}
	return finder->known_keys[slot].kind;
}

/* False for a key that announces nothing. Only a secret is expected on the next line. */
static bool take_match(struct finder *finder, struct search *search, const struct rule *rule)
{
	struct span key = regex_named(rule->regex, "key");
	const char *kind = key.len ? kind_announced(finder, key) : NULL;
	const char *end = span_end(regex_group(rule->regex, 0));

	if (key.len && (!kind || (rule->opens && strcmp(kind, "secret") != 0)))
		return false;
	search->host = regex_named(rule->regex, "host");
	captures_take(search, rule->regex);
	if (kind && !rule->opens)
		captures_take_value(search, kind, span_between(end, span_end(search->line)));
	return true;
}

static bool apply_rule(struct finder *finder, struct search *search, struct rule *rule)
{
	struct span line = search->line;
	struct error err;
	bool matched = false;

	/* The knowledge base has compiled it before. */
	if (!rule->regex)
		rule->regex = regex_compile(rule->source, 0, &err);
	for (size_t from = 0; from < line.len && regex_match_from(rule->regex, line, from);) {
		matched |= take_match(finder, search, rule);
		from = MAX(from + 1, (size_t)(span_end(regex_group(rule->regex, 0)) - line.at));
	}
	if (matched && rule->opens)
		finder->opened = rule->opens;
	return matched;
}

static bool holds_one_of(struct span text, const char *choices)
{
	if (!choices)
		return true;
	for (const char *at = choices; *at; at += *at == '|') {
		/* The first character may itself be a bar. */
		struct span choice = {at, 1 + strcspn(at + 1, "|")};

		if (span_find_span(text, choice))
			return true;
		at += choice.len;
	}
	return false;
}

/* Most lines of a long log differ only in their numbers, and the same rules match all of them. */
static uint64_t outline_of(struct span line, struct buf *scratch)
{
	char *outline = buf_reserve(scratch, line.len);
	bool in_word = false;

	for (size_t i = 0; i < line.len; i++) {
		in_word = is_letter(line.at[i]) || (in_word && is_digit(line.at[i]));
		outline[i] = (char)(!in_word && is_digit(line.at[i]) ? '0' : line.at[i]);
	}
	return span_hash((struct span){outline, line.len}, 0);
}

static struct span in_lower_case(struct span line, struct buf *scratch)
{
	char *lower = buf_reserve(scratch, line.len);

	for (size_t i = 0; i < line.len; i++)
		lower[i] = (char)(is_letter(line.at[i]) ? line.at[i] | 0x20 : line.at[i]);
	return (struct span){lower, line.len};
}

void finder_search(struct finder *finder, struct span line, struct private_names *found)
{
	struct search search = {.lexicon = finder->lexicon, .line = line, .found = found};
	const char *opened = finder->opened;
	uint64_t outline = outline_of(line, &finder->scratch);
	size_t slot = outline % REMEMBERED_LINES;
	bool known = finder->lines[slot].outline == outline;
	uint64_t wanted = known ? finder->lines[slot].rules : UINT64_MAX;
	uint64_t matched = 0;

	finder->opened = NULL;
	if (!wanted && !opened)
		return;
	struct span lower = wanted >> LAST_BIT ? in_lower_case(line, &finder->scratch) : line;
	vec_each (rule, &finder->rules) {
		uint64_t bit = UINT64_C(1) << MIN(rule - finder->rules.items, LAST_BIT);
		bool will_match = known && bit >> LAST_BIT == 0;

		if (rule->within) {
			if (opened && strcmp(opened, rule->within) == 0)
				apply_rule(finder, &search, rule);
		} else if (wanted & bit && (will_match || holds_one_of(lower, rule->needs)) &&
		           apply_rule(finder, &search, rule)) {
			matched |= bit;
		}
	}
	size_t before = found->len;
	if (wanted >> LAST_BIT)
		random_values_find(finder->lexicon, line, found);
	if (!known) {
		finder->lines[slot].outline = outline;
		finder->lines[slot].rules = matched | (uint64_t)(found->len > before) << LAST_BIT;
	}
}

void finder_take_host(struct finder *finder, struct span host, struct private_names *found)
{
	struct search search = {.lexicon = finder->lexicon, .line = host, .found = found};

	captures_take_value(&search, "host", host);
}

bool finder_failed(const struct finder *finder)
{
	vec_each (rule, &finder->rules)
		if (rule->regex && regex_hit_bound(rule->regex))
			return true;
	return false;
}

struct finder *finder_new(struct kb *kb, const struct lexicon *lexicon)
{
	struct finder *finder = xcalloc(1, sizeof(*finder));
	struct kb_table table = kb_table(kb, "private");

	finder->lexicon = lexicon;
	finder->keys = kb_table(kb, "private-keys");
	vec_each (row, &table)
		vec_push(&finder->rules, (struct rule){.source = row->pattern.source,
		                                       .needs = kb_cell(row, "needs"),
		                                       .opens = kb_cell(row, "opens"),
		                                       .within = kb_cell(row, "within")});
	return finder;
}

void finder_free(struct finder *finder)
{
	vec_each (rule, &finder->rules)
		regex_free(rule->regex);
	vec_release(&finder->rules);
	buf_release(&finder->scratch);
	free(finder);
}
