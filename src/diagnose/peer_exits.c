/* Rules 4 and 5: where all that a run holds is word of other processes, the most telling of it. */
#include "diagnose/analysis.h"

/* A victim aborts itself; no process gets SIGKILL or SIGSEGV from losing its peer. */
static bool is_an_abort(const struct suspect *suspect)
{
	return strcasestr(suspect_message(suspect).at, "abort") ||
	       strcasestr(suspect_message(suspect).at, "terminat") || !suspect_is_specific(suspect);
}

/* Lower is likelier to be the cause, when no process reports a failure of its own. */
static int tier(const struct suspect *suspect, const struct suspect *first,
                const struct suspect *first_victim)
{
	bool after_timeout = first_victim && suspect_is_in(first_victim, "collective-hang") &&
	                     suspect_precedes(first_victim, suspect);

	if (suspect->traits & KB_OUTSIDE && !(suspect->traits & (KB_VICTIM | KB_WRAPPER)))
		return suspect == first ? 0 : 5;
	if (suspect->traits & KB_VICTIM)
		return suspect_is_in(suspect, "killed") ? 6 : 2;
	if (suspect->traits & KB_AFTERMATH)
		return first_victim && suspect_precedes(first_victim, suspect) &&
		                       (after_timeout || is_an_abort(suspect))
		               ? 4
		               : 1;
	if (suspect->entry && suspect->entry->specificity >= TELLING_SIGNAL &&
	    !suspect_is_in(suspect, "unknown") && !after_timeout)
		return 1;
	return !suspect->entry ? 5 : suspect_is_in(suspect, "unknown") ? 4 : 3;
}

struct suspect *likeliest_report(const struct suspects *run)
{
	struct suspect *first = NULL;
	struct suspect *first_victim = NULL;
	struct suspect *best = NULL;

	vec_each (item, run) {
		struct suspect *next = *item;

		if (!suspect_in_play(next) || suspect_is_own(next))
			continue;
		first = first ? first : next;
		if (!first_victim && next->traits & KB_VICTIM && !suspect_is_in(next, "killed"))
			first_victim = next;
		if (!best || tier(next, first, first_victim) < tier(best, first, first_victim))
			best = next;
	}
	return best;
}
