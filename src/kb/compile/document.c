#include "kb/compile/document.h"

#include <yaml.h>

#include "base/map.h"
#include "base/text.h"
#include "base/vec.h"

enum {
	DEEPEST_NESTING = 16,
	/* Counted with aliases expanded, since a few of those can stand for billions. */
	MOST_ITEMS = 200000,
};

struct anchor {
	struct item item;
	size_t weight;
};

struct builder {
	yaml_parser_t parser;
	yaml_event_t event;
	struct span text;
	VEC(const char *) lines;
	struct map anchors;
	struct arena *arena;
	size_t weight;
	int failed_line;
	struct error *err;
};

static bool read_item(struct builder *builder, struct item *item, int depth);

static bool refuse(struct builder *builder, const char *reason)
{
	builder->failed_line = (int)builder->event.start_mark.line + 1;
	return error_set(builder->err, "%s", reason);
}

static bool advance(struct builder *builder)
{
	const yaml_parser_t *parser = &builder->parser;

	yaml_event_delete(&builder->event);
	if (yaml_parser_parse(&builder->parser, &builder->event))
		return true;
	if (parser->error == YAML_MEMORY_ERROR)
		die_out_of_memory();
	builder->failed_line = (int)parser->problem_mark.line + 1;
	if (parser->error == YAML_READER_ERROR) {
		builder->failed_line = 0;
		vec_each (line, &builder->lines)
			builder->failed_line +=
				(size_t)(*line - builder->text.at) <= parser->problem_offset;
	}
	if (parser->context && parser->context_mark.line != parser->problem_mark.line)
		return error_set(builder->err, "bad YAML: %s, %s from line %zu", parser->problem,
		                 parser->context, parser->context_mark.line + 1);
	return error_set(builder->err, "bad YAML: %s", parser->problem);
}

static bool comment_follows(const struct builder *builder, yaml_mark_t mark)
{
	if (mark.line >= builder->lines.len)
		return false;
	struct span rest = span_between(builder->lines.items[mark.line], span_end(builder->text));
	for (size_t i = 0; i < mark.column && rest.len; i++)
		text_next_character(&rest);
	while (span_eat(&rest, " ") || span_eat(&rest, "\t"))
		continue;
	return span_starts(rest, "#");
}

static bool read_text(struct builder *builder, struct item *item)
{
	const yaml_event_t *event = &builder->event;
	struct span text = {(const char *)event->data.scalar.value, event->data.scalar.length};
	yaml_scalar_style_t style = event->data.scalar.style;

	if (memchr(text.at, '\0', text.len))
		return refuse(builder, "a value holds a NUL character");
	if (event->data.scalar.tag)
		return refuse(builder, "YAML takes a leading '!' for a tag; quote the value");
	while (style >= YAML_LITERAL_SCALAR_STYLE && span_ends(text, "\n"))
		text.len--;
	item->text = arena_span(builder->arena, text);
	item->unquoted = style == YAML_PLAIN_SCALAR_STYLE;
	item->before_comment = item->unquoted && comment_follows(builder, event->end_mark);
	return true;
}

static bool read_child(struct builder *builder, const struct item *parent, struct item *child,
                       int depth)
{
	struct item key;

	if (parent->kind == ITEM_LIST)
		return read_item(builder, child, depth);
	if (!read_item(builder, &key, depth))
		return false;
	if (key.kind != ITEM_TEXT)
		return refuse(builder,
		              "a key is not plain text; quote a value that starts with '{'");
	if (!advance(builder) || !read_item(builder, child, depth))
		return false;
	child->key = key.text;
	child->line = key.line;
	return true;
}

