#include "report/redact/lexicon.h"

#include "base/alloc.h"
#include "base/map.h"
#include "base/vec.h"

enum { LETTERS = 26, LONGEST_WORD = 64 };

struct lexicon {
	struct kb_table public_rows, path_rows;
	struct map words[ESSENTIAL + 1];
	bool trigrams[LETTERS * LETTERS * LETTERS];
};

static uint64_t word_hash(struct span word)
{
	char lower[LONGEST_WORD];

	word = span_head(word, sizeof(lower));
	for (size_t i = 0; i < word.len; i++)
		lower[i] = (char)(word.at[i] == '-' ? '_' | 0x20 : word.at[i] | 0x20);
	return span_hash((struct span){lower, word.len}, 0);
}

static size_t trigram_number(const char *letters)
{
	size_t number = 0;

	for (int i = 0; i < 3; i++)
		number = number * LETTERS + (size_t)((letters[i] | 0x20) - 'a');
	return number;
}

static bool is_identifier(char c)
{
	return is_word(c) || c == '-';
}

static void add_runs(struct lexicon *lexicon, enum familiarity level, const char *text,
                     bool (*belongs)(char))
{
	for (const char *at = text; at && *at;) {
		struct span word = {at, 0};

		while (belongs(at[word.len]))
			word.len++;
		if (word.len)
			map_put(&lexicon->words[level], word_hash(word), lexicon);
		for (size_t i = 0; belongs == is_letter && i + 3 <= word.len; i++)
			lexicon->trigrams[trigram_number(at + i)] = true;
		/* The letter of a pattern's \b or \d belongs to no word. */
		at += *at == '\\' && at[1] ? 2 : MAX(word.len, 1);
	}
}

static void add_words(struct lexicon *lexicon, enum familiarity level, const char *text)
{
	add_runs(lexicon, level, text, is_letter);
	add_runs(lexicon, level, text, is_identifier);
}

static void add_entry(struct lexicon *lexicon, const struct kb_entry *entry,
                      const struct kb_page *page)
{
	vec_each (pattern, &entry->patterns)
		add_words(lexicon, ESSENTIAL, pattern->source);
	vec_each (condition, &entry->when)
		add_words(lexicon, ESSENTIAL, condition->pattern.source);
	/* A site's own prose names its people, machines and projects. */
	if (entry->site_file)
		return;
	add_words(lexicon, EVERYDAY, page->what);
	add_words(lexicon, EVERYDAY, page->why);
	vec_each (cause, &page->causes) {
		add_words(lexicon, EVERYDAY, cause->text);
		add_words(lexicon, EVERYDAY, cause->fix);
		vec_each (evidence, &cause->evidence)
			vec_each (condition, &evidence->when)
				add_words(lexicon, EVERYDAY, condition->pattern.source);
	}
	vec_each (step, &page->steps) {
		add_words(lexicon, EVERYDAY, step->text);
		add_words(lexicon, EVERYDAY, step->command);
	}
	vec_each (remedy, &page->fixes)
		add_words(lexicon, EVERYDAY, remedy->fix);
}

static bool is_of_kind(const struct kb_row *row, const char *kind)
{
	return row->pattern.source && span_is(span_of(kb_cell(row, "kind")), kind);
}

struct lexicon *lexicon_new(struct kb *kb)
{
	static const char *const tables[] = {"prefixes", "marks", "paths"};
	struct lexicon *lexicon = xcalloc(1, sizeof(*lexicon));

	lexicon->public_rows = kb_table(kb, "public");
	lexicon->path_rows = kb_table(kb, "paths");
	for (size_t i = 0; i < kb_entry_count(kb); i++)
		add_entry(lexicon, kb_entry_at(kb, i), kb_page_of(kb, kb_entry_at(kb, i)));
	for (size_t i = 0; i < ARRAY_SIZE(tables); i++) {
		struct kb_table table = kb_table(kb, tables[i]);

		vec_each (row, &table)
			add_words(lexicon, ESSENTIAL, row->pattern.source);
	}
	vec_each (row, &lexicon->public_rows) {
		add_words(lexicon, ESSENTIAL, kb_cell(row, "essential"));
		add_words(lexicon, EVERYDAY, kb_cell(row, "everyday"));
		if (is_of_kind(row, "folder"))
			add_words(lexicon, EVERYDAY, row->pattern.source);
	}
	return lexicon;
}

void lexicon_free(struct lexicon *lexicon)
{
	for (size_t i = 0; i < ARRAY_SIZE(lexicon->words); i++)
		map_release(&lexicon->words[i]);
	free(lexicon);
}

static enum familiarity look_up(const struct lexicon *lexicon, struct span word)
{
	uint64_t hash = word_hash(word);

	if (map_get(&lexicon->words[ESSENTIAL], hash))
		return ESSENTIAL;
	return map_get(&lexicon->words[EVERYDAY], hash) ? EVERYDAY : UNFAMILIAR;
}

enum familiarity lexicon_knows(const struct lexicon *lexicon, struct span word)
{
	enum familiarity familiarity = look_up(lexicon, word);

	if (!familiarity && word.len > 4 && span_ends(word, "s") &&
	    look_up(lexicon, span_head(word, word.len - 1)))
		return EVERYDAY;
	return familiarity;
}

enum familiarity lexicon_knows_parts(const struct lexicon *lexicon, struct span text)
{
	enum familiarity least = ESSENTIAL;

	while (text.len && least) {
		struct span word = span_head(text, 0);

		if (*text.at & 0x80)
			return UNFAMILIAR;
		while (word.len < text.len && is_letter(text.at[word.len]))
			word.len++;
		if (word.len > 2)
			least = MIN(least, lexicon_knows(lexicon, word));
		text = span_skip(text, MAX(word.len, 1));
	}
	return least;
}

bool lexicon_has_trigram(const struct lexicon *lexicon, const char *letters)
{
	return lexicon->trigrams[trigram_number(letters)];
}

const struct regex *lexicon_match(const struct lexicon *lexicon, const char *kind, struct span text)
{
	const struct regex *first = NULL;

	vec_each (row, &lexicon->public_rows) {
		const struct regex *match =
			is_of_kind(row, kind) ? kb_pattern_match(&row->pattern, text) : NULL;

		if (match && (!first || regex_group(match, 0).at < regex_group(first, 0).at))
			first = match;
		if (first && regex_group(first, 0).at == text.at)
			break;
	}
	return first;
}

bool lexicon_marks_library(const struct lexicon *lexicon, struct span path, struct span part)
{
	if (lexicon_knows(lexicon, part) != ESSENTIAL)
		return false;
	vec_each (row, &lexicon->path_rows) {
		const struct regex *match =
			is_of_kind(row, "library") ? kb_pattern_match(&row->pattern, path) : NULL;

		if (match && regex_group(match, 0).at <= part.at &&
		    span_end(part) <= span_end(regex_group(match, 0)) &&
		    span_find_span(span_of(row->pattern.source), part))
			return true;
	}
	return false;
}
