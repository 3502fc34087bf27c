/* Gathers the facts of the set-up, the surest source first. */
#include "diagnose/analysis.h"
#include "diagnose/facts.h"

struct gatherer {
	struct diagnosis *diagnosis;
	const struct inputs *inputs;
	struct setup *setup;
	struct kb_table rows;
};

static struct origin origin_of(const struct gatherer *gatherer, struct place at)
{
	return (struct origin){at.line ? source_name(gatherer->inputs->logs[at.file]) : NULL, at};
}

/* "file function source", with forward slashes in the file. */
static struct span describe_frame(const struct frame *frame, struct buf *out)
{
	buf_clear(out);
	for (const char *c = span_of(frame->file).at; *c; c++)
		buf_addc(out, *c == '\\' ? '/' : *c);
	buf_addf(out, " %s %s", span_of(frame->function).at, span_of(frame->source).at);
	return buf_span(out);
}

/* Row by row, so that the table's order settles which value stands; then the deepest frame does. */
static void read_frames(struct gatherer *gatherer, const struct node *node)
{
	struct buf text = {0};

	vec_each (row, &gatherer->rows) {
		for (size_t i = node->frames.len;
		     span_is(span_of(kb_cell(row, "in")), "frame") && i--;) {
			const struct frame *frame = &node->frames.items[i];

			setup_add_match(gatherer->setup, row, describe_frame(frame, &text),
			                origin_of(gatherer, frame->at));
		}
	}
	buf_release(&text);
}

static void read_message(struct gatherer *gatherer, const struct node *node)
{
	vec_each (line, &node->lines)
		vec_each (row, &gatherer->rows)
			if (span_is(span_of(kb_cell(row, "in")), "line"))
				setup_add_match(gatherer->setup, row, span_of(line->text),
				                origin_of(gatherer, line->at));
}

/* The installed package that a frame is in; empty for the user's code and Python's own. */
static struct span package_of(const struct frame *frame)
{
	static struct fixed_regex installed = {
		.pattern = ".*(?:site|dist)-packages[/\\\\]+(?:[^/\\\\]+\\.egg[/\\\\]+)?(\\w+)"};
	const struct regex *match = fixed_match(&installed, span_of(frame->file));

	return match ? regex_group(match, 1) : (struct span){0};
}

/* The import system and lazy loaders only pass on what another package asked for. */
static bool only_passes_on(const struct frame *frame)
{
	static struct fixed_regex relay = {
		.pattern =
			"^(?:__getattr__|_get_module|import_module|load_library|_find_and_load)"};

	return span_starts(span_of(frame->file), "<frozen") ||
	       span_has(span_of(frame->file), "ctypes") || frame->origin == FRAME_NATIVE ||
	       fixed_match(&relay, span_of(frame->function));
}

/* The deepest frame raised the error. When a name is missing or a call no longer fits, that frame
 * is also the one that asked for it, so its package is the one out of step. */
static void name_packages(struct gatherer *gatherer, const struct node *node)
{
	struct span raiser = {0};
	bool asked = false;

	for (size_t i = node->frames.len; i--;) {
		const struct frame *frame = &node->frames.items[i];
		struct origin origin = origin_of(gatherer, frame->at);
		struct span package = package_of(frame);

		setup_add(gatherer->setup, "package", package, origin);
		if (only_passes_on(frame))
			continue;
		if (!asked) {
			raiser = package;
			setup_add(gatherer->setup, "culprit", package, origin);
		} else if (raiser.len && !span_equal(package, raiser)) {
			setup_add(gatherer->setup, "caller", package, origin);
			raiser.len = 0;
		}
		asked = true;
	}
}

static void read_progress(struct gatherer *gatherer)
{
	static struct fixed_regex nothing_done = {
		.pattern = "(?i)(?<![\\d.])0/\\d|\\b0it\\b|\\b(?:step|iter\\w*)\\W{1,3}0\\b"};
	const struct quote *step = &gatherer->diagnosis->progress.last_step;

	if (step->text)
		setup_add(gatherer->setup, "phase",
		          span_of(fixed_match(&nothing_done, span_of(step->text)) ? "first-step"
		                                                                  : "later"),
		          origin_of(gatherer, step->at));
}

void gather_setup(struct analysis *analysis)
{
	enum { MOST_NODES = 16 };
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;
	struct gatherer gatherer = {diagnosis, analysis->inputs, &diagnosis->setup,
	                            kb_table(diagnosis->kb, "facts")};

	if (root) {
		name_packages(&gatherer, root->frames.len ? root : node_spokesman(diagnosis, root));
		read_frames(&gatherer, root);
	}
	for (size_t i = 0; i < MIN(diagnosis->nodes.len, (size_t)MOST_NODES); i++) {
		const struct node *node = diagnosis->nodes.items[i];

		if (root && node != root && node->run == root->run && node->role < ROLE_HANDLED)
			read_frames(&gatherer, node);
		read_message(&gatherer, node);
	}
	if (root)
		read_progress(&gatherer);
}
