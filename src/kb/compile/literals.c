/* A sequence needs each of its runs and each of its compulsory groups, so it offers the best of
 * them; an alternation needs one offer from every branch. A run goes on through a choice of plain
 * words, as one run for each. Syntax that this file does not know yields no literals, which is slow
 * and never wrong. */
#include "kb/compile/literals.h"

#include <ctype.h>
#include <limits.h>

#include "base/buf.h"
#include "base/vec.h"

enum {
	NOT_PLAIN = -1,
	DEEPEST_GROUP = 64,
	/* Past this, a longer run filters no better, and fewer literals are worth more. */
	LONG_ENOUGH = 16,
	BYTES_WORTH_IN_LITERALS = 6,
	MOST_RUNS = 24,
};

struct reader {
	const char *at;
	struct arena *arena;
	int depth;
	bool caseless;
	bool quoting; /* between \Q and \E */
	bool lost;
};

/* What is known of every match of a part of the pattern. */
struct knowledge {
	struct kb_strings literals;
	struct kb_strings starts; /* it begins with one of these, which may be empty strings */
	bool nothing_follows;     /* and is no more than that */
};

struct sequence {
	struct kb_strings runs; /* the text so far ends in one of these and then in plain */
	struct buf plain;
	struct knowledge known;
};

enum repeat { EXACTLY_ONCE, AT_LEAST_ONCE, AT_MOST_ONCE, PERHAPS_NEVER };

static const char *empty_string[] = {""};
static const struct kb_strings only_empty = {empty_string, 1};

static struct knowledge read_branches(struct reader *reader);

static long merit(struct kb_strings set)
{
	size_t shortest = SIZE_MAX;

	vec_each (literal, &set)
		shortest = MIN(shortest, strlen(*literal));
	if (!set.len || shortest < KB_SHORTEST_LITERAL)
		return LONG_MIN;
	long capped = (long)MIN(shortest, (size_t)LONG_ENOUGH);
	return (capped * BYTES_WORTH_IN_LITERALS - (long)set.len) * 1024 +
	       (long)MIN(shortest, (size_t)1023);
}

static void offer(struct sequence *sequence, struct kb_strings set)
{
	if (merit(set) > merit(sequence->known.literals))
		sequence->known.literals = set;
}

static struct kb_strings only(struct reader *reader, struct span text)
{
	const char *copy = arena_span(reader->arena, text);

	return (struct kb_strings){arena_copy(reader->arena, &copy, 1, sizeof(copy)), 1};
}

static struct kb_strings either(struct reader *reader, struct kb_strings a, struct kb_strings b)
{
	struct kb_strings all = {arena_alloc(reader->arena, a.len + b.len, sizeof(*a.items)), 0};

	vec_each (text, &a)
		all.items[all.len++] = *text;
	vec_each (text, &b)
		all.items[all.len++] = *text;
	return all;
}

static void extend_runs(struct reader *reader, struct sequence *sequence, struct kb_strings ends)
{
	struct kb_strings runs = {
		arena_alloc(reader->arena, sequence->runs.len * ends.len, sizeof(*ends.items)), 0};

	vec_each (run, &sequence->runs)
		vec_each (end, &ends)
			runs.items[runs.len++] = arena_printf(reader->arena, "%s%s", *run, *end);
	sequence->runs = runs;
	offer(sequence, ends);
	offer(sequence, runs);
}

static void take_plain(struct reader *reader, struct sequence *sequence)
{
	if (sequence->plain.len)
		extend_runs(reader, sequence, only(reader, buf_span(&sequence->plain)));
	buf_clear(&sequence->plain);
}

static void end_runs(struct reader *reader, struct sequence *sequence)
{
	take_plain(reader, sequence);
	if (!sequence->known.starts.len)
		sequence->known.starts = sequence->runs;
	sequence->runs = only_empty;
}

static void add_choice(struct reader *reader, struct sequence *sequence, struct knowledge part,
                       enum repeat repeat)
{
	if (repeat <= AT_LEAST_ONCE)
		offer(sequence, part.literals);
	if (repeat == AT_MOST_ONCE)
		part.starts = either(reader, part.starts, only_empty);
	if (repeat == PERHAPS_NEVER || part.starts.len > MOST_RUNS) {
		end_runs(reader, sequence);
		return;
	}
	take_plain(reader, sequence);
	if (sequence->runs.len * part.starts.len > MOST_RUNS)
		end_runs(reader, sequence);
	extend_runs(reader, sequence, part.starts);
	if (!part.nothing_follows || repeat == AT_LEAST_ONCE)
		end_runs(reader, sequence);
}

