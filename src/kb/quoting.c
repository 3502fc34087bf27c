#include "kb/quoting.h"

#include "base/regex.h"

static bool is_one_word(const char *value)
{
	for (const char *c = value; *c; c++)
		if (!is_word(*c) && !(*c & 0x80) && !strchr("./:,=+@-", *c))
			return false;
	return true;
}

static bool is_numbers(const char *value)
{
	return !value[strspn(value, "0123456789-.,[] ")];
}

/* A size, a shape, or a text that brings its own quotes. */
static bool reads_as_one_thing(const char *value)
{
	static struct fixed_regex thing = {
		.pattern = "^(?:[\\d.]++ ?[A-Za-z%]{1,5}|(?:torch\\.Size)?\\([][\\d, -]*+\\)|"
			   "'[^'\"\\\\`]*+')$"};

	return fixed_match(&thing, span_of(value)) != NULL;
}

/* Narrows a gap in prose to the backticks around it. Those around a lone value only set it off. */
static struct gap within_backticks(struct gap gap)
{
	const char *opening = NULL;

	if (gap.in_command)
		return gap;
	for (const char *c = gap.before.at; c < span_end(gap.before); c++)
		if (*c == '`')
			opening = opening ? NULL : c;
	if (!opening)
		return gap;
	gap.before = span_between(opening + 1, span_end(gap.before));
	gap.in_command = gap.before.len || !span_starts(gap.after, "`");
	return gap;
}

/* The text from the quote that is still open at the gap; empty if none is. */
static struct span open_quote(struct gap gap)
{
	static struct fixed_regex prose = {
		.pattern = "^(?:[^'\"\\\\]++|(?<=\\w)'(?:s|t|re|ll|ve)\\b|(?<=s)' |'[^']*+'|"
			   "\"[^\"\\\\]*+\")*+"};
	/* A command may nest one language's quotes in another's, so none counts as closed. */
	static struct fixed_regex command = {.pattern = "^[^'\"]*+"};
	const struct regex *closed = fixed_match(gap.in_command ? &command : &prose, gap.before);

	return span_skip(gap.before, closed ? regex_group(closed, 0).len : 0);
}

static bool is_an_unmarked_argument(struct gap gap)
{
	static struct fixed_regex argument = {
		.pattern = "(?:(?<![^\\s(])--?[A-Za-z][\\w-]*+[ =]|\\b(?:python3?|torchrun|pip "
			   "install|"
			   "ssh|sbatch|srun|scancel|ls|rm|mv|cp|cd|cat|du|df|mkdir|chmod|touch) )"
			   "['\"]?$"};

	return !gap.in_command && fixed_match(&argument, gap.before);
}

/* The value would be the program, or the code that a program is told to run. */
static bool is_run(struct gap gap)
{
	static struct fixed_regex evaluated = {
		.pattern = "(?:\\b(?:(?:ba|z|da)?sh|python[\\d.]*+) (?:-\\w++ )*?-\\w*c |"
			   "\\b(?:eval|exec|system)\\(|--wrap[ =])['\"]?$"};
	static struct fixed_regex program = {
		.pattern = "(?:^|[|&]\\s|\\$\\(|\\b(?:eval|exec|sudo|xargs) )\\s*+['\"]?$"};

	return fixed_match(&evaluated, gap.before) ||
	       (gap.in_command && !span_starts(gap.after, ".") &&
	        fixed_match(&program, gap.before));
}

/* The quotes would be gone by the time that a second shell reads the value. */
static bool is_read_twice(struct gap gap)
{
	static struct fixed_regex relay = {.pattern = "\\b(?:ssh|pdsh|eval|watch) [^`]*+$"};

	return fixed_match(&relay, gap.before) != NULL;
}

static bool add_between(const char *quote, const char *value, struct buf *out)
{
	buf_addf(out, "%s%s%s", quote, value, quote);
	return true;
}

/* A shell reads this as one word, and Python refuses it. */
static bool add_escaped(const char *value, struct buf *out)
{
	buf_addc(out, '\'');
	for (const char *c = value; *c; c++)
		if (*c == '\'')
			buf_adds(out, "'\\''");
		else
			buf_addc(out, *c);
	buf_addc(out, '\'');
	return true;
}

bool gap_fill(struct gap gap, const char *value, struct buf *out)
{
	gap = within_backticks(gap);
	if (is_run(gap))
		return false;
	bool argument = gap.in_command || is_an_unmarked_argument(gap);
	if (is_numbers(value) || (is_one_word(value) && !(argument && *value == '-')))
		return add_between("", value, out);
	if ((argument && *value == '-') || is_read_twice(gap) || strchr(value, '`'))
		return false;

	/* These could end a quote, or be expanded in double quotes, here-documents or f-strings. */
	bool tame = !strpbrk(value, "'\"\\$!{}");
	struct span quote = open_quote(gap);
	if (quote.len)
		return tame && quote.len == 1 && span_equal(quote, span_head(gap.after, 1)) &&
		       *quote.at != '\\' && add_between("", value, out);
	if (argument)
		return tame && add_between("'", value, out);
	if (reads_as_one_thing(value))
		return add_between("", value, out);
	if (strchr(value, '\'') && !strpbrk(value, "\"\\$!"))
		return add_between("\"", value, out);
	return add_escaped(value, out);
}

bool gap_fill_command(struct span command, struct buf *out)
{
	static struct fixed_regex launch = {
		.pattern = "^(?:(?:CUDA_VISIBLE_DEVICES|OMP_NUM_THREADS)=[\\d,]++ )*+"
			   "(?:python[\\d.]*+(?= (?:-u )?(?:[\\w./][\\w./:+-]*\\.py|-m "
			   "(?:torch|vllm|sglang|paddle)\\.[\\w.]+)(?: |$))|"
			   "torchrun|deepspeed|accelerate launch|vllm "
			   "serve|llamafactory-cli|llama-(?:server|cli))"
			   "(?: [\\w./:,=+@-]++)++$"};

	if (!fixed_match(&launch, command))
		return false;
	buf_add_span(out, command);
	return true;
}

const char *gap_fault(struct gap gap)
{
	gap = within_backticks(gap);
	if (is_run(gap))
		return "text from a log would be run there";
	if (is_an_unmarked_argument(gap))
		return "put the command that holds it between backticks";
	return NULL;
}
