/* Holds the last failed run against those before it: whether it failed as they did, and what they
 * left to resume from. */
#include "base/shape.h"
#include "diagnose/analysis.h"
#include "timeline/line_shape.h"

/* The signs of one file in which a run did its work. */
struct stretch {
	const struct file_timeline *file;
	size_t first, end;
	bool is_sure; /* to be that run's, and not another's */
};

static const struct sign *latest(struct stretch stretch, unsigned kinds)
{
	for (size_t i = stretch.end; i > stretch.first; i--)
		if (kinds >> stretch.file->signs.items[i - 1].kind & 1)
			return &stretch.file->signs.items[i - 1];
	return NULL;
}

static const struct sign *last_step(struct stretch stretch)
{
	return latest(stretch, 1U << SIGN_WORK);
}

static struct stretch stretch_of(const struct analysis *analysis, const struct candidate *failure)
{
	const struct file_timeline *own = timeline_of(analysis, failure);
	const struct file_timeline *other = file_with_work(analysis, failure);
	const struct traced_file *traced = analysis->trace->files.items;
	bool same_attempt = traced[candidate_file(failure)].attempt >= 0;
	const struct run *its = &own->runs.items[failure->run];
	/* Python prints what stdout held back after the traceback. A ruined run goes on in vain. */
	struct stretch alone = {own, its->first,
	                        candidate_is_in(failure, "numeric") ? failure->sign : its->end,
	                        true};

	if (other == own || last_step(alone) ||
	    !last_step((struct stretch){other, 0, other->signs.len, false}))
		return alone;
	bool in_step = other->runs.len == own->runs.len && (same_attempt || own->runs.len > 1);
	const struct run *run =
		in_step ? &other->runs.items[failure->run] : &vec_last(&other->runs);
	return (struct stretch){other, run->first, run->end, in_step};
}

static const struct sign *first_step(struct stretch stretch)
{
	for (size_t i = stretch.first; i < stretch.end; i++)
		if (stretch.file->signs.items[i].kind == SIGN_WORK)
			return &stretch.file->signs.items[i];
	return NULL;
}

/* The counters lead a line of progress: "epoch 3 step 200 loss 0.5". */
static bool count_alike(const struct analysis *analysis, const struct sign *a, const struct sign *b)
{
	enum { MOST_COUNTERS = 3 };
	struct line_shape one;
	struct line_shape other;
	int i = 0;

	if (!a || !b)
		return a == b;
	line_shape_read(span_of(quote_of_sign(analysis, a).text), &one);
	line_shape_read(span_of(quote_of_sign(analysis, b).text), &other);
	for (; i < MIN(MIN(one.count, other.count), MOST_COUNTERS) && one.numbers[i].whole; i++)
		if (one.numbers[i].value != other.numbers[i].value)
			return false;
	return i > 0;
}

static bool fail_alike(const struct candidate *a, const struct candidate *b)
{
	return a->entry == b->entry &&
	       (candidate_is_specific(a) || shape_hash_of_start(candidate_message(a), 0) ==
	                                            shape_hash_of_start(candidate_message(b), 0));
}

static void compare_with_the_run_before(const struct analysis *analysis, struct stretch now)
{
	struct attempts *attempts = &analysis->diagnosis->attempts;
	const struct candidate *earlier = analysis->failed_runs.items[1].root;
	struct stretch then = stretch_of(analysis, analysis->failed_runs.items[1].chosen);

	if (!fail_alike(analysis->failed_runs.items[0].root, earlier))
		return;
	attempts->same_failure = earlier->node;
	if (!now.is_sure || !then.is_sure)
		return;
	attempts->same_step = count_alike(analysis, last_step(now), last_step(then));
	attempts->same_start =
		first_step(now) && count_alike(analysis, first_step(now), first_step(then));
}

/* A save that was only announced has worked if the work went on after it. */
static const struct sign *last_whole_save(struct stretch stretch)
{
	const unsigned saves = 1U << SIGN_SAVING | 1U << SIGN_SAVED;
	const struct sign *step = last_step(stretch);
	const struct sign *save = latest(stretch, saves);

	while (save && save->kind == SIGN_SAVING && (!step || step < save)) {
		stretch.end = (size_t)(save - stretch.file->signs.items);
		save = latest(stretch, saves);
	}
	return save;
}

static void mark_out(const struct analysis *analysis, struct stretch stretch)
{
	struct attempts *attempts = &analysis->diagnosis->attempts;

	attempts->began.file = (uint32_t)(stretch.file - analysis->timeline.files.items);
	attempts->began.line = 1;
	if (stretch.first && stretch.first < stretch.file->signs.len)
		attempts->began = stretch.file->signs.items[stretch.first].at;
	attempts->first_step = quote_of_sign(analysis, first_step(stretch));
	attempts->last_step = quote_of_sign(analysis, last_step(stretch));
}

void compare_attempts(struct analysis *analysis)
{
	struct attempts *attempts = &analysis->diagnosis->attempts;
	const struct failed_run *failed = analysis->failed_runs.items;

	if (!analysis->timeline.files.len)
		return;
	attempts->resume_from = analysis->diagnosis->progress.last_checkpoint;
	if (!failed || !failed->is_last) {
		const struct file_timeline *file = file_with_work(analysis, NULL);

		mark_out(analysis, (struct stretch){file, vec_last(&file->runs).first,
		                                    file->signs.len, true});
		return;
	}
	struct stretch now = stretch_of(analysis, failed->chosen);
	const struct sign *save = last_whole_save(now);
	mark_out(analysis, now);
	if (save && !candidate_is_in(failed->chosen, "numeric") &&
	    save->at.offset > attempts->resume_from.at.offset)
		attempts->resume_from = quote_of_sign(analysis, save);
	if (analysis->failed_runs.len > 1)
		compare_with_the_run_before(analysis, now);
	for (size_t i = 1; i < analysis->failed_runs.len && !attempts->resume_from.text; i++) {
		struct stretch then = stretch_of(analysis, failed[i].chosen);

		if (then.is_sure)
			attempts->resume_from = quote_of_sign(analysis, last_whole_save(then));
	}
}
