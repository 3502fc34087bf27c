/* The answer on the first screen: what, how sure, on what evidence, and what to do next. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "kb/search.h"

enum { MOST_NEAREST = 3, MOST_FOLLOWERS_QUOTED = 4, LONGEST_SUMMARY = 150 };

static void judge_healthy(const struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;
	size_t handled = 0;
	bool finished = false;

	vec_each (node, &diagnosis->nodes)
		handled += (*node)->role == ROLE_HANDLED && !(*node)->parent;
	vec_each (file, &analysis->trace->files)
		finished |= file->succeeded;
	verdict->category = "none";
	verdict->confidence = finished ? CONFIDENCE_HIGH : CONFIDENCE_MEDIUM;
	verdict->summary =
		handled == 1 ? "No failure: the job went on after its one error"
		: handled
			? arena_printf(&diagnosis->arena,
	                               "No failure: the job went on after its %zu errors", handled)
		: finished ? "No failure: the job ran to its end"
			   : "No failure in this log";
	vec_each (item, &analysis->all) {
		const struct candidate *last = *item;

		if (last->origin != last || last->flags & (EVENT_PLAYED_DOWN | EVENT_IGNORED) ||
		    trace_after(analysis->trace, last->closing->latest).progress)
			continue;
		if (last->status == STATUS_HANDLED && last->flags & EVENT_STACK)
			verdict->confidence = MIN(verdict->confidence, CONFIDENCE_MEDIUM);
		if (last->status == STATUS_DOUBTFUL && verdict->confidence != CONFIDENCE_LOW) {
			verdict->confidence = CONFIDENCE_LOW;
			remark(diagnosis,
			       arena_printf(&diagnosis->arena,
			                    "Line %llu, near the end, reads like an error that no "
			                    "entry knows.",
			                    (unsigned long long)last->event->first.begin.line));
		}
	}
	for (size_t i = 0; i < analysis->inputs->log_count; i++) {
		if (source_damage(analysis->inputs->logs[i])) {
			verdict->confidence = CONFIDENCE_LOW;
			verdict->summary = "No failure in the part that could be read";
			return;
		}
	}
	if (!finished && !diagnosis->provisional)
		remark(diagnosis, "The log does not show the job's end. If it died silently, ask "
		                  "the scheduler or the kernel log.");
}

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
	if (python && !raised_by_user)
		guess_category(diagnosis);
}

static void judge_known(struct diagnosis *diagnosis)
{
	struct verdict *verdict = &diagnosis->verdict;
	const struct kb_entry *entry = verdict->entry;
	const char *headline = diagnosis_fill(diagnosis, entry->headline, true);

	verdict->category = strcmp(entry->category, "none") == 0 ? "unknown" : entry->category;
	verdict->confidence = entry->confidence;
	verdict->summary = headline ? headline : entry->title;
	verdict->owner = entry->owner;
	verdict->retry = entry->retry;
}

static void weigh_doubts(const struct analysis *analysis, const struct candidate *root)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;
	struct tally after = trace_after(analysis->trace, root->closing->latest);
	bool went_on = after.progress > 2 && !analysis->many_processes &&
	               !(root->traits & (KB_OUTSIDE | KB_CLUE | KB_KERNEL));

	if (root->doubted || root->loosely_placed || root->named_by || went_on ||
	    analysis->trace->events_dropped)
		verdict->confidence = MIN(verdict->confidence, CONFIDENCE_MEDIUM);
	if (root->flags & EVENT_FAILURE_WORD) {
		verdict->confidence = CONFIDENCE_LOW;
		remark(diagnosis, "No crash is reported, but the log ends soon after this line. If "
		                  "the job is still running, it may not have failed at all.");
	}
	if (root->loosely_placed && root->traits & KB_OUTSIDE)
		remark(diagnosis, "The logs do not show that this was on the same host at the same "
		                  "time as the failure.");
	if (went_on)
		remark(diagnosis, "Work is logged after this failure: a later run, another "
		                  "process, or output that was held in a buffer.");
	if (root->traits & KB_VICTIM
	            ? !candidate_is_in(root, "collective-hang")
	            : root->traits & KB_WRAPPER && strcmp(verdict->category, "unknown") == 0)
		remark(diagnosis,
		       "This only reports that another process ended, and no error of that process "
		       "was recognised. Read the lines before it, and that process's own log.");
	if (diagnosis->runs > 1)
		remark(diagnosis, arena_printf(&diagnosis->arena,
		                               "%d runs failed; this is about the last of them.",
		                               diagnosis->runs));
}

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

static void name_runner_up(struct diagnosis *diagnosis, const struct candidate *root)
{
	struct verdict *verdict = &diagnosis->verdict;

	if (verdict->confidence == CONFIDENCE_HIGH)
		return;
	if (root->doubted && root->rival && root->rival->entry && root->rival->node) {
		verdict->runner_up = root->rival->entry;
		verdict->separator =
			arena_printf(&diagnosis->arena,
		                     "Mend this one and run again: if the error at line %llu comes "
		                     "back, it has a cause of its own.",
		                     (unsigned long long)root->rival->node->at.line);
		return;
	}
	const struct node *explained = diagnosis->nodes.len > 1 && diagnosis->nodes.items[1]->parent
	                                       ? diagnosis->nodes.items[1]
	                                       : NULL;
	if (root->loosely_placed && explained && explained->entry &&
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

static void cite(struct diagnosis *diagnosis, const char *why, const char *text, struct place at)
{
	enum { LONGEST_CITATION = 240 };
	struct span clipped = text_clip(span_of(text), LONGEST_CITATION);

	vec_push(&diagnosis->verdict.evidence,
	         (struct quote){arena_printf(&diagnosis->arena, "%s: %.*s%s", why, (int)clipped.len,
	                                     clipped.at, text[clipped.len] ? "..." : ""),
	                        at});
}

static void cite_node(struct diagnosis *diagnosis, const char *why, const struct node *node)
{
	cite(diagnosis, why, *node->message || !node->type ? node->message : node->type, node->at);
}

static void gather_evidence(struct diagnosis *diagnosis)
{
	static const char *const reasons[] = {
		[ROLE_ECHO] = "follows from it",
		[ROLE_SECONDARY] = "failed afterwards",
		[ROLE_WRAPPER] = "only passes it on",
		[ROLE_VICTIM] = "was waiting for it",
	};
	struct verdict *verdict = &diagnosis->verdict;
	struct quotes about_ranks = verdict->evidence;
	size_t followers = 0;

	verdict->evidence = (struct quotes){0};
	cite_node(diagnosis, "the root", verdict->root);
	for (size_t i = 0; verdict->entry && i < verdict->entry->when.len; i++) {
		const struct kb_condition *condition = &verdict->entry->when.items[i];
		const struct landmark *seen =
			condition->subject == KB_ON_LOG
				? trace_watched_match(diagnosis->trace, &condition->pattern)
				: NULL;

		if (seen)
			cite(diagnosis, "also in the log",
			     diagnosis_printable(diagnosis, span_of(seen->text)), seen->at);
	}
	vec_each (quote, &about_ranks)
		vec_push(&verdict->evidence, *quote);
	vec_release(&about_ranks);
	vec_each (finding, &diagnosis->findings)
		if (finding->relevant)
			vec_push(&verdict->evidence,
			         (struct quote){finding->text, finding->snapshot < 0
			                                               ? verdict->root->at
			                                               : (struct place){0}});
	for (size_t i = 1; i < diagnosis->nodes.len && diagnosis->nodes.items[i]->parent &&
	                   followers++ < MOST_FOLLOWERS_QUOTED;
	     i++)
		cite_node(diagnosis, reasons[MIN(diagnosis->nodes.items[i]->role, ROLE_VICTIM)],
		          diagnosis->nodes.items[i]);
}

void give_verdict(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	struct verdict *verdict = &diagnosis->verdict;

	verdict->owner = verdict->retry = "unknown";
	if (!verdict->root) {
		judge_healthy(analysis);
		return;
	}
	const struct candidate *root = analysis->roots.items[0];
	verdict->entry = verdict->root->entry;
	if (verdict->entry)
		judge_known(diagnosis);
	else
		judge_unknown_error(diagnosis, root);
	weigh_doubts(analysis, root);
	name_runner_up(diagnosis, root);
	gather_evidence(diagnosis);
}
