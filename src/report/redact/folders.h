/* Which parts of a path are private: all but its file name, the folders that every machine has,
 * and what lies within a system's or a package's tree. */
#ifndef REPORT_REDACT_FOLDERS_H
#define REPORT_REDACT_FOLDERS_H

#include "report/redact/private_names.h"

/* The path lies within whole, which for a URL starts with its host. */
void folders_find(const struct lexicon *lexicon, struct span whole, struct span path,
                  struct private_names *found);

#endif
