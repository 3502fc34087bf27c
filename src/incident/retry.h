/* Whether a job that failed is worth running again unchanged, where not, and from what. */
#ifndef INCIDENT_RETRY_H
#define INCIDENT_RETRY_H

#include "incident/incident.h"

/* Its texts live as long as the diagnosis. */
struct retry {
	const char *answer;     /* "yes", "no" or "elsewhere": a script cannot act on "unknown" */
	const char *reason;     /* whole sentences, on one line */
	const char *checkpoint; /* the path to resume from; NULL when the log gives none */
};

/* Corrects the verdict's retry by what the earlier runs show, and names the hosts to exclude. */
void retry_settle(const struct incident *incident);
struct retry retry_decide(const struct incident *incident);

#endif
