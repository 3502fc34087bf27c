#include "log/input/wrapping.h"

#include "base/regex.h"

enum { NARROWEST = 40, WIDEST = 260, LINES_AFTER_FRAME = 3, SHAPES_AS_PROOF = 3 };

static struct span take_line(struct span *text)
{
	const char *end = text->len ? memchr(text->at, '\n', text->len) : NULL;
	struct span line = end ? span_between(text->at, end) : *text;

	*text = span_skip(*text, line.len + 1);
	line.len -= span_ends(line, "\r");
	return line;
}

static size_t columns(struct span line)
{
	size_t count = 0;

	for (size_t i = 0; i < line.len; i++)
		count += (line.at[i] & 0xc0) != 0x80;
	return count;
}

static size_t first_word_len(struct span line)
{
	const char *space = line.len ? memchr(line.at, ' ', line.len) : NULL;

	return space ? (size_t)(space - line.at) : line.len;
}

static size_t last_word_len(struct span line)
{
	const char *space = line.len ? memrchr(line.at, ' ', line.len) : NULL;

	return space ? (size_t)(span_end(line) - space - 1) : line.len;
}

/* The start of a frame's line, whose end is missing and whose next line is not indented. */
static bool is_broken_frame(struct span line, struct span rest)
{
	static struct fixed_regex broken = {
		.pattern = "(?:^| )File(?: ?| \"[^\"]*(?:\",? ?l?i?n?e? ?|\", line \\d+, ?i?)?)$"};
	struct span next = take_line(&rest);

	if (!span_has(line, "File") || !next.len || span_starts(next, "  ") ||
	    !fixed_match(&broken, line))
		return false;
	return span_has(line, "\",") ||
	       span_has(span_between(next.at, span_end(span_head(rest, WIDEST))), "ine");
}

/* Tables, boxes and bars fill their lines without having been wrapped. */
static bool is_cut_in_text(struct span line, struct span rest)
{
	return line.len && is_word(line.at[line.len - 1]) && rest.len && is_word(rest.at[0]) &&
	       !span_starts(rest, "Traceback") && !span_has(line, "|") && !span_has(line, "   ");
}

static uint64_t shape_of(struct span line)
{
	uint64_t letters = 0;

	for (size_t i = 0; i < line.len; i++)
		letters += is_letter(line.at[i]) && line.at[i] > 'f' ? (uint64_t)line.at[i] : 0;
	return letters;
}

/* A word that is too long for any line, such as a path, may be left whole. */
static size_t wrapped_columns(struct span line)
{
	struct span words = span_trim(line);

	return first_word_len(words) == words.len ? 0 : columns(line);
}

/* Prose around a paste is not wrapped with it, so the width is measured among the frames. */
static void learn_from_frames(struct wrapping *wrapping, struct span text)
{
	size_t widest = 0;
	size_t narrowest_break = SIZE_MAX;
	bool within_word = false;
	int near = 0;

	for (struct span rest = text; rest.len; near -= near > 0) {
		struct span line = take_line(&rest);
		bool broken = is_broken_frame(line, rest);

		if (broken)
			narrowest_break = MIN(narrowest_break, columns(line));
		within_word |= broken && !span_ends(line, " ");
		if (broken || span_has(line, "File \""))
			near = LINES_AFTER_FRAME;
		if (near)
			widest = MAX(widest, wrapped_columns(line));
	}
	if (narrowest_break > widest)
		return;
	wrapping->width = widest;
	/* A trimmed line is one short of the width, but then it does not end in a space. */
	wrapping->at_spaces = narrowest_break + within_word < widest;
	/* Words seldom fill a line, so those few lines may all have fallen short. */
	while (wrapping->at_spaces && text.len) {
		size_t used = wrapped_columns(take_line(&text));

		if (used <= widest + widest / 2)
			wrapping->width = MAX(wrapping->width, used);
	}
}

/* Several different lines that stop mid-text at the very same, greatest width, or one
 * at a terminal's usual width. */
