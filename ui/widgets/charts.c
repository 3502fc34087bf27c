#include "ui/widgets/charts.h"

#include "log/stamp.h"

#include <ctype.h>
#include <math.h>

#include "report/sparks.h"
#include "ui/widgets/words.h"

enum {
	LABEL_WIDTH = 10,
	WIDEST_BAR = 60,
	RANKS_A_GROUP = 8,
	TIMELINE_ROWS = 8,
	LONGEST_TIMELINE_MS = 20 * 24 * 3600 * 1000,
	FIGURES_WIDTH = 38,
};

static int cells_for(double share, int width)
{
	return share > 0 ? (int)lround(MIN(share, 1) * width) : 0;
}

void row_add_gauge(struct row *row, double share, int width, enum style style)
{
	int filled = share > 0 ? MAX(cells_for(share, width), 1) : 0;

	row_repeat(row, style, "━", filled);
	row_repeat(row, STYLE_RULE, "─", width - filled);
}

/* Joins the parts of a legend, and starts a new row rather than split one. */
static void add_legend(struct page *page, struct row *legend, int indent, struct row part)
{
	if (legend->width > indent && legend->width + 2 + part.width > page->width) {
		page_add(page, *legend);
		*legend = (struct row){0};
	}
	row_pad(legend, legend->width > indent ? legend->width + 2 : indent);
	row_append(legend, &part);
}

void chart_memory(struct page *page, struct row label, const struct memory_figures *memory)
{
	static const struct {
		enum style style;
		const char *glyph;
	} looks[SHARE_FREE] = {
		[SHARE_TENSORS] = {STYLE_ACCENT, "█"},
		[SHARE_UNUSED] = {STYLE_CODE, "▓"},
		[SHARE_OVERHEAD] = {STYLE_MUTED, "░"},
		[SHARE_OTHERS] = {STYLE_CAUTION, "▒"},
	};
	struct row asked = {0};
	struct row legend = {0};
	int indent = label.width;
	double sum = 0;

	if (!memory->known || !(memory->total > 0))
		return;
	if (memory->requested > 0)
		row_addf(&asked, STYLE_BAD, " %s asked,", size_text(memory->requested));
	if (memory->free >= 0)
		row_addf(&asked, STYLE_PLAIN, " %s free", size_text(memory->free));
	row_addf(&asked, STYLE_MUTED, " of %s", size_text(memory->total));
	int width = MAX(MIN(page->width - indent - asked.width, WIDEST_BAR), 4);
	for (enum memory_share i = 0; i < SHARE_FREE; i++) {
		sum += MAX(phrase_memory(memory, i).bytes, 0);
		row_repeat(&label, looks[i].style, looks[i].glyph,
		           indent + cells_for(sum / memory->total, width) - label.width);
	}
	row_repeat(&label, STYLE_RULE, "·", indent + width - label.width);
	row_append(&label, &asked);
	page_add(page, label);
	for (enum memory_share i = 0; i < SHARE_FREE; i++) {
		struct memory_phrase share = phrase_memory(memory, i);
		struct row part = row_of(looks[i].style, looks[i].glyph);

		row_addf(&part, STYLE_MUTED, " %s %s", size_text(MAX(share.bytes, 0)), share.name);
		if (share.bytes > memory->total / 100)
			add_legend(page, &legend, indent, part);
	}
	if (memory->cap > 0)
		add_legend(page, &legend, indent,
		           row_of(STYLE_CAUTION, arena_printf(frame_arena(), "capped at %s",
		                                              size_text(memory->cap))));
	if (legend.len)
		page_add(page, legend);
}

enum { RANK_ROLES = 3 };

struct rank_role {
	const struct rangeset *ranks;
	enum style style;
	const char *glyph, *name;
};

static void add_worst_role(struct row *row, const struct rank_role *roles, int64_t first,
                           int64_t count)
{
	struct range range = {(int)first, (int)MIN(first + count - 1, INT32_MAX)};
	struct rangeset these = {&range, 1, 1};

	for (int i = 0; i < RANK_ROLES; i++) {
		if (rangeset_overlaps(roles[i].ranks, &these)) {
			row_add(row, roles[i].style, roles[i].glyph);
			return;
		}
	}
	row_add(row, STYLE_RULE, "·");
}

void chart_ranks(struct page *page, struct row label, const struct rank_roles *ranks, int rows)
{
	const struct rank_role roles[RANK_ROLES] = {
		{&ranks->culprits, STYLE_ALARM, "✗", "culprit"},
		{&ranks->silent, STYLE_MUTED, "○", "silent"},
		{&ranks->victims, STYLE_CAUTION, "●", "victim"},
	};
	int indent = label.width;
	int room = rows > 1 ? page->width - indent : (page->width - indent) / 2;
	int64_t across = (int64_t)MAX(MIN(room / (RANKS_A_GROUP + 1), 8), 1) * RANKS_A_GROUP;
	int64_t each = (ranks->world_size + across * rows - 1) / (across * rows);

	if (ranks->world_size < 2 ||
	    !(ranks->culprits.len || ranks->victims.len || ranks->silent.len))
		return;
	for (int64_t mark = 0; mark * each < ranks->world_size; mark++) {
		if (mark && mark % across == 0) {
			page_add(page, label);
			label = label_of("", indent);
		} else if (mark && mark % RANKS_A_GROUP == 0) {
			row_add(&label, STYLE_PLAIN, " ");
		}
		add_worst_role(&label, roles, mark * each, each);
	}
	for (int i = 0; i < RANK_ROLES; i++) {
		struct row part = row_of(roles[i].style, roles[i].glyph);

		row_addf(&part, STYLE_MUTED, " %s ", roles[i].name);
		row_add(&part, STYLE_PLAIN, strchr(ranks_text(roles[i].ranks), ' ') + 1);
		if (roles[i].ranks->len)
			add_legend(page, &label, indent, part);
	}
	if (each > 1)
		add_legend(page, &label, indent,
		           row_of(STYLE_MUTED, arena_printf(frame_arena(), "%lld ranks a mark",
		                                            (long long)each)));
	page_add(page, label);
}

