/* A warning that keeps coming needs no matching. */
#include "base/shape.h"
#include "scan/parser.h"

enum { TIMES_BEFORE_COUNTED = 8, MOST_REPEATED_WARNINGS = 4096 };

/* The stream stands for the rank, so a line with a known key adds no new one. */
uint64_t warning_key(const struct parser *parser)
{
	const struct line *line = &parser->line;

	return shape_hash_of_start(line->text, line->writer.stream + (uint64_t)line->writer.level) |
	       1;
}

void repeated_warning_learn(struct parser *parser, uint64_t key, struct event *event)
{
	if (!key || !event || event->count <= TIMES_BEFORE_COUNTED ||
	    event->last.ordinary == event->first.ordinary)
		return;
	/* Elsewhere a number may decide the entry, or name a process. */
	vec_each (match, &event->matches)
		if (match->entry->traits & KB_SCANNED &&
		    match->entry->traits & (KB_OUTSIDE | KB_WRAPPER | KB_VICTIM | KB_KERNEL |
		                            KB_STICKY | KB_FATAL))
			return;
	if (parser->repeated_warnings.len < MOST_REPEATED_WARNINGS)
		map_put(&parser->repeated_warnings, key, event);
}

bool repeated_warning_count(struct parser *parser)
{
	struct event *event = parser->repeated_warnings.len
	                              ? map_get(&parser->repeated_warnings, warning_key(parser))
	                              : NULL;
	unsigned traits = 0;

	if (!event)
		return false;
	vec_each (match, &event->matches)
		traits |= match->entry->traits & KB_HARMLESS;
	parser_remember(parser, traits);
	parser->line_mattered = true;
	event->count++;
	event->last.begin = event->last.end = parser->line.at;
	event->last.ordinary = parser->file->ordinary++;
	return true;
}
