/* A program that comes to its end prints what it never printed before. One that is cut off stops on
 * a line of its loop, or on something that it was about to do. */
#include "timeline/ending.h"

#include "base/buf.h"
#include "timeline/sequel.h"

enum {
	SAYS_SUCCESS,
	SHUTS_DOWN,
	SAYS_DONE,
	COUNTER_AT_TOTAL,
	ROUND_COUNT,
	NEW_LINES,
	GIVES_RESULTS,
	COUNTER_SHORT,
	OUTER_COUNTER_SHORT,
	LINE_OF_THE_LOOP,
	ABOUT_TO,
	STILL_SERVING,
};

static const struct weight weights[] = {
	[SAYS_SUCCESS] = {7, "the program says that its work ended well"},
	[SHUTS_DOWN] = {7, "it shuts down in order"},
	[SAYS_DONE] = {4, "its last lines say that it is done"},
	[COUNTER_AT_TOTAL] = {4, "its counter has reached the total"},
	[ROUND_COUNT] = {3, "its count of epochs ends on a round number"},
	[NEW_LINES] = {2, "after its last step it prints lines that it never printed before"},
	[GIVES_RESULTS] = {3, "its last lines give results"},
	[COUNTER_SHORT] = {-4, "its last step is short of the total"},
	[OUTER_COUNTER_SHORT] = {-5, "an outer counter is short of its total"},
	[LINE_OF_THE_LOOP] = {-2, "it stops on a line of its loop"},
	[ABOUT_TO] = {-4, "its last line announces something that never comes"},
	[STILL_SERVING] = {-10, "the server was never shut down"},
};

enum { CLOSING_LINES = 12, HAS_TOTAL = SIGN_COMPLETE | SIGN_INCOMPLETE };

static const struct sign *line_before(const struct sign *first, const struct sign *sign)
{
	while (sign-- > first)
		if (sign->kind != SIGN_IDLE && sign->kind != SIGN_EVENT &&
		    !(sign->kind == SIGN_TALK && sign->flags & SIGN_IN_EVENT))
			return sign;
	return NULL;
}

static bool is_marked(const struct timeline *timeline, const struct sign *sign, enum mark mark)
{
	struct buf text = {0};

	timeline_text(timeline, sign, &text, NULL);
	bool marked = mark_match(&timeline->marks, mark, buf_span(&text));
	buf_release(&text);
	return marked;
}

/* The latest step of the loop around the last one, such as an epoch's line; or the last itself. */
static const struct sign *outer_step(const struct sign *first, const struct sign *last_work)
{
	const struct sign *outer = NULL;

	for (const struct sign *sign = last_work;
	     sign-- > first && !(last_work->flags & SIGN_OUTER);) {
		if (sign->kind != SIGN_WORK)
			continue;
		if (outer && sign->shape == last_work->shape)
			return outer;
		if (sign->flags & SIGN_OUTER && sign->flags & SIGN_ADVANCES &&
		    (!outer || (!(outer->flags & HAS_TOTAL) && sign->flags & HAS_TOTAL)))
			outer = sign;
	}
	return last_work;
}

/* Evaluation may follow the training's last words, as long as it is complete. */
static const struct sign *closing_word(const struct sign *first, const struct sign *last,
                                       enum sign_kind kind)
{
	for (const struct sign *sign = last; sign; sign = line_before(first, sign)) {
		if (sign->kind == kind)
			return sign;
		if (sign->kind == SIGN_WORK && !(sign->flags & SIGN_IN_EVENT))
			break;
	}
	return NULL;
}

struct ending timeline_ending(const struct timeline *timeline, const struct file_timeline *file)
{
	const struct run *run = &vec_last(&file->runs);
	struct ending ending = {.finished.table = weights};
	struct weighing *sum = &ending.finished;

	if (run->first == run->end)
		return ending;
	const struct sign *first = &file->signs.items[run->first];
	const struct sign *last = line_before(first, first + (run->end - run->first));
	if (!(ending.sign = last))
		return ending;
	const struct sign *work = timeline_latest(file, run->end, 1U << SIGN_WORK);
	const struct sign *success = closing_word(first, last, SIGN_SUCCESS);
	bool stops = closing_word(first, last, SIGN_STOPPING);
	const struct sign *outer = work ? outer_step(first, work) : last;
	int new_lines = 0;
	int count = 0;

	for (const struct sign *sign = last; sign && sign != work && count++ < CLOSING_LINES;
	     sign = line_before(first, sign)) {
		new_lines += (sign->flags & SIGN_NEW) != 0;
		weigh(sum, SAYS_DONE,
		      sign->kind == SIGN_DONE &&
		              count <= (sign->flags & SIGN_NEW ? CLOSING_LINES : LAST_LINES));
		weigh(sum, GIVES_RESULTS,
		      count <= LAST_LINES && is_marked(timeline, sign, MARK_RESULT));
	}
	weigh(sum, success && success->flags & SIGN_NEW ? SAYS_SUCCESS : SAYS_DONE, success);
	weigh(sum, GIVES_RESULTS,
	      last == work && !(work->flags & (SIGN_HAS_LOSS | SIGN_SERVED | HAS_TOTAL)) &&
	              is_marked(timeline, work, MARK_RESULT));
	weigh(sum, SHUTS_DOWN, stops);
	weigh(sum, NEW_LINES, new_lines > 1 && work);
	weigh(sum, LINE_OF_THE_LOOP, last == work || !(last->flags & SIGN_NEW));
	weigh(sum, ABOUT_TO, last->kind == SIGN_TALK && is_marked(timeline, last, MARK_UNDERWAY));
	weigh(sum, STILL_SERVING,
	      !stops && !success &&
	              ((work && work->flags & SIGN_SERVED) ||
	               timeline_latest(file, run->end, 1U << SIGN_SERVING)));
	weigh(sum, COUNTER_AT_TOTAL, (outer->flags | (work ? work->flags : 0)) & SIGN_COMPLETE);
	weigh(sum, ROUND_COUNT, outer->flags & SIGN_ROUND && !(outer->flags & HAS_TOTAL));
	weigh(sum, COUNTER_SHORT, (last->flags | (work ? work->flags : 0)) & SIGN_INCOMPLETE);
	weigh(sum, OUTER_COUNTER_SHORT, work && outer != work && outer->flags & SIGN_INCOMPLETE);
	if (sum->sum > 0 && success)
		ending.sign = success;
	return ending;
}

size_t timeline_last_lines(const struct file_timeline *file, const struct sign *lines[LAST_LINES])
{
	const struct run *run = &vec_last(&file->runs);
	size_t count = 0;

	for (size_t i = run->end; i-- > run->first && count < LAST_LINES;) {
		const struct sign *sign = &file->signs.items[i];

		if (sign->kind == SIGN_WORK || sign->kind == SIGN_SUCCESS ||
		    sign->kind == SIGN_SERVING)
			break;
		if (sign->kind == SIGN_TALK &&
		    (sign->flags & (SIGN_NEW | SIGN_IN_EVENT)) == SIGN_NEW)
			lines[count++] = sign;
	}
	return count;
}
