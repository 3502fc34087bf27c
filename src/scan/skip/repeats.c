#include "scan/skip/repeats.h"

#include "scan/skip/block_template.h"

enum {
	/* Streams are let go late, so only the middle of the journal is sure to be complete. */
	MARGIN = TRACE_JOURNAL / 4,
	LONGEST_PERIOD = 16,
	BLOCKS_LEARNT = 6,
	LONGEST_BLOCK = 32 * 1024,
	NO_FIELD = -1,
};

/* What one block does. */
struct effect {
	struct count_update update;
	int rank_field; /* NO_FIELD when the rank is always the deed's own */
	struct range pending;
};

/* Which of the block's numbers have been seen to change without making a new event. */
struct habits {
	uint64_t block; /* a hash of its words */
	uint64_t *first_seen;
	bool *changes;
};

struct repeats {
	struct habits habits;
	uint64_t state; /* of the trace when its journal was last emptied */
	struct block_template block_template;
	VEC(struct effect) effects; /* empty while nothing is learnt */
	uint32_t file;
	size_t tries_left;
};

struct repeats *repeats_new(void)
{
	return xcalloc(1, sizeof(struct repeats));
}

void repeats_free(struct repeats *repeats)
{
	block_template_release(&repeats->block_template);
	vec_release(&repeats->effects);
	free(repeats->habits.first_seen);
	free(repeats->habits.changes);
	free(repeats);
}

static int by_line(const void *one, const void *other)
{
	const struct count_update *a = one;
	const struct count_update *b = other;

	if (a->begin.line != b->begin.line)
		return a->begin.line < b->begin.line ? -1 : 1;
	return (a->event != NULL) - (b->event != NULL);
}

/* In the report of a launcher or the kernel, a number can change the meaning. */
static bool may_be_counted(const struct count_update *update, uint32_t file)
{
	if (update->event)
		vec_each (match, &update->event->matches)
			if (match->entry->traits & (KB_OUTSIDE | KB_WRAPPER) &&
			    !(update->event->flags & EVENT_STACK))
				return false;
	return update->begin.file == file;
}

static size_t period_of(const struct count_update *updates, uint32_t file)
{
	for (size_t period = 1; period <= LONGEST_PERIOD; period++) {
		size_t i = MARGIN;

		while (i < TRACE_JOURNAL - MARGIN && may_be_counted(&updates[i], file) &&
		       updates[i].event == updates[i - period].event &&
		       updates[i].group == updates[i - period].group &&
		       updates[i].local == updates[i - period].local)
			i++;
		if (i == TRACE_JOURNAL - MARGIN)
			return period;
	}
	return 0;
}

/* A block starts where no event, chain or rank is in the middle of being printed. */
static const struct count_update *block_start(const struct count_update *updates, size_t period)
{
	const struct count_update *start = NULL;
	uint64_t covered = 0;

	for (size_t i = 0; i < MARGIN + period; i++) {
		if (i >= MARGIN && updates[i].begin.line > covered &&
		    !(updates[i].event && updates[i].event->linked) &&
		    (!start || updates[i].rank != updates[i - 1].rank))
			start = &updates[i];
		covered = MAX(covered, updates[i].end_line);
	}
	return start;
}

/* The numbers of the blocks that are learnt from, one row for each. */
struct lesson {
	const struct count_update *updates;
	size_t period;
	int64_t *values[BLOCKS_LEARNT];
};

static void note_habits(struct habits *habits, const struct block_template *block_template)
{
	size_t count = block_template->fields.len;
	uint64_t block = span_hash(buf_span(&block_template->words), count) | 1;
	bool known = block == habits->block;

	if (!known) {
		habits->block = block;
		habits->first_seen = xreallocarray(habits->first_seen, count, sizeof(uint64_t));
		habits->changes = xreallocarray(habits->changes, count, sizeof(bool));
	}
	for (size_t f = 0; f < count; f++) {
		uint64_t seen = span_hash(block_template->fields.items[f].seen, 0);

		if (!known)
			habits->first_seen[f] = seen;
		habits->changes[f] = known && (habits->changes[f] || seen != habits->first_seen[f]);
	}
}

static bool read_blocks(struct repeats *repeats, struct source *source, struct lesson *lesson)
{
	char *text = xreallocarray(NULL, BLOCKS_LEARNT, LONGEST_BLOCK);
	struct span blocks[BLOCKS_LEARNT];
	bool alike = true;

	for (size_t k = 0; k < BLOCKS_LEARNT && alike; k++) {
		uint64_t from = lesson->updates[k * lesson->period].begin.offset;
		uint64_t len = lesson->updates[(k + 1) * lesson->period].begin.offset - from;
		char *block = text + k * LONGEST_BLOCK;

		blocks[k] = (struct span){block, len};
		alike = len && len <= LONGEST_BLOCK && source_read(source, from, block, len) == len;
		if (alike && !k)
			block_template_cut(&repeats->block_template, blocks[k], NULL);
		alike = alike && block_template_match(&repeats->block_template, blocks[k]) == len;
		if (alike)
			note_habits(&repeats->habits, &repeats->block_template);
	}
	if (alike)
		block_template_cut(&repeats->block_template, blocks[0], repeats->habits.changes);
	for (size_t k = 0; k < BLOCKS_LEARNT && alike; k++) {
		alike = block_template_match(&repeats->block_template, blocks[k]) == blocks[k].len;
		lesson->values[k] = xcalloc(repeats->block_template.fields.len, sizeof(int64_t));
		for (size_t f = 0; alike && f < repeats->block_template.fields.len; f++)
			lesson->values[k][f] = block_template_value(&repeats->block_template, f);
	}
	free(text);
	return alike;
}

