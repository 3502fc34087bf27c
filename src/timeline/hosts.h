/* The one comparison of host names. */
#ifndef TIMELINE_HOSTS_H
#define TIMELINE_HOSTS_H

#include <stdbool.h>

/* Whether two things belong together, in place or in time. The lesser of two is their "and". */
enum fit { FIT_NO, FIT_UNKNOWN, FIT_YES };

/* False for NULL, "", localhost and addresses, none of which tells one node from another by name.
 */
bool host_is_name(const char *host);
/* Ignores case and domains. Nothing is the same as NULL or "". */
bool same_host(const char *a, const char *b);
/* FIT_NO only for two different names. */
enum fit hosts_fit(const char *a, const char *b);

#endif
