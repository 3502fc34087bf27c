#include "timeline/series.h"

#include <math.h>

enum { MOST_SERIES = 8192, STEPS_THAT_PROVE_IT = 2, ROUND = 10 };

struct progress_series {
	struct number latest[MOST_NUMBERS];
	int count;
	double first_counter, stride;
	uint32_t unproven[STEPS_THAT_PROVE_IT + 1]; /* its signs, until it is known to be work */
	int unproven_count;
	bool is_work;
	bool has_restarted, counts_by_one;
};

static int index_of_counter(const struct line_shape *shape)
{
	for (int i = 0; i < shape->count; i++)
		if (shape->numbers[i].whole)
			return i;
	return -1;
}

static unsigned completeness(const struct line_shape *shape, bool is_bar)
{
	unsigned flags = 0;

	for (const struct number *number = shape->numbers; number < shape->numbers + shape->count;
	     number++) {
		/* After a measure, 8996/10000 is a score. */
		if (!number->whole && !is_bar)
			break;
		/* Many programs count from 0, and stop one short. */
		if (number->total > number->value + (number->value > 0))
			return SIGN_INCOMPLETE;
		if (number->total && number->total >= number->value)
			flags = SIGN_COMPLETE;
	}
	return flags;
}

struct change {
	int first; /* the first number that differs, or -1 */
	int count;
};

static struct change compare(const struct progress_series *series, const struct line_shape *shape)
{
	struct change change = {-1, 0};

	for (int i = MIN(series->count, shape->count); i--;)
		if (!(series->latest[i].value == shape->numbers[i].value)) {
			change.first = i;
			change.count++;
		}
	return change;
}

static void make_work(struct sign *sign, uint64_t head)
{
	sign->kind = SIGN_WORK;
	sign->shape = head;
}

/* A list or a monitor counts too, but then nothing else changes and there is no total. */
static void weigh_proof(struct progress_series *series, struct file_timeline *file, uint64_t head,
                        bool a_step, int steps_needed)
{
	if (!a_step)
		series->unproven_count = 0;
	series->unproven[series->unproven_count++] = (uint32_t)file->signs.len - 1;
	series->is_work = series->unproven_count > steps_needed;
	for (int i = 0; series->is_work && i < series->unproven_count; i++)
		make_work(&file->signs.items[series->unproven[i]], head);
}

/* Another run's or another program's counter may be higher too, but hardly by just a step. */
static bool follows_on(struct progress_series *series, const struct number *now,
                       const struct number *before)
{
	enum { LEEWAY = 4 };
	double stride = now->value - before->value;
	bool follows = now->total == before->total &&
	               (!series->stride || stride <= LEEWAY * series->stride);

	series->stride = MAX(stride, series->stride / 2);
	return follows;
}

static struct progress_series *start_series(struct series_set *set, uint64_t key, double counter)
{
	struct progress_series *series = arena_alloc(&set->arena, 1, sizeof(*series));

	series->first_counter = counter;
	map_put(&set->by_key, key, series);
	return series;
}

bool series_follow(struct series_set *set, struct file_timeline *file,
                   const struct line_shape *shape, uint64_t stream, bool known)
{
	struct sign *sign = &vec_last(&file->signs);
	uint64_t key = shape->head + stream;
	struct progress_series *series = map_get(&set->by_key, key);
	int counter = index_of_counter(shape);
	double count = counter < 0 ? 0 : shape->numbers[counter].value;

	if (!known && counter < 0)
		return true;
	sign->flags |= completeness(shape, sign->flags & SIGN_UNBUFFERED);
	if (!series && set->by_key.len == MOST_SERIES) {
		if (known)
			make_work(sign, shape->head);
		return true;
	}
	if (!series)
		series = start_series(set, key, count);
	struct change change = compare(series, shape);
	const struct number *moved = change.first < 0 ? NULL : &shape->numbers[change.first];
	bool advances = moved && moved->whole && moved->value > series->latest[change.first].value;

	if (series->count && (!moved || (!moved->whole && sign->flags & SIGN_UNBUFFERED)) &&
	    (series->is_work || known) && counter >= 0)
		return false;
	if (advances)
		sign->flags |= follows_on(series, moved, &series->latest[change.first])
		                       ? SIGN_ADVANCES
		                       : 0;
	else if (moved && change.first == counter && count <= series->first_counter)
		sign->flags |= SIGN_RESTARTS;
	series->has_restarted |= (sign->flags & SIGN_RESTARTS) != 0;
	sign->flags |= series->has_restarted ? 0 : SIGN_OUTER;
	if (counter >= 0 && series->count > counter) {
		double step = count - series->latest[counter].value;

		series->counts_by_one = step ? step == 1 : series->counts_by_one;
	}
	if (series->counts_by_one && fmod(count + (series->first_counter == 0), ROUND) == 0)
		sign->flags |= SIGN_ROUND;
	memcpy(series->latest, shape->numbers, (size_t)shape->count * sizeof(*shape->numbers));
	series->count = shape->count;
	/* "epoch: 3" alone may be a setting, and a bar that stands at 0 has done nothing. */
	bool shows_a_result = sign->flags & SIGN_UNBUFFERED ? sign->flags & SIGN_COMPLETE
	                                                    : shape->fractions && counter >= 0;
	if (series->is_work || (known && shows_a_result))
		make_work(sign, shape->head);
	else if (known)
		weigh_proof(series, file, shape->head, moved, 1);
	else
		weigh_proof(series, file, shape->head,
		            advances && (change.count > 1 || moved->total), STEPS_THAT_PROVE_IT);
	series->is_work |= sign->kind == SIGN_WORK;
	return true;
}

bool series_is_work(const struct series_set *set, const struct line_shape *shape, uint64_t stream)
{
	const struct progress_series *series = map_get(&set->by_key, shape->head + stream);

	return series && series->is_work;
}

void series_set_release(struct series_set *set)
{
	arena_release(&set->arena);
	map_release(&set->by_key);
}
