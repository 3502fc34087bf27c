/* One pass over a source, line by line or from one filtered line to the next, in bounded memory. */
#ifndef LOG_READER_H
#define LOG_READER_H

#include "log/filter.h"
#include "log/input/source.h"
#include "log/line.h"

enum {
	/* A longer line comes in pieces of at most this size, all with the same place. */
	READER_PIECE = 256 * 1024,
	/* So much of a piece comes again in the next, so that no message is cut in two. */
	READER_OVERLAP = 2048,
	/* This much of the start and of the end of a log is never skipped. */
	READER_UNFILTERED = 64 * 1024,
};

struct reader {
	struct source *source;
	char *buffer;
	uint64_t buffer_offset;
	size_t start; /* of what has not been given out */
	size_t end;
	size_t appetite; /* how much the next read asks for; it starts small after a jump */
	struct buf room; /* for the filter */
	struct place next;
	bool mid_line; /* the piece before did not end its line */
};

struct raw_line {
	struct span text; /* without the \n; borrowed until the next call */
	struct place at;
	uint64_t skipped; /* lines that the filter passed over just before; set on every step */
};

enum reader_step { READER_LINE, READER_SKIPPED, READER_WAITS, READER_END };

void reader_init(struct reader *reader, struct source *source, uint32_t file);
/* With a filter, a long stretch without a wanted line gives READER_SKIPPED now and then. After
 * READER_END the reader holds no memory, and carries on if the source grows. */
enum reader_step reader_next(struct reader *reader, const struct filter *filter,
                             struct raw_line *line);
/* Sets clean to the end of the nearest line before this one that is not blank. */
void reader_line_before(const struct reader *reader, const struct raw_line *line,
                        struct buf *clean);
/* What comes next: at least len bytes, if there are so many. len is less than READER_PIECE. */
struct span reader_peek(struct reader *reader, size_t len);
/* Moves over whole lines of what was peeked at. */
void reader_pass(struct reader *reader, size_t len, uint64_t lines);
/* Goes on at the start of a later line. */
void reader_jump(struct reader *reader, struct place to);
uint64_t reader_offset(const struct reader *reader);
/* Whether at most so many bytes, up to READER_UNFILTERED, are still to come. */
bool reader_is_near_end(const struct reader *reader, size_t bytes);
void reader_release(struct reader *reader);

#endif
