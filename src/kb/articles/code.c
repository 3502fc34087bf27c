/* Articles about a code, and about a number that several codes share. */
#include <strings.h>

#include "kb/articles/parts.h"
#include "kb/search.h"

enum { SHELL_SIGNALS = 128, BYTE_VALUES = 256, MOST_RELATED = 5, LONGEST_NUMBER = 64 };

/* One thing that a number can stand for. */
struct meaning {
	struct kb_code code;
	const char *where; /* "CUDA runtime, before CUDA 10.1" */
};

struct meanings {
	struct meaning *items;
	size_t len;
	size_t cap;
};

static bool is_of(const struct kb_code *code, const char *family)
{
	return strcmp(code->family, family) == 0;
}

static const char *blame_of(const struct kb_code *code)
{
	static const char *const blames[][2] = {
		{"hardware", "The machine is at fault, not the program."},
		{"application", "The program is at fault, as a rule, and the GPU is sound."},
		{"consequence", "It is a consequence of something else, not a cause."},
		{"unclear", "It can come from the program, the driver or the hardware."},
	};

	for (size_t i = 0; i < ARRAY_SIZE(blames); i++)
		if (span_is(span_of(kb_cell(code->row, "blame")), blames[i][0]))
			return blames[i][1];
	return NULL;
}

static void describe(struct article *article, const struct kb_code *code)
{
	const struct kb_family *family = kb_family(code->family);
	const char *text = kb_cell(code->row, "text");
	const char *old_name = kb_cell(code->row, "old_name");
	const char *action = kb_cell(code->row, "action");

	article_add(article, BLOCK_TITLE, NULL, "%s", code->name);
	if (family->prefix)
		article_add(article, BLOCK_NOTE, NULL, "%s %s%d%s%s%s", family->title,
		            is_of(code, "signal") ? "" : "status ", code->number,
		            text ? ", \"" : "", text ? text : "", text ? "\"" : "");
	article_add(article, BLOCK_PARAGRAPH, NULL, "%s", code->meaning);
	if (code->sticky)
		article_add(
			article, BLOCK_PARAGRAPH, NULL,
			"It is sticky: every later CUDA call of the process fails, and only a new "
			"process can use the GPU again.");
	if (code->old_number >= 0 && family->renumbered)
		article_add(article, BLOCK_PARAGRAPH, NULL, "Before %s its number was %d%s%s.",
		            family->renumbered, code->old_number, old_name ? " and its name " : "",
		            old_name ? old_name : "");
	if (blame_of(code))
		article_add(article, BLOCK_PARAGRAPH, NULL, "%s %s", blame_of(code),
		            action ? action : "");
	if (is_of(code, "signal"))
		article_add(
			article, BLOCK_PARAGRAPH, NULL,
			"A process that it ends has exit status %d in a shell, and -%d in Python.",
			SHELL_SIGNALS + code->number, code->number);
}

static void add_code(struct article *article, struct kb *kb, const struct kb_code *code)
{
	struct kb_entry *related[MOST_RELATED];
	struct kb_entry *entry = kb_recognise_code(kb, code);

	describe(article, code);
	if (entry)
		article_add_entry(article, kb, (struct recognition){.entry = entry});
	if (code->number)
		article_link(article, "Entries that mention it", related,
		             kb_search_phrase(kb, code->name, related, ARRAY_SIZE(related)));
}

struct article *article_for_code(struct kb *kb, const struct kb_code *code)
{
	struct article *article = article_new();

	add_code(article, kb, code);
	return article;
}

/* An exit status can be a signal's: N + 128 from a shell, -N from Python, and 256 - N where that
 * -N became a process's own status. */
static void add_exit_meanings(struct kb *kb, struct arena *arena, int number,
                              struct meanings *found)
{
	struct kb_code code;
	int signal = number < 0 ? -number : number - SHELL_SIGNALS;

	if (kb_code_by_number(kb, "exit", number, &code))
		vec_push(found, (struct meaning){code, "exit status"});
	else if (kb_code_by_number(kb, "signal", signal, &code) ||
	         kb_code_by_number(kb, "signal", BYTE_VALUES - number, &code))
		vec_push(found,
		         (struct meaning){code, arena_printf(arena, "exit status of signal %d",
		                                             code.number)});
}

static void add_meanings(struct kb *kb, struct arena *arena, const struct kb_family *family,
                         int number, struct meanings *found)
{
	struct kb_code old;
	struct kb_code code;
	bool was_used = kb_code_by_old_number(kb, family->id, number, &old);

	if (strcmp(family->id, "exit") == 0) {
		add_exit_meanings(kb, arena, number, found);
		return;
	}
	if (kb_code_by_number(kb, family->id, number, &code))
		vec_push(found,
		         (struct meaning){code,
		                          was_used ? arena_printf(arena, "%s, since %s",
		                                                  family->title, family->renumbered)
		                                   : family->title});
	if (was_used)
		vec_push(found,
		         (struct meaning){old, arena_printf(arena, "%s, before %s", family->title,
		                                            family->renumbered)});
}

