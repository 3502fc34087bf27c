/* The copy of a job's output that `inquest run` keeps: both streams as one text, whole lines at a
 * time. It lives in memory that the analyst shares, and run/log_file.h repeats it on disk.
 *
 * The text is bounded. When it is full, run/excerpt.h shortens it, and a new edition begins. */
#ifndef RUN_TRANSCRIPT_H
#define RUN_TRANSCRIPT_H

#include <stdatomic.h>
#include <sys/types.h>

#include "base/buf.h"
#include "run/log_file.h"

enum { TRANSCRIPT_STREAMS = 2 };

/* A place in one edition of the text. */
struct bookmark {
	_Alignas(uint64_t) uint32_t edition; /* odd while the text is being shortened */
	uint32_t offset;
};

#define STALL_PASSED "the stall ended by itself"

enum stall_state { STALL_NONE, STALL_STANDS, STALL_ENDED_BY_US };

/* In shared memory. */
struct progress {
	/* From the relay to the analyst. */
	_Atomic struct bookmark end;
	atomic_llong last_output; /* in clock_milliseconds */
	_Atomic pid_t job;
	atomic_bool told_to_stop; /* by SIGTERM */
	atomic_bool ended;        /* and so those below are final */
	int64_t ended_at;
	int status;       /* as from waitpid */
	int output_error; /* the errno with which the job's output was refused, or 0 */
	bool on_disk;     /* the log file holds the whole text */
	/* From the analyst to the relay. */
	_Atomic struct bookmark read, failure;
	atomic_bool busy; /* with a snapshot, and so not reading */
	_Atomic enum stall_state stall;
};

struct transcript {
	struct progress *progress;
	int text_fd; /* -1 if there is no memory for one, and then the limit is 0 */
	char *text;  /* text_fd, mapped */
	size_t len, limit;
	size_t failure; /* the offset of the lines to spare, or 0 */
	struct log_file file;
	int reader; /* a socket, or -1: a byte asks the analyst to read on, and its lines come back
	             */
	struct bookmark late_at; /* where the analyst was when we last gave up waiting for it */
	int open_line;           /* the stream whose line the text ends within, or -1 */
	struct buf held[TRANSCRIPT_STREAMS];
};

/* log_fd may be -1, and stays the caller's. The tasks of a job share one bound. */
void transcript_init(struct transcript *transcript, int log_fd, int tasks);
void transcript_add(struct transcript *transcript, int stream, struct span bytes);
/* Adds a line of our own. */
PRINTF_LIKE(2, 3) void transcript_remark(struct transcript *transcript, const char *format, ...);
/* Such a line, for a process that must send it to the relay. */
void transcript_word_remark(struct buf *line, const char *format, va_list args);
/* Adds the lines that the analyst has sent. Returns false once it has gone. */
bool transcript_take_remarks(struct transcript *transcript);
/* Call this about once a second. */
void transcript_check_room(struct transcript *transcript);
/* Adds the unfinished lines and a last one, and marks the progress as ended. */
void transcript_end(struct transcript *transcript, const char *last_line);
void transcript_release(struct transcript *transcript);

static inline bool bookmark_equal(struct bookmark a, struct bookmark b)
{
	return a.edition == b.edition && a.offset == b.offset;
}

#endif
