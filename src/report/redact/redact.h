/* Replaces names, folders, addresses and secrets by stand-ins such as user1 and dir2, the same one
 * wherever a name occurs. A redactor first learns names from the places that give them away
 * (/home/ada), and then replaces them there and everywhere else (ada_runs). Lines stay lines. */
#ifndef REPORT_REDACT_REDACT_H
#define REPORT_REDACT_REDACT_H

#include "incident/incident.h"

struct redactor;

/* The kb, which is borrowed, says what is private and which words a diagnosis rests on. */
struct redactor *redactor_new(struct kb *kb);
void redactor_free(struct redactor *redactor); /* accepts NULL */
void redactor_learn(struct redactor *redactor, struct span text);
void redactor_learn_path(struct redactor *redactor, const char *path);
void redactor_learn_host(struct redactor *redactor, const char *host); /* accepts NULL */
/* The user and the host that this runs on. */
void redactor_learn_surroundings(struct redactor *redactor);
/* Keeps a version such as 10.3.5.147 from being taken for an address. */
void redactor_spare(struct redactor *redactor, const char *text);
/* Fails when it may have left a name in, having met more than it can hold. */
bool redactor_check(const struct redactor *redactor, struct error *err);
/* Appends text with what has been learnt replaced. */
void redactor_apply(struct redactor *redactor, struct span text, struct buf *out);
void redactor_apply_to_path(struct redactor *redactor, const char *path, struct buf *out);
/* No verdict rests on a note, so there a user goes even if named like a word ("max"). */
void redactor_apply_to_note(struct redactor *redactor, struct span text, struct buf *out);

/* A redacted copy of the logs, snapshots and notices, read and diagnosed; the caller frees it. It
 * reads every log twice, in bounded memory. The incident has been diagnosed. */
struct incident *redactor_copy(struct redactor *redactor, const struct incident *incident,
                               struct error *err);

/* The same with a redactor of its own. All that is shared is made from such a copy. */
struct incident *redacted_incident(const struct incident *incident, struct error *err);

#endif
