/* The arithmetic of PyTorch's out-of-memory message, whose wordings are in kb/tables/memory.yaml.
 * Its own advice about fragmentation is printed whatever the numbers are. */
#include <math.h>

#include "base/text.h"
#include "diagnose/analysis.h"
#include "diagnose/facts.h"

#define GIB (1024.0 * 1024 * 1024)
/* What a CUDA context and its libraries take outside the allocator, generously. */
#define CONTEXT_OVERHEAD (1.5 * GIB)

/* The first size that the table finds for a figure, taken off text; or -1. */
static double take_figure(struct kb_table table, const char *name, struct span *text)
{
	static const char prefixes[] = {'K', 'M', 'G', 'T'};

	vec_each (row, &table) {
		struct regex *match = strcmp(kb_cell(row, "figure"), name) == 0
		                              ? kb_pattern_match(&row->pattern, *text)
		                              : NULL;
		struct span size = match ? regex_named(match, "size") : (struct span){0};
		char *unit;

		if (!size.len)
			continue;
		double number = strtod(size.at, &unit);
		const char *prefix = memchr(prefixes, unit[*unit == ' '], sizeof(prefixes));
		*text = span_between(span_end(size), span_end(*text));
		return prefix ? number * pow(1024, (double)(prefix - prefixes + 1)) : number;
	}
	return -1;
}

static double figure(struct kb_table table, const char *name, struct span text)
{
	return take_figure(table, name, &text);
}

static void split_the_rest(struct memory_figures *memory, struct kb_table table, struct span text)
{
	double held = memory->allocated + memory->cached;
	double rest = MAX(0, memory->total - memory->free - held);
	double own = figure(table, "own process", text);

	if (own < 0 || own > memory->total) {
		/* In a container the job does not know its own pid, and lists itself as another. */
		double listed = take_figure(table, "listed process", &text);
		bool alone = figure(table, "listed process", text) < 0;

		own = alone && MAX(listed, 0) >= held ? listed : held + CONTEXT_OVERHEAD;
	}
	memory->overhead = MIN(rest, MAX(0, own - held));
	memory->others = rest - memory->overhead;
}

static bool read_figures(struct kb_table table, struct span text, struct memory_figures *memory)
{
	*memory = (struct memory_figures){
		.requested = figure(table, "requested", text),
		.total = figure(table, "total", text),
		.free = figure(table, "free", text),
		.allocated = figure(table, "allocated", text),
		.cached = figure(table, "unused", text),
		.cap = figure(table, "cap", text),
	};
	if (memory->requested < 0 || memory->total <= 0 || memory->free < 0 ||
	    memory->allocated < 0)
		return false;
	if (memory->cached < 0)
		memory->cached = MAX(0, figure(table, "reserved", text) - memory->allocated);
	split_the_rest(memory, table, text);
	return true;
}

static const char *size_text(struct diagnosis *diagnosis, double bytes)
{
	struct buf text = {0};

	text_add_size(&text, bytes);
	const char *copy = arena_span(&diagnosis->arena, buf_span(&text));
	buf_release(&text);
	return copy;
}

static struct finding *judge(struct diagnosis *diagnosis, const struct memory_figures *m)
{
	/* A little of the cache is always unusable; it matters only when it is a real share. */
	const double share_that_matters = 0.05;
	struct arena *arena = &diagnosis->arena;
	const char *requested = size_text(diagnosis, m->requested);
	const char *total = size_text(diagnosis, m->total);

	if (m->requested > m->total)
		return add_finding(diagnosis, "oom-request-too-large",
		                   arena_printf(arena,
		                                "One request for %s is more than the whole GPU "
		                                "(%s): suspect a shape, not the batch size alone.",
		                                requested, total));
	if (m->cap >= 0 && m->allocated + m->requested > m->cap)
		return add_finding(diagnosis, "oom-cap",
		                   arena_printf(arena,
		                                "The process is capped at %s of the GPU's %s, and "
		                                "%s more would pass the cap.",
		                                size_text(diagnosis, m->cap), total, requested));
	if (m->others > m->total * share_that_matters && m->others + m->free >= m->requested)
		return add_finding(diagnosis, "oom-other-process",
		                   arena_printf(arena,
		                                "About %s of the GPU's %s is held outside this "
		                                "process; without that the %s would fit.",
		                                size_text(diagnosis, m->others), total, requested));
	if (m->requested > m->free && m->cached + m->free >= m->requested &&
	    m->cached > m->total * share_that_matters)
		return add_finding(
			diagnosis, "oom-fragmentation",
			arena_printf(arena,
		                     "%s is reserved but unused, yet no piece of it holds %s: "
		                     "fragmentation is %s.",
		                     size_text(diagnosis, m->cached), requested,
		                     m->cached > 3 * m->requested ? "likely" : "plausible"));
	return add_finding(diagnosis, "oom-full",
	                   arena_printf(arena,
	                                "Live tensors hold %s of the GPU's %s, and %s more do not "
	                                "fit: it is really full.",
	                                size_text(diagnosis, m->allocated), total, requested));
}

/* Lets entries weigh what others hold against the job's own tensors. */
static void tell_share(struct diagnosis *diagnosis, const struct memory_figures *m)
{
	const char *share = arena_printf(&diagnosis->arena, "%.0f", 100 * m->allocated / m->total);

	node_add_fact(diagnosis, diagnosis->nodes.items[0], "memory_share", span_of(share));
}

void do_memory_arithmetic(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;
	struct buf text = {0};

	if (!root || !candidate_is_in(analysis->failed_runs.items[0].root, "gpu-oom"))
		return;
	for (size_t i = 0; i < diagnosis->nodes.len && !diagnosis->memory.known &&
	                   (!i || diagnosis->nodes.items[i]->parent);
	     i++) {
		buf_clear(&text);
		/* The message may have been wrapped. */
		vec_each (line, &diagnosis->nodes.items[i]->lines)
			buf_addf(&text, "%s ", line->text);
		diagnosis->memory.known = read_figures(kb_table(diagnosis->kb, "memory"),
		                                       buf_span(&text), &diagnosis->memory);
	}
	if (diagnosis->memory.known) {
		struct finding *finding = judge(diagnosis, &diagnosis->memory);

		finding->severity = FINDING_PROBLEM;
		finding->relevant = true;
		tell_share(diagnosis, &diagnosis->memory);
	}
	buf_release(&text);
}
