#include "report/redact/random_values.h"

enum {
	SHORTEST_RUN = 12,
	SHORTEST_HEX = 16,
	FEWEST_ODD = 8,
	FEWEST_DIFFERENT = 5,
	LONG_NUMBER = 24,
	LOOKED_BACK = 64
};

/* How a run of letters and digits divides. */
struct make_up {
	size_t wordy; /* letters in pieces that could be words */
	size_t odd;   /* other letters, and digits that stand alone */
	size_t humps; /* odd pieces that start with a capital right behind a small letter */
	size_t upper, lower, digits, hex;
};

static bool is_alphanumeric(char c)
{
	return is_letter(c) || is_digit(c);
}

static bool is_upper(char c)
{
	return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c)
{
	return c >= 'a' && c <= 'z';
}

static size_t count_while(struct span s, bool (*belongs)(char))
{
	size_t len = 0;

	while (len < s.len && belongs(s.at[len]))
		len++;
	return len;
}

/* The pieces of "MLPLayer12norm" are "MLP", "Layer", "12" and "norm". */
static struct span first_piece(struct span run)
{
	size_t capitals = count_while(run, is_upper);
	size_t small = count_while(span_skip(run, capitals), is_lower);

	if (!capitals && !small)
		return span_head(run, count_while(run, is_digit));
	return span_head(run, capitals > 1 && small ? capitals - 1 : capitals + small);
}

static bool could_be_word(const struct lexicon *lexicon, struct span piece)
{
	size_t known = 0;

	if (piece.len < 5)
		return piece.len > 2 && lexicon_knows(lexicon, piece);
	for (size_t i = 0; i + 3 <= piece.len; i++)
		known += lexicon_has_trigram(lexicon, piece.at + i);
	return known * 10 >= (piece.len - 2) * 6;
}

static bool is_hex(char c)
{
	return is_digit(c) || (is_letter(c) && (c | 0x20) <= 'f');
}

/* Signs within text count as nothing. */
static struct make_up make_up_of(const struct lexicon *lexicon, struct span text)
{
	struct make_up is = {0};

	for (const char *c = text.at; c < span_end(text); c++) {
		is.upper += is_upper(*c);
		is.lower += is_lower(*c);
		is.digits += is_digit(*c);
		is.hex += is_hex(*c);
	}
	for (struct span rest = text, piece; rest.len; rest = span_skip(rest, MAX(piece.len, 1))) {
		piece = first_piece(rest);
		if (!is_letter(*piece.at)) {
			is.odd += piece.len == 1;
		} else if (could_be_word(lexicon, piece)) {
			is.wordy += piece.len;
		} else {
			is.odd += piece.len;
			is.humps += piece.at > text.at && is_lower(piece.at[-1]);
		}
	}
	return is;
}

static bool is_varied(struct span run)
{
	size_t different = 0;

	for (size_t i = 0; i < run.len && different < FEWEST_DIFFERENT; i++)
		different += !memchr(run.at, run.at[i], i);
	return different == FEWEST_DIFFERENT;
}

static bool looks_random(struct span run, struct make_up is)
{
	if (!is_varied(run))
		return false;
	if (is.digits == run.len)
		return run.len >= LONG_NUMBER;
	/* A few letters may say what kind of key follows. */
	if (is.hex == run.len || (run.len >= 2 * (size_t)SHORTEST_HEX && is.hex + 6 >= run.len))
		return run.len >= SHORTEST_HEX && is.digits && run.len - is.digits > 1;
	return is.odd >= FEWEST_ODD && is.odd > is.wordy;
}

static bool is_word_or_number(const struct lexicon *lexicon, struct span run)
{
	struct make_up is = make_up_of(lexicon, run);

	return is.digits == run.len || (is.wordy && is.odd <= 1);
}

static struct span run_before(struct span line, const char *end)
{
	const char *start = end;

	while (start > line.at && is_alphanumeric(start[-1]))
		start--;
	return span_between(start, end);
}

