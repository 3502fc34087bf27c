/* An article of the knowledge base as plain text. */
#ifndef REPORT_ARTICLE_TEXT_H
#define REPORT_ARTICLE_TEXT_H

#include "base/buf.h"
#include "kb/articles/article.h"

/* Prose is wrapped to width; commands and quoted lines are left whole, so that they can be copied.
 */
void article_text(const struct article *article, size_t width, struct buf *out);

#endif
