#include "ui/widgets/prompt.h"

#include <stdlib.h>

#include "base/text.h"
#include "ui/terminal/input.h"

enum { LONGEST_ANSWER = 2000 };

void prompt_ask(struct prompt *prompt, struct question question)
{
	buf_clear(&prompt->label);
	buf_adds(&prompt->label, question.label);
	buf_clear(&prompt->text);
	text_add_printable(&prompt->text, span_of(question.initial));
	prompt->cursor = prompt->text.len;
	prompt->question = question;
	prompt->open = true;
}

static void replace(struct prompt *prompt, size_t from, size_t to, struct span with)
{
	struct span old = buf_span(&prompt->text);
	struct buf text = {0};

	buf_add_span(&text, span_head(old, from));
	buf_add_span(&text, with);
	prompt->cursor = text.len;
	buf_add_span(&text, span_skip(old, to));
	buf_release(&prompt->text);
	prompt->text = text;
	if (prompt->question.change)
		prompt->question.change(prompt->question.context, buf_str(&text));
}

static void erase_range(struct prompt *prompt, size_t from, size_t to)
{
	replace(prompt, from, to, span_of(""));
}

static void insert(struct prompt *prompt, int key)
{
	struct buf character = {0};

	text_add_character(&character, (uint32_t)key);
	if (prompt->text.len < LONGEST_ANSWER)
		replace(prompt, prompt->cursor, prompt->cursor, buf_span(&character));
	buf_release(&character);
}

static size_t character_before(const struct prompt *prompt)
{
	return prompt->cursor ? text_clip(buf_span(&prompt->text), prompt->cursor - 1).len : 0;
}

static size_t character_after(const struct prompt *prompt)
{
	struct span rest = span_skip(buf_span(&prompt->text), prompt->cursor);

	if (rest.len)
		text_next_character(&rest);
	return prompt->text.len - rest.len;
}

static size_t word_before(const struct prompt *prompt)
{
	const char *text = buf_str(&prompt->text);
	size_t at = prompt->cursor;

	while (at && text[at - 1] == ' ')
		at--;
	while (at && text[at - 1] != ' ')
		at--;
	return at;
}

static void finish(struct prompt *prompt, bool accepted)
{
	struct question question = prompt->question;
	char *text = buf_detach(&prompt->text);

	prompt->open = false;
	if (accepted && question.accept)
		question.accept(question.context, text);
	else if (!accepted && question.change)
		question.change(question.context, "");
	free(text);
}

bool prompt_type(struct prompt *prompt, int key)
{
	if (prompt->question.confirms)
		finish(prompt, key == 'y' || key == 'Y');
	else if (key == INPUT_ENTER || key == INPUT_ESCAPE ||
	         (key == INPUT_BACKSPACE && !prompt->text.len && !prompt->question.initial))
		finish(prompt, key == INPUT_ENTER);
	else if (key == INPUT_BACKSPACE)
		erase_range(prompt, character_before(prompt), prompt->cursor);
	else if (key == INPUT_DELETE)
		erase_range(prompt, prompt->cursor, character_after(prompt));
	else if (key == CONTROL('W'))
		erase_range(prompt, word_before(prompt), prompt->cursor);
	else if (key == CONTROL('U'))
		erase_range(prompt, 0, prompt->cursor);
	else if (key == CONTROL('K'))
		erase_range(prompt, prompt->cursor, prompt->text.len);
	else if (key == INPUT_LEFT)
		prompt->cursor = character_before(prompt);
	else if (key == INPUT_RIGHT)
		prompt->cursor = character_after(prompt);
	else if (key == INPUT_HOME || key == CONTROL('A'))
		prompt->cursor = 0;
	else if (key == INPUT_END || key == CONTROL('E'))
		prompt->cursor = prompt->text.len;
	else if (key >= ' ' && key < INPUT_UP)
		insert(prompt, key);
	else
		return false;
	return true;
}

void prompt_draw(const struct prompt *prompt, struct rect area)
{
	bool confirms = prompt->question.confirms;
	struct row row = row_of(confirms ? STYLE_ALARM : STYLE_HEADING, buf_str(&prompt->label));
	struct row text = {0};

	row_clip(&row, confirms ? area.width - 9 : area.width * 2 / 3);
	row_add(&row, STYLE_PLAIN, confirms ? " [y/N] " : " ");
	row_add_span(&text, STYLE_PLAIN, span_head(buf_span(&prompt->text), prompt->cursor));
	int hidden = MAX(text.width - (area.width - row.width - 2), 0);
	paint_cursor(area.y, area.x + 1 + row.width + text.width - hidden);
	row_add_span(&text, STYLE_PLAIN, span_skip(buf_span(&prompt->text), prompt->cursor));
	if (!text.len)
		row_add(&text, STYLE_RULE, prompt->question.hint);
	row_append_part(&row, &text, hidden, area.width - row.width);
	paint_bar(area, &row);
}

void prompt_release(struct prompt *prompt)
{
	buf_release(&prompt->label);
	buf_release(&prompt->text);
}