static bool eat(struct reader *reader, const char *text)
{
	size_t len = strlen(text);

	if (strncmp(reader->at, text, len) != 0)
		return false;
	reader->at += len;
	return true;
}

static void skip_past(struct reader *reader, const char *end)
{
	const char *found = strstr(reader->at, end);

	if (found)
		reader->at = found + strlen(end);
	else
		reader->lost = true;
}

/* \Q and \E are no items: a quantifier reaches across them. */
static void follow_quoting(struct reader *reader)
{
	for (;;) {
		if (eat(reader, "\\E"))
			reader->quoting = false;
		else if (!reader->quoting && eat(reader, "\\Q"))
			reader->quoting = true;
		else
			return;
	}
}

static enum repeat read_repeat(struct reader *reader)
{
	enum repeat repeat = EXACTLY_ONCE;

	for (follow_quoting(reader); !reader->quoting; follow_quoting(reader)) {
		const char *at = reader->at;
		/* Newer PCRE2 also takes {,n} and spaces; reading those as optional suits both. */
		size_t inside = *at == '{' ? strspn(at + 1, "0123456789, \t") : 0;

		if (repeat == AT_MOST_ONCE && *at && strchr("{+*?", *at))
			repeat = PERHAPS_NEVER;
		if (inside && at[inside + 1] == '}') {
			repeat = MAX(repeat, at[1] >= '1' ? AT_LEAST_ONCE : PERHAPS_NEVER);
			reader->at += inside + 2;
		} else if (eat(reader, "+") || (repeat != EXACTLY_ONCE && eat(reader, "?"))) {
			repeat = MAX(repeat, AT_LEAST_ONCE);
		} else if (eat(reader, "?")) {
			repeat = AT_MOST_ONCE;
		} else if (eat(reader, "*")) {
			repeat = PERHAPS_NEVER;
		} else {
			break;
		}
	}
	return repeat;
}

static void skip_class(struct reader *reader)
{
	eat(reader, "^");
	eat(reader, "]");
	while (!reader->lost && !eat(reader, "]")) {
		if (!*reader->at || eat(reader, "\\Q") || eat(reader, "\\E") ||
		    eat(reader, "\\c")) {
			reader->lost = true;
		} else if (eat(reader, "[:")) {
			reader->at += strspn(reader->at, "^abcdefghijklmnopqrstuvwxyz");
			reader->lost = !eat(reader, ":]");
		} else {
			reader->at += reader->at[0] == '\\' && reader->at[1] ? 2 : 1;
		}
	}
}

static int read_escape(struct reader *reader)
{
	unsigned char c = (unsigned char)*reader->at;

	if (!c) {
		reader->lost = true;
		return NOT_PLAIN;
	}
	reader->at++;
	if (!is_letter((char)c) && !is_digit((char)c))
		return c;
	if (c == 'x' && isxdigit((unsigned char)reader->at[0]) &&
	    isxdigit((unsigned char)reader->at[1]))
		reader->at += 2;
	else if (c == 'k' && eat(reader, "<"))
		skip_past(reader, ">");
	else if (is_digit((char)c))
		reader->at += strspn(reader->at, "0123456789");
	else if (!strchr("dDsSwWhHvVRbBAzZGKaefnrt", c))
		reader->lost = true;
	return NOT_PLAIN;
}

/* The byte that the next item matches, if there is just one. */
static int read_item(struct reader *reader)
{
	int c = (unsigned char)*reader->at++;

	if (!reader->quoting) {
		if (c == '[')
			skip_class(reader);
		if (strchr("[.^$", c))
			return NOT_PLAIN;
		if (c == '\\')
			c = read_escape(reader);
	}
	if (c < ' ' || c == 0x7f || strchr("\"'<>&\\", c))
		return NOT_PLAIN;
	return reader->caseless && is_letter((char)c) ? NOT_PLAIN : c;
}

