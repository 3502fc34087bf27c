/* The notations that the helper writes and the explorer reads. Needs nothing but libc. */
#ifndef MACHINE_FORMAT_H
#define MACHINE_FORMAT_H

#include "base/span.h"

enum { SNAPSHOT_SCHEMA = 1, SNAPSHOT_MAX_BYTES = 16 << 20, UNKNOWN = -1 };

/* A short text returned by value, so that it can stand in a printf argument. */
struct label {
	char text[48];
};

/* These three give "unknown" for UNKNOWN. */
struct label label_cuda_version(int64_t version);  /* "12.4" */
struct label label_capability(int64_t capability); /* "8.6" */
struct label label_time(int64_t time);             /* "2025-03-14T08:00:00Z" */
struct label label_duration(int64_t seconds);      /* "3 minutes" */

/* Each gives UNKNOWN for text that is not of its kind. */
int64_t parse_capability(struct span text);
/* RFC 3339; without a zone, UTC. */
int64_t parse_time(struct span text);
/* "0000:3b:00.0", "00000000:3B:00.0" and "0000:3b:00" give the same number. */
int64_t parse_pci(struct span text);

#endif
