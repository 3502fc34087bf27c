#include "report/redact/captures.h"

#include <arpa/inet.h>

#include "report/redact/folders.h"
#include "report/redact/values.h"

enum { LOOKED_BACK = 48, LONGEST_VALUE = 1024 };

static void add(const struct search *search, enum privacy kind, struct span name)
{
	if (name.len)
		vec_push(search->found, (struct private_name){kind, name});
}

static void add_name(const struct search *search, enum privacy kind, struct span name)
{
	if (!lexicon_match(search->lexicon, "account", name) &&
	    !lexicon_match(search->lexicon, "value", name))
		add(search, kind, name);
}

static bool is_address(int family, struct span text)
{
	char copy[INET6_ADDRSTRLEN] = "";
	struct in6_addr address;

	memcpy(copy, text.at, MIN(text.len, sizeof(copy) - 1));
	return inet_pton(family, copy, &address) == 1;
}

/* "nvidia-curand-cu12==10.3.5.147" */
static bool is_a_version(const struct search *search, struct span number)
{
	struct span before = span_between(search->line.at, number.at);
	struct span after = span_between(span_end(number), span_end(search->line));

	if (span_starts(after, "<") ||
	    (span_starts(after, ":") && span_number(span_skip(after, 1), 0)) ||
	    span_ends(before, "//") || span_ends(before, "@"))
		return false;
	return lexicon_match(search->lexicon, "version",
	                     span_between(number.at - MIN(before.len, LOOKED_BACK),
	                                  span_end(number))) != NULL;
}

static void take_address(const struct search *search, struct span name)
{
	if (is_address(AF_INET, name) && !is_a_version(search, name))
		add_name(search, PRIVATE_ADDRESS, name);
}

static void take_ipv6(const struct search *search, struct span name)
{
	const char *port = memrchr(name.at, ':', name.len);

	if (port && !is_address(AF_INET6, name))
		name = span_between(name.at, port);
	if (is_address(AF_INET6, name))
		add(search, PRIVATE_IPV6, name);
}

/* "node01" and "node01.example.org" stay one host. One named like "master" names nobody. */
static void take_host(const struct search *search, struct span name)
{
	const char *dot = span_find(name, ".");
	struct span first = dot ? span_between(name.at, dot) : name;
	size_t digits = 0;

	if (is_address(AF_INET, name)) {
		add_name(search, PRIVATE_ADDRESS, name);
		return;
	}
	if (lexicon_match(search->lexicon, "site", name) ||
	    lexicon_match(search->lexicon, "value", name) ||
	    lexicon_match(search->lexicon, "file", name))
		return;
	while (digits < name.len && (is_digit(name.at[digits]) || name.at[digits] == '.'))
		digits++;
	if (digits == name.len)
		return;
	if (lexicon_knows(search->lexicon, first) != ESSENTIAL)
		add_name(search, PRIVATE_HOST, first);
	add_name(search, PRIVATE_DOMAIN, span_skip(name, first.len + 1));
}

static void take_hosts(const struct search *search, struct span list)
{
	static struct fixed_regex host = {.pattern = "[A-Za-z0-9][\\w.-]*+(?:\\[[\\d,-]++\\])?"};

	for (const struct regex *match; (match = fixed_match(&host, list));) {
		struct span name = regex_group(match, 0);

		take_host(search, name);
		list = span_between(span_end(name), span_end(list));
	}
}

static void take_user(const struct search *search, struct span name)
{
	add_name(search, PRIVATE_USER, name);
}

/* Prose does not set names off: "for user ada", but "for user input". */
static void take_maybe_user(const struct search *search, struct span name)
{
	if (!lexicon_knows_parts(search->lexicon, name))
		take_user(search, name);
}

static void take_maybe_host(const struct search *search, struct span name)
{
	static struct fixed_regex numbered = {.pattern = "-\\d+$"};

	/* Nodes are often named with common words and a number. */
	if (!lexicon_knows_parts(search->lexicon, name) || fixed_match(&numbered, name))
		take_host(search, name);
}

/* After "server:" comes a sentence as often as a name. */
static void take_numbered_hosts(const struct search *search, struct span list)
{
	static struct fixed_regex numbered = {.pattern = "[\\d.-]"};

	if (fixed_match(&numbered, list))
		take_hosts(search, list);
}

static void take_project(const struct search *search, struct span name)
{
	add_name(search, PRIVATE_PROJECT, name);
}

static void take_domain(const struct search *search, struct span name)
{
	if (!lexicon_match(search->lexicon, "site", name))
		add_name(search, PRIVATE_DOMAIN, name);
}

static void take_email(const struct search *search, struct span name)
{
	add(search, PRIVATE_EMAIL, name);
}

static void take_random(const struct search *search, struct span name)
{
	add(search, PRIVATE_RANDOM, name);
}

static void take_secret(const struct search *search, struct span name)
{
	if (!lexicon_match(search->lexicon, "value", name))
		add(search, PRIVATE_SECRET, name);
}

/* Dictionaries have keys too, and language models tokens: key='input_ids', token: 151643. */
static void take_token(const struct search *search, struct span name)
{
	if (lexicon_knows_parts(search->lexicon, name)
	            ? lexicon_match(search->lexicon, "password", name) != NULL
	            : !lexicon_match(search->lexicon, "token", name))
		take_secret(search, name);
}

static void take_path(const struct search *search, struct span path)
{
	struct span host = search->host;

	folders_find(search->lexicon,
	             host.len && host.at < path.at ? span_between(host.at, span_end(path)) : path,
	             path, search->found);
}

static const struct taker {
	const char *name;
	void (*take)(const struct search *search, struct span name);
	struct span (*read_value)(struct span text);
} takers[] = {
	{"secret", take_secret, value_as_secret},
	{"token", take_token, value_as_secret},
	{"random", take_random, value_as_secret},
	{"user", take_user, value_as_name},
	{"project", take_project, value_as_name},
	{"host", take_hosts, value_as_hosts},
	{"domain", take_domain, value_as_name},
	{"email", take_email, value_as_secret},
	{"address", take_address, value_as_name},
	{"ipv6", take_ipv6, value_as_secret},
	{"path", take_path, value_as_path},
	{"numbered_host", take_numbered_hosts, value_as_hosts},
	{"maybe_user", take_maybe_user, value_as_name},
	{"maybe_host", take_maybe_host, value_as_name},
};

static void take(const struct search *search, const struct taker *taker, struct span name)
{
	/* A full stop ends the sentence, not the name. */
	while (taker->take != take_secret && span_ends(name, "."))
		name.len--;
	if (name.len)
		taker->take(search, name);
}

void captures_take(const struct search *search, const struct regex *match)
{
	for (const struct taker *taker = takers; taker < takers + ARRAY_SIZE(takers); taker++)
		take(search, taker, regex_named(match, taker->name));
}

void captures_take_value(const struct search *search, const char *kind, struct span text)
{
	text = span_head(text, LONGEST_VALUE);
	for (const struct taker *taker = takers; taker < takers + ARRAY_SIZE(takers); taker++)
		if (strcmp(kind, taker->name) == 0)
			for (struct span value = taker->read_value(text); value.len;
			     value = value_after(text, value))
				take(search, taker, value);
}
