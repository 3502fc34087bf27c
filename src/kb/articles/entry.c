/* An entry as an article. */
#include <stdio.h>

#include "kb/articles/parts.h"
#include "kb/builds.h"
#include "kb/template.h"

enum { MOST_SAMPLES = 3 };

struct writer {
	struct article *article;
	struct regex *match; /* NULL without a pasted message */
};

static const char *find_capture(const struct scope *scope, const char *name)
{
	const struct writer *writer = scope->context;
	struct span value = writer->match ? regex_named(writer->match, name) : (struct span){0};

	return value.at ? arena_span(&writer->article->arena, value) : NULL;
}

static void add(struct writer *writer, enum block_kind kind, const char *label, const char *text)
{
	struct buf filled = {0};

	if (!text)
		return;
	template_fill(text, kind == BLOCK_COMMAND ? TEMPLATE_COMMAND : TEMPLATE_PROSE,
	              &(struct scope){find_capture, writer}, &filled);
	article_add(writer->article, kind, label, "%s", buf_str(&filled));
	buf_release(&filled);
}

static void add_numbered(struct writer *writer, size_t number, const char *text)
{
	char label[24];

	snprintf(label, sizeof(label), "%zu.", number);
	add(writer, BLOCK_ITEM, label, text);
}

static void add_summary(struct article *article, const struct kb_entry *entry)
{
	struct buf note = {0};

	buf_adds(&note, entry->id);
	if (entry->traits & KB_HARMLESS)
		buf_adds(&note, "; harmless");
	else if (strcmp(entry->category, entry->id) != 0)
		buf_addf(&note, " (%s)", entry->category);
	if (strcmp(entry->owner, "unknown") != 0)
		buf_addf(&note, "; a problem in the %s", entry->owner);
	if (strcmp(entry->retry, "yes") == 0)
		buf_adds(&note, "; a retry can help");
	else if (strcmp(entry->retry, "no") == 0)
		buf_adds(&note, "; a retry will not help");
	else if (strcmp(entry->retry, "elsewhere") == 0)
		buf_adds(&note, "; retry elsewhere");
	article_add(article, BLOCK_TITLE, NULL, "%s", entry->title);
	article_add(article, BLOCK_NOTE, NULL, "%s", buf_str(&note));
	if (entry->site_file)
		article_add(article, BLOCK_NOTE, NULL, "from %s", entry->site_file);
	buf_release(&note);
}

/* Steps that only some incidents get are left to the guide. */
static void add_steps(struct writer *writer, const struct kb_page *page)
{
	size_t number = 0;

	vec_each (step, &page->steps) {
		if (step->guard.when.len)
			continue;
		if (!number)
			article_add(writer->article, BLOCK_HEADING, NULL, "What to check");
		add_numbered(writer, ++number, step->title);
		add(writer, BLOCK_DETAIL, NULL, step->text);
		add(writer, BLOCK_COMMAND, NULL, step->command);
		add(writer, BLOCK_DETAIL, NULL, step->ask);
	}
}

/* A cause with a `when` leads only the incidents that meet it, so here it must not come first. */
static void add_causes(struct writer *writer, const struct kb_page *page, bool special)
{
	size_t number = 0;

	vec_each (cause, &page->causes) {
		if ((cause->guard.when.len > 0) != special)
			continue;
		if (!number)
			article_add(writer->article, BLOCK_HEADING, NULL,
			            special ? "Causes in special cases"
			                    : "Causes, likeliest first");
		add_numbered(writer, ++number, cause->text);
		add(writer, BLOCK_DETAIL, "Fix:", cause->fix);
		add(writer, BLOCK_COMMAND, NULL, cause->command);
		vec_each (variant, &cause->variants) {
			add(writer, BLOCK_DETAIL, "Or:", variant->fix);
			add(writer, BLOCK_COMMAND, NULL, variant->command);
		}
	}
}

static void add_remedies(struct writer *writer, const struct kb_page *page)
{
	add_causes(writer, page, false);
	add_causes(writer, page, true);
	add_steps(writer, page);
	if (page->fixes.len)
		article_add(writer->article, BLOCK_HEADING, NULL, "What to do");
	vec_each (fix, &page->fixes) {
		add(writer, BLOCK_ITEM, "-", fix->fix);
		add(writer, BLOCK_COMMAND, NULL, fix->command);
	}
}

static void add_build(struct writer *writer, struct kb *kb)
{
	struct scope scope = {find_capture, writer};
	struct build_needs needs = builds_needs_of(find_capture(&scope, "capability"),
	                                           find_capture(&scope, "driver_version"));
	struct buf command = {0};
	struct buf about = {0};

	if ((needs.capability || needs.driver) && builds_install_command(kb, needs, &command)) {
		builds_describe(kb, needs, &about);
		article_add(writer->article, BLOCK_HEADING, NULL, "A PyTorch build that fits");
		article_add(writer->article, BLOCK_ITEM, "-", "%s", buf_str(&about));
		article_add(writer->article, BLOCK_COMMAND, NULL, "%s", buf_str(&command));
	}
	buf_release(&command);
	buf_release(&about);
}

void article_add_entry(struct article *article, struct kb *kb, struct recognition recognition)
{
	const struct kb_page *page = kb_page_of(kb, recognition.entry);
	struct writer writer = {article, NULL};
	VEC(struct kb_entry *) lookalikes = {0};

	if (recognition.pattern)
		writer.match = kb_pattern_match(recognition.pattern, recognition.line);
	article->entry = recognition.entry;
	add_summary(article, recognition.entry);
	add(&writer, BLOCK_PARAGRAPH, NULL, page->what);
	add(&writer, BLOCK_PARAGRAPH, NULL, page->why);
	add_remedies(&writer, page);
	add_build(&writer, kb);
	if (page->samples.len && !recognition.pattern) {
		article_add(article, BLOCK_HEADING, NULL, "How it reads in a log");
		for (size_t i = 0; i < MIN(page->samples.len, (size_t)MOST_SAMPLES); i++)
			article_add(article, BLOCK_QUOTE, NULL, "%s", page->samples.items[i]);
	}
	vec_each (id, &page->lookalikes)
		vec_push(&lookalikes, kb_find(kb, *id));
	article_link(article, "Easily mistaken for", lookalikes.items, lookalikes.len);
	vec_release(&lookalikes);
}

struct article *article_for_entry(struct kb *kb, const struct kb_entry *entry)
{
	struct article *article = article_new();
	const struct kb_page *page = kb_page_of(kb, entry);

	article_add_entry(article, kb, (struct recognition){.entry = (struct kb_entry *)entry});
	if (page->sources.len)
		article_add(article, BLOCK_HEADING, NULL, "Sources of the wording");
	vec_each (source, &page->sources)
		article_add(article, BLOCK_ITEM, "-", "%s", *source);
	return article;
}
