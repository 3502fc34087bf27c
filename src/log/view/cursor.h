/* Walks a source line by line in either direction, and numbers its lines, in bounded memory.
 *
 * An overlong line comes in pieces, which are cut at the same places whichever way it is walked.
 * The cursor sees what the source has so far, and never makes it decode more. */
#ifndef LOG_VIEW_CURSOR_H
#define LOG_VIEW_CURSOR_H

#include "log/input/source.h"

/* A piece is at most twice this long. */
enum { PIECE_SIZE = 16 * 1024 };

struct log_piece {
	struct span text; /* raw, without the \n; borrowed until the next call */
	uint64_t offset, end;
	bool continues; /* the line began in an earlier piece */
};

struct log_cursor;

struct log_cursor *log_cursor_new(struct source *source); /* borrows it */
void log_cursor_free(struct log_cursor *cursor);          /* accepts NULL */

/* The piece that starts at offset, and the one that holds the byte before offset. */
bool log_cursor_after(struct log_cursor *cursor, uint64_t offset, struct log_piece *piece);
bool log_cursor_before(struct log_cursor *cursor, uint64_t offset, struct log_piece *piece);

/* Counts the lines of one more stretch; false when there is none. */
bool log_cursor_count_more(struct log_cursor *cursor);
/* Gives the cursor a line's number, so that the lines near it need no counting from the top. */
void log_cursor_tell(struct log_cursor *cursor, uint64_t offset, uint64_t line);
/* The number of the line at offset. It is 0 when counting has not come that far, and no line near
 * it was just asked for or told. */
uint64_t log_cursor_line_at(struct log_cursor *cursor, uint64_t offset);
/* Where a line starts, or the source's size when it has no such line. False when counting has not
 * come that far. */
bool log_cursor_find_line(struct log_cursor *cursor, uint64_t line, uint64_t *offset);
/* The share that has been counted, from 0 to 1. */
double log_cursor_counted(const struct log_cursor *cursor);

/* Call it when the source may have changed. True when the text is another one now, not just
 * longer; old offsets are void then. */
bool log_cursor_refresh(struct log_cursor *cursor);

#endif
