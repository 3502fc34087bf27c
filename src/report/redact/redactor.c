/* Decides how far each name is followed, and replaces names in text. */
#include <pwd.h>
#include <unistd.h>

#include "base/text.h"
#include "log/clean/prefix.h"
#include "report/redact/aliases.h"
#include "report/redact/folders.h"
#include "report/redact/plain.h"
#include "report/redact/redact.h"
#include "report/redact/stand_ins.h"

enum {
	MOST_ALIAS_BYTES = 48 << 20,
	/* A data set may list millions of folders. Those past this go from paths only. */
	MOST_FOLDER_BYTES = 8 << 20,
	PREFIX_BYTES = 160,
	REMEMBERED = 1 << 14,
};

struct redactor {
	struct lexicon *lexicon;
	struct finder *finder;
	struct prefixes *prefixes;
	struct aliases aliases;
	struct aliases common_names; /* of users, too common to be replaced in a log */
	struct stand_ins stand_ins;
	struct map spared;
	struct plain_line plain;
	struct private_names found;
	uint64_t peeled[REMEMBERED], learnt[REMEMBERED];
};

static bool seen_lately(uint64_t *slots, uint64_t hash)
{
	uint64_t *slot = &slots[(hash ^ hash >> 29) % REMEMBERED];
	bool seen = *slot == hash;

	*slot = hash;
	return seen;
}

static size_t count_letters(struct span name)
{
	size_t letters = 0;

	/* A character of three bytes or more is a syllable or a word. */
	for (const unsigned char *c = (const unsigned char *)name.at; name.len--; c++)
		letters += *c >= 0xe0 ? 2 : *c >= 0xc0 || is_letter((char)*c);
	return letters;
}

static bool is_small_word(struct span name)
{
	while (name.len && *name.at >= 'a' && *name.at <= 'z')
		name = span_skip(name, 1);
	return !name.len;
}

/* Follows a name everywhere, unless that would change what the log says: a user named "max" or a
 * folder named "attention" goes only where it stands as a name. */
static void follow(struct redactor *redactor, enum privacy kind, struct span name)
{
	struct private_name private_name = {kind, name};
	enum familiarity too_common =
		kind == PRIVATE_USER || kind == PRIVATE_HOST ? ESSENTIAL : EVERYDAY;
	enum familiarity whole = lexicon_knows(redactor->lexicon, name);
	enum familiarity parts = lexicon_knows_parts(redactor->lexicon, name);
	size_t letters = count_letters(name);
	size_t shortest = kind == PRIVATE_HOST ? 2 : kind == PRIVATE_USER || !parts ? 3 : 5;

	if (kind == PRIVATE_USER && letters > 1 && (whole || letters < 3))
		aliases_add(&redactor->common_names, private_name, REACH_ANY_FORM);
	if (whole >= too_common || name.len < shortest || (letters == name.len && letters < 3) ||
	    (!letters && (kind < PRIVATE_PROJECT || name.len < 6)))
		return;
	bool telling = !whole && !parts && letters > 3 && kind != PRIVATE_SUBFOLDER;
	stand_ins_note(&redactor->stand_ins, private_name);
	aliases_add(&redactor->aliases, private_name, telling ? REACH_ANY_FORM : REACH_EXACT);
}

/* The telling words of "li-wang" or "hpc.zork.edu" are names by themselves. */
static void follow_words(struct redactor *redactor, enum privacy kind, struct span name)
{
	for (struct span rest = name; rest.len;) {
		struct span word = span_head(rest, 0);

		while (word.len < rest.len &&
		       (is_letter(rest.at[word.len]) || rest.at[word.len] & 0x80))
			word.len++;
		if (word.len < name.len && count_letters(word) > 3 &&
		    !lexicon_knows(redactor->lexicon, word))
			follow(redactor, kind, word);
		rest = span_skip(rest, word.len + 1);
	}
}

/* "li.wang" is also "Li Wang", and the other way round. */
static void follow_with_blanks(struct redactor *redactor, enum privacy kind, struct span name)
{
	char *other = xstrndup(name.at, name.len);

	for (char *c = other; (c = strpbrk(c, " ._-")); c++)
		*c = *c == ' ' ? '_' : ' ';
	if (!span_is(name, other) && !lexicon_knows_parts(redactor->lexicon, name))
		follow(redactor, kind, span_of(other));
	free(other);
}

static void follow_siblings(struct redactor *redactor, struct span host)
{
	const char *range = span_find(host, "[");
	struct span stem = range ? span_between(host.at, range) : host;

	while (stem.len && is_digit(stem.at[stem.len - 1]))
		stem.len--;
	if (stem.len < host.len && !lexicon_knows_parts(redactor->lexicon, stem))
		aliases_add(&redactor->aliases, (struct private_name){PRIVATE_HOST, stem},
		            REACH_NUMBERED);
}

