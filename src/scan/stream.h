/* The lines of one process, and the event that they are in the middle of printing. */
#ifndef SCAN_STREAM_H
#define SCAN_STREAM_H

#include "scan/trace.h"

struct layout;

/* An event while it is being read. Its texts live in the stream's arena. */
struct draft {
	const struct layout
		*layout; /* the one that reads the next line; NULL when nothing is open */
	struct event event;
	struct frames native; /* innermost first, as most tools print them */
	int header_indent, frame_indent;
	int spacing;      /* blank lines that mean nothing, in a double-spaced paste */
	int strays;       /* lines in a row that were not its own */
	int source_lines; /* seen since the last frame */
	struct writer message_writer;
	bool deepest_first;   /* so are the Python frames, which closing turns round */
	uint64_t warning_key; /* of its first line, if that is a warning */
	bool interleaved;
	bool header_just_seen; /* a second one, with no frame since */
	bool word_wrapped;
	bool open_ended; /* the message promises more, so it goes on past a blank line */
	bool text_ended;
	bool innermost_first; /* of the stack being read */
	bool skipping;        /* frames of another thread, a box of locals */
	bool with_listings;   /* each frame quotes several lines, and marks its own */
	bool native_ended;    /* further native stacks are of other threads or of a rethrow */
	const char *function; /* printed before the frame that it names */
	struct buf held;      /* the first half of a wrapped line; IPython's exception name */
	int64_t thread_id;    /* these four are for the threads of a living process */
	int thread_merit;
	bool thread_is_main, main_thread_seen;
};

/* The row of a launcher's summary that is being read. */
struct summary_row {
	bool open;
	bool blamed;
	int strays;
	struct writer child;
};

struct stream {
	uint64_t key;
	struct stream *same_bucket, *older, *newer;
	uint64_t last_line;
	int blanks;            /* just before the present line */
	unsigned char stamped; /* of the last line that had this stream's own prefix */
	struct arena arena;
	struct draft draft;
	const struct event *previous; /* what a chain would continue */
	const struct event *group;    /* the innermost exception group */
	enum link link;               /* announced for the next traceback */
	struct summary_row summary;
};

enum { STREAM_BUCKETS = 4096, MOST_STREAMS = 8192 };

/* All zeroes is empty. */
struct streams {
	struct stream **buckets;
	struct stream *oldest, *newest;
	struct stream *spare;
	size_t count;
	size_t drafts; /* how many have one open */
};

struct stream *streams_find(const struct streams *streams, uint64_t key);
/* Finds or makes the stream, and makes it the newest. */
struct stream *streams_use(struct streams *streams, uint64_t key, uint64_t line);
/* Its draft is closed. */
void streams_drop(struct streams *streams, struct stream *stream);
void streams_release(struct streams *streams);
/* Frees the texts that its draft no longer uses, and moves the others. */
void stream_compact(struct stream *stream);
/* Empties the draft and keeps its memory. */
void draft_reset(struct draft *draft);

#endif