/* Takes in the rest of the value, across the signs that its alphabet has, up to a plain word. */
static struct span widened(const struct lexicon *lexicon, struct span line, struct span value,
                           const char *signs)
{
	for (const char *at = value.at; at > line.at && at[-1] && strchr(signs, at[-1]);) {
		struct span run = run_before(line, at - 1);

		if (run.len && is_word_or_number(lexicon, run))
			break;
		at = run.at;
		if (run.len)
			value = span_between(at, span_end(value));
	}
	struct span rest = span_between(span_end(value), span_end(line));
	while (rest.len && *rest.at && strchr(signs, *rest.at)) {
		rest = span_skip(rest, 1);
		struct span run = span_head(rest, count_while(rest, is_alphanumeric));

		if (run.len && is_word_or_number(lexicon, run))
			return value;
		rest = span_skip(rest, run.len);
		if (run.len)
			value = span_between(value.at, rest.at);
	}
	return value;
}

/* With base 64's "==" at its end. */
static struct span padded(struct span line, struct span value)
{
	struct span rest = span_between(span_end(value), span_end(line));

	value.len += span_starts(rest, "==") ? 2 : span_is(rest, "=");
	return value;
}

static bool is_harmless(const struct lexicon *lexicon, struct span line, struct span run)
{
	const char *from = run.at - MIN((size_t)(run.at - line.at), (size_t)LOOKED_BACK);

	return lexicon_match(lexicon, "id", span_between(from, span_end(run))) != NULL;
}

static void find_runs(const struct lexicon *lexicon, struct span line, struct span token,
                      struct private_names *found)
{
	struct span unclaimed = token;

	for (struct span rest = token; rest.len;) {
		struct span run = span_head(rest, count_while(rest, is_alphanumeric));
		struct make_up is =
			run.len >= SHORTEST_RUN ? make_up_of(lexicon, run) : (struct make_up){0};

		if (run.len >= SHORTEST_RUN && looks_random(run, is) &&
		    !is_harmless(lexicon, line, run)) {
			if (is.hex < run.len)
				run = widened(lexicon, unclaimed, run,
				              is.upper && is.lower ? "+/_-" : "_-");
			vec_push(found, (struct private_name){PRIVATE_RANDOM, padded(line, run)});
			unclaimed = span_between(span_end(run), span_end(token));
		}
		rest = span_between(run.len ? span_end(run) : rest.at + 1, span_end(token));
	}
}

static bool is_one_word(const struct lexicon *lexicon, struct span run)
{
	return span_is(run, "py") || (is_letter(*run.at) && first_piece(run).len == run.len &&
	                              could_be_word(lexicon, run));
}

/* Without the words and signs at its two ends, as in "keys/Zq3+xK9/bR7.txt". */
static struct span core_of(const struct lexicon *lexicon, struct span token)
{
	while (token.len) {
		struct span first = span_head(token, count_while(token, is_alphanumeric));
		struct span last = run_before(token, span_end(token));

		if (!first.len || is_one_word(lexicon, first))
			token = span_skip(token, MAX(first.len, 1));
		else if (!last.len || is_one_word(lexicon, last))
			token.len -= MAX(last.len, 1);
		else
			break;
	}
	return token;
}

/* Signs may cut a password into runs too short to judge. Names such as H100-SXM5-80GB are as odd,
 * but do not keep changing case. */
static bool is_jumble(const struct lexicon *lexicon, struct span token)
{
	struct make_up is = make_up_of(lexicon, token);

	return token.len >= SHORTEST_RUN && is.odd >= FEWEST_ODD && is.odd > 2 * is.wordy &&
	       is.humps >= 2;
}

static bool is_in_token(char c)
{
	return is_alphanumeric(c) || (c && strchr("+/_-.!@#$%^&*~", c));
}

void random_values_find(const struct lexicon *lexicon, struct span line,
                        struct private_names *found)
{
	for (struct span rest = line, token; rest.len; rest = span_skip(rest, token.len + 1)) {
		token = span_head(rest, count_while(rest, is_in_token));
		if (token.len < SHORTEST_RUN)
			continue;
		struct span core = core_of(lexicon, token);
		if (is_jumble(lexicon, core) && !is_harmless(lexicon, line, core))
			vec_push(found, (struct private_name){PRIVATE_RANDOM, padded(line, core)});
		else
			find_runs(lexicon, line, token, found);
	}
}
