/* What the steps of a diagnosis share: each event as a suspect, with all that is decided about it.
 * docs/diagnosis.md gives the rules in prose. */
#ifndef DIAGNOSE_ANALYSIS_H
#define DIAGNOSE_ANALYSIS_H

#include "incident/incident.h"
#include "scan/trace.h"

enum {
	TELLING_SIGNAL = 55, /* the least specificity of a wrapper that names a telling signal */
	MOST_GPUS_IN_A_NODE = 8,
};

enum standing {
	STANDING_FAILURE,
	STANDING_DOUBTFUL, /* a complaint: a failure only where nothing better explains the end */
	STANDING_HANDLED,
	STANDING_WARNING,
	STANDING_NONE, /* noise, or folded into another */
};

struct suspect {
	const struct event *event;
	const struct event *message; /* where its text is: itself, or a summary that it adopted */
	const struct event *earliest, *latest; /* among the copies folded into it */
	struct frames definition;
	const struct match *match; /* NULL when no entry knows it */
	const struct kb_entry *entry;
	const struct suspect *named_by; /* the event that entry matched, when that is another */
	uint32_t line;                  /* of message: the most specific one */
	unsigned traits;
	unsigned flags;
	enum standing standing;
	uint64_t count;
	struct rangeset ranks;
	int rank; /* of its first printing */
	int age;  /* how many failed runs came after its own */

	/* A family is the events that links join; its origin is the one that failed first. */
	struct suspect *linked, *first_follower, *next_follower;
	struct suspect *origin;
	struct suspect *closing; /* on an origin: the member printed last */
	bool wraps;

	bool placed;
	bool deferred;       /* to an earlier run than the one being judged */
	bool doubted;        /* on a root: something speaks for another */
	bool loosely_placed; /* outside evidence whose host or time is unknown */
	struct suspect *parent;
	const struct suspect *rival;
	enum role role;
	const char *relation;
	int run;
	struct node *node;
};

struct suspects {
	struct suspect **items;
	size_t len;
	size_t cap;
};

struct inquiry {
	struct diagnosis *diagnosis;
	const struct incident *incident;
	const struct trace *trace;
	struct suspect *by_index;
	struct suspects all;   /* in order of time, or else of file and line */
	struct suspects roots; /* one for each failed run, the last first */
	bool many_processes;
};

struct diagnosis *diagnose(const struct incident *incident, const struct trace *trace,
                           bool provisional);
void diagnosis_free(struct diagnosis *diagnosis); /* accepts NULL */

/* The steps, in order; each has a file of its name. */
void identify_suspects(struct inquiry *inquiry);
void attribute_ranks(struct inquiry *inquiry);
void fold_copies(struct inquiry *inquiry);
void follow_chains(struct inquiry *inquiry);
void find_handled(struct inquiry *inquiry);
void find_roots(struct inquiry *inquiry);
void grow_tree(struct inquiry *inquiry);
void tell_rank_fates(struct inquiry *inquiry);
void do_memory_arithmetic(struct inquiry *inquiry);
void count_losses(struct inquiry *inquiry);
void give_verdict(struct inquiry *inquiry);

/* suspect.c */
const struct message_line *suspect_line(const struct suspect *suspect);
/* That line without the exception's type. */
struct span suspect_message(const struct suspect *suspect);
size_t suspect_python_frames(const struct suspect *suspect);
const struct frame *deepest_user_frame(const struct frames *frames);
bool suspect_is_specific(const struct suspect *suspect);
bool suspect_is_in(const struct suspect *suspect, const char *category);
/* A failure of the process that printed it, as against a report of someone else's. */
bool suspect_is_own(const struct suspect *suspect);
bool suspect_is_failed_import(const struct suspect *suspect);
/* Its traceback starts at the top of a program. */
bool suspect_reached_the_top(const struct suspect *suspect);
/* That, and no handler seems to have printed it. */
bool suspect_is_uncaught(const struct suspect *suspect);
bool suspect_explains(const struct suspect *cause, const struct suspect *effect);
bool suspects_in_other_processes(const struct suspect *a, const struct suspect *b);
bool suspect_precedes(const struct suspect *a, const struct suspect *b);
/* What lay between the end of a's family and b; all zeroes when b is not later in the same file. */
struct tally suspects_gap(const struct suspect *a, const struct suspect *b);

/* A failure of the run that is being judged. */
static inline bool suspect_in_play(const struct suspect *suspect)
{
	return suspect->standing == STANDING_FAILURE && !suspect->deferred;
}

/* own_failures.c: sets aside those that the run outlived; NULL when there is none. */
struct suspect *first_own_failure(const struct inquiry *inquiry, const struct suspects *run);
/* reports.c: for a run without such a failure. */
struct suspect *likeliest_report(const struct suspects *run);
/* last_words.c; the first two may give NULL. */
struct suspect *last_words_before(const struct inquiry *inquiry, const struct suspect *report);
struct suspect *known_error_just_before(const struct inquiry *inquiry,
                                        const struct suspect *failure);
void promote_last_complaint(struct inquiry *inquiry);
/* explanations.c: the warning, earlier error or outside evidence behind a failure, or NULL. */
struct suspect *find_explanation(struct inquiry *inquiry, const struct suspect *failure);
/* hierarchy.c: hangs the failures of one run under its root, and gives each a role. */
void hang_under_root(struct inquiry *inquiry, const struct suspects *run, struct suspect *root,
                     struct suspect *failure);

/* facts.c */
void node_gather_facts(struct diagnosis *diagnosis, struct node *node,
                       const struct suspect *suspect);
const char *printable(struct diagnosis *diagnosis, struct span text);
struct finding *add_finding(struct diagnosis *diagnosis, const char *id, const char *text);
void remark(struct diagnosis *diagnosis, const char *text);
const char *ranks_phrase(struct diagnosis *diagnosis, const struct rangeset *ranks);

/* incident_limits.c */
void incident_note_limits(struct incident *incident, const struct trace *trace);

#endif
