#include "log/view/window.h"

#include "log/clean/clean.h"
#include "log/clean/prefix.h"

enum { STEP_BYTES = 128 * 1024 };

void log_window_init(struct log_window *window, struct source *source,
                     const struct log_filter *filter)
{
	*window = (struct log_window){.source = source,
	                              .cursor = log_cursor_new(source),
	                              .filter = filter,
	                              .folds = true};
}

static void drop_entries(struct log_window *window, size_t first, size_t count)
{
	struct log_entry *items = window->entries.items;

	if (!count)
		return;
	for (size_t i = first; i < first + count; i++)
		free(items[i].text);
	window->entries.len -= count;
	memmove(items + first, items + first + count,
	        (window->entries.len - first) * sizeof(*items));
}

void log_window_release(struct log_window *window)
{
	drop_entries(window, 0, window->entries.len);
	vec_release(&window->entries);
	vec_release(&window->unfolded);
	buf_release(&window->clean);
	log_cursor_free(window->cursor);
	*window = (struct log_window){0};
}

void log_window_seek(struct log_window *window, uint64_t offset)
{
	struct log_piece piece;
	uint64_t past = MIN(offset, source_size(window->source)) + 1;

	drop_entries(window, 0, window->entries.len);
	window->current = 0;
	window->anchor = log_cursor_before(window->cursor, past, &piece) ? piece.offset : 0;
	window->above = window->below = window->anchor;
}

const struct log_entry *log_window_current(const struct log_window *window)
{
	if (!window->entries.len)
		return NULL;
	return &window->entries.items[MIN(window->current, window->entries.len - 1)];
}

uint64_t log_window_offset(const struct log_window *window)
{
	const struct log_entry *entry = log_window_current(window);

	return entry ? entry->offset : window->anchor;
}

static bool is_from_ranks(const struct log_filter *filter, struct span text)
{
	struct writer writer;
	const char *redraw = memrchr(text.at, '\r', text.len);

	prefixes_peel(filter->prefixes, text, &writer);
	if (writer.rank == NO_RANK && writer.local_rank == NO_RANK && redraw)
		prefixes_peel(filter->prefixes, span_between(redraw + 1, span_end(text)), &writer);
	return rangeset_has(&filter->ranks,
	                    writer.rank == NO_RANK ? writer.local_rank : writer.rank);
}

/* Leaves the clean text in window->clean. */
static bool passes(struct log_window *window, const struct log_piece *piece)
{
	const struct log_filter *filter = window->filter;

	line_clean(piece->text, &window->clean);
	struct span text = buf_span(&window->clean);
	if (filter->pattern && regex_match(filter->pattern, text) == filter->inverted)
		return false;
	return !filter->ranks.len || is_from_ranks(filter, text);
}

static bool is_progress_bar(struct span text)
{
	return span_has(text, "%|") || span_has(text, "it/s") || span_has(text, "s/it") ||
	       span_has(text, "] - ETA") || span_has(text, "━━━");
}

/* Numbers in square brackets are ranks, threads and times, and do not tell lines apart. Other
 * numbers are what a job reports, and do. Of a progress bar only the words count. */
static uint64_t shape_of(struct span text)
{
	bool bar = is_progress_bar(text);
	uint64_t shape = 0;
	bool has_words = false;
	int depth = 0;

	for (const char *at = text.at; at < span_end(text); at++) {
		depth = MAX(depth + (*at == '[') - (*at == ']'), 0);
		has_words |= is_letter(*at) || *at & 0x80;
		if (bar ? is_letter(*at) : !(depth && is_digit(*at)))
			shape = shape * 1099511628211U + (unsigned char)*at;
	}
	return has_words ? shape : 0;
}

static struct stretch *unfolded_at(const struct log_window *window, uint64_t offset)
{
	vec_each (stretch, &window->unfolded)
		if (offset >= stretch->offset && offset < stretch->end)
			return stretch;
	return NULL;
}

static struct log_entry entry_for(const struct log_window *window, const struct log_piece *piece)
{
	bool unfolded = !window->folds || unfolded_at(window, piece->offset);

	return (struct log_entry){
		.offset = piece->offset,
		.end = piece->end,
		.lines = 1,
		.continues = piece->continues,
		.unfolded = unfolded,
		.shape = unfolded || piece->continues ? 0 : shape_of(buf_span(&window->clean)),
	};
}

static void take_text(const struct log_window *window, struct log_entry *entry)
{
	free(entry->text);
	entry->text = xstrndup(buf_str(&window->clean), window->clean.len);
}

