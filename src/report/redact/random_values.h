/* Long values that read like no language: keys, tokens and ids of kinds that no list knows. */
#ifndef REPORT_REDACT_RANDOM_VALUES_H
#define REPORT_REDACT_RANDOM_VALUES_H

#include "report/redact/private_names.h"

void random_values_find(const struct lexicon *lexicon, struct span line,
                        struct private_names *found);

#endif
