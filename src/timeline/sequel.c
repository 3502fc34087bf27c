#include "timeline/sequel.h"

#include "log/stamp.h"

enum {
	BUFFER_BYTES = 8192, /* io.DEFAULT_BUFFER_SIZE */
	BUFFERS_OF_A_NODE = 8,
	SAME_MOMENT_MS = 2000,
	STEPS_OF_HELPERS = 3, /* which go on for a moment after the main process */
	STEPS_WORTH_COUNTING = 64,
};

/* The first line after the event's own. */
static uint64_t offset_after(const struct file_timeline *file, size_t from)
{
	enum { LONGEST_MESSAGE = 400 };
	size_t next = from;

	while (next + 1 < file->signs.len && next < from + LONGEST_MESSAGE &&
	       (next == from || file->signs.items[next].flags & SIGN_IN_EVENT))
		next++;
	return file->signs.items[next].at.offset;
}

bool is_past_any_buffer(const struct file_timeline *file, size_t from, const struct sign *sign)
{
	int64_t time = file->signs.items[from].time;
	uint64_t held = (uint64_t)BUFFER_BYTES * (file->many_processes ? BUFFERS_OF_A_NODE : 1);

	if (file->is_notebook || sign->flags & SIGN_UNBUFFERED)
		return true;
	if (time && sign->time)
		return stamp_distance(time, sign->time) > SAME_MOMENT_MS;
	return sign->at.offset > offset_after(file, from) + held;
}

static size_t first_milestone_after(const struct file_timeline *file, size_t sign)
{
	size_t low = 0;

	for (size_t high = file->milestones.len; low < high;) {
		size_t middle = (low + high) / 2;

		if (file->milestones.items[middle] <= sign)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static bool is_anothers(const struct sign *sign, const struct sign *origin)
{
	if (sign->rank != NO_RANK && origin->rank != NO_RANK)
		return sign->rank != origin->rank;
	return sign->pid && origin->pid && sign->pid != origin->pid;
}

static void add_milestone(struct sequel *sequel, const struct sign *sign, bool anothers, bool late,
                          size_t excused)
{
	if (sign->kind == SIGN_WORK) {
		++*(anothers ? &sequel->other_steps : &sequel->steps);
		sequel->works_on |=
			late && (anothers ? sequel->other_steps > STEPS_IN_LOCKSTEP
		                          : sequel->steps > 1 || sign->flags & SIGN_SERVED);
	}
	sequel->success |= sign->kind == SIGN_SUCCESS;
	sequel->done |= sign->kind == SIGN_DONE;
	sequel->serving |= sign->kind == SIGN_SERVING && !sequel->death;
	sequel->death |= (sign->end == END_PEER || sign->end == END_JOB) && !sequel->stopped &&
	                 (!sequel->works_on || sequel->steps <= excused);
	sequel->stopped |= sign->end == END_STOPPED;
}

static bool says_enough(const struct sequel *sequel)
{
	return sequel->works_on && sequel->steps + sequel->other_steps > STEPS_WORTH_COUNTING;
}

struct sequel timeline_sequel(const struct file_timeline *file, size_t from, size_t to)
{
	const struct sign *origin = &file->signs.items[from];
	size_t end = MIN(to, file->runs.items[timeline_run_of(file, from)].end);
	struct sequel sequel = {0};

	if (end <= from)
		return sequel;
	const struct sign all = {.talk = file->talk, .laps = file->laps};
	const struct sign *first = from + 1 < file->signs.len ? origin + 1 : &all;
	const struct sign *last = end < file->signs.len ? &file->signs.items[end] : &all;
	sequel.talk = last->talk - first->talk;
	sequel.laps = last->laps - first->laps;
	for (size_t i = first_milestone_after(file, from);
	     i < file->milestones.len && file->milestones.items[i] < end && !says_enough(&sequel);
	     i++) {
		const struct sign *sign = &file->signs.items[file->milestones.items[i]];
		bool dead = sequel.death;

		add_milestone(&sequel, sign, is_anothers(sign, origin),
		              is_past_any_buffer(file, from, sign),
		              file->many_processes ? STEPS_WORTH_COUNTING : STEPS_OF_HELPERS);
		if (sequel.death && !dead)
			sequel.lines_to_death = (size_t)(sign - origin);
	}
	return sequel;
}

struct sequel timeline_sequel_since(const struct file_timeline *file, int64_t time, int rank)
{
	const struct sign origin = {.rank = rank};
	struct sequel sequel = {0};

	for (size_t i = file->milestones.len; i-- && !says_enough(&sequel);) {
		const struct sign *sign = &file->signs.items[file->milestones.items[i]];

		if (sign->time && stamp_distance(time, sign->time) <= SAME_MOMENT_MS)
			break;
		if (sign->time && sign->kind != SIGN_EVENT)
			add_milestone(&sequel, sign, is_anothers(sign, &origin), true, 0);
	}
	return sequel;
}

const struct sign *timeline_latest(const struct file_timeline *file, size_t before, unsigned kinds)
{
	size_t first = file->runs.items[timeline_run_of(file, before)].first;

	for (size_t i = before ? first_milestone_after(file, before - 1) : 0;
	     i-- && file->milestones.items[i] >= first;)
		if (kinds >> file->signs.items[file->milestones.items[i]].kind & 1)
			return &file->signs.items[file->milestones.items[i]];
	return NULL;
}

size_t timeline_run_of(const struct file_timeline *file, size_t sign)
{
	size_t low = 0;

	for (size_t high = file->runs.len; high - low > 1;) {
		size_t middle = (low + high) / 2;

		if (file->runs.items[middle].first <= sign)
			low = middle;
		else
			high = middle;
	}
	return low;
}

size_t timeline_run_at(const struct file_timeline *file, struct place place)
{
	size_t run = file->runs.len - 1;

	while (run && file->signs.items[file->runs.items[run].first].at.line > place.line)
		run--;
	return run;
}

int64_t timeline_time_at(const struct file_timeline *file, size_t sign)
{
	const struct run *run = &file->runs.items[timeline_run_of(file, sign)];

	for (size_t i = sign + 1; run->began && i-- > run->first;)
		if (file->signs.items[i].time)
			return file->signs.items[i].time;
	return 0;
}
