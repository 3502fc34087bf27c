/* What is known to give nobody away: the words of the knowledge base, and its table "public". */
#ifndef REPORT_REDACT_LEXICON_H
#define REPORT_REDACT_LEXICON_H

#include "kb/kb.h"

enum familiarity {
	UNFAMILIAR,
	EVERYDAY,  /* a word of the field */
	ESSENTIAL, /* a word that a diagnosis may rest on */
};

struct lexicon;

struct lexicon *lexicon_new(struct kb *kb); /* the kb is borrowed */
void lexicon_free(struct lexicon *lexicon);

/* Of a word or an identifier as a whole, in any case. */
enum familiarity lexicon_knows(const struct lexicon *lexicon, struct span word);
/* That of the least familiar word in text. Numbers and words of one or two letters do not count. */
enum familiarity lexicon_knows_parts(const struct lexicon *lexicon, struct span text);
/* Whether some known word has these three letters in a row. */
bool lexicon_has_trigram(const struct lexicon *lexicon, const char *letters);
/* The match that starts first among the rows of "public" of that kind, or NULL. */
const struct regex *lexicon_match(const struct lexicon *lexicon, const char *kind,
                                  struct span text);
/* Whether that part of a path is what marks it as a library's, by the table "paths". */
bool lexicon_marks_library(const struct lexicon *lexicon, struct span path, struct span part);

#endif
