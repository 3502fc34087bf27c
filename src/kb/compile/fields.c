#include "kb/compile/fields.h"

#include "base/text.h"
#include "kb/compile/literals.h"
#include "kb/vocabulary.h"

static PRINTF_LIKE(4, 0) void report(struct fields *fields, int line, bool costly,
                                     const char *format, va_list args)
{
	struct buf text = {0};

	if (fields->subject)
		buf_addf(&text, "%s: ", fields->subject);
	buf_vaddf(&text, format, args);
	load_problem(fields->load, fields->file, line, costly, "%s", buf_str(&text));
	buf_release(&text);
}

void fields_error(struct fields *fields, int line, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(fields, line, true, format, args);
	va_end(args);
	fields->broken = true;
}

void fields_blemish(struct fields *fields, int line, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(fields, line, false, format, args);
	va_end(args);
}

static bool is_blank(const struct item *item)
{
	return item->kind == ITEM_TEXT && item->unquoted && !*item->text;
}

static void check_key(struct fields *fields, const struct item *mapping, const struct item *item,
                      const char *what, bool allowed)
{
	const struct item *first = item_get(mapping, item->key);

	if (is_blank(item) && item->in_brackets)
		fields_error(fields, item->line,
		             "'%.40s' has no value; inside { }, quote a text that holds a comma",
		             item->key);
	else if (!allowed)
		fields_error(fields, item->line, "unknown key '%.40s' in %s", item->key, what);
	else if (first != item)
		fields_error(fields, item->line, "duplicate key '%.40s', first given on line %d",
		             item->key, first->line);
	else if (is_blank(item))
		fields_error(fields, item->line, "'%.40s' has no value", item->key);
}

bool fields_expect(struct fields *fields, const struct item *item, const char *what,
                   const char *required, const char *optional)
{
	enum { MOST_KEYS = 64 };

	if (item->kind != ITEM_MAPPING || item->len > MOST_KEYS) {
		fields_error(fields, item->line, "%s must be a mapping of at most %d keys", what,
		             MOST_KEYS);
		return false;
	}
	vec_each (child, item)
		check_key(fields, item, child, what,
		          !optional || word_index(required, span_of(child->key)) >= 0 ||
		                  word_index(optional, span_of(child->key)) >= 0);
	while (*required) {
		const char *key = arena_span(fields->arena, word_next(&required));

		if (!item_get(item, key))
			fields_error(fields, item->line, "%s lacks '%s'", what, key);
	}
	return true;
}

bool fields_format_known(struct fields *fields, const struct item *mapping)
{
	const struct item *item = item_get(mapping, "format");
	struct span text = span_of(item ? item->text : "1");
	int64_t format;

	if (!span_eat_number(&text, &format) || text.len || format < 1)
		fields_error(fields, item ? item->line : 0, "'format' must be a number from 1");
	else if (format > KB_FORMAT)
		fields_error(fields, item ? item->line : 0,
		             "format %lld needs a newer inquest; this one reads format %d",
		             (long long)format, KB_FORMAT);
	else
		return true;
	return false;
}

const char *fields_raw(struct fields *fields, const struct item *item)
{
	if (item->kind != ITEM_TEXT) {
		fields_error(fields, item->line,
		             "a text is expected; quote one that holds ': ' or starts with '[' or "
		             "'{'");
		return "";
	}
	if (item->before_comment)
		fields_error(
			fields, item->line,
			"an unquoted ' #' cuts this value short; quote it, or give the comment "
			"a line of its own");
	return arena_strdup(fields->arena, item->text);
}

const char *fields_text(struct fields *fields, const struct item *item)
{
	if (!item)
		return NULL;
	const char *text = fields_raw(fields, item);
	struct buf printable = {0};

	text_add_printable(&printable, span_of(text));
	for (size_t i = 0; text[i]; i++) {
		if (text[i] != printable.data[i] && text[i] != '\n' && text[i] != '\t') {
			fields_error(fields, item->line, "the text holds a control character");
			break;
		}
	}
	buf_release(&printable);
	return text;
}

const char *fields_line(struct fields *fields, const struct item *item)
{
	const char *text = fields_text(fields, item);

	if (text && strchr(text, '\n'))
		fields_error(fields, item->line, "the text must be one line");
	return text;
}

struct item fields_list(const struct item *item)
{
	if (item && item->kind == ITEM_LIST)
		return *item;
	return (struct item){.kind = ITEM_LIST, .items = (struct item *)item, .len = item != NULL};
}

struct kb_strings fields_strings(struct fields *fields, const struct item *item,
                                 const char *(*read)(struct fields *, const struct item *))
{
	struct item list = fields_list(item);
	struct kb_strings strings = {arena_alloc(fields->arena, list.len, sizeof(char *)), 0};

	vec_each (element, &list)
		strings.items[strings.len++] = read(fields, element);
	return strings;
}

int fields_choice(struct fields *fields, const struct item *item, const char *what,
                  const char *words, int fallback)
{
	if (!item)
		return fallback;
	int index = word_index(words, span_of(fields_raw(fields, item)));
	if (index < 0)
		fields_error(fields, item->line, "unknown %s '%.40s'; choose from: %s", what,
		             item->text, words);
	return index < 0 ? fallback : index;
}

void fields_pattern(struct fields *fields, const struct item *item, bool scanned,
                    struct kb_pattern *pattern)
{
	struct error err;

	pattern->source = fields_raw(fields, item);
	pattern->compiled = regex_compile(pattern->source, 0, &err);
	if (!pattern->compiled) {
		fields_error(fields, item->line, "%s", err.text);
		return;
	}
	vec_push(&fields->load->memory->owned,
	         (struct owned_pattern){pattern, fields->file, item->line});
	pattern->literals = literals_of(pattern->source, fields->arena);
	if (scanned && !pattern->literals.len)
		fields_error(
			fields, item->line,
			"'%.60s' is looked for on every line, so each branch needs a run of %d "
			"plain characters, without (?i) or any of \" ' < > & \\",
			pattern->source, KB_SHORTEST_LITERAL);
}
