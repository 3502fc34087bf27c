#include "timeline/metrics.h"

#include <math.h>

#include "log/clean/clean.h"
#include "log/view/cursor.h"

enum { REREAD_BYTES = 1 << 20, FEWEST_VALUES = 4, LONGEST_NUMBER = 40 };

static struct series *series_named(struct metrics *metrics, const char *name)
{
	vec_each (series, metrics)
		if (strcmp(series->name, name) == 0)
			return series;
	vec_push(metrics, (struct series){.name = name});
	return &vec_last(metrics);
}

double metrics_value(const struct regex *match)
{
	struct span number = regex_named(match, "value");
	char text[LONGEST_NUMBER + 1] = {0};

	memcpy(text, number.len ? number.at : "", MIN(number.len, LONGEST_NUMBER));
	return strtod(text, NULL);
}

static void add_value(struct series *series, double value, uint64_t line)
{
	if (series->first_bad == series->values.len) {
		series->first_bad += isfinite(value) != 0;
		series->bad_line = line;
	}
	vec_push(&series->values, value);
}

/* Each redraw of a progress bar has its own values. */
static void read_line(struct metrics *metrics, struct kb_table table, struct span text,
                      uint64_t line)
{
	while (text.len) {
		struct span part = span_head(text, strcspn(text.at, "\r\n"));

		vec_each (row, &table) {
			const char *name = kb_cell(row, "name");
			struct regex *match = name && row->pattern.source
			                              ? kb_pattern_match(&row->pattern, part)
			                              : NULL;

			if (match && regex_named(match, "value").at)
				add_value(series_named(metrics, name), metrics_value(match), line);
		}
		text = span_skip(text, part.len + 1);
	}
}

/* Lines were counted from where the reading began. */
static void finish(struct metrics *metrics, uint64_t first_line)
{
	size_t kept = 0;

	vec_each (series, metrics) {
		series->bad_line = first_line ? first_line + series->bad_line : 0;
		if (series->values.len >= FEWEST_VALUES)
			metrics->items[kept++] = *series;
		else
			vec_release(&series->values);
	}
	metrics->len = kept;
}

void metrics_read(struct metrics *metrics, struct kb *kb, struct source *source, struct place end)
{
	struct kb_table table = kb_table(kb, "metrics");
	struct log_cursor *cursor = log_cursor_new(source);
	struct buf clean = {0};
	struct log_piece piece;
	uint64_t at = 0;
	uint64_t line = 0;

	metrics_release(metrics);
	if (end.offset > REREAD_BYTES &&
	    log_cursor_before(cursor, end.offset - REREAD_BYTES, &piece))
		at = piece.end;
	for (; at < end.offset && log_cursor_after(cursor, at, &piece); at = piece.end) {
		line_clean(piece.text, &clean);
		read_line(metrics, table, buf_span(&clean), line);
		line += piece.end - piece.offset - piece.text.len;
	}
	finish(metrics, end.line > line ? end.line - line : 0);
	buf_release(&clean);
	log_cursor_free(cursor);
}

void metrics_release(struct metrics *metrics)
{
	vec_each (series, metrics)
		vec_release(&series->values);
	vec_release(metrics);
}
