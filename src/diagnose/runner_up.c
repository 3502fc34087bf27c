/* What else it could be, and the check that tells the two apart. */
#include "diagnose/analysis.h"

static int words_shared(const char *text, const struct kb_entry *entry)
{
	enum { SHORTEST_WORD = 3 };
	int shared = 0;

	for (const char *word = entry->id; *word; word += strspn(word, "-")) {
		char *copy = xstrndup(word, strcspn(word, "-"));

		word += strlen(copy);
		shared += strlen(copy) >= SHORTEST_WORD && strcasestr(text, copy);
		free(copy);
	}
	return shared;
}

/* The check that speaks most of the other entry; else that entry's own first check. */
static const char *check_against(struct diagnosis *diagnosis, const struct kb_page *page,
                                 const struct kb_entry *other)
{
	const struct kb_step *best = NULL;
	int most = 0;

	vec_each (step, &page->steps) {
		int shared = step->ask && diagnosis_holds(diagnosis, diagnosis->verdict.root,
		                                          &step->guard.when)
		                     ? 2 * words_shared(step->ask, other) +
		                               words_shared(step->text, other)
		                     : 0;

		best = shared > most ? step : best;
		most = MAX(most, shared);
	}
	vec_each (step, &kb_page_of(diagnosis->kb, other)->steps)
		if (!best && step->ask && !step->guard.when.len)
			best = step;
	if (!best)
		return arena_printf(&diagnosis->arena,
		                    "`inquest explain %s` says when that is the cause.", other->id);
	return arena_printf(&diagnosis->arena, "%s. %s",
	                    diagnosis_fill(diagnosis, best->title, false),
	                    diagnosis_fill(diagnosis, best->ask, false));
}

/* A hardware fault that only the kernel log would show, when a snapshot has read that log. */
static bool is_ruled_out(const struct diagnosis *diagnosis, const struct kb_entry *entry)
{
	if (!(entry->traits & KB_OUTSIDE) || strcmp(entry->category, "hardware") != 0)
		return false;
	vec_each (finding, &diagnosis->findings)
		if (finding->relevant && strcmp(finding->id, "no-xid") == 0)
			return true;
	return false;
}

void name_runner_up(const struct analysis *analysis)
{
	const struct failed_run *failed = &analysis->failed_runs.items[0];
	const struct candidate *root = failed->root;
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;

	if (verdict->confidence == CONFIDENCE_HIGH)
		return;
	if (has_close_rival(failed) && failed->rival->entry &&
	    !candidate_is_in(root, failed->rival->entry->category)) {
		verdict->runner_up = failed->rival->entry;
		verdict->separator =
			arena_printf(&diagnosis->arena,
		                     "Mend this one and run again: if the error at line %llu comes "
		                     "back, it has a cause of its own.",
		                     (unsigned long long)failed->rival->node->at.line);
		return;
	}
	const struct node *explained = diagnosis->nodes.len > 1 && diagnosis->nodes.items[1]->parent
	                                       ? diagnosis->nodes.items[1]
	                                       : NULL;
	if (is_loosely_tied(failed) && explained && explained->entry &&
	    !candidate_is_in(root, explained->entry->category)) {
		verdict->runner_up = explained->entry;
		verdict->separator = "Compare the host and time of the two, and see whether the "
				     "job fails the same way on another node.";
		return;
	}
	if (!verdict->entry)
		return;
	const struct kb_page *page = kb_page_of(diagnosis->kb, verdict->entry);
	vec_each (id, &page->lookalikes) {
		const struct kb_entry *other = kb_find(diagnosis->kb, *id);

		if (!verdict->runner_up && other && strcmp(other->category, verdict->category) != 0)
			verdict->runner_up = other;
	}
	if (verdict->runner_up && is_ruled_out(diagnosis, verdict->runner_up))
		verdict->runner_up = NULL;
	if (verdict->runner_up)
		verdict->separator = check_against(diagnosis, page, verdict->runner_up);
}
