/* How much each change bears on the failure. The table `changes` has the rules. */
#include <strings.h>

#include "compare/comparison.h"
#include "kb/vocabulary.h"

enum { NAMED_BY_THE_FAILURE = 45, ON_ITS_STACK = 15, SHORTEST_TELLING = 3 };

static bool is(const char *word, const char *words)
{
	return word_index(words, span_of(word)) >= 0;
}

/* A switch counts as 0 or 1, and a list or a version as its first number. */
static bool amount_of(const char *value, double *amount)
{
	static struct fixed_regex on = {.pattern = "(?i)^(?:true|on|yes)$"};
	static struct fixed_regex off = {.pattern = "(?i)^(?:false|off|no|none|null|not set)$"};
	static struct fixed_regex number = {.pattern = "^[\\[(]?(\\d[\\d.]*(?:[eE][-+]?\\d+)?)"};
	const struct regex *match = fixed_match(&number, span_of(value));

	*amount = match ? strtod(regex_group(match, 1).at, NULL)
	                : fixed_match(&on, span_of(value)) != NULL;
	return match || *amount > 0 || fixed_match(&off, span_of(value));
}

/* An amount that is not set has some default, which may be higher or lower. */
static bool moves(const struct difference *change, const char *way)
{
	double then;
	double now;

	if (!way)
		return true;
	if (!amount_of(change->then, &then) || !amount_of(change->now, &now))
		return false;
	if (is(way, "up down"))
		return then > 0 && now > 0 && (is(way, "up") ? now > then : now < then);
	return is(way, "on") ? then == 0 && now > 0 : now == 0 && then > 0;
}

static bool has_word(const char *text, const char *word)
{
	size_t len = strlen(word);

	for (const char *at = text; text && len >= SHORTEST_TELLING && (at = strcasestr(at, word));
	     at++)
		if ((at == text || !(is_word(at[-1]) || (at[-1] == '.' && is_digit(*at)))) &&
		    !is_word(at[len]) && !(at[len] == '.' && is_digit(at[len + 1])))
			return true;
	return false;
}

/* Words such as "true" and "cuda" are in too many messages to tell anything. */
static bool is_telling(const char *text)
{
	return strpbrk(text, "_/.-0123456789") != NULL;
}

static bool is_package(const struct diagnosis *bad, const char *fact, const char *name)
{
	const struct setup_fact *package;

	for (size_t i = 0; (package = setup_find(&bad->setup, fact, i)); i++) {
		size_t same = 0;

		while (name[same] && ((name[same] | 0x20) == (package->value[same] | 0x20) ||
		                      (name[same] == '-' && package->value[same] == '_')))
			same++;
		if (!name[same] && !package->value[same])
			return true;
	}
	return false;
}

static bool is_named(const struct difference *change, const struct diagnosis *bad)
{
	const struct node *root = bad->verdict.root;

	/* The figures and advice of such a message name things that have no part in it. */
	if (!root || bad->memory.known)
		return false;
	if (is(change->section, SECTION_PACKAGES))
		return is_package(bad, "culprit", change->name) ||
		       is_package(bad, "caller", change->name) ||
		       (!is(change->name, "cuda python nccl cudnn") &&
		        has_word(root->message, change->name));
	return is(change->section, SECTION_SETTINGS " " SECTION_VARIABLES) &&
	       ((is_telling(change->now) && has_word(root->message, change->now)) ||
	        (is_telling(change->name) && has_word(root->message, change->name)));
}

static bool applies(struct kb_row *rule, const struct difference *change, const char *category,
                    bool named)
{
	const char *sections = kb_cell(rule, "kind");
	const char *categories = kb_cell(rule, "for");

	return (!sections || is(change->section, sections)) &&
	       (!categories || is(category, categories)) && (named || !kb_cell(rule, "named")) &&
	       moves(change, kb_cell(rule, "moves")) &&
	       (!rule->pattern.source || kb_pattern_match(&rule->pattern, span_of(change->name)));
}

static void weigh_change(struct difference *change, const struct diagnosis *bad)
{
	struct kb_table rules = kb_table(bad->kb, "changes");
	bool failed = outcome_is_failure(bad->outcome);
	bool named = failed && is_named(change, bad);

	vec_each (rule, &rules) {
		if (!applies(rule, change, failed ? bad->verdict.category : "none", named))
			continue;
		change->weight += (int)span_number(span_of(kb_cell(rule, "weight")), 0);
		change->rule = kb_cell(rule, "text") ? rule : NULL;
		break;
	}
	if (named)
		change->weight += NAMED_BY_THE_FAILURE;
	else if (is(change->section, SECTION_PACKAGES) && is_package(bad, "package", change->name))
		change->weight += ON_ITS_STACK;
}

static int weightiest_first(const void *left, const void *right)
{
	const struct difference *a = left;
	const struct difference *b = right;

	return a->weight != b->weight ? b->weight - a->weight : a->order - b->order;
}

void rank_changes(struct differences *changes, const struct diagnosis *bad)
{
	vec_each (change, changes)
		weigh_change(change, bad);
	vec_sort(changes, weightiest_first);
}
