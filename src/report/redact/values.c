#include "report/redact/values.h"

#include "base/buf.h"
#include "base/vec.h"

/* "--apiKey", "API-KEY" and "api.key" all give "_api_key". */
static void add_in_snake_case(struct buf *out, struct span key)
{
	buf_addc(out, '_');
	for (const char *c = key.at; c < span_end(key); c++) {
		bool hump = c > key.at && c[-1] >= 'a' && *c >= 'A' && *c <= 'Z';
		bool sign = !is_letter(*c) && !is_digit(*c) && !(*c & 0x80);

		if ((hump || sign) && out->data[out->len - 1] != '_')
			buf_addc(out, '_');
		if (!sign)
			buf_addc(out, (char)(is_letter(*c) ? *c | 0x20 : *c));
	}
}

const char *key_announces(struct kb_table keys, struct span key)
{
	struct buf snake = {0};
	const char *kind = NULL;

	add_in_snake_case(&snake, key);
	for (size_t i = 0; i < keys.len && !kind; i++)
		if (kb_pattern_match(&keys.items[i].pattern, buf_span(&snake)))
			kind = kb_cell(&keys.items[i], "kind");
	buf_release(&snake);
	return span_is(span_of(kind), "nothing") ? NULL : kind;
}

static struct span value_of(struct fixed_regex *form, struct span text)
{
	const struct regex *match = fixed_match(form, text);

	return match ? regex_group(match, 1) : span_head(text, 0);
}

/* A list's bracket, a wrapper such as SecretStr(, or the letter before a string of bytes. */
#define OPENING "^(?:(?:[[(]|[A-Z]\\w{1,20}+\\(|[bru$])(?=[\"']))?"
#define NAME "[\\w\\x80-\\xff][\\w.\\x80-\\xff-]{0,127}+"
#define HOST "[A-Za-z0-9][\\w.-]{0,127}+(?:\\[[\\d,-]{1,400}+\\])?"

struct span value_as_secret(struct span text)
{
	/* A bare one ends at a blank or a quote, at the next setting, or at closing punctuation. */
	static struct fixed_regex form = {
		.pattern =
			OPENING "(?|\"(?:\"\")?+([^\"]*+)|'(?:'')?+([^']*+)|`([^`]*+)|"
				"((?:(?![,;&][\\w-]{1,40}+[=:]|</|[,;.)}\\]>`]{1,8}+(?![^\\s\"']))"
				"[^\\s\"'])++))"};

	return span_trim(value_of(&form, text));
}

struct span value_after(struct span text, struct span value)
{
	static struct fixed_regex form = {.pattern = "^([\"']), ?\\1\\K[^\"']++"};
	const struct regex *match =
		value.len && (*text.at == '[' || *text.at == '(')
			? fixed_match(&form, span_between(span_end(value), span_end(text)))
			: NULL;

	return match ? regex_group(match, 0) : span_head(text, 0);
}

struct span value_as_name(struct span text)
{
	static struct fixed_regex form = {.pattern = OPENING
	                                  "(?|[\"'](" NAME "(?: " NAME "){1,4}+)[\"']|"
	                                  "([A-Z][a-z]++(?: [A-Z][a-z]++){1,2}+)(?![\\w:=])|"
	                                  "(?![A-Z][a-z]++ [a-z]++)[\"'<]?(?:\\w++\\\\)?(" NAME
	                                  ")(?![/=]|\\((?!\\d++\\))|\\[))"};

	return value_of(&form, text);
}

struct span value_as_hosts(struct span text)
{
	static struct fixed_regex form = {.pattern = OPENING
	                                  "[\"'<]?(" HOST
	                                  "(?:(?::\\d++)?(?:,|[\"'], ?[\"']| (?=[\\w. -]++\"))" HOST
	                                  "(?![=\"']?[=:]\\D))*+)(?![(=]|://)"};

	return value_of(&form, text);
}

struct span value_as_path(struct span text)
{
	static struct fixed_regex form = {.pattern = OPENING "[\"']?((?:/?" NAME ")?(?:/" NAME
	                                                     ")++)(?![(:])"};

	return value_of(&form, text);
}
