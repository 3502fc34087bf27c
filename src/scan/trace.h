/* All that one pass learns from the logs. */
#ifndef SCAN_TRACE_H
#define SCAN_TRACE_H

#include "base/arena.h"
#include "base/map.h"
#include "log/clean/margin.h"
#include "scan/event.h"
#include "scan/flights.h"

enum {
	/* Past this many, events of one type and entry fold together whatever their text. */
	TRACE_DISTINCT_EVENTS = 2000,
	/* Past this many, the type no longer tells them apart either. */
	TRACE_TYPED_EVENTS = 2500,
	TRACE_MOST_EVENTS = 3000,
	/* Beyond all those, for the end of a log, where the fatal one is likeliest. */
	TRACE_CLOSING_EVENTS = 1000,
	/* Repeats with other output between them may be of other runs, and are kept apart. */
	TRACE_ALIKE_EACH = 40,
	TRACE_ALIKE_IN_ALL = 600,
	/* Of a longer line, this much of the start is read, and its last piece. */
	TRACE_LONGEST_LINE = 16 << 20,
	TRACE_MOST_FRAMES = 400,
	TRACE_MOST_EXITS = 16384,
	TRACE_MOST_COLLECTIVES = 64,
	TRACE_LONGEST_CHAIN = 100,
	TRACE_JOURNAL = 256,
};

/* A row of a launcher's summary. */
struct child_exit {
	struct place at;
	struct writer child;
	bool blamed; /* listed as the root cause */
};

/* The ranks that reported one same place in the sequence of collectives. */
struct collective_group {
	bool timed_out; /* else it counts what was enqueued and completed */
	int64_t sequence;
	int64_t completed;
	const char *operation;
	struct rangeset ranks;
	struct place at;
};

/* One addition to an event or to a collective group, as scan/skip/repeats.h learns from them. */
struct count_update {
	struct event *event; /* NULL for a group */
	size_t group;
	int rank;
	bool local;
	bool prefixed; /* the rank is one of ranks_seen */
	struct place begin;
	uint64_t end_line;
};

struct traced_file {
	struct place end;  /* of the next line to be read */
	uint64_t ordinary; /* how many lines belong to no event */
	int attempt;       /* torchrun's, from the path */
	int rank;          /* from the path, or NO_RANK */
	int local_rank;
	bool is_notebook;
	struct margin margin;
	bool is_flight; /* the text of a flight recorder's dump */
};

struct trace {
	struct arena arena;
	struct kb *kb;
	VEC(struct event *) events;
	struct map events_by_likeness;
	VEC(struct traced_file) files;
	VEC(struct child_exit) exits;
	VEC(struct collective_group) collectives;
	struct stacks stacks;
	struct flights flights;
	struct map watched; /* the hash of a `log` pattern that matched, to its landmark */
	VEC(struct count_update) journal; /* stops at TRACE_JOURNAL until it is emptied */
	struct rangeset ranks_seen;
	int world_size;
	struct place
		overlong; /* the first line past TRACE_LONGEST_LINE; its line is 0 without one */
	bool near_end;    /* of the file being read */
	size_t closing_events;
	size_t events_alike;
	bool events_folded_coarsely, events_dropped, chain_shortened, stack_shortened;
	bool message_shortened, streams_overflowed;
};

void trace_release(struct trace *trace);
/* Folds a finished event into its like, or keeps a copy. Returns NULL past the limit. */
struct event *trace_record(struct trace *trace, const struct event *event);
void trace_note_count_update(struct trace *trace, struct count_update update);
/* The line that a `log` pattern first matched, or NULL. */
const struct landmark *trace_watched_match(const struct trace *trace,
                                           const struct kb_pattern *pattern);
void trace_note_watched_match(struct trace *trace, const struct kb_pattern *pattern,
                              struct span text, struct place at);

/* These point the texts at copies in the arena. */
void frames_move_texts(struct frames *frames, struct arena *arena);
void event_move_texts(struct event *event, struct arena *arena);
/* Whether a condition on the message or the frames holds. */
bool event_meets(const struct event *event, struct kb_condition *condition);

#endif
