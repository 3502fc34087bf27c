#include "ui/widgets/job_rows.h"

#include "base/wrap.h"
#include "jobs/listing.h"
#include "report/phrases.h"

enum { TIME_WIDTH = 11, WIDEST_REACHED = 16, ROOM_FOR_A_CAUSE = 28 };

enum style standing_style(enum standing standing)
{
	static const enum style styles[JOB_STANDINGS] = {
		[JOB_FAILED] = STYLE_BAD,      [JOB_STALLED] = STYLE_BAD,
		[JOB_CUT_OFF] = STYLE_CAUTION, [JOB_UNREADABLE] = STYLE_CAUTION,
		[JOB_RUNNING] = STYLE_ACCENT,  [JOB_FINISHED] = STYLE_GOOD,
		[JOB_EMPTY] = STYLE_MUTED,     [JOB_UNREAD] = STYLE_MUTED,
	};

	return styles[standing];
}

static void widen(int *width, const char *text, int least)
{
	if (text)
		*width = MAX(*width, MAX((int)wrap_measure(span_of(text)), least));
}

/* On a narrow screen the steps go first, then the host. */
struct job_columns job_columns_fit(const struct jobs *jobs, int width)
{
	struct job_columns columns = {.time = TIME_WIDTH};

	vec_each (job, jobs) {
		widen(&columns.name, (*job)->name, sizeof("JOB") - 1);
		widen(&columns.standing, standing_name((*job)->standing), sizeof("finished") - 1);
		widen(&columns.host, (*job)->summary.host, sizeof("HOST") - 1);
		widen(&columns.reached, (*job)->summary.reached, sizeof("REACHED") - 1);
	}
	columns.host = columns.host ? MIN(columns.host + 1, width / 7) : 0;
	columns.reached = MIN(columns.reached, WIDEST_REACHED);
	columns.name = MIN(columns.name, width / (columns.host ? 4 : 3));
	int left = width - columns.time - columns.name - columns.standing - columns.host - 4;
	if (left - columns.reached <= ROOM_FOR_A_CAUSE)
		columns.reached = 0;
	if (left < ROOM_FOR_A_CAUSE / 2)
		columns.host = 0;
	return columns;
}

static void add_cell(struct row *row, struct row cell, int width)
{
	if (!width)
		return;
	row_append_column(row, &cell, width);
	row_add(row, STYLE_PLAIN, " ");
}

struct row job_titles(struct job_columns columns)
{
	struct row row = {0};

	add_cell(&row, row_of(STYLE_MUTED, "TIME"), columns.time);
	add_cell(&row, row_of(STYLE_MUTED, "JOB"), columns.name);
	add_cell(&row, row_of(STYLE_MUTED, "OUTCOME"), columns.standing);
	add_cell(&row, row_of(STYLE_MUTED, "HOST"), columns.host);
	add_cell(&row, row_of(STYLE_MUTED, "REACHED"), columns.reached);
	row_add(&row, STYLE_MUTED, "CAUSE");
	return row;
}

static struct row host_cell(const char *host, const struct job_groups *hosts)
{
	for (size_t i = 0; host && i < hosts->len && hosts->items[i].suspect; i++)
		if (strcmp(hosts->items[i].key, host) == 0)
			return row_of(STYLE_ALARM, arena_printf(frame_arena(), "%s!", host));
	return row_of(STYLE_ACCENT, host);
}

struct row job_row(const struct job *job, struct job_columns columns,
                   const struct job_groups *hosts)
{
	struct arena *arena = frame_arena();
	const char *reached = job->summary.reached;
	struct row row = {0};

	add_cell(&row, row_of(STYLE_MUTED, job_phrase_time(arena, job->time)), columns.time);
	add_cell(&row, row_of(STYLE_PLAIN, job_phrase_name(arena, job, (size_t)columns.name)),
	         columns.name);
	add_cell(&row,
	         row_of(standing_style(job->standing),
	                job->standing == JOB_UNREAD ? "…" : standing_name(job->standing)),
	         columns.standing);
	add_cell(&row, host_cell(job->summary.host, hosts), columns.host);
	add_cell(&row, row_of(STYLE_MUTED, reached), columns.reached);
	row_add(&row, job_failed(job) ? STYLE_PLAIN : STYLE_MUTED, job_phrase_cause(job));
	if (!columns.reached && reached)
		row_addf(&row, STYLE_MUTED, "%sat %s", *job_phrase_cause(job) ? " · " : "",
		         reached);
	return row;
}

static int key_width(enum job_grouping grouping, int width)
{
	return grouping == JOBS_BY_CAUSE ? 0 : width / (grouping == JOBS_BY_HOST ? 6 : 3);
}

struct row job_group_titles(enum job_grouping grouping, int width)
{
	struct row row =
		row_of(STYLE_MUTED, grouping == JOBS_BY_HOST ? "FAILED    OF " : "FAILED ");

	add_cell(&row, row_of(STYLE_MUTED, " LAST"), TIME_WIDTH + 2);
	add_cell(&row, row_of(STYLE_MUTED, grouping == JOBS_BY_HOST ? "HOST" : "GPU"),
	         key_width(grouping, width));
	row_add(&row, STYLE_MUTED, grouping == JOBS_BY_CAUSE ? "CAUSE" : "LAST FAILURE");
	return row;
}

struct row job_group_row(const struct job_group *group, enum job_grouping grouping,
                         const struct job_groups *hosts, int width)
{
	struct row row = {0};

	row_addf(&row, group->failed ? STYLE_BAD : STYLE_MUTED, "%6zu ", group->failed);
	if (grouping == JOBS_BY_HOST)
		row_addf(&row, STYLE_MUTED, "%5zu ", group->count);
	row_addf(&row, STYLE_MUTED, " %-*s  ", TIME_WIDTH,
	         job_phrase_time(frame_arena(), group->last->time));
	add_cell(&row, host_cell(group->key, hosts), key_width(grouping, width));
	row_add(&row, STYLE_PLAIN, group->last->summary.cause_title);
	return row;
}

static void add_known(struct row *row, enum style style, const char *text)
{
	if (text)
		row_add_clause(row, style, text);
}

void job_draw_details(const struct job *job, struct rect area)
{
	const struct job_summary *summary = &job->summary;
	struct page page = pane_page(area);
	struct row title =
		row_of(STYLE_PLAIN, job_phrase_name(frame_arena(), job, (size_t)page.width / 2));
	struct row fix = {0};
	struct row none = {0};

	add_known(&title, STYLE_CODE, summary->place);
	add_known(&title, STYLE_MUTED, summary->reached);
	paint_rule(&area, title, row_of(STYLE_MUTED, phrase_retry(summary->retry)));
	page_wrap_rows(&page, none, none, row_of(STYLE_STRONG, summary->text),
	               summary->fix ? 1 : area.height);
	row_add_prose(&fix, STYLE_PLAIN, span_of(summary->fix));
	if (summary->fix)
		page_wrap_rows(&page, none, none, fix, area.height - 1);
	paint_page(rect_inset(area), &page);
}
