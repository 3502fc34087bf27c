#include "jobs/groups.h"

#include <math.h>

#include "base/map.h"

enum { FEWEST_BY_MACHINE = 2, FEWEST_BY_CHANCE = 3 };
static const double UNLIKELY = 0.01;

const char *job_group_key(const struct job *job, enum job_grouping grouping)
{
	const struct job_summary *summary = &job->summary;

	return grouping == JOBS_BY_CAUSE  ? summary->cause
	       : grouping == JOBS_BY_HOST ? summary->host
	                                  : summary->gpu;
}

static bool is(const char *text, const char *word)
{
	return span_is(span_of(text), word);
}

/* A sweep with a bug fails wherever it runs, and so does a job that is out of time. */
static bool may_be_the_machine(const struct job_summary *summary)
{
	return is(summary->owner, "machine") || is(summary->retry, "elsewhere") ||
	       is(summary->category, "illegal-access") ||
	       !(is(summary->owner, "code") || is(summary->owner, "data") ||
	         is(summary->category, "killed"));
}

static void count_job(struct job_group *group, struct job *job)
{
	bool failed = job_failed(job);

	if (failed && !group->failed)
		group->retry = job->summary.retry;
	else if (failed && group->retry && !is(job->summary.retry, group->retry))
		group->retry = NULL;
	group->count++;
	group->failed += failed;
	group->by_machine += failed && is(job->summary.category, "hardware");
	group->maybe_machine += failed && may_be_the_machine(&job->summary);
	if (!group->last || failed > job_failed(group->last) ||
	    (failed == job_failed(group->last) && job_compare_times(&job, &group->last) < 0))
		group->last = job;
}

/* The chance of at least k failures in n jobs, each of which fails with chance p. */
static double binomial_tail(size_t k, size_t n, double p)
{
	double sum = 0;

	for (size_t i = k; i <= n; i++) {
		double fail = (double)i, pass = (double)(n - i);

		sum += exp(lgamma(fail + pass + 1) - lgamma(fail + 1) - lgamma(pass + 1) +
		           fail * log(p) + pass * log1p(-p));
	}
	return sum;
}

/* Each host is held against all the others, with allowance for how many were looked at. */
static void mark_suspects(struct job_groups *hosts)
{
	size_t jobs = 0, failures = 0;

	vec_each (host, hosts) {
		jobs += host->count;
		failures += host->maybe_machine;
	}
	vec_each (host, hosts) {
		double elsewhere = (double)(failures - host->maybe_machine + 1) /
		                   (double)(jobs - host->count + 2);

		host->suspect = host->by_machine >= FEWEST_BY_MACHINE ||
		                (host->maybe_machine >= FEWEST_BY_CHANCE && hosts->len > 1 &&
		                 binomial_tail(host->maybe_machine, host->count, elsewhere) <
		                         UNLIKELY / (double)hosts->len);
	}
}

static int worst_first(const void *a, const void *b)
{
	const struct job_group *first = a, *second = b;

	if (first->suspect != second->suspect)
		return second->suspect - first->suspect;
	if (first->failed != second->failed)
		return first->failed > second->failed ? -1 : 1;
	return job_compare_times(&first->last, &second->last);
}

void jobs_group(struct job *const *jobs, size_t count, enum job_grouping grouping,
                struct job_groups *groups)
{
	struct map by_key = {0};

	/* There is room for all at once, since the map points at them. */
	groups->items = xreallocarray(groups->items, count + 1, sizeof(*groups->items));
	groups->cap = count + 1;
	groups->len = 0;
	for (size_t i = 0; i < count; i++) {
		const char *key = job_group_key(jobs[i], grouping);

		if (!key)
			continue;
		uint64_t hash = span_hash(span_of(key), 0);
		if (!map_get(&by_key, hash)) {
			vec_push(groups, (struct job_group){.key = key, .title = key});
			map_put(&by_key, hash, &vec_last(groups));
		}
		count_job(map_get(&by_key, hash), jobs[i]);
	}
	map_release(&by_key);
	if (grouping == JOBS_BY_CAUSE)
		vec_each (group, groups)
			group->title = group->last->summary.cause_title;
	if (grouping == JOBS_BY_HOST)
		mark_suspects(groups);
	vec_sort(groups, worst_first);
}
