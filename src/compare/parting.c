/* Where two runs stop saying the same things. */
#include "compare/comparison.h"
#include "compare/profile.h"

static const struct utterance *twin_in(const struct profile *profile, const struct utterance *line)
{
	return map_get(&profile->outline_by_wording, line->wording);
}

/* Past a line, the first in its file that the other run lacks. Warnings are listed apart. */
static const char *next_of_its_own(const struct profile *own, const struct utterance *line,
                                   const struct profile *other)
{
	for (size_t i = line->index + 1; i < own->outline.len; i++) {
		const struct utterance *next = own->outline.items[i];

		if (next->at.file == line->at.file && !next->is_warning && !twin_in(other, next))
			return next->text;
	}
	return NULL;
}

/* A job script's last words, which follow any end, are shared too. So the good run must have gone
 * on from the line to something that the bad one never said. */
static const struct utterance *last_shared(const struct profile *good, const struct profile *bad)
{
	uint32_t file = bad->incident->diagnosis->attempts.began.file;

	for (size_t i = bad->outline.len; i--;) {
		const struct utterance *line = bad->outline.items[i];
		const struct utterance *twin = twin_in(good, line);

		if (line->at.file == file && twin && !line->is_warning &&
		    next_of_its_own(good, twin, bad))
			return line;
	}
	return NULL;
}

void find_parting(struct comparison *comparison, const struct profile *good,
                  const struct profile *bad)
{
	struct arena *arena = &comparison->changes.arena;
	struct parting *parting = &comparison->parting;
	const struct diagnosis *diagnosis = bad->incident->diagnosis;
	const struct utterance *shared = last_shared(good, bad);

	parting->good_step =
		arena_strdup(arena, good->incident->diagnosis->attempts.last_step.text);
	parting->bad_step = arena_strdup(arena, diagnosis->attempts.last_step.text);
	if (!shared)
		return;
	const char *next = next_of_its_own(bad, shared, good);
	if (!next && outcome_is_failure(diagnosis->outcome))
		next = diagnosis->outcome_line.text;
	parting->shared = (struct quote){arena_strdup(arena, shared->text), shared->at};
	parting->good_next = arena_strdup(arena, next_of_its_own(good, twin_in(good, shared), bad));
	parting->bad_next = arena_strdup(arena, next);
}
