/* The table of failed children that ends torchrun's output. */
#include <limits.h>

#include "log/stamp.h"
#include "scan/parser.h"

enum { PATIENCE = 5 };

static int bounded(int64_t number)
{
	return number > INT_MIN && number < INT_MAX ? (int)number : NO_RANK;
}

static int64_t number_after(struct span text, const char *label)
{
	const char *found = span_find(text, label);

	return found ? span_number(span_between(found + strlen(label), span_end(text)), -1) : -1;
}

static void read_exit(struct parser *parser, struct span value)
{
	struct summary_row *row = &parser->stream->summary;
	struct trace *trace = parser->trace;

	row->child.pid = MAX(number_after(value, "pid: "), 0);
	if (trace->exits.len < TRACE_MOST_EXITS)
		vec_push(&trace->exits,
		         (struct child_exit){parser->line.at, row->child, row->blamed});
	if (row->child.rank >= 0)
		rangeset_add(&trace->ranks_seen, row->child.rank);
	draft_open(parser, &message_layout, EVENT_QUOTED);
	draft_add_message(parser, parser->line.text);
	parser->draft->event.first.writer = row->child;
	parser->draft->text_ended = true;
}

static bool read_row(struct parser *parser)
{
	static struct fixed_regex field = {
		.pattern = "^(time|host|rank|exitcode|error_file|traceback|msg) *: "
			   "?(.*)|^\\[\\d+\\]:$|^<NO_OTHER_FAILURES>"};
	struct summary_row *row = &parser->stream->summary;
	struct regex *match = fixed_match(&field, parser->line.text);

	if (!match || span_has(parser->line.text, "Traceback (most"))
		return false;
	struct span name = regex_group(match, 1);
	struct span value = regex_group(match, 2);
	draft_close(parser, parser->stream);
	row->strays = 0;
	if (!name.len) {
		row->child = (struct writer){.rank = NO_RANK, .local_rank = NO_RANK};
	} else if (span_is(name, "time")) {
		row->child.time = stamp_parse(value);
	} else if (span_is(name, "host")) {
		value = span_head(value, sizeof(row->child.host) - 1);
		memcpy(row->child.host, value.at, value.len);
		row->child.host[value.len] = '\0';
	} else if (span_is(name, "rank")) {
		row->child.rank = MAX(bounded(span_number(value, NO_RANK)), NO_RANK);
		row->child.local_rank = MAX(bounded(number_after(value, "local_rank: ")), NO_RANK);
	} else if (span_is(name, "exitcode")) {
		read_exit(parser, value);
	}
	return true;
}

static bool open_torchrun(struct parser *parser)
{
	struct summary_row *row = &parser->stream->summary;
	struct span text = parser->line.text;
	bool blamed = span_is(text, "Root Cause (first observed failure):") ||
	              span_is(text, "Root Cause:");

	if (blamed || span_is(text, "Failures:") || span_is(text, "Other Failures:")) {
		draft_close(parser, parser->stream);
		*row = (struct summary_row){.open = true,
		                            .blamed = blamed,
		                            .child = {.rank = NO_RANK, .local_rank = NO_RANK}};
		return true;
	}
	if (!row->open)
		return false;
	if (read_row(parser))
		return true;
	bool quoting = parser->draft->layout && parser->draft->event.flags & EVENT_STACK;
	if (span_starts(text, "=======") || (!quoting && ++row->strays > PATIENCE)) {
		draft_close(parser, parser->stream);
		row->open = false;
	}
	return is_ruler(text) && !quoting;
}

const struct layout torchrun_layout = {.open = open_torchrun};
