/* What stays the same when a crash comes back: the kind of its root, that message without its
 * particulars, and the place in the user's code without a line number. Fingerprints are
 * stored, so the way they are computed is part of the archive's format. */
#ifndef INCIDENT_FINGERPRINT_H
#define INCIDENT_FINGERPRINT_H

#include "incident/incident.h"

enum { FINGERPRINT_LEN = 16 };

/* For a diagnosed incident. A healthy one has none, and gives false. */
bool fingerprint_of(const struct incident *incident, char out[FINGERPRINT_LEN + 1]);
/* Appends message without addresses, numbers, sizes, folders and the name of host. */
void fingerprint_message(struct span message, const char *host, struct buf *out);

#endif
