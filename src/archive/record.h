/* A saved incident in memory, whether it came from the archive, an exported file or the bundled
 * examples. Its texts are single lines of printable UTF-8 unless they say otherwise, and unknown
 * ones are NULL. Times are seconds since 1970, or 0. */
#ifndef ARCHIVE_RECORD_H
#define ARCHIVE_RECORD_H

#include "guide/guide.h"
#include "incident/incident.h"

enum { ID_LEN = 12, LONGEST_NOTE = 64 << 10 };

/* Made from the bytes of the logs alone, so the same logs always have the same id. */
struct incident_id {
	char text[ID_LEN + 1];
};

enum state { STATE_OPEN, STATE_FIXED, STATE_IGNORED };

/* What a listing shows of an incident. */
struct heading {
	struct incident_id id;
	int64_t happened_at; /* never 0: the time of saving when nothing else says */
	const char *host;
	const char *gpu;      /* the card that failed, when the evidence singles one out */
	const char *category; /* never NULL, like summary */
	const char *summary;
	const char *fingerprint; /* NULL for a healthy log */
	enum state state;
	const char *fix; /* what fixed it */
	bool example;    /* made up for a demonstration, and to be shown as such */
};

struct listing {
	struct arena arena;
	struct heading *items;
	size_t len;
	size_t cap;
};

/* The rest of the verdict as it was given when the incident was saved. */
struct judgement {
	const char *version; /* of inquest */
	const char *entry;
	const char *confidence;
	int64_t line;
	const char *report; /* the whole text report; holds \n; NULL once redacted */
};

struct note {
	int64_t written_at;
	const char *text; /* may hold \n */
};

enum record_origin { FROM_ARCHIVE, FROM_FILE, FROM_EXAMPLES, FROM_LOGS };

struct record {
	struct arena arena;
	enum record_origin origin; /* only one FROM_ARCHIVE can be changed; save another first */
	struct heading heading;
	struct judgement then;
	int64_t saved_at;
	int64_t fixed_at;
	VEC(struct note) notes; /* oldest first */
	struct answers answers;
	const char *bookmark; /* where the explorer was left, in its own words */
	/* The logs and snapshots, perhaps still unread. The record frees it; to keep it, take it
	 * and leave NULL. It outlives both the record and the archive that it came from. */
	struct incident *incident;
};

/* which is an exported file, an example's id, or the start of an id in the archive. When it names
 * nothing at all, *unknown is set too. The kb is borrowed. */
struct record *record_open(struct kb *kb, const char *which, bool *unknown, struct error *err);
void record_free(struct record *record); /* accepts NULL */

/* Reads and diagnoses the incident, unless that is done. Fails when a saved log is damaged. */
bool record_read(struct record *record, struct error *err);
/* When today's diagnosis differs from the saved verdict, appends a sentence such as "Saved as
 * illegal-access (...); today's knowledge base says hardware" and returns true. */
bool record_judged_differently(const struct record *record, const struct diagnosis *today,
                               struct buf *out);
/* Replaces the record's incident and texts by redacted ones; see report/redact/redact.h. */
bool record_redact(struct record *record, struct error *err);

/* What was asked: the answer's key without the entry's id. */
const char *answer_subject(const struct answer *answer);
const char *state_name(enum state state); /* "open", "fixed", "ignored" */
bool state_parse(const char *name, enum state *state);
void listing_release(struct listing *listing);

/* The rest is for the code that makes records. */

struct record *record_new(enum record_origin origin, struct incident *incident);
/* Sets the heading, but for its id, state and fix, and the judgement from the diagnosis. */
void record_judge(struct record *record);
/* The part of that which depends on names: the host, the card and the fingerprint. */
void record_identify(struct record *record);
/* These take untrusted text, and leave out what is empty. */
void record_add_note(struct record *record, int64_t written_at, const char *text);
void record_add_answer(struct record *record, const char *key, const char *value);
void record_add_notice(struct record *record, const char *text);

/* Copies of untrusted values, made printable and cut to a sane size. NULL and "" give NULL. */
const char *keep_line(struct arena *arena, const char *text);
const char *keep_line_or(struct arena *arena, const char *text, const char *otherwise);
const char *keep_lines(struct arena *arena, const char *text);
int64_t keep_time(int64_t time);
struct incident_id keep_id(const char *text);

#endif
