/* An article of the knowledge base as a page. */
#ifndef UI_WIDGETS_ARTICLE_PAGE_H
#define UI_WIDGETS_ARTICLE_PAGE_H

#include "kb/articles/article.h"
#include "ui/terminal/page.h"

/* picked is a link or command to highlight, or NULL; returns the row that it starts on. */
int article_page_add(struct page *page, const struct article *article, const struct block *picked);

#endif
