/* The arithmetic of PyTorch's out-of-memory message, in each of its wordings. Its own advice about
 * fragmentation is printed whatever the numbers are. */
#include <math.h>

#include "base/text.h"
#include "diagnose/analysis.h"

#define SIZE "(\\d+(?:\\.\\d+)?) ?(bytes|[KMGT]iB)"
#define GIB (1024.0 * 1024 * 1024)
/* What a CUDA context and its libraries take outside the allocator, generously. */
#define CONTEXT_OVERHEAD (1.5 * GIB)

static double bytes_of(const struct regex *match)
{
	const char *unit = strchr("bKMGT", regex_group(match, 2).at[0]);

	return strtod(regex_group(match, 1).at, NULL) *
	       pow(1024, (double)(strlen("bKMGT") - strlen(unit)));
}

static double figure(struct fixed_regex *pattern, struct span text)
{
	struct regex *match = fixed_match(pattern, text);

	return match ? bytes_of(match) : -1;
}

static double sum_of_processes(struct span text)
{
	static struct fixed_regex process = {.pattern = "Process \\d+ has " SIZE};
	struct regex *match;
	double sum = 0;

	for (; (match = fixed_match(&process, text));
	     text = span_between(span_end(regex_group(match, 0)), span_end(text)))
		sum += bytes_of(match);
	return sum;
}

static void split_the_rest(struct memory_figures *memory, struct span text)
{
	static struct fixed_regex own = {.pattern = "this process has " SIZE};
	double held = memory->allocated + memory->cached;
	double rest = MAX(0, memory->total - memory->free - held);
	double process = figure(&own, text);
	double listed = sum_of_processes(text);

	if (process < 0 || process > memory->total) {
		/* In a container the job does not know its own pid, and lists itself among the
		 * others. */
		memory->overhead = MIN(rest, CONTEXT_OVERHEAD);
		if (listed >= held &&
		    !span_has(span_between(span_find(text, "Process ")
		                                   ? span_find(text, "Process ") + 1
		                                   : text.at,
		                           span_end(text)),
		              "Process "))
			memory->overhead = MIN(rest, listed - held);
	} else {
		memory->overhead = MIN(rest, MAX(0, process - held));
	}
	memory->others = rest - memory->overhead;
}

static bool read_figures(struct span text, struct memory_figures *memory)
{
	static struct fixed_regex requested = {.pattern = "Tried to allocate " SIZE};
	static struct fixed_regex total = {
		.pattern = "(?|" SIZE " total capacity|total capaci?ty of " SIZE ")"};
	static struct fixed_regex available = {.pattern = SIZE " (?:is )?free"};
	static struct fixed_regex allocated = {.pattern = SIZE
	                                       " (?:already allocated|is allocated by PyTorch)"};
	static struct fixed_regex unused = {.pattern = SIZE
	                                    " (?:cached|is reserved by PyTorch but unallocated)"};
	static struct fixed_regex reserved = {.pattern = SIZE " reserved in total"};
	static struct fixed_regex cap = {.pattern = SIZE " allowed"};

	*memory = (struct memory_figures){
		.requested = figure(&requested, text),
		.total = figure(&total, text),
		.free = figure(&available, text),
		.allocated = figure(&allocated, text),
		.cached = figure(&unused, text),
		.cap = figure(&cap, text),
	};
	if (memory->requested < 0 || memory->total <= 0 || memory->free < 0 ||
	    memory->allocated < 0)
		return false;
	if (memory->cached < 0)
		memory->cached = MAX(0, figure(&reserved, text) - memory->allocated);
	split_the_rest(memory, text);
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

void do_memory_arithmetic(struct analysis *analysis)
{
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;
	struct buf text = {0};

	if (!root || !candidate_is_in(analysis->roots.items[0], "gpu-oom"))
		return;
	for (size_t i = 0; i < diagnosis->nodes.len && !diagnosis->memory.known &&
	                   (!i || diagnosis->nodes.items[i]->parent);
	     i++) {
		buf_clear(&text);
		/* The message may have been wrapped. */
		vec_each (line, &diagnosis->nodes.items[i]->lines)
			buf_addf(&text, "%s ", line->text);
		diagnosis->memory.known = read_figures(buf_span(&text), &diagnosis->memory);
	}
	if (diagnosis->memory.known) {
		struct finding *finding = judge(diagnosis, &diagnosis->memory);

		finding->severity = FINDING_PROBLEM;
		finding->relevant = true;
	}
	buf_release(&text);
}
