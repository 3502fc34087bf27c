/* What each capture of the table "private", and each kind of "private-keys", makes of its text. */
#ifndef REPORT_REDACT_CAPTURES_H
#define REPORT_REDACT_CAPTURES_H

#include "report/redact/private_names.h"

struct search {
	const struct lexicon *lexicon;
	struct span line;
	struct span host; /* that the same match holds */
	struct private_names *found;
};

void captures_take(const struct search *search, const struct regex *match);
/* Takes the value that text starts with, or each of a list, as that kind. */
void captures_take_value(const struct search *search, const char *kind, struct span text);

#endif
