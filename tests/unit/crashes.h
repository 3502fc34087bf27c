/* Small diagnosed incidents for tests, on the bundled knowledge base. */
#ifndef TESTS_UNIT_CRASHES_H
#define TESTS_UNIT_CRASHES_H

#include "incident/incident.h"

struct kb *bundled_kb(void); /* lives until the program ends */
/* snapshot is JSON, or NULL. The caller frees the result. */
struct incident *incident_of_text(struct span log, const char *snapshot);
/* A KeyError after about that many bytes that hardly compress; each seed gives other bytes. */
struct incident *incident_of_noise(uint64_t seed, size_t bytes);
void assert_same_bytes(struct source *a, struct source *b);

#endif
