/* Rules 4 and 5: where all that a run holds is word of other processes, the most telling of it. */
#include "diagnose/analysis.h"

/* A victim aborts itself; no process gets SIGKILL or SIGSEGV from losing its peer. */
static bool is_an_abort(const struct candidate *candidate)
{
	return strcasestr(candidate_message(candidate).at, "abort") ||
	       strcasestr(candidate_message(candidate).at, "terminat") ||
	       !candidate_is_specific(candidate);
}

/* Lower is likelier to be the cause, when no process reports a failure of its own. */
static int tier(const struct candidate *candidate, const struct candidate *first,
                const struct candidate *first_victim)
{
	bool after_timeout = first_victim && candidate_is_in(first_victim, "collective-hang") &&
	                     candidate_precedes(first_victim, candidate);

	if (candidate->traits & KB_OUTSIDE && !(candidate->traits & (KB_VICTIM | KB_WRAPPER)))
		return candidate == first ? 0 : 5;
	if (candidate->traits & KB_VICTIM)
		return candidate_is_in(candidate, "killed") ? 6 : 2;
	if (candidate->traits & KB_AFTERMATH)
		return first_victim && candidate_precedes(first_victim, candidate) &&
		                       (after_timeout || is_an_abort(candidate))
		               ? 4
		               : 1;
	if (candidate->entry && candidate->entry->specificity >= TELLING_SIGNAL &&
	    !candidate_is_in(candidate, "unknown") && !after_timeout)
		return 1;
	return !candidate->entry ? 5 : candidate_is_in(candidate, "unknown") ? 4 : 3;
}

struct candidate *likeliest_report(const struct candidates *run)
{
	struct candidate *first = NULL;
	struct candidate *first_victim = NULL;
	struct candidate *best = NULL;

	vec_each (item, run) {
		struct candidate *next = *item;

		if (!candidate_in_play(next) || candidate_is_own(next))
			continue;
		first = first ? first : next;
		if (!first_victim && next->traits & KB_VICTIM && !candidate_is_in(next, "killed"))
			first_victim = next;
		if (!best || tier(next, first, first_victim) < tier(best, first, first_victim))
			best = next;
	}
	return best;
}
