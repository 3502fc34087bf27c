/* Replaces user names, home folders, hosts, addresses and tokens by stand-ins such as user1 and
 * host2, the same one wherever a name occurs. A redactor first learns names from the places that
 * give them away (/home/ada), and then replaces them everywhere (ada_runs). Lines stay lines. */
#ifndef REPORT_REDACT_REDACT_H
#define REPORT_REDACT_REDACT_H

#include "incident/incident.h"

struct redactor;

/* The kb, which is borrowed, says which words a diagnosis rests on. */
struct redactor *redactor_new(struct kb *kb);
void redactor_free(struct redactor *redactor); /* accepts NULL */
void redactor_learn(struct redactor *redactor, struct span text);
void redactor_learn_host(struct redactor *redactor, const char *host); /* accepts NULL */
/* The user and the host that this runs on. */
void redactor_learn_surroundings(struct redactor *redactor);
/* Keeps a version such as 10.3.5.147 from being taken for an address. */
void redactor_spare(struct redactor *redactor, const char *text);
/* Whether it met more names than it can hold, and so would leave some in. */
bool redactor_overwhelmed(const struct redactor *redactor);
/* Appends text with what has been learnt replaced. */
void redactor_apply(struct redactor *redactor, struct span text, struct buf *out);

/* A redacted copy of the logs, snapshots and notices, read and diagnosed; the caller frees it. It
 * reads every log twice, in bounded memory. The incident has been diagnosed. */
struct incident *redactor_copy(struct redactor *redactor, const struct incident *incident,
                               struct error *err);

/* Appends a redacted copy of text that was made from a diagnosed incident, such as its brief
 * report for the clipboard. Quick: it learns from the diagnosis, the snapshots and the text. */
void redact_excerpt(const struct incident *incident, struct span text, struct buf *out);

#endif
