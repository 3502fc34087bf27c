/* What an incident comes to: a tree of failures and a verdict. All of it is plain data that lives
 * until the next diagnosis. Texts are single lines of printable UTF-8 unless they say otherwise,
 * and unknown ones are NULL. */
#ifndef DIAGNOSE_DIAGNOSIS_H
#define DIAGNOSE_DIAGNOSIS_H

#include "base/arena.h"
#include "base/rangeset.h"
#include "base/vec.h"
#include "kb/codes.h"
#include "machine/finding.h"
#include "machine/setup.h"
#include "scan/frame.h"
#include "timeline/weights.h"

enum role {
	ROLE_ROOT,
	ROLE_ECHO,
	ROLE_SECONDARY,
	ROLE_WRAPPER,
	ROLE_VICTIM,
	ROLE_HANDLED,
	ROLE_WARNING
};

/* A line of the log, or of a snapshot when at.line is 0. */
struct quote {
	const char *text;
	struct place at;
};

struct quotes {
	struct quote *items;
	size_t len;
	size_t cap;
};

/* A named capture or a derived value, for an entry's {placeholders}. */
struct fact {
	const char *name;
	const char *value;
};

struct facts {
	struct fact *items;
	size_t len;
	size_t cap;
};

/* A part of a message that misleads or needs decoding: a code, a builder's path, a signal. */
struct gloss {
	const char *part;
	const char *meaning;
	const char *finding; /* the id of the one that says the same; may be NULL */
};

struct node {
	int id; /* from 1, in the order of diagnosis.nodes */
	struct node *parent;
	int depth;
	int run; /* from 1 */
	enum role role;
	const char *relation;    /* why it hangs where it does: "while handling it" */
	const char *type;        /* of the exception */
	const char *message;     /* the most specific line, without the type; never NULL */
	struct place at;         /* of that line */
	struct place begin, end; /* the first and last line of its first printing */
	struct quotes lines;     /* the whole message */
	struct frames frames;
	struct frames definition; /* where the failing operation was built, if the log says */
	const struct frame *user_frame;
	uint64_t count;
	struct rangeset ranks;
	struct writer writer; /* of its first printing */
	const struct kb_entry *entry;
	struct facts facts;
	struct kb_code code; /* name is NULL without one */
	VEC(struct gloss) glosses;
	bool asynchronous; /* the frames are where it was noticed, not where it happened */
	bool traced_code;  /* user_frame is in the code that Dynamo was compiling */
};

/* The figures of an out-of-memory message, in bytes; negative when it does not give one. */
struct memory_figures {
	bool known;
	double requested, total, free, allocated, cached, overhead, others, cap;
};

/* How far the job got. A quote's text is NULL when the log does not say. */
struct last_progress {
	struct quote last_step;
	struct quote last_checkpoint;
	struct quote broken_save; /* begun and not finished: not to be resumed from */
};

/* The last run, and what the failed ones before it add. */
struct attempts {
	struct place began; /* in the file that holds its work */
	struct quote first_step, last_step;
	struct quote resume_from;        /* its last whole checkpoint, else an earlier run's */
	const struct node *same_failure; /* the root of the run before, if it is the same */
	bool same_start, same_step;      /* and that run's first and last steps were too */
};

/* What changed since a run that worked, when that can explain the failure. */
struct telling_change {
	const struct kb_row *rule; /* of the table `changes`; NULL without such a change */
	const char *name, *good, *bad;
};

struct rank_roles {
	int world_size; /* 0 when the log names no ranks */
	struct rangeset culprits, victims, silent;
};

/* Processes that stood in one place. */
struct standing_group {
	const char *who; /* "ranks 0-1,3", "process 8409" */
	size_t count;
	struct rangeset ranks, pids;
	struct frames frames; /* never empty */
	size_t telling;       /* the one that names the place */
	struct place at;
	bool is_odd; /* the others wait for it */
};

/* A row of the tree into which their stacks merge. A branch runs on until its stacks part. */
struct stack_row {
	const struct frame *frame;
	const char *who; /* on the first row of a branch that is one group's alone */
	int depth;       /* of its branch */
	uint32_t rails;  /* a bit for each depth at which a further branch follows */
	bool opens_branch;
	bool is_minor; /* a library's frame that can be folded away */
	bool is_odd;
};

