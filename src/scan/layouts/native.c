/* Native stacks, which belong to whatever message was printed just before them. */
#include "scan/layouts/cxx.h"
#include "scan/parser.h"

/* Captures: function, file, line, number (of the frame), and gpu when it ran there. */
static struct form {
	const char *first_bytes;
	struct fixed_regex pattern;
	bool is_python;
} forms[] = {
	/* MXNet, XGBoost, TVM; Open MPI and glibc's backtrace_symbols */
	{.first_bytes = "[/.",
         .pattern = {.pattern = "^(?:\\[bt\\] \\(\\d+\\) |\\[ ?(?<number>\\d+)\\] "
                                "|(?=\\S+\\(\\S*\\) ?\\[0x))"
                                "(?<file>[^\\s(\\[]+)(?:\\((?<function>.*?)(?:\\+(?:0x)?[\\da-f]+)?"
                                "\\))? ?\\[0x[\\da-f]+\\]"}},
	/* glog and Abseil */
	{.first_bytes = "@",
         .pattern = {.pattern = "^@ +(?:0x[\\da-f]+|\\(nil\\)) +(?:(?:\\(unknown\\)|\\d+) "
                                "+(?=\\S))?(?<function>.*)"}},
	/* CUDA's core dumps */
	{.first_bytes = "c",
         .pattern = {.pattern = "^(?<gpu>coredump): "
                                "+#(?<number>\\d+)\\s+0x[\\da-f]+\\s+(?<function>.*)"}},
	/* gdb, cuda-gdb and AddressSanitizer */
	{.first_bytes = "#",
         .pattern = {.pattern = "^#(?<number>\\d+)\\s+(?:0x[\\da-f]+\\s+(?:in )?|(?=[\\w:<].* "
                                "\\(\\w*[=)]))"
                                "(?=.*(?<gpu><<<)|)(?<function>.*?)"
                                "(?: (?:at|from) (?<file>\\S+?)(?::(?<line>\\d+))?| "
                                "(?<file>\\S+?):(?<line>\\d+)(?::\\d+)?"
                                "| ?\\((?<file>/\\S+)\\+0x[\\da-f]+\\).*)?$"}},
	/* Python 3.14's C stack */
	{.first_bytes = "B",
         .pattern = {.pattern = "^Binary file \"(?<file>[^\"]+)\", at (?<function>[^+ ]*)"}},
	/* compute-sanitizer and cuda-memcheck: the guilty kernel, then the host's stack */
	{.first_bytes = "a",
         .pattern =
                 {.pattern =
                          "^(?<gpu>at) (?:0x[\\da-f]+ in "
                          "(?:(?<file>[^:\\s]+):(?<line>\\d+):)?(?<function>.+)"
                          "|(?<function>.+?)\\+0x[\\da-f]+(?: in (?<file>\\S+):(?<line>\\d+))?)$"}},
	{.first_bytes = "HD",
         .pattern = {.pattern = "^(?:Host|(?<gpu>Device)) Frame: ?"
                                "(?:(?<file>\\.?/[^\\s:]+)(?::(?<line>\\d+):| \\(| "
                                "(?=\\[)))?(?<function>[^ []*+(?:[ [][^ []*+)*?)"
                                "(?: in (?<file>\\S+):(?<line>\\d+))?(?: ?\\[0x[\\da-f]+\\])?(?: "
                                "in (?<file>\\S+))?$"}},
	/* UCX */
	{.first_bytes = "0123456789",
         .pattern = {.pattern = "^(?<number>\\d+) +(?:0x[\\da-f]{8,} (?<function>.*?) "
                                "+(?<file>\\S+):(?<line>\\d+)"
                                "|(?<file>/\\S+?)\\((?<function>.*?)\\+0x[\\da-f]+\\) "
                                "\\[0x[\\da-f]+\\])$"}},
	/* pybind11, and so Triton's Python backend: the Python frames of an exception caught in C++
         */
	{.first_bytes = "/<CDE",
         .pattern = {.pattern = "^(?<file>(?:/|[C-E]:)[^()]+\\.py|<[^>]+>)\\((?<line>\\d+)\\): "
                                "(?<function>\\S+?)\"?$"},
         .is_python = true},
};

/* Returns NULL when the frame is not kept. */
static struct frame *add_frame(struct parser *parser, int64_t number, struct span file,
                               int64_t line, struct span function)
{
	struct draft *draft = parser->draft;
	size_t before = draft->native.len;

	draft->native_ended |= number == 0 && before;
	if (draft_is_in_message(draft) && !draft->native_ended && before < TRACE_MOST_FRAMES / 4)
		draft_add_frame(parser, &draft->native, file, line, function);
	return draft->native.len > before ? &vec_last(&draft->native) : NULL;
}

