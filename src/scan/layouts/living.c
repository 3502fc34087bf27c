/* The threads of a living process, as py-spy, faulthandler, pystack and gdb dump them. These are no
 * events: one thread of each process goes to the trace's stacks. While a draft is open, its frames
 * are those of the present thread, and its definition is the best thread so far. */
#include "scan/layouts/cxx.h"
#include "scan/parser.h"

/* The main thread speaks for its process, unless only another one runs the user's code. */
enum { IS_A_THREAD = 1, IS_MAIN = 2, RUNS_USER_CODE = 4 };

static bool starts_a_process(const struct frame *frame, bool outermost)
{
	struct span function = span_of(frame->function);

	/* A forked child keeps the stack of the thread that forked it. */
	return (outermost && span_is(function, "<module>")) ||
	       span_is(function, "_run_module_as_main") ||
	       (span_ends(function, "_launch") && span_ends(span_of(frame->file), "popen_fork.py"));
}

/* Of the interpreter's own frames, only those below the last line of Python say anything. */
static void drop_interpreter_frames(struct frames *frames)
{
	size_t below = frames->len;
	size_t kept = 0;

	while (below && frames->items[below - 1].origin == FRAME_NATIVE)
		below--;
	for (size_t i = 0; i < frames->len; i++)
		if (i >= below || frames->items[i].origin != FRAME_NATIVE)
			frames->items[kept++] = frames->items[i];
	frames->len = kept;
}

static void end_thread(struct parser *parser, struct draft *draft)
{
	struct frames thread = draft->event.frames;
	int merit = thread.len ? IS_A_THREAD : 0;

	if (draft->layout != &pystack_layout)
		frames_reverse(&thread);
	drop_interpreter_frames(&thread);
	stacks_tell_origins(&parser->trace->stacks, parser->trace->kb, &thread,
	                    draft->layout == &py_spy_layout);
	vec_each (frame, &thread) {
		merit |= starts_a_process(frame, frame == thread.items) ? IS_MAIN : 0;
		merit |= frame->origin == FRAME_USER ? RUNS_USER_CODE : 0;
	}
	if (thread.len && draft->thread_is_main)
		merit |= IS_MAIN;
	if (merit & IS_MAIN && draft->thread_id)
		draft->event.first.writer.pid = draft->thread_id;
	draft->main_thread_seen |= (merit & IS_MAIN) != 0;
	if (merit > draft->thread_merit) {
		draft->thread_merit = merit;
		draft->event.frames = draft->event.definition;
		draft->event.definition = thread;
	}
	draft->event.frames.len = 0;
	draft->thread_is_main = false;
}

static void close_process(struct parser *parser, struct draft *draft)
{
	end_thread(parser, draft);
	if (draft->event.definition.len)
		stacks_add_process(&parser->trace->stacks, &draft->event.definition,
		                   &draft->event.first, draft->layout == &signalled_layout);
	draft->event.definition.len = 0;
}

/* All but py-spy print the main thread last, so the thread after it is another process's. */
static bool begin_thread(struct parser *parser, const struct layout *layout, int64_t id,
                         bool is_main)
{
	struct draft *draft = parser->draft;

	if (draft->layout == layout)
		end_thread(parser, draft);
	if (draft->layout != layout ||
	    (draft->main_thread_seen && (layout != &py_spy_layout || is_main)))
		draft_open(parser, layout, 0);
	draft->thread_id = id;
	draft->thread_is_main = is_main;
	return true;
}

static bool add_frame(struct parser *parser, struct span file, struct span line,
                      struct span function, bool native)
{
	struct frames *frames = &parser->draft->event.frames;
	char name[CXX_NAME_SIZE];

	draft_add_frame(parser, frames, span_is(file, "???") ? span_of("") : file,
	                line.len ? span_number(line, 0) : 0,
	                native ? cxx_shorten(function, name) : function);
	vec_last(frames).origin = native ? FRAME_NATIVE : FRAME_USER;
	return true;
}

/* A frame's source and variables are indented further than it is. */
static bool is_under_frame(const struct parser *parser)
{
	return parser->draft->event.frames.len && parser->line.indent > parser->draft->frame_indent;
}

static bool read_source(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;

	if (!is_under_frame(parser))
		return false;
	if (!draft->source_lines++ && !span_is(text, "Arguments:") && !span_is(text, "Locals:"))
		draft_add_source(parser, &draft->event.frames, text);
	return true;
}

/* "Process 8402: python train.py" could be any line, until "Python v3.11.7" follows it. */
static void open_py_spy_process(struct parser *parser)
{
	static struct fixed_regex process = {
		.pattern = "^Process (\\d{1,9}): (?:.*--local[-_]rank[= ](\\d{1,4})\\b)?"};
	const struct recent_line *before = parser_recent_line(parser, 0);
	struct regex *match = before ? fixed_match(&process, span_of(before->text)) : NULL;
	struct writer *writer = &parser->draft->event.first.writer;

	draft_open(parser, &py_spy_layout, 0);
	if (!match)
		return;
	parser->draft->event.first.begin = before->at;
	writer->pid = span_number(regex_group(match, 1), 0);
	if (regex_group(match, 2).len)
		writer->local_rank = (int)span_number(regex_group(match, 2), NO_RANK);
}