static void learn(struct redactor *redactor, struct private_name private_name)
{
	enum privacy kind = private_name.kind;
	struct span name = private_name.name;

	/* What looks random does so wherever it stands. */
	if (kind == PRIVATE_RANDOM || map_get(&redactor->spared, span_hash(name, 0)) ||
	    aliases_bytes(&redactor->aliases) >
	            (kind <= PRIVATE_FOLDER ? MOST_FOLDER_BYTES : MOST_ALIAS_BYTES) ||
	    seen_lately(redactor->learnt, span_hash(name, kind)))
		return;
	stand_ins_note(&redactor->stand_ins, private_name);
	if (kind == PRIVATE_ADDRESS || kind == PRIVATE_IPV6)
		aliases_add(&redactor->aliases, private_name, REACH_EXACT);
	else if (kind != PRIVATE_SUBFOLDER || !is_small_word(name))
		follow(redactor, kind, name);
	if (kind == PRIVATE_USER || kind == PRIVATE_OWNER || kind == PRIVATE_DOMAIN)
		follow_words(redactor, kind, name);
	if (kind == PRIVATE_USER || kind == PRIVATE_PROJECT || kind == PRIVATE_OWNER)
		follow_with_blanks(redactor, kind, name);
	if (kind == PRIVATE_HOST)
		follow_siblings(redactor, name);
}

static void learn_found(struct redactor *redactor)
{
	vec_each (private_name, &redactor->found)
		learn(redactor, *private_name);
	redactor->found.len = 0;
}

void redactor_learn_host(struct redactor *redactor, const char *host)
{
	finder_take_host(redactor->finder, span_of(host), &redactor->found);
	learn_found(redactor);
}

void redactor_spare(struct redactor *redactor, const char *text)
{
	if (is_digit(*text))
		map_put(&redactor->spared, span_hash(span_of(text), 0), redactor);
}

/* Leaves out the numbers that stand alone, so that lines from one host look alike. */
static uint64_t prefix_outline(struct span line)
{
	uint64_t hash = 0;
	bool in_name = false;

	for (size_t i = 0; i < MIN(line.len, PREFIX_BYTES); i++) {
		char c = line.at[i];

		in_name = is_letter(c) || (in_name && (is_digit(c) || c == '-' || c == '.'));
		if (in_name)
			hash = hash * 1099511628211U + (unsigned char)c;
	}
	return hash;
}

static void learn_from_prefix(struct redactor *redactor, struct span line)
{
	struct writer writer = {0};

	if (seen_lately(redactor->peeled, prefix_outline(line)))
		return;
	prefixes_peel(redactor->prefixes, line, &writer);
	redactor_learn_host(redactor, writer.host);
}

/* Takes a line off text, and the break behind it. A progress bar's every redraw is one. */
static struct span take_line(struct span *text)
{
	struct span line = span_head(*text, 0);

	while (line.len < text->len && text->at[line.len] != '\n' && text->at[line.len] != '\r')
		line.len++;
	*text = span_skip(*text, line.len + 1);
	return line;
}

static void search(struct redactor *redactor, struct span written)
{
	plain_line_read(&redactor->plain, written);
	for (struct span rest = redactor->plain.text; rest.len;) {
		struct span line = redactor->plain.origins.len ? take_line(&rest) : rest;

		if (line.len)
			finder_search(redactor->finder, line, &redactor->found);
		if (!redactor->plain.origins.len)
			break;
	}
}

void redactor_learn(struct redactor *redactor, struct span text)
{
	while (text.len) {
		search(redactor, take_line(&text));
		learn_found(redactor);
		learn_from_prefix(redactor, redactor->plain.text);
	}
}

static void learn_user(struct redactor *redactor, struct span name)
{
	if (name.len && !lexicon_match(redactor->lexicon, "account", name))
		learn(redactor, (struct private_name){PRIVATE_USER, name});
}

void redactor_learn_surroundings(struct redactor *redactor)
{
	const struct passwd *user = getpwuid(getuid());
	char host[256] = "";

	learn_user(redactor, span_of(user ? user->pw_name : NULL));
	if (user && user->pw_gecos)
		learn_user(redactor, (struct span){user->pw_gecos, strcspn(user->pw_gecos, ",")});
	learn_user(redactor, span_of(getenv("USER")));
	gethostname(host, sizeof(host) - 1);
	redactor_learn_host(redactor, host);
}

bool redactor_check(const struct redactor *redactor, struct error *err)
{
	if (aliases_bytes(&redactor->aliases) > MOST_ALIAS_BYTES)
		return error_set(err, "cannot redact: the logs hold too many different names");
	return !finder_failed(redactor->finder) ||
	       error_set(err,
	                 "cannot redact: a pattern of the table 'private' backtracks too much");
}

