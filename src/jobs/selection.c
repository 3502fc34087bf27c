#include "jobs/selection.h"

static bool passes(const struct job *job, enum job_filter filter)
{
	return filter == JOBS_ALL || (filter == JOBS_FAILED && job_failed(job)) ||
	       (filter == JOBS_CUT_OFF && job->standing == JOB_CUT_OFF) ||
	       (filter == JOBS_FINISHED && job->standing == JOB_FINISHED);
}

static bool has_word(const struct job *job, const char *word)
{
	const struct job_summary *summary = &job->summary;
	const char *const texts[] = {job->name,      standing_name(job->standing),
	                             summary->text,  summary->cause_title,
	                             summary->cause, summary->category,
	                             summary->host,  summary->gpu,
	                             summary->place, summary->reached};

	for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
		if (texts[i] && strcasestr(texts[i], word))
			return true;
	return false;
}

static bool has_words(const struct job *job, const char *words)
{
	char *copy = xstrdup(words ? words : "");
	bool has = true;

	for (char *rest = copy, *word; has && (word = strsep(&rest, " "));)
		has = has_word(job, word);
	free(copy);
	return has;
}

/* What is unknown comes last. */
static int compare_texts(const char *a, const char *b)
{
	return a && b ? strverscmp(a, b) : !a - !b;
}

static int compare(const void *a, const void *b, void *order)
{
	const struct job *first = *(struct job *const *)a;
	const struct job *second = *(struct job *const *)b;
	enum job_order by = *(enum job_order *)order;
	int difference = 0;

	if (by == BY_JOB_NAME)
		difference = compare_texts(first->name, second->name);
	else if (by == BY_JOB_OUTCOME)
		difference = (int)first->standing - (int)second->standing;
	else if (by == BY_JOB_HOST)
		difference = compare_texts(first->summary.host, second->summary.host);
	else if (by == BY_JOB_CAUSE)
		difference = compare_texts(first->summary.cause_title, second->summary.cause_title);
	return difference ? difference : job_compare_times(a, b);
}

void jobs_select(const struct jobs *jobs, struct job_query query, struct job_selection *selection)
{
	selection->len = 0;
	vec_each (job, jobs)
		if (passes(*job, query.filter) && has_words(*job, query.words) &&
		    (!query.group ||
		     span_is(span_of(job_group_key(*job, query.grouping)), query.group)))
			vec_push(selection, *job);
	if (selection->len)
		qsort_r(selection->items, selection->len, sizeof(struct job *), compare,
		        &query.order);
}
