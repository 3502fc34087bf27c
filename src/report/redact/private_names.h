/* The places in a line that give something private away, by the tables "private" and
 * "private-keys", the folders of its paths, and whatever looks random. */
#ifndef REPORT_REDACT_PRIVATE_NAMES_H
#define REPORT_REDACT_PRIVATE_NAMES_H

#include "base/vec.h"
#include "report/redact/lexicon.h"

/* A name that is met as several kinds counts as the last of them. */
enum privacy {
	PRIVATE_RANDOM,
	PRIVATE_SUBFOLDER, /* too deep in a path to be named after a person or a project */
	PRIVATE_FOLDER,
	PRIVATE_OWNER, /* a folder that is probably named after a user */
	PRIVATE_PROJECT,
	PRIVATE_DOMAIN,
	PRIVATE_HOST,
	PRIVATE_USER,
	PRIVATE_EMAIL,
	PRIVATE_ADDRESS,
	PRIVATE_IPV6,
	PRIVATE_SECRET,
	PRIVACY_KINDS
};

struct private_name {
	enum privacy kind;
	struct span name;
};

struct private_names {
	struct private_name *items;
	size_t len;
	size_t cap;
};

struct finder;

struct finder *finder_new(struct kb *kb, const struct lexicon *lexicon); /* both are borrowed */
void finder_free(struct finder *finder);
/* Adds what a plain line holds. Lines come in order, since one may announce a secret on the next.
 */
void finder_search(struct finder *finder, struct span line, struct private_names *found);
/* Adds the private parts of a name that is known to be a host's. */
void finder_take_host(struct finder *finder, struct span host, struct private_names *found);
/* Whether a pattern gave up on some line, so that a name may have been missed. */
bool finder_failed(const struct finder *finder);

#endif