static void read_flags(struct reader *reader)
{
	bool on = true;

	for (; *reader->at && strchr("imsnJU-", *reader->at); reader->at++) {
		if (*reader->at == '-')
			on = false;
		if (*reader->at == 'i')
			reader->caseless = on;
	}
}

/* What follows "(", through its ")". A look-around that must hold counts like any group. */
static struct knowledge read_group(struct reader *reader)
{
	bool was_caseless = reader->caseless;
	bool negative = eat(reader, "?!") || eat(reader, "?<!");
	bool looks_around = negative || eat(reader, "?=") || eat(reader, "?<=");

	if (looks_around || eat(reader, "?>") || eat(reader, "?|")) {
		/* The opening is complete. */
	} else if (eat(reader, "?<*") || eat(reader, "*")) {
		reader->lost = true;
	} else if (eat(reader, "?<") || eat(reader, "?P<")) {
		skip_past(reader, ">");
	} else if (eat(reader, "?'")) {
		skip_past(reader, "'");
	} else if (eat(reader, "?")) {
		read_flags(reader);
		if (eat(reader, ")"))
			return (struct knowledge){.starts = only_empty};
		reader->lost = !eat(reader, ":");
	}
	if (++reader->depth > DEEPEST_GROUP)
		reader->lost = true;
	struct knowledge known = read_branches(reader);
	reader->depth--;
	reader->caseless = was_caseless;
	if (!eat(reader, ")"))
		reader->lost = true;
	if (looks_around)
		return (struct knowledge){negative ? (struct kb_strings){0} : known.literals,
		                          .starts = only_empty};
	return known;
}

static struct knowledge read_sequence(struct reader *reader)
{
	struct sequence sequence = {.runs = only_empty};

	follow_quoting(reader);
	while (!reader->lost && *reader->at && (reader->quoting || !strchr("|)", *reader->at))) {
		if (!reader->quoting && eat(reader, "(")) {
			struct knowledge group = read_group(reader);

			add_choice(reader, &sequence, group, read_repeat(reader));
			continue;
		}
		int c = read_item(reader);
		char byte = (char)c;
		enum repeat repeat = read_repeat(reader);
		if (c == NOT_PLAIN)
			end_runs(reader, &sequence);
		else if (repeat == EXACTLY_ONCE)
			buf_addc(&sequence.plain, byte);
		else
			add_choice(
				reader, &sequence,
				(struct knowledge){.starts = only(reader, (struct span){&byte, 1}),
			                           .nothing_follows = true},
				repeat);
	}
	sequence.known.nothing_follows = !sequence.known.starts.len;
	end_runs(reader, &sequence);
	buf_release(&sequence.plain);
	return sequence.known;
}

static struct knowledge read_branches(struct reader *reader)
{
	VEC(const char *) literals = {0};
	struct knowledge all = {.nothing_follows = true};
	bool complete = true;

	do {
		struct knowledge branch = read_sequence(reader);

		complete = complete && branch.literals.len;
		vec_each (literal, &branch.literals)
			vec_push(&literals, *literal);
		if (all.starts.len <= MOST_RUNS)
			all.starts = either(reader, all.starts, branch.starts);
		all.nothing_follows = all.nothing_follows && branch.nothing_follows;
	} while (!reader->lost && eat(reader, "|"));
	if (complete)
		all.literals =
			(struct kb_strings){arena_copy(reader->arena, literals.items, literals.len,
		                                       sizeof(*literals.items)),
		                            literals.len};
	vec_release(&literals);
	return all;
}

static bool is_implied(struct kb_strings kept, const char *literal)
{
	vec_each (shorter, &kept)
		if (strstr(literal, *shorter))
			return true;
	return false;
}

struct kb_strings literals_of(const char *pattern, struct arena *arena)
{
	struct arena scratch = {0};
	struct reader reader = {.at = pattern, .arena = &scratch};
	struct kb_strings found = read_branches(&reader).literals;
	struct kb_strings kept = {0};

	if (!reader.lost && !*reader.at && found.len) {
		kept.items = arena_alloc(arena, found.len, sizeof(*kept.items));
		vec_each (literal, &found)
			if (!is_implied(kept, *literal))
				kept.items[kept.len++] = arena_strdup(arena, *literal);
	}
	arena_release(&scratch);
	return kept;
}