static bool folds_with(const struct log_window *window, const struct log_entry *upper,
                       const struct log_entry *lower)
{
	return upper->shape && upper->shape == lower->shape &&
	       (upper->offset >= window->anchor || lower->offset < window->anchor);
}

static void add_below(struct log_window *window, struct log_entry entry)
{
	struct log_entry *last = window->entries.len ? &vec_last(&window->entries) : NULL;

	if (last && folds_with(window, last, &entry)) {
		last->end = entry.end;
		last->lines++;
		if (last->offset != window->anchor && is_progress_bar(buf_span(&window->clean)))
			take_text(window, last);
		return;
	}
	take_text(window, &entry);
	vec_push(&window->entries, entry);
}

static void add_above(struct log_window *window, struct log_entry entry)
{
	struct log_entry *first = window->entries.len ? window->entries.items : NULL;

	if (first && folds_with(window, &entry, first)) {
		first->offset = entry.offset;
		first->lines++;
		if (!is_progress_bar(buf_span(&window->clean)))
			take_text(window, first);
		return;
	}
	take_text(window, &entry);
	vec_push(&window->entries, entry);
	memmove(window->entries.items + 1, window->entries.items,
	        (window->entries.len - 1) * sizeof(entry));
	window->entries.items[0] = entry;
	window->current++;
}

static bool fill_below(struct log_window *window, size_t margin)
{
	uint64_t limit = window->below + STEP_BYTES;
	struct log_piece piece;

	while (window->entries.len <= window->current + margin &&
	       log_cursor_after(window->cursor, window->below, &piece)) {
		window->below = piece.end;
		if (passes(window, &piece))
			add_below(window, entry_for(window, &piece));
		if (window->below > limit)
			return true;
	}
	return false;
}

static bool fill_above(struct log_window *window, size_t margin)
{
	uint64_t limit = window->above - MIN(window->above, STEP_BYTES);
	struct log_piece piece;

	while (window->current < margin &&
	       log_cursor_before(window->cursor, window->above, &piece)) {
		window->above = piece.offset;
		if (passes(window, &piece))
			add_above(window, entry_for(window, &piece));
		if (window->above < limit)
			return true;
	}
	return false;
}

static void trim(struct log_window *window, size_t keep)
{
	if (window->current > keep && window->entries.len > keep) {
		drop_entries(window, 0, window->current - keep);
		window->current = keep;
		window->above = window->entries.items[0].offset;
	}
	size_t wanted = window->current + keep + 1;
	if (window->entries.len > wanted) {
		drop_entries(window, wanted, window->entries.len - wanted);
		window->below = vec_last(&window->entries).end;
	}
}

bool log_window_fill(struct log_window *window, size_t margin)
{
	trim(window, 2 * margin + 1);
	bool more_below = fill_below(window, margin);
	bool more_above = fill_above(window, margin);

	return more_below || more_above;
}

void log_window_toggle(struct log_window *window)
{
	const struct log_entry *entry = log_window_current(window);

	if (!entry)
		return;
	uint64_t offset = entry->offset;
	struct stretch *open = unfolded_at(window, offset);
	if (open) {
		offset = open->offset;
		*open = vec_last(&window->unfolded);
		window->unfolded.len--;
	} else if (entry->lines > 1 || strchr(entry->text, '\r')) {
		vec_push(&window->unfolded, (struct stretch){entry->offset, entry->end});
	}
	log_window_seek(window, offset);
}

bool log_window_refresh(struct log_window *window)
{
	struct log_piece last;

	if (log_cursor_refresh(window->cursor)) {
		window->unfolded.len = 0;
		log_window_seek(window, 0);
		return true;
	}
	/* The last line that was looked at may have been only half written. */
	if (log_cursor_before(window->cursor, window->below, &last) && last.end != window->below)
		log_window_seek(window, log_window_offset(window));
	return false;
}

enum search_step log_window_search(struct log_window *window, struct regex *pattern, bool backward,
                                   uint64_t *offset)
{
	struct log_piece piece;

	for (uint64_t seen = 0; seen < STEP_BYTES; seen += piece.end - piece.offset) {
		if (!(backward ? log_cursor_before : log_cursor_after)(window->cursor, *offset,
		                                                       &piece))
			return SEARCH_ENDED;
		bool found =
			passes(window, &piece) && regex_match(pattern, buf_span(&window->clean));
		*offset = found || backward ? piece.offset : piece.end;
		if (found)
			return SEARCH_FOUND;
	}
	return SEARCH_GOES_ON;
}
