/* One failure is often printed several times: by a check, a logger, a watchdog and the launcher. */
#include "base/shape.h"
#include "diagnose/analysis.h"

/* "file.cu line=58" and "file.cu:58" hash alike; 0 when the text names no source line. */
static uint64_t source_location(struct span text)
{
	static struct fixed_regex location = {
		.pattern = "(\\w+\\.(?:cuh?|cpp|cc|h))(?::| line=)(\\d+)"};
	struct regex *match =
		span_has(text, ".c") || span_has(text, ".h") ? fixed_match(&location, text) : NULL;

	return match ? span_hash(regex_group(match, 1), span_hash(regex_group(match, 2), 0)) | 1
	             : 0;
}

struct print {
	struct suspect *suspect;
	uint64_t message, location, stack;
	bool chained;
};

static bool only_reports(const struct suspect *suspect)
{
	return suspect->traits & (KB_VICTIM | KB_WRAPPER | KB_HARMLESS | KB_CLUE | KB_KERNEL);
}

static bool says_the_same(const struct print *copy, const struct print *original)
{
	enum { SHORTEST_QUOTATION = 16 };
	const struct suspect *one = copy->suspect;
	const struct suspect *other = original->suspect;
	struct span message = suspect_message(other);

	if (one->entry == other->entry && copy->message == original->message && message.len)
		return true;
	if (one->entry == other->entry &&
	    (suspect_is_specific(one) || (only_reports(one) && !original->stack)))
		return only_reports(one) || !copy->location || copy->location == original->location;
	return one->flags & EVENT_WEAK && message.len >= SHORTEST_QUOTATION &&
	       span_has(suspect_message(one), message.at);
}

static bool is_copy(const struct print *copy, const struct print *original)
{
	const struct suspect *one = copy->suspect;
	const struct suspect *other = original->suspect;

	/* A pasted report often has the message as its title, above the prompt that starts the run.
	 */
	bool title = !copy->stack && original->stack && one->flags & EVENT_EXCEPTION &&
	             copy->message == original->message && !one->event->first.before.progress;

	if ((one->event->run != other->event->run && !title) || other->standing == STANDING_NONE ||
	    copy->chained || one->traits & KB_OUTSIDE)
		return false;
	if (copy->stack) {
		bool inexact = one->flags & (EVENT_QUOTED | EVENT_PARTIAL) &&
		               suspect_python_frames(one) <= suspect_python_frames(other);

		return (copy->stack == original->stack || inexact) && one->entry == other->entry &&
		       copy->message == original->message &&
		       span_is(span_of(one->event->type), span_of(other->event->type).at) &&
		       !(other->flags & EVENT_QUOTED && !(one->flags & EVENT_QUOTED));
	}
	/* An abort that follows a traceback is a step of the story, not a copy. */
	if (one->flags & EVENT_ABORT && original->stack && !only_reports(one))
		return false;
	if (!original->stack &&
	    (!suspect_precedes(other, one) ||
	     (one->flags & EVENT_STACK && !only_reports(one) && !(other->flags & EVENT_STACK))))
		return other->flags & EVENT_STACK && !(one->flags & EVENT_STACK) &&
		       !only_reports(one) && says_the_same(copy, original);
	return (other->standing != STANDING_DOUBTFUL || one->standing == STANDING_DOUBTFUL) &&
	       says_the_same(copy, original);
}

static void fold_into(struct suspect *original, struct suspect *copy)
{
	const struct printing *last = &copy->latest->last;

	/* The launcher's copy and a logger's are no further occurrence. */
	if (!(copy->flags & EVENT_QUOTED) && copy->standing == original->standing)
		original->count += copy->count;
	rangeset_add_all(&original->ranks, &copy->ranks);
	if (original->rank == NO_RANK)
		original->rank = copy->rank;
	if (last->end.file == original->latest->last.end.file &&
	    last->end.line > original->latest->last.end.line && copy->standing != STANDING_DOUBTFUL)
		original->latest = copy->latest;
	if (suspect_is_uncaught(copy))
		original->flags = (original->flags & ~(unsigned)(EVENT_LOGGED | EVENT_RECOVERY)) |
		                  EVENT_FINAL;
	copy->standing = STANDING_NONE;
}

static struct print print_of(struct suspect *suspect)
{
	struct print print = {suspect, shape_hash_of_start(suspect_message(suspect), 0),
	                      source_location(suspect_message(suspect)), 0,
	                      suspect->event->linked != NULL};

	vec_each (frame, &suspect->event->frames)
		if (frame->origin != FRAME_NATIVE)
			print.stack = span_hash(span_of(frame->file),
			                        print.stack + (uint64_t)frame->line) |
			              1;
	return print;
}

void fold_copies(struct inquiry *inquiry)
{
	size_t count = inquiry->all.len;
	struct print *prints = xcalloc(count, sizeof(*prints));

	for (size_t i = 0; i < count; i++) {
		struct suspect *suspect = &inquiry->by_index[i];

		prints[i] = print_of(suspect);
		if (suspect->event->linked)
			prints[suspect->event->linked->index].chained = true;
	}
	/* The latest copies go first, so that the earliest printing is the one that stays. */
	for (size_t i = count; i--;) {
		struct suspect *copy = inquiry->all.items[i];

		for (size_t j = 0; j < count && copy->standing != STANDING_NONE; j++) {
			struct suspect *original = inquiry->all.items[j];

			if (i != j &&
			    is_copy(&prints[copy->event->index], &prints[original->event->index]))
				fold_into(original, copy);
		}
	}
	free(prints);
}