static bool read_children(struct builder *builder, struct item *item, bool in_brackets, int depth)
{
	VEC(struct item) children = {0};
	struct item child;
	bool ok;

	while ((ok = advance(builder)) && builder->event.type != YAML_SEQUENCE_END_EVENT &&
	       builder->event.type != YAML_MAPPING_END_EVENT) {
		ok = read_child(builder, item, &child, depth + 1);
		if (!ok)
			break;
		child.in_brackets = in_brackets;
		vec_push(&children, child);
	}
	item->items = arena_copy(builder->arena, children.items, children.len, sizeof(child));
	item->len = children.len;
	vec_release(&children);
	return ok;
}

static uint64_t anchor_key(const yaml_char_t *name)
{
	return name ? span_hash(span_of((const char *)name), 0) : 0;
}

static bool read_alias(struct builder *builder, struct item *item)
{
	const struct anchor *anchor =
		map_get(&builder->anchors, anchor_key(builder->event.data.alias.anchor));

	if (!anchor)
		return refuse(builder,
		              "an alias has no anchor; quote a value that starts with '*'");
	*item = anchor->item;
	builder->weight += anchor->weight;
	return builder->weight <= MOST_ITEMS || refuse(builder, "the aliases expand too far");
}

static bool read_item(struct builder *builder, struct item *item, int depth)
{
	const yaml_event_t *event = &builder->event;
	size_t weight_before = builder->weight++;
	uint64_t name;
	bool ok;

	*item = (struct item){.line = (int)event->start_mark.line + 1, .text = ""};
	if (depth > DEEPEST_NESTING || builder->weight > MOST_ITEMS)
		return refuse(builder, "the file is nested too deeply or holds too many values");
	if (event->type == YAML_ALIAS_EVENT)
		return read_alias(builder, item);
	if (event->type == YAML_SCALAR_EVENT) {
		name = anchor_key(event->data.scalar.anchor);
		ok = read_text(builder, item);
	} else if (event->type == YAML_SEQUENCE_START_EVENT) {
		name = anchor_key(event->data.sequence_start.anchor);
		item->kind = ITEM_LIST;
		ok = read_children(builder, item,
		                   event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
		                   depth);
	} else {
		name = anchor_key(event->data.mapping_start.anchor);
		item->kind = ITEM_MAPPING;
		ok = read_children(builder, item,
		                   event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
		                   depth);
	}
	if (ok && name) {
		struct anchor anchor = {*item, builder->weight - weight_before};

		map_put(&builder->anchors, name,
		        arena_copy(builder->arena, &anchor, 1, sizeof(anchor)));
	}
	return ok;
}

static bool advance_twice(struct builder *builder)
{
	return advance(builder) ? advance(builder) : false;
}

static bool read_stream(struct builder *builder, struct item *root)
{
	if (!advance_twice(builder))
		return false;
	if (builder->event.type == YAML_STREAM_END_EVENT)
		return true;
	if (!advance(builder) || !read_item(builder, root, 0) || !advance_twice(builder))
		return false;
	return builder->event.type == YAML_STREAM_END_EVENT ||
	       refuse(builder, "a file holds one YAML document, and a second starts here");
}

bool document_parse(struct span text, struct arena *arena, struct item *root, int *line,
                    struct error *err)
{
	span_eat(&text, "\xef\xbb\xbf");
	struct builder builder = {.text = text, .arena = arena, .err = err};

	vec_push(&builder.lines, text.at);
	for (const char *c = text.at; c < span_end(text); c++)
		if (*c == '\n')
			vec_push(&builder.lines, c + 1);
	if (!yaml_parser_initialize(&builder.parser))
		die_out_of_memory();
	yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text.at, text.len);
	*root = (struct item){.kind = ITEM_LIST, .line = 1};
	bool ok = read_stream(&builder, root);
	*line = builder.failed_line;
	yaml_event_delete(&builder.event);
	yaml_parser_delete(&builder.parser);
	map_release(&builder.anchors);
	vec_release(&builder.lines);
	return ok;
}

const struct item *item_get(const struct item *mapping, const char *key)
{
	vec_each (item, mapping)
		if (item->key && strcmp(item->key, key) == 0)
			return item;
	return NULL;
}
