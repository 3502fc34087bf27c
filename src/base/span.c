#include "base/span.h"

static bool is_blank(char c)
{
	return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* memmem builds a table on each call, which costs more than searching a line of a log does. */
const char *span_find_span(struct span s, struct span needle)
{
	enum { LONG_TEXT = 512 };

	if (!s.len || needle.len > s.len)
		return NULL;
	if (!needle.len || s.len > LONG_TEXT)
		return memmem(s.at, s.len, needle.at, needle.len);
	size_t key = needle.len > 1 && needle.at[0] == ' ';
	const char *last = span_end(s) - needle.len + key;
	for (const char *at = s.at + key;
	     at <= last && (at = memchr(at, needle.at[key], (size_t)(last - at) + 1)); at++)
		if ((at - key)[needle.len - 1] == needle.at[needle.len - 1] &&
		    memcmp(at - key, needle.at, needle.len) == 0)
			return at - key;
	return NULL;
}

struct span span_trim(struct span s)
{
	while (s.len && is_blank(s.at[0]))
		s = span_skip(s, 1);
	while (s.len && is_blank(s.at[s.len - 1]))
		s.len--;
	return s;
}

bool span_eat_number(struct span *s, int64_t *number)
{
	int64_t value = 0;
	size_t len = 0;

	for (; len < s->len && is_digit(s->at[len]); len++) {
		if (len == 18)
			return false;
		value = value * 10 + (s->at[len] - '0');
	}
	if (!len)
		return false;
	*s = span_skip(*s, len);
	*number = value;
	return true;
}

int64_t span_number(struct span s, int64_t fallback)
{
	bool negative = span_eat(&s, "-");
	int64_t value;

	if (!span_eat_number(&s, &value))
		return fallback;
	return negative ? -value : value;
}
