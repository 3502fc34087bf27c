#include "ui/widgets/jobs_overview.h"

#include "jobs/listing.h"
#include "report/phrases.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/job_rows.h"

enum { LABEL_WIDTH = 7, EIGHTHS = 8, FEWEST_JOBS = 8, SHORTEST_SPAN = 600, GAUGE_WIDTH = 10 };

struct row jobs_counts(const struct job_selection *jobs)
{
	size_t counts[JOB_STANDINGS] = {0};
	struct row row = {0};

	vec_each (job, jobs)
		counts[(*job)->standing]++;
	row_addf(&row, STYLE_HEADING, "%zu job%s", jobs->len, plural(jobs->len));
	for (int standing = 0; standing < JOB_STANDINGS; standing++)
		if (counts[standing] && standing != JOB_UNREAD)
			row_add_clause(&row, standing_style(standing),
			               arena_printf(frame_arena(), "%zu %s", counts[standing],
			                            standing_name(standing)));
	return row;
}

struct bins {
	size_t *failed, *others;
	size_t tallest;
	int count;
	int64_t from, to;
};

static void add_bars(struct page *page, const char *label, enum style style, const size_t *counts,
                     const struct bins *bins, int rows)
{
	static const char *const blocks[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄",
	                                                "▅", "▆", "▇", "█"};

	for (int level = rows - 1; level >= 0; level--) {
		struct row row = label_of(level ? "" : label, LABEL_WIDTH);

		for (int i = 0; i < bins->count; i++) {
			size_t scaled = counts[i] * EIGHTHS * (size_t)rows + bins->tallest - 1;
			int height = (int)(scaled / bins->tallest) - level * EIGHTHS;

			row_add(&row, style, blocks[MAX(MIN(height, EIGHTHS), 0)]);
		}
		page_add(page, row);
	}
}

static void add_axis(struct page *page, const struct bins *bins)
{
	enum { ROOM_FOR_A_LABEL = 20 };
	int gaps = MAX(bins->count / ROOM_FOR_A_LABEL, 1);
	struct row row = label_of("", LABEL_WIDTH);

	for (int i = 0; i < gaps; i++) {
		int column = i * (bins->count - 1) / gaps;
		int64_t time = bins->from + (bins->to - bins->from) * column / (bins->count - 1);

		if (i && bins->count - column < 2 * (ROOM_FOR_A_LABEL - LABEL_WIDTH) - 2)
			break;
		row_pad(&row, LABEL_WIDTH + column);
		row_addf(&row, STYLE_MUTED, "└%s", job_phrase_time(frame_arena(), time));
	}
	struct row last = row_of(STYLE_MUTED, job_phrase_time(frame_arena(), bins->to));
	row_justify(&row, &last, page->width);
	page_add(page, row);
}

/* False when the jobs are too few, or too close in time, to tell anything by it. */
static bool find_span(const struct job_selection *jobs, int64_t *from, int64_t *to)
{
	*from = INT64_MAX;
	*to = 0;
	vec_each (job, jobs) {
		*from = MIN(*from, (*job)->time);
		*to = MAX(*to, (*job)->time);
	}
	return jobs->len >= FEWEST_JOBS && *to - *from >= SHORTEST_SPAN;
}

void jobs_add_picture(struct page *page, const struct job_selection *jobs, int rows)
{
	struct bins bins = {.count = page->width - LABEL_WIDTH, .tallest = 1};
	size_t failed = 0;

	if (!find_span(jobs, &bins.from, &bins.to) || bins.count < 2)
		return;
	bins.failed = arena_alloc(frame_arena(), (size_t)bins.count, sizeof(size_t));
	bins.others = arena_alloc(frame_arena(), (size_t)bins.count, sizeof(size_t));
	vec_each (job, jobs) {
		int64_t bin = ((*job)->time - bins.from) * (bins.count - 1) / (bins.to - bins.from);
		size_t *count = &(job_failed(*job) ? bins.failed : bins.others)[bin];

		*count += (*job)->standing != JOB_UNREAD;
		failed += job_failed(*job);
		bins.tallest = MAX(bins.tallest, *count);
	}
	if (failed)
		add_bars(page, "failed", STYLE_BAD, bins.failed, &bins, rows);
	if (failed < jobs->len)
		add_bars(page, "others", STYLE_MUTED, bins.others, &bins, 1);
	add_axis(page, &bins);
}

/* What is new: a cause that has most of its failures in the last eighth of the time. */
static struct row burst_of(const struct job_group *cause, const struct job_selection *jobs)
{
	enum { FEWEST_IN_A_BURST = 4 };
	struct row row = {0};
	size_t count = 0;
	int64_t from, to;

	if (!find_span(jobs, &from, &to))
		return row;
	int64_t first = to;
	vec_each (job, jobs) {
		if ((*job)->time >= to - (to - from) / EIGHTHS &&
		    span_is(span_of((*job)->summary.cause), cause->key)) {
			first = MIN(first, (*job)->time);
			count++;
		}
	}
	if (count >= FEWEST_IN_A_BURST && 3 * count >= 2 * cause->failed)
		row_addf(&row, STYLE_CAUTION, "%zu since %s", count,
		         job_phrase_time(frame_arena(), first));
	return row;
}

void jobs_add_causes(struct page *page, const struct job_selection *jobs,
                     const struct job_groups *causes, size_t most)
{
	size_t failed = 0;

	vec_each (cause, causes)
		failed += cause->failed;
	for (size_t i = 0; i < MIN(causes->len, most) && causes->items[i].failed > 1; i++) {
		const struct job_group *cause = &causes->items[i];
		struct row note = burst_of(cause, jobs);
		struct row row = {0};

		row_addf(&row, STYLE_STRONG, "%*zu ", LABEL_WIDTH - 1, cause->failed);
		row_add_gauge(&row, (double)cause->failed / (double)failed, GAUGE_WIDTH, STYLE_BAD);
		row_addf(&row, STYLE_PLAIN, " %s", cause->title);
		if (!note.len &&
		    row.width + 2 + (int)span_of(phrase_retry(cause->retry)).len <= page->width)
			note = row_of(STYLE_MUTED, phrase_retry(cause->retry));
		row_justify(&row, &note, page->width);
		page_add(page, row);
	}
}

void jobs_add_suspects(struct page *page, const struct job_groups *hosts, size_t most)
{
	size_t count = 0;

	while (count < hosts->len && hosts->items[count].suspect)
		count++;
	for (size_t i = 0; i < MIN(count, most); i++) {
		struct row row = label_of("node", LABEL_WIDTH);
		struct row more = {0};

		row_addf(&row, STYLE_ALARM, "%s!", hosts->items[i].key);
		row_addf(&row, STYLE_PLAIN, " %s",
		         job_phrase_suspect(frame_arena(), &hosts->items[i]));
		if (i + 1 == most && count > most)
			row_addf(&more, STYLE_ALARM, "+%zu more", count - most);
		row_justify(&row, &more, page->width);
		page_add(page, row);
	}
}
