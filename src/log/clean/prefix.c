#include "log/clean/prefix.h"

#include <limits.h>

#include "base/vec.h"
#include "log/stamp.h"

enum { DEEPEST_STACK = 12, LONGEST_PREFIX = 400, BARE_TEXTS_REMEMBERED = 4096 };

enum field { RANK, LOCAL_RANK, TASK, PID, HOST, TIME, LEVEL, PROCESS, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {"rank", "local_rank", "task",  "pid",
                                                     "host", "time",       "level", "process"};

struct prefix {
	const char *pattern;
	struct regex *regex; /* compiled when a line first starts the right way */
	struct span needs;
	unsigned fields;
	bool only_after_logger;
	bool never_after_level;
	bool broken;
};

struct prefixes {
	struct prefix *rows;
	size_t count;
	VEC(struct prefix *) by_first_byte[256];
	uint64_t bare_texts[BARE_TEXTS_REMEMBERED]; /* hashes of some that start with no prefix */
};

/* starts lists characters and ranges, like a class in a pattern. */
static void file_by_first_byte(struct prefixes *prefixes, struct prefix *prefix, const char *starts)
{
	bool filed[256] = {0};

	for (const unsigned char *at = (const unsigned char *)starts; *at; at++) {
		bool range = at[1] == '-' && at[2];

		for (int byte = at[0]; byte <= at[range ? 2 : 0]; byte++) {
			if (!filed[byte])
				vec_push(&prefixes->by_first_byte[byte], prefix);
			filed[byte] = true;
		}
		at += range ? 2 : 0;
	}
}

struct prefixes *prefixes_new(struct kb *kb)
{
	struct kb_table table = kb_table(kb, "prefixes");
	struct prefixes *prefixes = xcalloc(1, sizeof(*prefixes));

	prefixes->rows = xcalloc(table.len, sizeof(*prefixes->rows));
	vec_each (row, &table) {
		struct prefix *prefix = &prefixes->rows[prefixes->count];
		const char *starts = kb_cell(row, "starts");

		if (!row->pattern.source)
			continue;
		prefixes->count++;
		prefix->pattern = row->pattern.source;
		prefix->needs = span_of(kb_cell(row, "needs"));
		prefix->only_after_logger = kb_cell(row, "after") != NULL;
		prefix->never_after_level = kb_cell(row, "before") != NULL;
		file_by_first_byte(prefixes, prefix, starts ? starts : "\x01-\xff");
	}
	return prefixes;
}

void prefixes_free(struct prefixes *prefixes)
{
	if (!prefixes)
		return;
	for (size_t i = 0; i < prefixes->count; i++)
		regex_free(prefixes->rows[i].regex);
	for (size_t i = 0; i < ARRAY_SIZE(prefixes->by_first_byte); i++)
		vec_release(&prefixes->by_first_byte[i]);
	free(prefixes->rows);
	free(prefixes);
}

static bool prefix_matches(struct prefix *prefix, struct span text)
{
	struct error err;

	if (prefix->broken ||
	    (prefix->needs.len && !span_find_span(span_head(text, 160), prefix->needs)))
		return false;
	if (!prefix->regex) {
		prefix->regex = regex_compile(prefix->pattern, REGEX_ANCHORED, &err);
		prefix->broken = !prefix->regex;
		for (size_t i = 0; prefix->regex && i < regex_name_count(prefix->regex); i++)
			for (unsigned field = 0; field < FIELD_COUNT; field++)
				if (strcmp(regex_name(prefix->regex, i), field_names[field]) == 0)
					prefix->fields |= 1U << field;
	}
	return prefix->regex && regex_match(prefix->regex, text) &&
	       regex_group(prefix->regex, 0).len;
}

static char level_of(struct span word)
{
	char first = (char)(word.at[0] & ~0x20);

	return (char)(first == 'C' ? 'F' : strchr("DIWEF", first) ? first : 'I');
}

static void record(enum field field, struct span value, struct writer *writer)
{
	int64_t number = span_number(value, NO_RANK);

	if (field == RANK || (field == TASK && writer->rank == NO_RANK))
		writer->rank = number < INT_MAX ? (int)number : NO_RANK;
	else if (field == LOCAL_RANK)
		writer->local_rank = number < INT_MAX ? (int)number : NO_RANK;
	else if (field == PID)
		writer->pid = MAX(number, 0);
	else if (field == LEVEL)
		writer->level = level_of(value);
	else if (field == TIME && (number = stamp_parse(value)))
		writer->time = number;
	if (field == HOST) {
		value = span_head(value, sizeof(writer->host) - 1);
		memcpy(writer->host, value.at, value.len);
		writer->host[value.len] = '\0';
	}
	if (field != TIME && field != LEVEL)
		writer->stream = span_hash(value, writer->stream + field) | 1;
}

static size_t peel_one(struct prefixes *prefixes, struct span text, struct writer *writer)
{
	text = span_head(text, LONGEST_PREFIX);
	uint64_t key = span_hash(text, 0) + (writer->stamped ? 1 : 0) + (writer->level ? 2 : 0);
	uint64_t *bare = &prefixes->bare_texts[key % BARE_TEXTS_REMEMBERED];

	if (*bare == key)
		return 0;
	vec_each (item, &prefixes->by_first_byte[(unsigned char)text.at[0]]) {
		struct prefix *prefix = *item;

		if ((prefix->only_after_logger && !writer->stamped) ||
		    (prefix->never_after_level && writer->level) || !prefix_matches(prefix, text))
			continue;
		for (unsigned field = 0; field < FIELD_COUNT; field++) {
			struct span value = prefix->fields >> field & 1
			                            ? regex_named(prefix->regex, field_names[field])
			                            : (struct span){0};

			if (!value.len)
				continue;
			record(field, value, writer);
			if (field == TIME || field == LEVEL)
				writer->stamped++;
		}
		return regex_group(prefix->regex, 0).len;
	}
	*bare = key;
	return 0;
}

struct span prefixes_peel(struct prefixes *prefixes, struct span text, struct writer *writer)
{
	*writer = (struct writer){.rank = NO_RANK, .local_rank = NO_RANK};
	for (int depth = 0; depth < DEEPEST_STACK; depth++) {
		/* Indentation belongs to the text, unless another prefix follows it. */
		struct span start = text;

		while (start.len && start.at[0] == ' ')
			start = span_skip(start, 1);
		size_t len = start.len ? peel_one(prefixes, start, writer) : 0;
		if (!len)
			break;
		text = span_skip(start, len);
	}
	return text;
}
