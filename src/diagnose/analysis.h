/* What the steps of a diagnosis share: each event as a candidate, with all that is decided about
 * it. docs/diagnosis.md gives the rules in prose. */
#ifndef DIAGNOSE_ANALYSIS_H
#define DIAGNOSE_ANALYSIS_H

#include "diagnose/diagnosis.h"
#include "log/input/source.h"
#include "scan/trace.h"

enum {
	TELLING_SIGNAL = 55, /* the least specificity of a wrapper that names a telling signal */
	MOST_GPUS_IN_A_NODE = 8,
};

enum status {
	STATUS_FAILURE,
	STATUS_DOUBTFUL, /* a complaint: a failure only where nothing better explains the end */
	STATUS_HANDLED,
	STATUS_WARNING,
	STATUS_NONE, /* noise, or folded into another */
};

struct candidate {
	const struct event *event;
	const struct event *message; /* where its text is: itself, or a summary that it adopted */
	const struct event *earliest, *latest; /* among the copies folded into it */
	struct frames definition;
	const struct match *match; /* NULL when no entry knows it */
	const struct kb_entry *entry;
	const struct candidate *named_by; /* the event that entry matched, when that is another */
	uint32_t line;                    /* of message: the most specific one */
	unsigned traits;
	unsigned flags;
	enum status status;
	uint64_t count;
	struct rangeset ranks;
	int rank; /* of its first printing */
	int age;  /* how many failed runs came after its own */

	/* A family is the events that links join; its origin is the one that failed first. */
	struct candidate *linked, *first_follower, *next_follower;
	struct candidate *origin;
	struct candidate *closing; /* on an origin: the member printed last */
	bool wraps;

	bool placed;
	bool deferred;       /* to an earlier run than the one being judged */
	bool doubted;        /* on a root: something speaks for another */
	bool loosely_placed; /* outside evidence whose host or time is unknown */
	struct candidate *parent;
	const struct candidate *rival;
	enum role role;
	const char *relation;
	int run;
	struct node *node;
};

struct candidates {
	struct candidate **items;
	size_t len;
	size_t cap;
};

struct analysis {
	struct diagnosis *diagnosis;
	const struct inputs *inputs;
	const struct trace *trace;
	struct candidate *by_index;
	struct candidates all;   /* in order of time, or else of file and line */
	struct candidates roots; /* one for each failed run, the last first */
	bool many_processes;
};

/* The steps, in order; each has a file of its name. */
void identify_candidates(struct analysis *analysis);
void attribute_ranks(struct analysis *analysis);
void fold_copies(struct analysis *analysis);
void follow_chains(struct analysis *analysis);
void find_handled(struct analysis *analysis);
void find_roots(struct analysis *analysis);
void grow_tree(struct analysis *analysis);
void tell_rank_roles(struct analysis *analysis);
void do_memory_arithmetic(struct analysis *analysis);
void find_last_progress(struct analysis *analysis);
void gather_setup(struct analysis *analysis);
void examine_snapshots(struct analysis *analysis);
void give_verdict(struct analysis *analysis);

/* candidate.c */
const struct message_line *candidate_line(const struct candidate *candidate);
/* That line without the exception's type. */
struct span candidate_message(const struct candidate *candidate);
size_t candidate_python_frames(const struct candidate *candidate);
const struct frame *deepest_user_frame(const struct frames *frames);
bool candidate_is_specific(const struct candidate *candidate);
bool candidate_is_in(const struct candidate *candidate, const char *category);
/* A failure of the process that printed it, as against a report of someone else's. */
bool candidate_is_own(const struct candidate *candidate);
bool candidate_is_failed_import(const struct candidate *candidate);
/* Its traceback starts at the top of a program. */
bool candidate_reached_the_top(const struct candidate *candidate);
/* That, and no handler seems to have printed it. */
bool candidate_is_uncaught(const struct candidate *candidate);
bool candidate_explains(const struct candidate *cause, const struct candidate *effect);
bool candidates_in_other_processes(const struct candidate *a, const struct candidate *b);
bool candidate_precedes(const struct candidate *a, const struct candidate *b);
/* What lay between the end of a's family and b; all zeroes when b is not later in the same file. */
struct tally candidates_gap(const struct candidate *a, const struct candidate *b);

/* A failure of the run that is being judged. */
static inline bool candidate_in_play(const struct candidate *candidate)
{
	return candidate->status == STATUS_FAILURE && !candidate->deferred;
}

/* own_failures.c: sets aside those that the run outlived; NULL when there is none. */
struct candidate *first_own_failure(const struct analysis *analysis, const struct candidates *run);
/* reports.c: for a run without such a failure. */
struct candidate *likeliest_report(const struct candidates *run);
/* last_words.c; the first two may give NULL. */
struct candidate *last_words_before(const struct analysis *analysis,
                                    const struct candidate *report);
struct candidate *known_error_just_before(const struct analysis *analysis,
                                          const struct candidate *failure);
void promote_last_complaint(struct analysis *analysis);
/* explanations.c: the warning, earlier error or outside evidence behind a failure, or NULL. */
struct candidate *find_explanation(struct analysis *analysis, const struct candidate *failure);
/* hierarchy.c: hangs the failures of one run under its root, and gives each a role. */
void hang_under_root(struct analysis *analysis, const struct candidates *run,
                     struct candidate *root, struct candidate *failure);

/* facts.c */
void node_gather_facts(struct diagnosis *diagnosis, struct node *node,
                       const struct candidate *candidate);
struct finding *add_finding(struct diagnosis *diagnosis, const char *id, const char *text);
void remark(struct diagnosis *diagnosis, const char *text);
const char *ranks_phrase(struct diagnosis *diagnosis, const struct rangeset *ranks);

#endif
