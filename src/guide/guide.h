/* The walk from a failure to its fix: an entry's steps and causes, filled in from the incident and
 * reordered by the user's answers. A guide is a pure function of its arguments; after an answer,
 * build it again. It never runs anything. */
#ifndef GUIDE_GUIDE_H
#define GUIDE_GUIDE_H

#include "diagnose/diagnosis.h"

/* What the user said, in order. A key is "entry-id/step title" for a check, with the value "yes",
 * "no" or "skip", and "entry-id/step title/input name" for typed numbers. */
struct answer {
	char *key;
	char *value;
};

struct answers {
	struct answer *items;
	size_t len;
	size_t cap;
};

/* Copies both; a NULL value takes the answer back. */
void answers_set(struct answers *answers, const char *key, const char *value);
const char *answers_get(const struct answers *answers, const char *key);
void answers_release(struct answers *answers);

enum reply { REPLY_NONE, REPLY_YES, REPLY_NO, REPLY_SKIP };

struct guide_input {
	const char *key;
	const char *label;
	const char *value; /* typed, or taken from the log; "" when there is none */
};

struct guide_step {
	const char *key;
	const char *title;
	const char *text;    /* paragraphs separated by \n */
	const char *command; /* may hold \n; NULL without one */
	const char *ask;     /* NULL when the step only explains */
	enum reply reply;
	bool ticked; /* the log or a snapshot gave the reply */
	VEC(struct guide_input) inputs;
	VEC(const char *) results; /* "label: value", or "label: ?" while an input is missing */
};

struct guide_cause {
	const char *text;
	const char *fix;
	const char *command;
	const char *because;       /* what in the incident speaks for it; may be NULL */
	const char *owner, *retry; /* NULL where the entry's hold */
	bool is_change;            /* something changed since a run that worked */
	bool certain;              /* the evidence leaves no real doubt */
	bool confirmed;            /* evidence or the reply to a check speaks for it */
	int share;                 /* of 100 among the causes still in play; 0 when ruled out */
	int trend;                 /* what the latest answer did to it: -1, 0 or 1 */
};

struct guide_remedy {
	const char *fix;
	const char *command; /* may be NULL */
};

struct guide {
	struct arena arena;
	/* What happened, the explanations, the checks that still matter, and last the fix. */
	VEC(struct guide_step) steps;
	size_t fix_step; /* which of them gives the fix; past the end when none does */
	VEC(struct guide_cause) causes; /* likeliest first */
	VEC(struct guide_remedy) fixes; /* those that belong to no one cause */
	struct guide_remedy build;      /* the PyTorch build to install; fix is NULL without one */
	const char *source; /* where the known bad combination was reported, if one fits */
	bool settled;       /* one cause remains */
};

/* The guide for a node; for NULL, that of guide_subject, or else of a healthy log. */
struct guide *guide_build(const struct diagnosis *diagnosis, const struct node *node,
                          const struct answers *answers);
/* The guide for an entry outside any incident. */
struct guide *guide_for_entry(struct kb *kb, const struct kb_entry *entry,
                              const struct answers *answers);
/* The first check without a reply, else the fix or the last step; NULL when there are no steps. */
const struct guide_step *guide_next_step(const struct guide *guide);
/* The step's title, with a capital unless it starts with a name from code. */
const char *guide_heading(const struct guide_step *step, struct arena *arena);
void guide_free(struct guide *guide); /* accepts NULL */

enum advice_kind {
	ADVICE_FINDING, /* the fix that a finding names */
	ADVICE_CHECK,
	ADVICE_CAUSE,    /* the fix for a cause */
	ADVICE_FIND_OUT, /* how to learn what a log that is cut off does not say */
	ADVICE_DEAD_END, /* every known cause is ruled out */
	ADVICE_GENERAL,
};

struct advice {
	enum advice_kind kind;
	const char *text;                /* NULL at a dead end */
	const char *command;             /* NULL without one that takes a single line */
	const struct guide_step *check;  /* for ADVICE_CHECK */
	const struct guide_cause *cause; /* for ADVICE_CAUSE */
	bool proven; /* the evidence leaves no real doubt, so no check need follow */
};

enum { MOST_ADVICE = 6 };

struct plan {
	struct advice items[MOST_ADVICE];
	size_t len;
};

/* What the advice is about: the root, else a warning that matters, else NULL. */
const struct node *guide_subject(const struct diagnosis *diagnosis);
const char *guide_label(const struct advice *advice); /* "Fix" or "Next" */
/* There is such a node, or the log is cut off and the advice is how to learn why. */
bool guide_has_advice(const struct diagnosis *diagnosis);
/* What to do, given the subject's guide: the likeliest fix first. It lives as long as the guide. */
struct plan guide_plan(struct guide *guide, const struct diagnosis *diagnosis);
/* A cause, and why it stands where it does. */
const char *guide_reason(struct guide *guide, const struct guide_cause *cause);
/* Fills in the verdict's next steps, which are the plan before any answer, and lets its owner and
 * retry follow the leading cause. */
void guide_advise(struct diagnosis *diagnosis);

#endif