/* "frame #1: symbol + 0x8d1 (0x7ffb9554ae96 in /path/_C.so)": too frequent for a pattern. */
static bool read_c10_frame(struct parser *parser, struct span text)
{
	struct span file = span_head(text, 0);
	char name[CXX_NAME_SIZE];
	int64_t number;

	if (!span_eat(&text, "frame #") || !span_eat_number(&text, &number) ||
	    !span_eat(&text, ": "))
		return false;
	const char *open = text.len ? memrchr(text.at, '(', text.len) : NULL;
	const char *in = open ? span_find(span_between(open, span_end(text)), " in ") : NULL;
	if (in) {
		file = span_between(in + strlen(" in "), span_end(text));
		file.len -= span_ends(file, ")");
		text = span_between(text.at, open);
	}
	add_frame(parser, number, file, 0, cxx_shorten(text, name));
	return true;
}

/* What stands between a message and its frames. */
static bool is_stack_furniture(struct span text)
{
	static const char *const starts[] = {
		"<omitting python frames>",
		"Stack trace:",
		"Stack trace returned",
		"*** Check failure stack trace",
		"Saved host backtrace",
		"*** End of error message",
		"==== backtrace",
		"C++ CapturedTraceback",
		"Signal code: ",
		"Failing at address: ",
		"PC: @ ",
		"(gdb)",
		"(cuda-gdb)",
		"[Switching ",
		"The exception was triggered at",
		"coredump:  ",
		"coredump: S",
		"[Current focus set to",
		"[Current thread is",
	};
	static struct fixed_regex debugger = {
		.pattern = "^(?:At:$|Thread \\d+ \\(|Thread \\d+ \\S+ received signal "
			   "CUDA_|0x[\\da-f]+ in "
			   "|==\\d+==(?:The signal|Hint)|(?:READ|WRITE) of size \\d+ at)"};

	for (size_t i = 0; i < ARRAY_SIZE(starts); i++)
		if (text.at[0] == starts[i][0] && span_starts(text, starts[i]))
			return true;
	return strchr("AT0=RW", text.at[0]) && fixed_match(&debugger, text);
}

static int64_t number_named(const struct regex *match, const char *name)
{
	struct span digits = regex_named(match, name);

	return digits.len ? span_number(digits, -1) : -1;
}

bool gdb_frame_line(struct span text, struct python_frame *frame)
{
	struct regex *match = NULL;

	for (size_t i = 0; i < ARRAY_SIZE(forms) && span_starts(text, "#"); i++)
		if (forms[i].first_bytes[0] == '#')
			match = fixed_match(&forms[i].pattern, text);
	if (match)
		*frame = (struct python_frame){regex_named(match, "file"),
		                               regex_named(match, "function"),
		                               number_named(match, "line")};
	return match;
}

/* gdb and compute-sanitizer may put a frame's file on a later line. */
static bool read_late_file(struct parser *parser)
{
	static struct fixed_regex place = {.pattern = "(?:^in (?=/)|(?:^|\\) )(?:at|from) "
	                                              ")(?<file>[^\\s:]+)(?::(?<line>\\d+))?$"};
	struct draft *draft = parser->draft;
	struct frame *last = draft->native.len ? &vec_last(&draft->native) : NULL;
	struct regex *match = last && !last->file && !draft->native_ended && parser->line.indent
	                              ? fixed_match(&place, parser->line.text)
	                              : NULL;

	if (!match)
		return false;
	last->file = arena_span(&parser->stream->arena, span_head(regex_named(match, "file"), 500));
	last->line = (int)MIN(MAX(number_named(match, "line"), 0), INT32_MAX);
	return true;
}

static bool read_form(struct parser *parser, struct form *form)
{
	struct regex *match = strchr(form->first_bytes, parser->line.text.at[0])
	                              ? fixed_match(&form->pattern, parser->line.text)
	                              : NULL;
	char name[CXX_NAME_SIZE];

	if (!match)
		return false;
	struct span function = regex_named(match, "function");
	if (function.len && !form->is_python)
		function = cxx_shorten(function, name);
	struct frame *frame =
		add_frame(parser, number_named(match, "number"), regex_named(match, "file"),
	                  number_named(match, "line"), function);
	if (frame) {
		frame->on_gpu = regex_named(match, "gpu").len;
		frame->origin = form->is_python ? FRAME_USER : FRAME_NATIVE;
	}
	return true;
}

static bool open_native(struct parser *parser)
{
	struct span text = parser->line.text;

	if (read_c10_frame(parser, text))
		return true;
	if (!draft_is_in_message(parser->draft))
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(forms); i++)
		if (read_form(parser, &forms[i]))
			return true;
	return is_stack_furniture(text) || read_late_file(parser);
}

const struct layout native_layout = {.open = open_native};
