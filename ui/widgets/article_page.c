#include "ui/widgets/article_page.h"

enum { ITEM_INDENT = 3 };

static void add_link(struct page *page, const struct block *block, bool picked)
{
	struct row text = row_of(picked ? STYLE_BADGE : STYLE_LINK, block->label);

	row_addf(&text, STYLE_MUTED, "  %s", block->text);
	page_wrap(page, label_of("→", ITEM_INDENT), text);
}

static void add_detail(struct page *page, const struct block *block)
{
	struct row lead = label_of("", ITEM_INDENT);

	if (block->label)
		row_addf(&lead, STYLE_GOOD, "%s ", block->label);
	page_bullet(page, lead, block->text);
}

static void add_block(struct page *page, const struct block *block, bool picked)
{
	struct row bar = row_of(STYLE_RULE, "│ ");
	size_t first = page->len;

	switch (block->kind) {
	case BLOCK_TITLE:
		page_gap(page);
		page_prose(page, 0, STYLE_HEADING, block->text);
		break;
	case BLOCK_NOTE:
		page_prose(page, 0, STYLE_MUTED, block->text);
		break;
	case BLOCK_HEADING:
		page_gap(page);
		page_prose(page, 0, STYLE_STRONG, block->text);
		break;
	case BLOCK_PARAGRAPH:
		page_prose(page, 0, STYLE_PLAIN, block->text);
		break;
	case BLOCK_ITEM:
		page_bullet(page,
		            label_of(span_is(span_of(block->label), "-") ? "•" : block->label,
		                     ITEM_INDENT),
		            block->text);
		break;
	case BLOCK_DETAIL:
		add_detail(page, block);
		break;
	case BLOCK_COMMAND:
		page_command(page, ITEM_INDENT, block->text);
		for (size_t i = first; picked && i < page->len; i++)
			for (size_t k = ITEM_INDENT + 2; k < page->items[i].len; k++)
				page->items[i].items[k].style = STYLE_BADGE;
		break;
	case BLOCK_QUOTE:
		page_wrap_rows(page, bar, bar, row_of(STYLE_MUTED, block->text), 0);
		break;
	case BLOCK_LINK:
		add_link(page, block, picked);
		break;
	}
}

int article_page_add(struct page *page, const struct article *article, const struct block *picked)
{
	int row = 0;

	vec_each (block, &article->blocks) {
		if (block == picked)
			row = (int)page->len;
		if (block->kind == BLOCK_PARAGRAPH && block != article->blocks.items &&
		    block[-1].kind != BLOCK_HEADING)
			page_gap(page);
		add_block(page, block, block == picked);
	}
	return row;
}
