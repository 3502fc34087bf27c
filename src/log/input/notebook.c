#include "log/input/notebook.h"

#include "log/clean/escapes.h"

bool is_notebook(struct span head)
{
	span_eat(&head, "\xef\xbb\xbf");
	head = span_trim(head);
	return span_eat(&head, "{") && span_starts(span_trim(head), "\"") &&
	       (span_has(head, "\"cell_type\"") || span_has(head, "\"nbformat\""));
}

bool notebook_output(struct notebook *notebook, struct span line, struct buf *out)
{
	const char *quote;
	bool found = false;

	buf_clear(out);
	while (line.len && (quote = memchr(line.at, '"', line.len))) {
		line = span_between(quote + 1, span_end(line));
		struct span string = take_quoted(&line);
		if (span_starts(span_trim(line), ":")) {
			notebook->in_output =
				span_is(string, "traceback") || span_is(string, "text");
		} else if (notebook->in_output) {
			if (found && !span_ends(buf_span(out), "\n"))
				buf_addc(out, '\n');
			unescape(string, out);
			found = true;
		}
	}
	return found;
}
