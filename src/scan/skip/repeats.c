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
	struct deed deed;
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
	struct stencil stencil;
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
	stencil_release(&repeats->stencil);
	vec_release(&repeats->effects);
	free(repeats->habits.first_seen);
	free(repeats->habits.changes);
	free(repeats);
}

static int by_line(const void *one, const void *other)
{
	const struct deed *a = one;
	const struct deed *b = other;

	if (a->begin.line != b->begin.line)
		return a->begin.line < b->begin.line ? -1 : 1;
	return (a->event != NULL) - (b->event != NULL);
}

/* In the report of a launcher or the kernel, a number can change the meaning. */
static bool may_be_counted(const struct deed *deed, uint32_t file)
{
	if (deed->event)
		vec_each (match, &deed->event->matches)
			if (match->entry->traits & (KB_OUTSIDE | KB_WRAPPER) &&
			    !(deed->event->flags & EVENT_STACK))
				return false;
	return deed->begin.file == file;
}

static size_t period_of(const struct deed *deeds, uint32_t file)
{
	for (size_t period = 1; period <= LONGEST_PERIOD; period++) {
		size_t i = MARGIN;

		while (i < TRACE_JOURNAL - MARGIN && may_be_counted(&deeds[i], file) &&
		       deeds[i].event == deeds[i - period].event &&
		       deeds[i].group == deeds[i - period].group &&
		       deeds[i].local == deeds[i - period].local)
			i++;
		if (i == TRACE_JOURNAL - MARGIN)
			return period;
	}
	return 0;
}

/* A block starts where no event, chain or rank is in the middle of being printed. */
static const struct deed *block_start(const struct deed *deeds, size_t period)
{
	const struct deed *start = NULL;
	uint64_t covered = 0;

	for (size_t i = 0; i < MARGIN + period; i++) {
		if (i >= MARGIN && deeds[i].begin.line > covered &&
		    !(deeds[i].event && deeds[i].event->linked) &&
		    (!start || deeds[i].rank != deeds[i - 1].rank))
			start = &deeds[i];
		covered = MAX(covered, deeds[i].end_line);
	}
	return start;
}

/* The numbers of the blocks that are learnt from, one row for each. */
struct lesson {
	const struct deed *deeds;
	size_t period;
	int64_t *values[BLOCKS_LEARNT];
};

