/* Peels the stacked prefixes of launchers and loggers, as the knowledge base lists them. */
#ifndef LOG_CLEAN_PREFIX_H
#define LOG_CLEAN_PREFIX_H

#include "kb/kb.h"
#include "log/line.h"

struct prefixes;

struct prefixes *prefixes_new(struct kb *kb);
void prefixes_free(struct prefixes *prefixes); /* accepts NULL */
/* Takes one part of a clean line, fills writer, and returns what the program itself printed. */
struct span prefixes_peel(struct prefixes *prefixes, struct span text, struct writer *writer);

#endif
