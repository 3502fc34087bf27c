/* Keys that announce something private, such as DB_PASS or --account, and the values after them. */
#ifndef REPORT_REDACT_VALUES_H
#define REPORT_REDACT_VALUES_H

#include "kb/kb.h"

/* What the table "private-keys" says that the key's value is, or NULL. */
const char *key_announces(struct kb_table keys, struct span key);
/* The value that text starts with, without its quotes; perhaps empty. */
struct span value_as_secret(struct span text);
/* Where text starts with a list: the quoted value behind the one given; perhaps empty. */
struct span value_after(struct span text, struct span value);
struct span value_as_name(struct span text);
struct span value_as_hosts(struct span text);
struct span value_as_path(struct span text);

#endif