/* The driver's code with a runtime code's number means the same, and is not worth a page. */
static bool is_twin(const struct meanings *found, const struct meaning *meaning)
{
	return is_of(&meaning->code, "driver") && is_of(&found->items[0].code, "runtime") &&
	       meaning->code.number == found->items[0].code.number;
}

static void list_meanings(struct article *article, const struct meanings *found, int number)
{
	const struct meaning *first = found->items;

	article_add(article, BLOCK_TITLE, NULL, "%d has several meanings", number);
	if (is_of(&first[0].code, "runtime") && is_of(&first[1].code, "runtime"))
		article_add(
			article, BLOCK_PARAGRAPH, NULL,
			"CUDA 10.1 renumbered the runtime's errors, so trust the text beside the "
			"number: \"%s\" is %s, and \"%s\" is %s, today %d.",
			kb_cell(first[0].code.row, "text"), first[0].code.name,
			kb_cell(first[1].code.row, "text"), first[1].code.name,
			first[1].code.number);
	vec_each (meaning, found) {
		if (meaning != first && is_twin(found, meaning))
			continue;
		article_add(article, BLOCK_HEADING, NULL, "%s", meaning->where);
		article_add(article, BLOCK_LINK, meaning->code.name, "%s", meaning->code.meaning);
	}
}

static bool is_word_for(struct span word, const char *name)
{
	return word.len == strlen(name) && strncasecmp(word.at, name, word.len) == 0;
}

/* Whether a family is the one that a query's word names; without a word, all are. */
static bool is_meant(const struct kb_family *family, struct span word)
{
	static const char *const synonyms[][2] = {
		{"cuda", "runtime"}, {"cuda runtime", "runtime"}, {"cuda driver", "driver"},
		{"sig", "signal"},   {"return", "exit"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(synonyms); i++)
		if (is_word_for(word, synonyms[i][0]))
			return strcmp(family->id, synonyms[i][1]) == 0;
	return !word.len || is_word_for(word, family->id);
}

/* The meanings of a query such as "4" or "xid 79"; false when it has not that form. */
static bool read_number(struct kb *kb, struct arena *arena, struct span query, int *number,
                        struct meanings *found)
{
	static struct fixed_regex form = {
		"(?i)^((?:cuda )?[a-z]*?)(?: ?(?:error|status|code))*[ :=(]*(-?\\d{1,6})\\)?$",
		NULL};
	const struct regex *parts = query.len <= LONGEST_NUMBER ? fixed_match(&form, query) : NULL;
	struct kb_families families = kb_families();
	bool names_a_family = false;

	if (!parts)
		return false;
	struct span word = span_trim(regex_group(parts, 1));
	*number = (int)span_number(regex_group(parts, 2), 0);
	vec_each (family, &families) {
		if (is_meant(family, word)) {
			add_meanings(kb, arena, family, *number, found);
			names_a_family = true;
		}
	}
	return names_a_family;
}

struct article *article_for_number(struct kb *kb, struct span query)
{
	struct article *article = article_new();
	struct meanings found = {0};
	int number;

	if (!read_number(kb, &article->arena, query, &number, &found)) {
		article_free(article);
		return NULL;
	}
	if (found.len == 1 || (found.len == 2 && is_twin(&found, &found.items[1]))) {
		if (found.items[0].code.number != number)
			article_add(article, BLOCK_NOTE, NULL, "%d (%s) is:", number,
			            found.items[0].where);
		add_code(article, kb, &found.items[0].code);
	} else if (found.len) {
		list_meanings(article, &found, number);
	} else {
		article->found = false;
	}
	vec_release(&found);
	return article;
}

struct article *article_for_codes(struct kb *kb, const char *query)
{
	struct article *article = article_new();
	struct span text = span_trim(span_of(query));
	struct meanings found = {0};
	struct kb_code code;
	int number;

	if (kb_code_by_name(kb, text, &code))
		article_add(article, BLOCK_LINK, code.name, "%s %d", kb_family(code.family)->title,
		            code.number);
	else
		read_number(kb, &article->arena, text, &number, &found);
	vec_each (meaning, &found)
		if (meaning == found.items || !is_twin(&found, meaning))
			article_add(article, BLOCK_LINK, meaning->code.name, "%d: %s", number,
			            meaning->where);
	article->found = article->blocks.len > 0;
	vec_release(&found);
	return article;
}