static const char *delay_text(int64_t milliseconds)
{
	double seconds = (double)milliseconds / 1000;

	if (seconds < 100)
		return arena_printf(frame_arena(), "+%.1f s", seconds);
	return seconds < 6000 ? arena_printf(frame_arena(), "+%.0f min", seconds / 60)
	                      : arena_printf(frame_arena(), "+%.1f h", seconds / 3600);
}

struct instant {
	int64_t time;
	const struct node *node;
};

static int by_time(const void *a, const void *b)
{
	const struct instant *first = a;
	const struct instant *second = b;

	if (first->time != second->time)
		return first->time < second->time ? -1 : 1;
	return first->node->id - second->node->id;
}

/* The verdict's failures in time, if their lines have time stamps. */
static void chart_timeline(struct page *page, struct row label, const struct diagnosis *diagnosis)
{
	struct instant instants[TIMELINE_ROWS];
	const struct node *root = diagnosis->verdict.root;
	size_t count = 0;

	vec_each (node, &diagnosis->nodes)
		if (root && (*node)->writer.time && (*node)->run == root->run &&
		    (*node)->role < ROLE_HANDLED && count < TIMELINE_ROWS)
			instants[count++] =
				(struct instant){stamp_without_year((*node)->writer.time), *node};
	if (count < 2)
		return;
	qsort(instants, count, sizeof(instants[0]), by_time);
	int64_t length = instants[count - 1].time - instants[0].time;
	int indent = label.width;
	int width = MAX(MIN(page->width - indent - FIGURES_WIDTH, WIDEST_BAR), 4);
	for (size_t i = 0; length && length < LONGEST_TIMELINE_MS && i < count;
	     i++, label = label_of("", indent)) {
		const struct node *node = instants[i].node;
		int64_t delay = instants[i].time - instants[0].time;

		row_repeat(&label, STYLE_RULE, "─",
		           cells_for((double)delay / (double)length, width - 1));
		row_add(&label, role_style(node->role), node->role == ROLE_ROOT ? "✗" : "●");
		row_pad(&label, indent + width);
		row_addf(&label, STYLE_MUTED, "  %-8s ", delay_text(delay));
		row_add(&label, role_style(node->role), role_name(node->role));
		if (node->ranks.len)
			row_addf(&label, STYLE_PLAIN, " %s", ranks_text(&node->ranks));
		page_add(page, label);
	}
}

static void add_sparkline(struct row *row, const struct series *series, size_t cells)
{
	struct spark_scale scale = SPARK_SCALE_EMPTY;

	spark_scale_widen(&scale, series, cells);
	for (size_t cell = 0; cell < cells; cell++) {
		double value = series_peak(series, cell, cells);

		row_add(row, isnan(value) ? STYLE_ALARM : STYLE_ACCENT, spark_for(value, scale));
	}
}

void chart_series(struct page *page, struct row label, const struct series *series)
{
	const double *values = series->values.items;
	size_t bad = series->first_bad;
	int room = MAX(MIN(page->width - label.width - FIGURES_WIDTH, WIDEST_BAR), 4);

	add_sparkline(&label, series, MIN(series->values.len, (size_t)room));
	if (bad)
		row_addf(&label, STYLE_MUTED, "  %.4g → %.4g", values[0], values[bad - 1]);
	if (bad < series->values.len)
		row_add(&label, STYLE_ALARM, isnan(values[bad]) ? "  NaN" : "  inf");
	if (bad < series->values.len && series->bad_line)
		row_addf(&label, STYLE_ALARM, " at line %llu",
		         (unsigned long long)series->bad_line);
	page_add(page, label);
}

void charts_add_all(struct page *page, const struct diagnosis *diagnosis,
                    const struct metrics *metrics)
{
	chart_memory(page, label_of("Memory", LABEL_WIDTH), &diagnosis->memory);
	chart_ranks(page, label_of("Ranks", LABEL_WIDTH), &diagnosis->ranks, 8);
	chart_timeline(page, label_of("Timeline", LABEL_WIDTH), diagnosis);
	vec_each (series, metrics) {
		char *name = arena_printf(frame_arena(), "%s ", series->name);

		name[0] = (char)toupper((unsigned char)name[0]);
		chart_series(page, label_of(name, LABEL_WIDTH), series);
	}
}
