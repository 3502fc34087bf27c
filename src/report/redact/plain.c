#include "report/redact/plain.h"

#include <ctype.h>

#include "base/regex.h"
#include "base/text.h"

static bool eat_hex(struct span *s, const char *lead, size_t digits, uint32_t *value)
{
	struct span rest = *s;

	if (!span_eat(&rest, lead) || rest.len < digits)
		return false;
	*value = 0;
	for (const char *c = rest.at; c < rest.at + digits; c++) {
		if (!isxdigit((unsigned char)*c))
			return false;
		*value = *value * 16 + (uint32_t)(is_digit(*c) ? *c - '0' : (*c | 0x20) - 'a' + 10);
	}
	*s = span_skip(rest, digits);
	return true;
}

static bool eat_colour(struct span *s)
{
	struct span rest = *s;

	if (!span_eat(&rest, "\x1b[") && !span_eat(&rest, "\\u001b[") &&
	    !span_eat(&rest, "\\x1b[") && !span_eat(&rest, "\\033["))
		return false;
	while (rest.len && (is_digit(*rest.at) || *rest.at == ';' || *rest.at == '?'))
		rest = span_skip(rest, 1);
	if (!rest.len || !is_letter(*rest.at))
		return false;
	*s = span_skip(rest, 1);
	return true;
}

static bool eat_listed(struct span *s, struct buf *out)
{
	static const char *const escapes[][2] = {
		{"\\\\", "\\"}, {"\\\"", "\""},  {"\\'", "'"},   {"\\/", "/"},     {"\\n", "\n"},
		{"\\r", "\r"},  {"\\t", "\t"},   {"\\b", "\b"},  {"&quot;", "\""}, {"&#34;", "\""},
		{"&#39;", "'"}, {"&#x27;", "'"}, {"&amp;", "&"}, {"&lt;", "<"},    {"&gt;", ">"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(escapes); i++) {
		if (span_eat(s, escapes[i][0])) {
			buf_adds(out, escapes[i][1]);
			return true;
		}
	}
	return false;
}

static bool eat_escape(struct span *s, struct buf *out)
{
	uint32_t value;

	if (eat_hex(s, "\\u", 4, &value))
		text_add_character(out, value);
	else if (eat_hex(s, "\\x", 2, &value) || eat_hex(s, "%", 2, &value))
		buf_addc(out, (char)value);
	else
		return eat_listed(s, out);
	return true;
}

/* In C:\new\train.py the backslashes are separators. A line of JSON has none such. */
static bool has_bare_backslashes(struct span line)
{
	static struct fixed_regex json = {.pattern = "^\\s*+(?:\\{\\s*+)?\""};
	static struct fixed_regex bare = {
		.pattern = "\\\\\\\\(*SKIP)(*FAIL)|\\b[A-Za-z]:\\\\\\w|"
			   "\\w\\\\(?![nrtb0]|u[[:xdigit:]]{4}|x[[:xdigit:]]{2})[\\w\\x80-\\xff]"};

	return memchr(line.at, '\\', line.len) && !fixed_match(&json, line) &&
	       fixed_match(&bare, line);
}

static bool may_start_escape(char c)
{
	return c == '\\' || c == '%' || c == '&' || c == '\x1b';
}

void plain_line_take(struct plain_line *plain, struct span line)
{
	plain->text = line;
	plain->origins.len = 0;
}

void plain_line_read(struct plain_line *plain, struct span line)
{
	size_t first = 0;

	plain_line_take(plain, line);
	while (first < line.len &&
	       !(may_start_escape(line.at[first]) && !span_starts(span_skip(line, first), "%|")))
		first++;
	if (first == line.len)
		return;

	bool bare = has_bare_backslashes(line);
	buf_clear(&plain->decoded);
	for (struct span rest = line; rest.len;) {
		const char *from = rest.at;
		bool special = may_start_escape(*from) && !(bare && *from == '\\');

		if (!special || !(eat_colour(&rest) || eat_escape(&rest, &plain->decoded))) {
			buf_addc(&plain->decoded, *from);
			rest = span_skip(rest, 1);
		}
		while (plain->origins.len < plain->decoded.len)
			vec_push(&plain->origins, span_between(from, rest.at));
	}
	plain->text = buf_span(&plain->decoded);
}

struct span plain_line_origin(const struct plain_line *plain, struct span part)
{
	if (!plain->origins.len)
		return part;
	const struct span *first = &plain->origins.items[part.at - plain->text.at];
	return span_between(first->at, span_end(first[part.len - 1]));
}

void plain_line_release(struct plain_line *plain)
{
	buf_release(&plain->decoded);
	vec_release(&plain->origins);
}
