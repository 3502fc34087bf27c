#include "kb/template.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "kb/quoting.h"

enum { DEEPEST_FALLBACK = 4 };

/* The one placeholder whose value is there to be run. */
static const char JOB_COMMAND[] = "your_command";

struct filler {
	enum template_use use;
	const struct scope *scope;
	struct buf *out;
	struct buf written; /* the text so far, with a letter in the place of each value */
	struct error *err;
	int depth;
	bool checking;
	bool incomplete;
	bool malformed;
};

static void fill(struct filler *filler, struct span text);

static void add_literal(struct filler *filler, char c)
{
	buf_addc(filler->out, c);
	buf_addc(&filler->written, c);
}

static bool add_value(struct filler *filler, struct gap gap, const char *value)
{
	struct buf printable = {0};

	text_add_printable(&printable, span_of(value));
	bool added = printable.len && gap_fill(gap, buf_str(&printable), filler->out);
	buf_release(&printable);
	return added;
}

static void add_missing(struct filler *filler, struct span name)
{
	filler->incomplete = true;
	if (filler->use == TEMPLATE_PROSE && !span_is(name, JOB_COMMAND)) {
		buf_addc(filler->out, '?');
		return;
	}
	for (size_t i = 0; i < name.len; i++)
		buf_addc(filler->out, (char)toupper((unsigned char)name.at[i]));
}

static void refuse(struct filler *filler, struct span placeholder, const char *reason)
{
	placeholder = text_clip(placeholder, 60);
	if (!filler->malformed)
		error_set(filler->err, "bad placeholder '{%.*s}': %s", (int)placeholder.len,
		          placeholder.at, reason);
	filler->malformed = true;
}

static void fill_placeholder(struct filler *filler, struct span whole, struct span after)
{
	struct span rest = whole;
	struct span name = span_of("value");
	struct error why;
	size_t written = filler->written.len;
	bool filled;

	if (span_eat(&rest, "=")) {
		enum evaluation result =
			expression_evaluate(&rest, filler->scope, filler->out, &why);

		if (result == MALFORMED)
			refuse(filler, whole, why.text);
		filled = result == EVALUATED;
	} else {
		for (name = span_head(rest, 0); rest.len && is_word(*rest.at); name.len++)
			rest = span_skip(rest, 1);
		if (!name.len || (rest.len && *rest.at != '|')) {
			refuse(filler, whole, "write {{ and }} for plain braces");
			return;
		}
		char *copy = xstrndup(name.at, name.len);
		struct gap gap = {buf_span(&filler->written), after,
		                  filler->use == TEMPLATE_COMMAND};
		const char *value = filler->scope->find(filler->scope, copy);
		bool is_command = span_is(name, JOB_COMMAND);
		const char *fault = filler->checking && !is_command ? gap_fault(gap) : NULL;

		if (fault)
			refuse(filler, whole, fault);
		filled = is_command ? gap_fill_command(span_of(value), filler->out)
		                    : add_value(filler, gap, value);
		free(copy);
	}
	if (span_eat(&rest, "|")) {
		if (!filled || filler->checking)
			fill(filler, rest);
	} else if (rest.len) {
		refuse(filler, whole, "an operator is missing");
	} else if (!filled) {
		add_missing(filler, name);
	}
	if (filler->written.len == written)
		buf_addc(&filler->written, 'X');
}

/* The "}" that closes the "{" which text starts with, or NULL. */
static const char *closing_brace(struct span text)
{
	size_t open = 0;

	for (const char *c = text.at; c < span_end(text); c++) {
		if (*c == '{')
			open++;
		else if (*c == '}' && !--open)
			return c;
	}
	return NULL;
}

static void fill(struct filler *filler, struct span text)
{
	if (++filler->depth > DEEPEST_FALLBACK)
		refuse(filler, text, "it is nested too deeply");
	while (text.len && !filler->malformed) {
		if (span_starts(text, "{{") || span_starts(text, "}}")) {
			add_literal(filler, *text.at);
			text = span_skip(text, 2);
		} else if (*text.at != '{') {
			add_literal(filler, *text.at);
			text = span_skip(text, 1);
		} else {
			const char *end = closing_brace(text);

			if (!end) {
				refuse(filler, span_skip(text, 1), "it is not closed");
				break;
			}
			struct span placeholder = span_between(text.at + 1, end);

			text = span_between(end + 1, span_end(text));
			fill_placeholder(filler, placeholder, text);
		}
	}
	filler->depth--;
}

bool template_fill(const char *text, enum template_use use, const struct scope *scope,
                   struct buf *out)
{
	struct error err;
	struct filler filler = {.use = use, .scope = scope, .out = out, .err = &err};
	size_t start = out->len;

	fill(&filler, span_of(text));
	buf_release(&filler.written);
	if (filler.malformed) {
		buf_set_len(out, start);
		buf_adds(out, text);
	}
	return !filler.incomplete && !filler.malformed;
}

struct name_check {
	const struct scope *known;
	struct filler *filler;
};

static const char *insist_on_name(const struct scope *scope, const char *name)
{
	const struct name_check *check = scope->context;
	const char *value = check->known->find(check->known, name);

	if (!value)
		refuse(check->filler, span_of(name), "no capture or input has that name");
	return value;
}

bool template_check(const char *text, enum template_use use, const struct scope *scope,
                    struct error *err)
{
	struct buf scratch = {0};
	struct filler filler = {.use = use, .out = &scratch, .err = err, .checking = true};
	struct name_check check = {scope, &filler};
	struct scope insisting = {insist_on_name, &check};

	filler.scope = &insisting;
	fill(&filler, span_of(text));
	buf_release(&filler.written);
	buf_release(&scratch);
	return !filler.malformed;
}