static int by_start_then_longest(const void *left, const void *right)
{
	const struct private_name *a = left;
	const struct private_name *b = right;

	if (a->name.at != b->name.at)
		return a->name.at < b->name.at ? -1 : 1;
	if (a->name.len != b->name.len)
		return a->name.len > b->name.len ? -1 : 1;
	return (int)b->kind - (int)a->kind;
}

/* ZorkError must still read as the name of an exception. */
static bool starts_a_class_name(struct span name, struct span line)
{
	const char *next = span_end(name);

	return *name.at >= 'A' && *name.at <= 'Z' && next < span_end(line) && is_letter(*next);
}

/* The folder "ring_attention" names nothing, so ring_attention.py keeps its name. */
static bool is_common_in_file_name(const struct redactor *redactor,
                                   struct private_name private_name)
{
	static struct fixed_regex rest_of_name = {.pattern =
	                                                  "^[\\w-]*+\\.(?:py|cu|cpp|sh)(?![\\w/])"};
	struct span after =
		span_between(span_end(private_name.name), span_end(redactor->plain.text));

	return (private_name.kind == PRIVATE_FOLDER || private_name.kind == PRIVATE_SUBFOLDER) &&
	       fixed_match(&rest_of_name, after) &&
	       lexicon_knows_parts(redactor->lexicon, private_name.name);
}

/* Writes the line up to the end of its last name, and returns where that is. */
static const char *replace_found(struct redactor *redactor, const char *copied, struct buf *out)
{
	struct private_names *found = &redactor->found;

	if (found->len > 1)
		qsort(found->items, found->len, sizeof(*found->items), by_start_then_longest);
	vec_each (private_name, found) {
		struct span written = plain_line_origin(&redactor->plain, private_name->name);

		if (map_get(&redactor->spared, span_hash(private_name->name, 0)) ||
		    is_common_in_file_name(redactor, *private_name))
			continue;
		/* Names that overlap go as one. */
		if (written.at >= copied) {
			buf_add_span(out, span_between(copied, written.at));
			size_t start = out->len;
			stand_ins_write(&redactor->stand_ins, *private_name, out);
			if (starts_a_class_name(private_name->name, redactor->plain.text) &&
			    is_letter(out->data[start]))
				out->data[start] ^= 0x20;
		}
		copied = MAX(copied, span_end(written));
	}
	found->len = 0;
	return copied;
}

static void replace(struct redactor *redactor, struct span text, bool in_note, struct buf *out)
{
	const char *copied = text.at;

	for (struct span rest = text; rest.len;) {
		search(redactor, take_line(&rest));
		aliases_find(&redactor->aliases, redactor->plain.text, &redactor->found);
		if (in_note)
			aliases_find(&redactor->common_names, redactor->plain.text,
			             &redactor->found);
		copied = replace_found(redactor, copied, out);
	}
	buf_add_span(out, span_between(copied, span_end(text)));
}

void redactor_apply(struct redactor *redactor, struct span text, struct buf *out)
{
	replace(redactor, text, false, out);
}

void redactor_apply_to_note(struct redactor *redactor, struct span text, struct buf *out)
{
	replace(redactor, text, true, out);
}

static struct span find_folders(struct redactor *redactor, const char *path)
{
	struct span folders = span_between(path, text_basename(path));

	if (folders.len)
		folders_find(redactor->lexicon, folders, folders, &redactor->found);
	return folders;
}

void redactor_learn_path(struct redactor *redactor, const char *path)
{
	find_folders(redactor, path);
	learn_found(redactor);
	redactor_learn(redactor, span_of(text_basename(path)));
}

void redactor_apply_to_path(struct redactor *redactor, const char *path, struct buf *out)
{
	struct span folders = find_folders(redactor, path);

	plain_line_take(&redactor->plain, folders);
	aliases_find(&redactor->aliases, folders, &redactor->found);
	buf_add_span(out, span_between(replace_found(redactor, path, out), span_end(folders)));
	redactor_apply(redactor, span_of(text_basename(path)), out);
}

struct redactor *redactor_new(struct kb *kb)
{
	struct redactor *redactor = xcalloc(1, sizeof(*redactor));

	redactor->lexicon = lexicon_new(kb);
	redactor->finder = finder_new(kb, redactor->lexicon);
	redactor->prefixes = prefixes_new(kb);
	return redactor;
}

void redactor_free(struct redactor *redactor)
{
	if (!redactor)
		return;
	prefixes_free(redactor->prefixes);
	finder_free(redactor->finder);
	lexicon_free(redactor->lexicon);
	aliases_release(&redactor->aliases);
	aliases_release(&redactor->common_names);
	stand_ins_release(&redactor->stand_ins);
	map_release(&redactor->spared);
	plain_line_release(&redactor->plain);
	vec_release(&redactor->found);
	free(redactor);
}
