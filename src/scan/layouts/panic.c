/* The last words of Go and Rust, in which many inference servers are written. Both print a frame's
 * function on one line and its file on the next, innermost first. */
#include "scan/layouts/cxx.h"
#include "scan/parser.h"

static bool open_report(struct parser *parser, unsigned flags)
{
	draft_open(parser, &message_layout, EVENT_STACK | flags);
	draft_add_message(parser, parser->line.text);
	return true;
}

static bool starts_goroutine(struct span text)
{
	return span_starts(text, "goroutine ") && span_ends(text, "]:");
}

static bool open_panic(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;

	if (span_starts(text, "panic: ") && !parser->line.indent)
		return open_report(parser, EVENT_FINAL);
	if (span_starts(text, "thread '") && span_has(text, " panicked at "))
		return open_report(parser,
		                   span_starts(text, "thread 'main'") ? EVENT_FINAL : EVENT_THREAD);
	if (!draft_is_in_message(draft))
		return false;
	if (!starts_goroutine(text) && !span_is(text, "stack backtrace:"))
		return span_starts(text, "PC=0x") || span_starts(text, "signal arrived during");
	draft->layout = &panic_layout;
	draft->text_ended = true;
	return true;
}

static bool read_file(struct parser *parser)
{
	static struct fixed_regex place = {
		.pattern = "^(?|at (\\S+?):(\\d+)(?::\\d+)?$|(\\S+):(\\d+)(?: \\+0x| "
			   "fp=0x)|(\\S+\\.go):(\\d+)$)"};
	struct draft *draft = parser->draft;
	struct regex *match = fixed_match(&place, parser->line.text);

	if (match && draft->native.len && !draft->native_ended && !vec_last(&draft->native).file) {
		struct frame *frame = &vec_last(&draft->native);

		frame->file =
			arena_span(&parser->stream->arena, span_head(regex_group(match, 1), 500));
		frame->line = (int)MIN(span_number(regex_group(match, 2), 0), INT32_MAX);
	}
	return match != NULL;
}

static bool read_panic(struct parser *parser)
{
	static struct fixed_regex function = {
		.pattern = "^(?:(?<go>[^\\s(]+(?:\\(\\*[^)]+\\)[^\\s(]+)?)\\([^()]*\\)$|"
			   "\\d+: +(?:0x[\\da-f]+ - )?(?<rust>\\S.*?)(?:::h[\\da-f]{16})?$)"};
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	char name[CXX_NAME_SIZE];

	/* The goroutine that failed comes first. */
	if (starts_goroutine(text) || span_starts(text, "created by ")) {
		draft->native_ended |= draft->native.len > 0;
		return true;
	}
	if (read_file(parser))
		return true;
	struct regex *match = fixed_match(&function, text);
	if (match && !draft->native_ended && draft->native.len < TRACE_MOST_FRAMES / 4)
		draft_add_frame(parser, &draft->native, span_of(""), 0,
		                regex_named(match, "go").len
		                        ? regex_named(match, "go")
		                        : cxx_shorten(regex_named(match, "rust"), name));
	return match != NULL;
}

const struct layout panic_layout = {
	.open = open_panic, .read = read_panic, .reads_first = true, .patience = 3};
