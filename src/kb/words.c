#include "kb/words.h"

#include "base/text.h"
#include "base/vec.h"

bool words_is_ideograph(uint32_t character)
{
	return (character >= 0x3040 && character <= 0x9fff) ||
	       (character >= 0xac00 && character <= 0xd7af);
}

static bool is_upper(uint32_t c)
{
	return c >= 'A' && c <= 'Z';
}

static bool is_lower(uint32_t c)
{
	return c >= 'a' && c <= 'z';
}

static bool belongs_to_a_word(uint32_t c)
{
	if (c < 0x80)
		return is_letter((char)c) || is_digit((char)c);
	return (c >= 0xc0 && c < 0x2000) || words_is_ideograph(c);
}

static void end_word(struct buf *out)
{
	if (out->len && out->data[out->len - 1] != ' ')
		buf_addc(out, ' ');
}

void words_split(struct span text, struct buf *out)
{
	uint32_t previous = ' ';
	size_t run = 0; /* of lower case letters */

	while (text.len) {
		uint32_t c = text_next_character(&text);
		/* Two small letters make a word; cuDNN, NaN and GiB stay whole. */
		bool starts_word = is_upper(c) && text.len >= 2 && is_lower((uint32_t)text.at[0]) &&
		                   (is_lower((uint32_t)text.at[1]) || run >= 3) && previous != ' ';

		if (!belongs_to_a_word(c) || starts_word || words_is_ideograph(c) ||
		    words_is_ideograph(previous))
			end_word(out);
		if (belongs_to_a_word(c))
			text_add_character(out, is_upper(c) ? c | 0x20 : c);
		run = is_lower(c) ? run + 1 : 0;
		previous = c;
	}
	end_word(out);
}

/* A name is indexed in parts and whole, since people also type it in lower case. */
static void add_text(struct buf *out, const char *text)
{
	struct span rest = span_of(text);

	words_split(rest, out);
	while (rest.len) {
		size_t len = 0;
		bool mixed = false;

		for (; len < rest.len && (is_letter(rest.at[len]) || is_digit(rest.at[len])); len++)
			mixed = mixed || (len >= 3 && is_upper((uint32_t)rest.at[len]) &&
			                  is_lower((uint32_t)rest.at[len - 1]));
		if (mixed)
			buf_addf(out, "%.*s ", (int)len, rest.at);
		rest = span_skip(rest, len + 1);
	}
}

static void add_strings(struct buf *out, const struct kb_strings *strings)
{
	vec_each (text, strings)
		add_text(out, *text);
}

static void add_prose(struct buf *out, const struct kb_page *page)
{
	add_text(out, page->what);
	add_text(out, page->why);
	vec_each (fix, &page->fixes)
		add_text(out, fix->fix);
	vec_each (cause, &page->causes) {
		add_text(out, cause->text);
		add_text(out, cause->fix);
		add_text(out, cause->command);
	}
	vec_each (step, &page->steps) {
		add_text(out, step->title);
		add_text(out, step->text);
		add_text(out, step->command);
	}
}

bool words_index(sqlite3 *db, int64_t row, const struct kb_entry *entry, const struct kb_page *page)
{
	enum { NAMES, TITLE, MESSAGES, PROSE, COLUMNS };
	struct buf columns[COLUMNS] = {0};
	sqlite3_stmt *insert = NULL;
	bool ok = sqlite3_prepare_v2(db,
	                             "INSERT INTO words(rowid, names, title, messages, prose) "
	                             "VALUES (?, ?, ?, ?, ?)",
	                             -1, &insert, NULL) == SQLITE_OK;

	add_text(&columns[NAMES], entry->id);
	add_strings(&columns[NAMES], &page->aliases);
	add_text(&columns[TITLE], entry->title);
	add_strings(&columns[MESSAGES], &page->samples);
	add_text(&columns[PROSE], entry->category);
	add_prose(&columns[PROSE], page);
	if (ok) {
		sqlite3_bind_int64(insert, 1, row);
		for (int i = 0; i < COLUMNS; i++)
			sqlite3_bind_text(insert, i + 2, buf_str(&columns[i]), -1, SQLITE_STATIC);
		ok = sqlite3_step(insert) == SQLITE_DONE;
	}
	sqlite3_finalize(insert);
	for (int i = 0; i < COLUMNS; i++)
		buf_release(&columns[i]);
	return ok;
}
