/* A snapshot of this machine that also covers the libraries and packages that a diagnosis names. */
#ifndef RUN_RECORD_H
#define RUN_RECORD_H

#include "diagnose/diagnosis.h"

struct error;
struct recording;

/* diagnosis may be NULL. further holds more options for the helper, and ends with NULL.
 * machine/recording.h says how to collect the result. */
struct recording *record_machine(const struct diagnosis *diagnosis, const char *const *further,
                                 struct error *err);

#endif