static void learn_from_width(struct wrapping *wrapping, struct span text)
{
	uint64_t shapes[SHAPES_AS_PROOF];
	size_t count = 0;
	size_t widest = 0;

	while (text.len && widest <= WIDEST) {
		struct span line = take_line(&text);
		size_t known = 0;

		if (columns(line) > widest) {
			widest = columns(line);
			count = 0;
		}
		if (columns(line) < widest || count == SHAPES_AS_PROOF ||
		    !is_cut_in_text(line, text) ||
		    span_equal(span_head(line, 4), span_head(text, 4)))
			continue;
		while (known < count && shapes[known] != shape_of(line))
			known++;
		if (known == count)
			shapes[count++] = shape_of(line);
	}
	if (count == SHAPES_AS_PROOF || (count && (widest == 80 || widest == 120)))
		wrapping->width = widest;
}

void wrapping_learn(struct wrapping *wrapping, struct span text)
{
	learn_from_frames(wrapping, text);
	if (!wrapping->width)
		learn_from_width(wrapping, text);
	if (wrapping->width < NARROWEST || wrapping->width > WIDEST)
		wrapping->width = 0;
	else
		buf_add_span(&wrapping->text, text);
}

static bool have_same_prefix(struct span line, struct span next)
{
	enum { TELLING = 6 };

	for (size_t i = 0; i < TELLING; i++)
		if (i >= MIN(line.len, next.len) ||
		    (line.at[i] != next.at[i] && !(is_digit(line.at[i]) && is_digit(next.at[i]))))
			return false;
	return !span_starts(line, "  ");
}

/* A line may fill the width by chance. */
static bool starts_anew(struct span joined, struct span next)
{
	static struct fixed_regex start = {
		.pattern =
			"^(?: *$| {2,}\\S| *File(?: \"| ?$)|Traceback \\(|During handling|The "
			"above exc|"
			"(?:[a-z_]\\w*\\.)*[A-Z]\\w+(?:Error|Exception|Interrupt)(?::|$)|"
			"\\[(?:rank|default)\\d+\\]|\\[?\\d{4}-\\d\\d-\\d\\d[ T]|\\[?[IWEF]\\d{4} "
			"\\d|"
			"(?:INFO|WARNING|ERROR)[: ]|frame #\\d|terminate called|slurmstepd|srun: |"
			"Killed$|Aborted|Segmentation fault|[-=]{20}|[│╭╰])"};

	return have_same_prefix(joined, next) || fixed_match(&start, next);
}

/* What the wrapping took away between piece and next, or NULL when it did not part them. */
static const char *gap_between(const struct wrapping *wrapping, struct span joined,
                               struct span piece, struct span next)
{
	size_t used = columns(piece);
	bool full = used == wrapping->width || piece.len == wrapping->width;
	bool spaced = span_ends(piece, " ") || span_starts(next, " ");

	if (wrapped_columns(piece) > wrapping->width || !piece.len || starts_anew(joined, next))
		return NULL;
	/* A program that trims its lines leaves one short where the break fell after a space. */
	if (!wrapping->at_spaces)
		return full ? "" : used + 1 == wrapping->width && !spaced ? " " : NULL;
	if (used + 1 + first_word_len(next) + span_ends(piece, " ") <= wrapping->width)
		return NULL;
	bool in_word = full && last_word_len(piece) + first_word_len(next) > wrapping->width;
	return spaced || in_word ? "" : " ";
}

bool wrapping_join(struct wrapping *wrapping, uint64_t offset, struct span *line, struct buf *out)
{
	struct span rest = span_skip(buf_span(&wrapping->text), offset);

	if (offset < wrapping->joined_until)
		return false;
	if (!rest.len)
		return true;
	struct span piece = take_line(&rest);
	buf_clear(out);
	buf_add_span(out, piece);
	for (;;) {
		struct span next = take_line(&rest);
		const char *gap = gap_between(wrapping, buf_span(out), piece, next);

		if (!gap)
			break;
		buf_adds(out, gap);
		buf_add_span(out, next);
		*line = buf_span(out);
		wrapping->joined_until = (uint64_t)(rest.at - wrapping->text.data);
		piece = next;
	}
	return true;
}

void wrapping_release(struct wrapping *wrapping)
{
	buf_release(&wrapping->text);
	*wrapping = (struct wrapping){0};
}
