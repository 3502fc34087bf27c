/* IPython and Jupyter, old and new: the type comes first, and an arrow marks each frame's line. */
#include "scan/parser.h"

/* nbconvert and papermill quote the failed cell and its traceback in an exception of their own. */
static void open_cell(struct parser *parser, unsigned flags)
{
	struct stream *stream = parser->stream;

	draft_close(parser, stream);
	struct span outer = span_of(stream->previous ? stream->previous->type : NULL);
	if (!stream->link &&
	    (span_ends(outer, "CellExecutionError") || span_ends(outer, "PapermillExecutionError")))
		stream->link = LINK_INSIDE;
	python_open_traceback(parser, &ipython_layout, flags | EVENT_FINAL | EVENT_CELL);
	parser->draft->event.flags &= ~(unsigned)(EVENT_LOGGED | EVENT_RECOVERY);
}

static bool open_ipython(struct parser *parser)
{
	static struct fixed_regex header = {
		.pattern = "^-*\\s*([A-Za-z_][\\w.]*?)\\s*Traceback \\(most recent call last\\)$"};
	struct span text = parser->line.text;

	/* A syntax error has no header, and a paste may have lost it. */
	if ((span_starts(text, "Cell In") && span_has(text, "], line ")) ||
	    (span_starts(text, "<ipython-input-") && span_has(text, "> in "))) {
		open_cell(parser, EVENT_PARTIAL);
		return ipython_layout.read(parser);
	}
	struct regex *match = span_ends(text, "call last)") ? fixed_match(&header, text) : NULL;
	if (!match)
		return false;
	struct span type = regex_group(match, 1);
	open_cell(parser, 0);
	buf_add_span(&parser->draft->held, type);
	return true;
}

static bool read_location(struct parser *parser)
{
	static struct fixed_regex location = {
		.pattern = "^(?:(?<file>(?:Cell|Input) In ?\\[\\d*\\])(?:, line "
			   "(?<line>\\d+))?(?:, in (?<function>[^(]+))?"
			   "|File \\[?(?<file>\\S.*?):(?<line>\\d+)(?:\\]\\(\\S*\\))?(?:, in "
			   "(?<function>[^(]+)|$)"
			   "|(?<file><[^>]+>|[^\\s\\d].*?\\.(?:pyx?|ipynb)(?: Cell \\d+)?) in "
			   "(?<function>[^(]+)(?:\\(|$))"};
	struct regex *match = fixed_match(&location, parser->line.text);

	if (!match)
		return false;
	struct span line = regex_named(match, "line");
	struct span function = regex_named(match, "function");
	draft_add_frame(parser, &parser->draft->event.frames, regex_named(match, "file"),
	                line.len ? span_number(line, 0) : 0,
	                function.len ? function : span_of("<module>"));
	return true;
}

static bool read_ipython(struct parser *parser)
{
	static struct fixed_regex listing = {
		.pattern = "^(-*> ?)?\\[?(\\d{1,7})(?:\\]\\(\\S*\\))?(?: |$)"};
	struct draft *draft = parser->draft;
	struct frames *frames = &draft->event.frames;
	struct span text = parser->line.text;
	struct regex *match = fixed_match(&listing, text);
	struct span type;

	if (match) {
		/* An arrow that is only ">" has gone with the quotation marks. */
		bool arrow = regex_group(match, 1).len ||
		             (text.at - parser->line.whole.at >= 2 && text.at[-2] == '>');

		if (arrow && frames->len && !draft->source_lines) {
			vec_last(frames).line = (int)span_number(regex_group(match, 2), 0);
			draft_add_source(parser, frames,
			                 span_skip(text, regex_group(match, 0).len));
		}
		return true;
	}
	enum likeness likeness = exception_line(text, &type);
	if (likeness == LIKE_AN_ERROR ||
	    (likeness && draft->held.len && span_ends(type, buf_str(&draft->held)))) {
		draft_add_exception(parser, type, text);
		return true;
	}
	return read_location(parser) || span_starts(text, "(...") ||
	       span_has(text, "[... skipping");
}

const struct layout ipython_layout = {
	.open = open_ipython, .read = read_ipython, .reads_first = true, .patience = 60};