static bool field_is_always(const struct lesson *lesson, size_t field, int64_t value)
{
	for (size_t k = 0; k < BLOCKS_LEARNT; k++)
		if (lesson->values[k][field] != value)
			return false;
	return true;
}

static void pin(struct repeats *repeats, const struct lesson *lesson, int64_t value)
{
	for (size_t f = 0; value >= 0 && f < repeats->block_template.fields.len; f++)
		if (field_is_always(lesson, f, value))
			block_template_pin(&repeats->block_template, f, value);
}

static bool learn_effect(struct repeats *repeats, const struct trace *trace,
                         const struct lesson *lesson, size_t index)
{
	const struct count_update *update = &lesson->updates[index];
	struct effect effect = {*update, NO_FIELD, {0, -1}};
	bool constant = true;

	for (size_t k = 0; k < BLOCKS_LEARNT; k++)
		constant &= update[k * lesson->period].rank == update->rank;
	for (size_t f = 0;
	     !constant && effect.rank_field == NO_FIELD && f < repeats->block_template.fields.len;
	     f++) {
		size_t k = 0;

		while (k < BLOCKS_LEARNT && lesson->values[k][f] == update[k * lesson->period].rank)
			k++;
		effect.rank_field = k == BLOCKS_LEARNT ? (int)f : NO_FIELD;
	}
	if (constant)
		pin(repeats, lesson, update->rank);
	if (!update->event) {
		pin(repeats, lesson, trace->collectives.items[update->group].sequence);
		pin(repeats, lesson, trace->collectives.items[update->group].completed);
	}
	vec_push(&repeats->effects, effect);
	return constant || effect.rank_field != NO_FIELD;
}

static void learn(struct repeats *repeats, struct trace *trace, const struct reader *reader)
{
	struct lesson lesson = {0};

	repeats->file = reader->next.file;
	vec_sort(&trace->journal, by_line);
	lesson.period = period_of(trace->journal.items, repeats->file);
	lesson.updates = lesson.period ? block_start(trace->journal.items, lesson.period) : NULL;
	bool learnt = lesson.updates && read_blocks(repeats, reader->source, &lesson);
	for (size_t i = 0; learnt && i < lesson.period; i++)
		learnt = learn_effect(repeats, trace, &lesson, i);
	if (!learnt)
		repeats->effects.len = 0;
	for (size_t k = 0; k < BLOCKS_LEARNT; k++)
		free(lesson.values[k]);
}

static void flush_ranks(struct trace *trace, struct effect *effect)
{
	const struct count_update *update = &effect->update;
	struct rangeset *ranks = !update->event  ? &trace->collectives.items[update->group].ranks
	                         : update->local ? &update->event->local_ranks
	                                         : &update->event->ranks;

	if (effect->pending.last < effect->pending.first)
		return;
	rangeset_add_range(ranks, effect->pending.first, effect->pending.last);
	if (update->prefixed)
		rangeset_add_range(&trace->ranks_seen, effect->pending.first, effect->pending.last);
	effect->pending = (struct range){0, -1};
}

/* Ranks are a set, so it does no harm that the block left to the parser gives its own twice. */
static void note_ranks(struct repeats *repeats, struct trace *trace)
{
	vec_each (effect, &repeats->effects) {
		int64_t rank = effect->rank_field == NO_FIELD
		                       ? -1
		                       : block_template_value(&repeats->block_template,
		                                              (size_t)effect->rank_field);

		if (rank < 0 || rank >= INT32_MAX)
			continue;
		if (rank != effect->pending.last + 1) {
			flush_ranks(trace, effect);
			effect->pending.first = (int)rank;
		}
		effect->pending.last = (int)rank;
	}
}

static uint64_t skip_blocks(struct repeats *repeats, struct trace *trace, struct reader *reader)
{
	struct span text = reader_peek(reader, (size_t)2 * LONGEST_BLOCK);
	size_t skipped = 0;
	size_t matched = 0;
	uint64_t blocks = 0;

	for (size_t len;
	     (len = block_template_match(&repeats->block_template, span_skip(text, matched)));
	     blocks++) {
		note_ranks(repeats, trace);
		skipped = matched;
		matched += len;
	}
	blocks -= blocks > 0;
	vec_each (effect, &repeats->effects) {
		flush_ranks(trace, effect);
		if (effect->update.event)
			effect->update.event->count += blocks;
	}
	reader_pass(reader, skipped, blocks * repeats->block_template.lines);
	return blocks;
}

static uint64_t state_of(const struct trace *trace, uint32_t file)
{
	return trace->events.len + trace->collectives.len + trace->exits.len +
	       trace->files.items[file].ordinary + ((uint64_t)file << 40);
}

bool repeats_skip(struct repeats *repeats, struct trace *trace, struct reader *reader,
                  size_t drafts)
{
	if (trace->journal.len == TRACE_JOURNAL) {
		uint64_t state = state_of(trace, reader->next.file);

		repeats->effects.len = 0;
		if (state != repeats->state)
			repeats->habits.block = 0;
		else if (drafts <= MARGIN)
			learn(repeats, trace, reader);
		repeats->state = state;
		repeats->tries_left = 2 * repeats->block_template.lines;
		trace->journal.len = 0;
	}
	if (!repeats->effects.len || !repeats->tries_left || repeats->file != reader->next.file ||
	    reader->mid_line)
		return false;
	repeats->tries_left--;
	if (!skip_blocks(repeats, trace, reader))
		return false;
	repeats->tries_left = 2 * repeats->block_template.lines;
	trace->journal.len = 0;
	return true;
}