struct verdict {
	const char *category; /* "none" for a healthy log */
	enum confidence confidence;
	const char *summary;
	struct node *root;            /* NULL for a healthy log */
	const struct kb_entry *entry; /* the root's */
	int rank;                     /* or NO_RANK */
	const struct frame *user_frame;
	bool frame_only_noticed;
	const char *owner;
	const char *retry;
	VEC(const char *) exclude_hosts; /* when retry is "elsewhere", as far as they are known */
	struct quotes evidence;
	VEC(const char *) remarks; /* "torchrun blames rank 0, which is a victim" */
	VEC(const char *) next_steps;
	bool follows_change; /* the first of them undoes the diagnosis's change */
	const struct kb_entry *runner_up;
	const char *separator; /* the check that tells the runner-up from the verdict */
	VEC(const struct kb_entry *) nearest; /* when no entry knows the message */
};

/* How the last run ended. Cut off, it stops in the middle of its work and shows no failure.
 * Stalled, it was seen to stand still, and did not end by itself. */
enum outcome { OUTCOME_FAILED, OUTCOME_FINISHED, OUTCOME_CUT_OFF, OUTCOME_STALLED };

static inline bool outcome_is_failure(enum outcome outcome)
{
	return outcome == OUTCOME_FAILED || outcome == OUTCOME_STALLED;
}

/* One of the sums behind the verdict. */
struct weighed_question {
	const char *question;
	struct quote subject;
	int sum;
	struct weight *reasons;
	size_t reason_count;
};

struct diagnosis {
	struct arena arena;
	struct kb *kb;
	const struct trace *trace;
	/* Parents before their children. The verdict's tree comes first, then the other failures
	 * and runs, then what was handled and the warnings. */
	VEC(struct node *) nodes;
	enum outcome outcome;
	struct quote outcome_line; /* that shows it; its text may be NULL */
	struct verdict verdict;    /* about the last run that failed */
	VEC(struct weighed_question) questions;
	struct findings findings;
	struct setup setup;
	struct snapshot *described; /* by the facts, when none was recorded; may be NULL */
	struct memory_figures memory;
	struct last_progress progress;
	struct attempts attempts;
	struct telling_change change; /* borrowed from the incident */
	struct rank_roles ranks;
	VEC(struct standing_group) stacks; /* of the last run, the odd ones first */
	VEC(struct stack_row) stack_tree;  /* empty unless they stood in several places */
	const struct node *merged_under; /* the event whose frames that tree stands for, or NULL */
	int runs;                        /* that failed; at least 1 */
	bool provisional;                /* the logs are still being read */
};

/* What a diagnosis is made from. All of it is borrowed. */
struct inputs {
	struct kb *kb;
	const struct trace *trace;
	struct matcher *matcher;
	struct source *const *logs;
	size_t log_count;
	struct snapshot *const *snapshots;
	size_t snapshot_count;
	bool provisional; /* the logs are still being read */
};

/* guide_advise then fills in the verdict's next steps. */
struct diagnosis *diagnose(const struct inputs *inputs);
void diagnosis_free(struct diagnosis *diagnosis); /* accepts NULL */

/* Whether it is the entry for a stall that `inquest run` saw; accepts NULL. */
bool entry_is_stall(const struct kb_entry *entry);
const char *role_name(enum role role);
const char *outcome_name(enum outcome outcome);
/* Whether all conditions hold for node, which may be NULL; an empty list holds. */
bool diagnosis_holds(const struct diagnosis *diagnosis, const struct node *node,
                     const struct kb_conditions *conditions);
/* A sentence that points to what meets conditions that hold, in arena; NULL if nothing can be
 * shown. */
const char *diagnosis_point_to(const struct diagnosis *diagnosis, const struct node *node,
                               const struct kb_conditions *conditions, struct arena *arena);
/* Whether a test of facts passes; see kb/fact_test.h. */
bool diagnosis_passes(const struct diagnosis *diagnosis, const struct node *node, const char *test);
/* The value for {name}: the node's own fact, else one of the incident's, else NULL. */
const char *diagnosis_fact(const struct diagnosis *diagnosis, const struct node *node,
                           const char *name);
/* The same, and {place}, which is put together in arena. */
const char *diagnosis_value(const struct diagnosis *diagnosis, const struct node *node,
                            const char *name, struct arena *arena);
/* An entry's text with the root's facts in it. NULL for NULL, and on request when one is missing.
 */
const char *diagnosis_fill(struct diagnosis *diagnosis, const char *text, bool only_if_complete);
/* The node's own deepest user frame, else that of the first traceback below it; or NULL. */
const struct frame *diagnosis_user_frame(const struct diagnosis *diagnosis,
                                         const struct node *node);
/* A printable copy that lives as long as the diagnosis. */
const char *diagnosis_printable(struct diagnosis *diagnosis, struct span text);

#endif
