/* The answer on the first screen: what kind of failure it is, in one sentence. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "kb/search.h"

enum { MOST_NEAREST = 3, LONGEST_SUMMARY = 150 };

/* A call into compiled code has no frame, so only the line's own words show that it raised. */
static bool was_raised_by_user(const struct node *node)
{
	if (!node->user_frame || !node->frames.len || node->user_frame != &vec_last(&node->frames))
		return false;
	struct span source = span_of(node->user_frame->source);
	return span_has(source, "raise ") || span_starts(source, "assert") ||
	       !span_ends(span_of(node->type), "RuntimeError");
}

static void guess_category(struct diagnosis *diagnosis)
{
	struct verdict *verdict = &diagnosis->verdict;
	const char *guess = kb_guess_category(diagnosis->kb, verdict->root->message);

	if (!guess || strcmp(guess, verdict->category) == 0)
		return;
	verdict->category = guess;
	remark(diagnosis, "No entry knows these words. The category is a guess, from the entries "
	                  "that share the most of them.");
}

static void judge_unknown_error(struct diagnosis *diagnosis, const struct candidate *root)
{
	struct verdict *verdict = &diagnosis->verdict;
	const struct node *node = verdict->root;
	bool python = root->flags & EVENT_EXCEPTION && !(root->flags & EVENT_SUMMARY);
	bool raised_by_user = was_raised_by_user(node);
	struct kb_entry *nearest[MOST_NEAREST];
	size_t count = kb_nearest(diagnosis->kb, node->message, nearest, MOST_NEAREST);

	verdict->category = python                      ? "user-code"
	                    : root->flags & EVENT_ABORT ? "host-crash"
	                                                : "unknown";
	verdict->confidence = python && raised_by_user ? CONFIDENCE_MEDIUM : CONFIDENCE_LOW;
	verdict->owner = raised_by_user ? "code" : "unknown";
	const char *said = arena_printf(&diagnosis->arena, "%s%s%s", node->type ? node->type : "",
	                                node->type && *node->message ? ": " : "", node->message);
	verdict->summary = arena_span(&diagnosis->arena, text_clip(span_of(said), LONGEST_SUMMARY));
	for (size_t i = 0; i < count; i++)
		vec_push(&verdict->nearest, nearest[i]);
	/* The words of a class that some library made for itself are not those of the entries. */
	if ((python || root->flags & (EVENT_ABORT | EVENT_FINAL)) && !raised_by_user &&
	    !(python && span_has(span_of(node->type), ".")))
		guess_category(diagnosis);
}

static void judge_known(struct diagnosis *diagnosis)
{
	struct verdict *verdict = &diagnosis->verdict;
	const struct kb_entry *entry = verdict->entry;
	const char *headline = diagnosis_fill(diagnosis, entry->headline, true);

	verdict->category = strcmp(entry->category, "none") == 0 ? "unknown" : entry->category;
	verdict->confidence = entry->confidence;
	/* Python's own exceptions may stand for anything in a library, but not on the user's line.
	 */
	if (entry->confidence == CONFIDENCE_MEDIUM && strcmp(entry->category, "user-code") == 0 &&
	    was_raised_by_user(verdict->root))
		verdict->confidence = CONFIDENCE_HIGH;
	verdict->summary = headline ? headline : entry->title;
	verdict->owner = entry->owner;
	verdict->retry = entry->retry;
}

static void judge_without_failure(const struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;
	size_t handled = 0;

	vec_each (node, &diagnosis->nodes)
		handled += (*node)->role == ROLE_HANDLED && !(*node)->parent;
	const char *errors = handled == 1
	                             ? "its one error"
	                             : arena_printf(&diagnosis->arena, "its %zu errors", handled);
	verdict->category = "none";
	if (is_damaged(analysis->inputs))
		verdict->summary = "No failure in the part that could be read";
	else if (diagnosis->provisional)
		verdict->summary = "No failure so far";
	else if (diagnosis->outcome == OUTCOME_CUT_OFF)
		verdict->summary = "The log shows no failure, and no end either";
	else if (handled)
		verdict->summary = arena_printf(
			&diagnosis->arena,
			"No failure: the job went on after %s, and ran to its end", errors);
	else
		verdict->summary = "No failure: the job ran to its end";
}

static void put_later_run_first(struct diagnosis *diagnosis)
{
	struct verdict *verdict = &diagnosis->verdict;

	verdict->summary = arena_printf(
		&diagnosis->arena, "The last run %s. An earlier one failed: %s",
		diagnosis->outcome == OUTCOME_FINISHED ? "finished" : "shows no failure so far",
		verdict->summary);
	verdict->retry = "no";
}

static void name_kernel_library(struct diagnosis *diagnosis)
{
	vec_each (node, &diagnosis->nodes) {
		const char *library = diagnosis_fact(diagnosis, *node, "kernel_library");

		if (library &&
		    span_is(span_of(diagnosis_fact(diagnosis, *node, "kernel")),
		            span_of(diagnosis_fact(diagnosis, diagnosis->verdict.root, "kernel"))
		                    .at)) {
			remark(diagnosis,
			       arena_printf(&diagnosis->arena, "That kernel is in %s.", library));
			return;
		}
	}
}

static void add_remarks(const struct analysis *analysis, const struct failed_run *failed)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct candidate *root = failed->root;

	if (failed->surest->kind == KIND_COMPLAINT && !failed->surest->sequel.death)
		remark(diagnosis, "No crash is reported, but the log ends soon after this line. If "
		                  "the job is still running, it may not have failed at all.");
	if (is_loosely_tied(failed) && root->traits & KB_OUTSIDE)
		remark(diagnosis, "The logs do not show that this was on the same host at the same "
		                  "time as the failure.");
	if (root->sequel.steps > 1 && !analysis->many_processes &&
	    !(root->traits & (KB_OUTSIDE | KB_CLUE | KB_KERNEL)))
		remark(diagnosis, "Steps are logged after this failure. They are most likely "
		                  "output that was held in a buffer.");
	if (is_interleaved(analysis, root) && diagnosis->verdict.user_frame)
		remark(diagnosis, "Several processes printed their tracebacks at once, so this "
		                  "frame may be another's. torchrun --tee 3 labels their lines.");
	if (root->traits & KB_VICTIM ? !candidate_is_in(root, "collective-hang")
	                             : root->traits & KB_WRAPPER &&
	                                       strcmp(diagnosis->verdict.category, "unknown") == 0)
		remark(diagnosis,
		       "This only reports that another process ended, and no error of that process "
		       "was recognised. Read the lines before it, and that process's own log.");
	if (root->traits & KB_KERNEL)
		name_kernel_library(diagnosis);
	if (diagnosis->runs > 1)
		remark(diagnosis, arena_printf(&diagnosis->arena,
		                               "%d runs failed; this is about the last of them.",
		                               diagnosis->runs));
}

void give_verdict(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;
	const struct failed_run *failed = analysis->failed_runs.items;

	verdict->owner = verdict->retry = "unknown";
	if (!failed)
		judge_without_failure(analysis);
	else if (verdict->entry)
		judge_known(diagnosis);
	else
		judge_unknown_error(diagnosis, failed->root);
	rate_confidence(analysis);
	list_reasons(analysis);
	if (!failed)
		return;
	if (!failed->is_last)
		put_later_run_first(diagnosis);
	add_remarks(analysis, failed);
	name_runner_up(analysis);
	gather_evidence(diagnosis);
}
