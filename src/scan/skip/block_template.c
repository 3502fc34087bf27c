#include "scan/skip/block_template.h"

#include "base/shape.h"

enum { SHORT_WORDS = 8 };

/* The digits of c10d or x86 are a part of the words, but not those of a prefix such as [rank3]. */
static bool is_in_a_name(struct span before)
{
	size_t len = before.len;

	while (len && is_word(before.at[len - 1]))
		len--;
	return len < before.len && !(len && before.at[len - 1] == '[');
}

void block_template_cut(struct block_template *block_template, struct span block,
                        const bool *cut_out)
{
	size_t words_before = 0;

	buf_clear(&block_template->words);
	block_template->fields.len = block_template->lines = 0;
	for (const char *at = block.at; at < span_end(block);) {
		if (!is_digit(*at) || is_in_a_name(span_between(block.at, at))) {
			block_template->lines += *at == '\n';
			buf_addc(&block_template->words, *at++);
			continue;
		}
		struct span number = span_between(at, end_of_number(at, span_end(block)));
		at += number.len;
		if (cut_out && !*cut_out++) {
			buf_add_span(&block_template->words, number);
			continue;
		}
		vec_push(&block_template->fields,
		         (struct block_template_field){block_template->words.len - words_before,
		                                       .pinned = -1});
		words_before = block_template->words.len;
	}
}

void block_template_pin(struct block_template *block_template, size_t field, int64_t value)
{
	block_template->fields.items[field].pinned = value;
}

int64_t block_template_value(const struct block_template *block_template, size_t field)
{
	struct span digits = block_template->fields.items[field].seen;
	int64_t value;

	return span_eat_number(&digits, &value) && (!digits.len || span_is(digits, ".")) ? value
	                                                                                 : -1;
}

static bool same_words(const char *text, const char *words, size_t len)
{
	if (len > SHORT_WORDS)
		return memcmp(text, words, len) == 0;
	for (size_t i = 0; i < len; i++)
		if (text[i] != words[i])
			return false;
	return true;
}

size_t block_template_match(struct block_template *block_template, struct span text)
{
	const char *words = buf_str(&block_template->words);
	const char *at = text.at;
	const char *end = span_end(text);

	for (size_t i = 0; i < block_template->fields.len; i++) {
		struct block_template_field *field = &block_template->fields.items[i];

		if ((size_t)(end - at) <= field->words_len ||
		    !same_words(at, words, field->words_len) || !is_digit(at[field->words_len]))
			return 0;
		words += field->words_len;
		at += field->words_len;
		field->seen = span_between(at, end_of_number(at + 1, end));
		at += field->seen.len;
		if (field->pinned >= 0 && block_template_value(block_template, i) != field->pinned)
			return 0;
	}
	struct span rest = span_between(words, span_end(buf_span(&block_template->words)));
	return span_equal(span_head(span_between(at, end), rest.len), rest)
	               ? (size_t)(at - text.at) + rest.len
	               : 0;
}

void block_template_release(struct block_template *block_template)
{
	buf_release(&block_template->words);
	vec_release(&block_template->fields);
}
