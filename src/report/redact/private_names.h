/* The places in a text that give a private name away. */
#ifndef REPORT_REDACT_PRIVATE_NAMES_H
#define REPORT_REDACT_PRIVATE_NAMES_H

#include "base/span.h"

enum privacy {
	PRIVATE_USER,
	PRIVATE_FOLDER, /* probably a user's, but perhaps a word that means something elsewhere */
	PRIVATE_HOST,
	PRIVATE_SITE, /* a host whose parts are not names by themselves */
	PRIVATE_DOMAIN,
	PRIVATE_ADDRESS,
	PRIVATE_IPV6,
	PRIVATE_EMAIL,
	PRIVATE_SECRET,
	PRIVACY_KINDS
};

struct private_name {
	enum privacy kind;
	struct span name;
	struct span context; /* the name with what gave it away */
};

void private_names_find(struct span text,
                        void (*found)(void *listener, struct private_name private_name),
                        void *listener);

#endif