static void note_habits(struct habits *habits, const struct stencil *stencil)
{
	size_t count = stencil->fields.len;
	uint64_t block = span_hash(buf_span(&stencil->words), count) | 1;
	bool known = block == habits->block;

	if (!known) {
		habits->block = block;
		habits->first_seen = xreallocarray(habits->first_seen, count, sizeof(uint64_t));
		habits->changes = xreallocarray(habits->changes, count, sizeof(bool));
	}
	for (size_t f = 0; f < count; f++) {
		uint64_t seen = span_hash(stencil->fields.items[f].seen, 0);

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
		uint64_t from = lesson->deeds[k * lesson->period].begin.offset;
		uint64_t len = lesson->deeds[(k + 1) * lesson->period].begin.offset - from;
		char *block = text + k * LONGEST_BLOCK;

		blocks[k] = (struct span){block, len};
		alike = len && len <= LONGEST_BLOCK && source_read(source, from, block, len) == len;
		if (alike && !k)
			stencil_cut(&repeats->stencil, blocks[k], NULL);
		alike = alike && stencil_match(&repeats->stencil, blocks[k]) == len;
		if (alike)
			note_habits(&repeats->habits, &repeats->stencil);
	}
	if (alike)
		stencil_cut(&repeats->stencil, blocks[0], repeats->habits.changes);
	for (size_t k = 0; k < BLOCKS_LEARNT && alike; k++) {
		alike = stencil_match(&repeats->stencil, blocks[k]) == blocks[k].len;
		lesson->values[k] = xcalloc(repeats->stencil.fields.len, sizeof(int64_t));
		for (size_t f = 0; alike && f < repeats->stencil.fields.len; f++)
			lesson->values[k][f] = stencil_value(&repeats->stencil, f);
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
	for (size_t f = 0; value >= 0 && f < repeats->stencil.fields.len; f++)
		if (field_is_always(lesson, f, value))
			stencil_pin(&repeats->stencil, f, value);
}

static bool learn_effect(struct repeats *repeats, const struct trace *trace,
                         const struct lesson *lesson, size_t index)
{
	const struct deed *deed = &lesson->deeds[index];
	struct effect effect = {*deed, NO_FIELD, {0, -1}};
	bool constant = true;

	for (size_t k = 0; k < BLOCKS_LEARNT; k++)
		constant &= deed[k * lesson->period].rank == deed->rank;
	for (size_t f = 0;
	     !constant && effect.rank_field == NO_FIELD && f < repeats->stencil.fields.len; f++) {
		size_t k = 0;

		while (k < BLOCKS_LEARNT && lesson->values[k][f] == deed[k * lesson->period].rank)
			k++;
		effect.rank_field = k == BLOCKS_LEARNT ? (int)f : NO_FIELD;
	}
	if (constant)
		pin(repeats, lesson, deed->rank);
	if (!deed->event) {
		pin(repeats, lesson, trace->collectives.items[deed->group].sequence);
		pin(repeats, lesson, trace->collectives.items[deed->group].completed);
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
	lesson.deeds = lesson.period ? block_start(trace->journal.items, lesson.period) : NULL;
	bool learnt = lesson.deeds && read_blocks(repeats, reader->source, &lesson);
	for (size_t i = 0; learnt && i < lesson.period; i++)
		learnt = learn_effect(repeats, trace, &lesson, i);
	if (!learnt)
		repeats->effects.len = 0;
	for (size_t k = 0; k < BLOCKS_LEARNT; k++)
		free(lesson.values[k]);
}

static void flush_ranks(struct trace *trace, struct effect *effect)
{
	const struct deed *deed = &effect->deed;
	struct rangeset *ranks = !deed->event  ? &trace->collectives.items[deed->group].ranks
	                         : deed->local ? &deed->event->local_ranks
	                                       : &deed->event->ranks;

	if (effect->pending.last < effect->pending.first)
		return;
	rangeset_add_range(ranks, effect->pending.first, effect->pending.last);
	if (deed->prefixed)
		rangeset_add_range(&trace->ranks_seen, effect->pending.first, effect->pending.last);
	effect->pending = (struct range){0, -1};
}

/* Ranks are a set, so it does no harm that the block left to the parser gives its own twice. */
static void note_ranks(struct repeats *repeats, struct trace *trace)
{
	vec_each (effect, &repeats->effects) {
		int64_t rank =
			effect->rank_field == NO_FIELD
				? -1
				: stencil_value(&repeats->stencil, (size_t)effect->rank_field);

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

	for (size_t len; (len = stencil_match(&repeats->stencil, span_skip(text, matched)));
	     blocks++) {
		note_ranks(repeats, trace);
		skipped = matched;
		matched += len;
	}
	blocks -= blocks > 0;
	vec_each (effect, &repeats->effects) {
		flush_ranks(trace, effect);
		if (effect->deed.event)
			effect->deed.event->count += blocks;
	}
	reader_pass(reader, skipped, blocks * repeats->stencil.lines);
	return blocks;
}

static uint64_t state_of(const struct trace *trace, uint32_t file)
{
	return trace->events.len + trace->collectives.len + trace->exits.len +
	       trace->files.items[file].tally.ordinary + trace->files.items[file].run_ends.len +
	       ((uint64_t)file << 40);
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
		repeats->tries_left = 2 * repeats->stencil.lines;
		trace->journal.len = 0;
	}
	if (!repeats->effects.len || !repeats->tries_left || repeats->file != reader->next.file ||
	    reader->mid_line)
		return false;
	repeats->tries_left--;
	if (!skip_blocks(repeats, trace, reader))
		return false;
	repeats->tries_left = 2 * repeats->stencil.lines;
	trace->journal.len = 0;
	return true;
}
