/* One printed failure or warning, with the repeats that follow it directly folded in. */
#ifndef SCAN_EVENT_H
#define SCAN_EVENT_H

#include "base/rangeset.h"
#include "base/vec.h"
#include "kb/kb.h"
#include "scan/frame.h"

/* What the layout says about an event, before any entry is consulted. */
enum event_flag {
	EVENT_STACK = 1 << 0,     /* a traceback or crash report, not just a line */
	EVENT_EXCEPTION = 1 << 1, /* has a "Type: message" line */
	EVENT_FINAL = 1 << 2,     /* nothing caught it: it ended the process, cell or test */
	EVENT_ABORT = 1 << 3,     /* the runtime's last words, perhaps after an earlier failure */
	EVENT_THREAD = 1 << 4,    /* ended a thread or child process */
	EVENT_IGNORED = 1 << 5,   /* Python went on regardless: a destructor, an exit hook */
	EVENT_LOGGED = 1 << 6,    /* a handler printed it */
	EVENT_RECOVERY = 1 << 7,  /* and said that it would go on */
	EVENT_PARTIAL = 1 << 8,   /* without its header, or interleaved with another traceback */
	EVENT_WEAK = 1 << 9,      /* a line that only looks like an error, or was logged as less */
	EVENT_SUMMARY = 1 << 10,  /* a message that Paddle prints apart from its exception */
	EVENT_QUOTED = 1 << 11,   /* the launcher's copy */
	EVENT_CELL = 1 << 12,     /* of a notebook, where the next cell is a fresh try */
	EVENT_TRACED_CODE = 1 << 13, /* the definition stack is the user's code under Dynamo */
	EVENT_TEST = 1 << 14,        /* in a report of pytest */
	EVENT_PLAYED_DOWN = 1 << 15, /* weak because it was logged as a warning or less */
	EVENT_COLLECTIVE = 1 << 16,  /* the definition stack issued a collective that timed out */
	EVENT_INTERLEAVED = 1 << 17, /* other processes printed tracebacks at the same time */
	EVENT_SAYS_FATAL = 1 << 18,  /* a line that calls itself fatal */
	/* These two come from the timeline, and not from the scan. */
	EVENT_LAST_WORDS = 1 << 19, /* a line that a run stopped on */
	EVENT_RUIN = 1 << 20,       /* the step from which the loss stays bad */
	EVENT_HANG = 1 << 24,       /* what the stacks and flight recorders come to */
};

enum link {
	LINK_NONE,
	LINK_CONTEXT, /* raised while handling the linked event */
	LINK_CAUSE,   /* raised from it */
	LINK_INSIDE,  /* printed inside it: the linked event only passes this one on */
};

struct message_line {
	const char *text;  /* without prefixes and indentation; the first still has its type */
	const char *whole; /* with them */
	struct place at;
};

/* An entry whose pattern and own conditions fit a line. Those on the whole log are still open. */
struct match {
	const struct kb_entry *entry;
	struct kb_pattern *pattern;
	uint32_t line; /* among the event's */
	uint32_t len;
};

struct matches {
	struct match *items;
	size_t len;
	size_t cap;
};

struct printing {
	struct place begin, end;
	struct writer writer;
	uint64_t ordinary; /* how many lines of its file before it belong to no event */
};

struct landmark {
	const char *text; /* NULL when there is none */
	struct place at;
};

struct event {
	size_t index;
	unsigned flags;
	const char *type;
	VEC(struct message_line) lines;
	struct frames frames;
	struct frames definition;
	struct matches matches;
	enum link link;
	const struct event *linked;
	unsigned depth;    /* of that chain */
	uint64_t likeness; /* the same for all that were printed alike */
	unsigned alike;    /* how many of those were kept before it */
	struct printing first, last;
	uint64_t count;
	struct rangeset ranks;
	struct rangeset local_ranks; /* of the printings without a global one */
};

#endif