static bool open_py_spy(struct parser *parser)
{
	static struct fixed_regex version = {.pattern = "^Python v\\d\\.\\d+\\.\\S+ \\(.*\\)$"};
	static struct fixed_regex thread = {.pattern = "^Thread (?:0x[\\dA-Fa-f]+|(\\d{1,9})|\\d+) "
	                                               "\\((?:idle|active)(?:\\+gil)?\\)"};
	struct span text = parser->line.text;
	struct regex *match;

	if (span_starts(text, "Python v") && fixed_match(&version, text)) {
		open_py_spy_process(parser);
		return true;
	}
	if (!span_starts(text, "Thread ") || !(match = fixed_match(&thread, text)))
		return false;
	int64_t id = regex_group(match, 1).len ? span_number(regex_group(match, 1), 0) : 0;
	return begin_thread(parser, &py_spy_layout, id,
	                    span_ends(text, "\"MainThread\"") ||
	                            (id && parser->draft->layout == &py_spy_layout &&
	                             id == parser->draft->event.first.writer.pid));
}

static bool read_py_spy(struct parser *parser)
{
	static struct fixed_regex frame = {.pattern = "^(.+) "
	                                              "\\((?:((?:[^()]+\\.pyx?|<[^()]+>|[^().]+)):("
	                                              "\\d+)|([^():]+)(?::(\\d+))?)\\)$"};

	if (is_under_frame(parser) || span_starts(parser->line.text, "Parent Process"))
		return true;
	struct regex *match = fixed_match(&frame, parser->line.text);
	if (match && regex_group(match, 2).len)
		return add_frame(parser, regex_group(match, 2), regex_group(match, 3),
		                 regex_group(match, 1), false);
	return match && parser->line.indent > parser->draft->header_indent &&
	       add_frame(parser, regex_group(match, 4), regex_group(match, 5),
	                 regex_group(match, 1), true);
}

static bool open_signalled(struct parser *parser)
{
	struct span text = parser->line.text;
	bool only = span_is(text, "Stack (most recent call first):");

	return (only ||
	        (span_ends(text, "(most recent call first):") &&
	         (span_starts(text, "Thread 0x") || span_starts(text, "Current thread 0x")))) &&
	       begin_thread(parser, &signalled_layout, 0, only);
}

static bool read_signalled(struct parser *parser)
{
	static struct fixed_regex frame = {.pattern =
	                                           "^File \"(.*)\", line (\\d+|\\?+) in (\\S+)$"};
	struct span text = parser->line.text;
	struct regex *match = fixed_match(&frame, text);

	if (match)
		return add_frame(parser, regex_group(match, 1), regex_group(match, 2),
		                 regex_group(match, 3), false);
	return span_starts(text, "<no Python") || span_is(text, "...") ||
	       span_is(text, "Garbage-collecting");
}

static bool open_pystack(struct parser *parser)
{
	struct span text = parser->line.text;

	return span_eat(&text, "Traceback for thread ") &&
	       span_ends(text, "(most recent call last):") &&
	       begin_thread(parser, &pystack_layout, span_number(text, 0), false);
}

static bool read_pystack(struct parser *parser)
{
	static struct fixed_regex frame = {
		.pattern = "^\\((?:Python|(C))\\) File \"(.*?)\", line (\\d+), in (.+?)"
			   "(?: \\(inlined\\))?(?(1)(?: \\([^()]*\\))?)$"};
	struct regex *match = fixed_match(&frame, parser->line.text);

	return match ? add_frame(parser, regex_group(match, 2), regex_group(match, 3),
	                         regex_group(match, 4), regex_group(match, 1).len)
	             : read_source(parser);
}

/* Frames that follow a message are of the crash that it reports, and native.c takes them. */
static bool open_gdb(struct parser *parser)
{
	static struct fixed_regex thread = {.pattern =
	                                            "^Thread (\\d+) \\(.*\\bLWP (\\d{1,9})\\).*:$"};
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	bool under_header = draft->layout == &gdb_layout && !draft->event.frames.len;
	struct python_frame frame;
	struct regex *match;

	if (draft_is_in_message(draft))
		return false;
	if (span_starts(text, "Thread ") && (match = fixed_match(&thread, text)))
		return begin_thread(parser, &gdb_layout, span_number(regex_group(match, 2), 0),
		                    span_is(regex_group(match, 1), "1"));
	if (span_is(text, "Traceback (most recent call first):"))
		return under_header || begin_thread(parser, &gdb_layout, 0, true);
	return !under_header && span_starts(text, "#0  ") && gdb_frame_line(text, &frame) &&
	       begin_thread(parser, &gdb_layout, 0, true) && gdb_layout.read(parser);
}

static bool read_gdb(struct parser *parser)
{
	struct draft *draft = parser->draft;
	struct span text = parser->line.text;
	struct python_frame frame;
	char name[CXX_NAME_SIZE];
	bool native = gdb_frame_line(text, &frame);

	if (span_eat(&text, "[Inferior 1 (process ")) {
		draft->thread_id = span_number(text, 0);
		return true;
	}
	if (native && span_starts(text, "#0 ") && draft->event.frames.len)
		return false;
	if (!native && !python_frame_line(text, &frame))
		return span_starts(text, "<built-in ") || read_source(parser);
	draft_add_frame(parser, &draft->event.frames, frame.file, frame.line,
	                native ? cxx_shorten(frame.function, name) : frame.function);
	vec_last(&draft->event.frames).origin = native ? FRAME_NATIVE : FRAME_USER;
	return true;
}

const struct layout py_spy_layout = {
	.open = open_py_spy, .read = read_py_spy, .close = close_process, .reads_first = true};
const struct layout signalled_layout = {.open = open_signalled,
                                        .read = read_signalled,
                                        .close = close_process,
                                        .reads_first = true,
                                        .patience = 2};
const struct layout pystack_layout = {
	.open = open_pystack, .read = read_pystack, .close = close_process, .reads_first = true};
const struct layout gdb_layout = {.open = open_gdb,
                                  .read = read_gdb,
                                  .close = close_process,
                                  .reads_first = true,
                                  .patience = 2};
