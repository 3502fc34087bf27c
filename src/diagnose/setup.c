/* Gathers the facts of the set-up, the surest source first. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "diagnose/facts.h"
#include "machine/setup_text.h"
#include "machine/snapshot.h"

/* Banners stand at the start of a job, and what people paste stands around its failure. */
enum { HEAD = 256 << 10, BEFORE_FAILURE = 256 << 10, AFTER_FAILURE = 128 << 10, MOST_LOGS = 6 };

struct gatherer {
	struct diagnosis *diagnosis;
	const struct inputs *inputs;
	struct setup *setup;
	struct kb_table rows;
	struct setup_reader *reader;
	struct buf text;
};

static struct origin origin_of(const struct gatherer *gatherer, struct place at)
{
	return (struct origin){at.line ? source_name(gatherer->inputs->logs[at.file]) : NULL, at};
}

static bool is_for(const struct kb_row *row, const char *place)
{
	return strcmp(kb_cell(row, "in"), place) == 0;
}

/* "file function source", with forward slashes in the file. */
static const char *frame_describe(const struct frame *frame, struct arena *arena)
{
	char *text = arena_printf(arena, "%s %s %s", span_of(frame->file).at,
	                          span_of(frame->function).at, span_of(frame->source).at);

	for (size_t i = span_of(frame->file).len; i--;)
		text[i] = (char)(text[i] == '\\' ? '/' : text[i]);
	return text;
}

/* Row by row, so that the table's order settles which value stands; then the deepest frame does. */
static void read_frames(struct gatherer *gatherer, const struct node *node)
{
	struct arena scratch = {0};
	struct span *texts = arena_alloc(&scratch, node->frames.len, sizeof(*texts));

	for (size_t i = 0; i < node->frames.len; i++)
		texts[i] = span_of(frame_describe(&node->frames.items[i], &scratch));
	vec_each (row, &gatherer->rows)
		for (size_t i = is_for(row, "frame") ? node->frames.len : 0; i--;)
			setup_add_match(gatherer->setup, row, texts[i],
			                origin_of(gatherer, node->frames.items[i].at));
	arena_release(&scratch);
}

static void read_message(struct gatherer *gatherer, const struct node *node)
{
	vec_each (line, &node->lines)
		vec_each (row, &gatherer->rows)
			if (is_for(row, "line") || is_for(row, "message"))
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

/* The whole lines of a stretch of a log, but for a first one that may have begun before it. */
static struct span read_window(struct gatherer *gatherer, uint32_t file, uint64_t from, size_t len)
{
	struct buf *text = &gatherer->text;

	buf_clear(text);
	buf_set_len(text,
	            source_read(gatherer->inputs->logs[file], from, buf_reserve(text, len), len));
	const char *last = text->len == len ? memrchr(text->data, '\n', len) : NULL;
	return last ? span_between(text->data, last + 1) : buf_span(text);
}

/* A bar that never moved is no progress, and is the last thing printed before the failure. */
static struct quote last_words(struct gatherer *gatherer, struct place failure)
{
	enum { LOOK_BACK = 400 };
	size_t len = (size_t)MIN(failure.offset, (uint64_t)LOOK_BACK);
	struct span text =
		span_trim(read_window(gatherer, failure.file, failure.offset - len, len));
	const char *start = memrchr(text.at, '\n', text.len);

	failure.line -= failure.line > 1;
	return (struct quote){
		diagnosis_printable(gatherer->diagnosis,
	                            start ? span_between(start + 1, span_end(text)) : text),
		failure};
}

/* A model that runs when nothing but loading was logged is in its first step. */
static void read_progress(struct gatherer *gatherer, const struct node *root)
{
	struct quote step = gatherer->diagnosis->progress.last_step;
	struct setup told = {0};

	if (!step.text && root->begin.line)
		step = last_words(gatherer, root->begin);
	struct origin origin = origin_of(gatherer, step.at);
	vec_each (row, &gatherer->rows)
		if (is_for(row, "progress"))
			setup_add_match(&told, row, span_of(step.text), origin);
	if (span_is(span_of(setup_value(&told, "phase")), "loading") &&
	    diagnosis_passes(gatherer->diagnosis, NULL, "activity = forward|backward|optimizer"))
		setup_add(gatherer->setup, "phase", span_of("first-step"), origin);
	setup_merge(gatherer->setup, &told);
	setup_release(&told);
}

static void read_head(struct gatherer *gatherer, uint32_t file)
{
	setup_reader_read(gatherer->reader, gatherer->setup, read_window(gatherer, file, 0, HEAD),
	                  origin_of(gatherer, (struct place){file, 1, 0}), 0);
}

static void read_around(struct gatherer *gatherer, struct place failure)
{
	size_t before = (size_t)MIN(failure.offset, (uint64_t)BEFORE_FAILURE);
	struct place start = {failure.file, failure.line, failure.offset - before};
	struct span text =
		read_window(gatherer, failure.file, start.offset, before + AFTER_FAILURE);
	const char *first = start.offset ? memchr(text.at, '\n', text.len) : NULL;

	for (size_t i = 0; i < MIN(before, text.len) && start.line > 1; i++)
		start.line -= text.at[i] == '\n';
	if (first) {
		start.line++;
		start.offset += (uint64_t)(first + 1 - text.at);
		text = span_between(first + 1, span_end(text));
	}
	setup_reader_read(gatherer->reader, gatherer->setup, text, origin_of(gatherer, start),
	                  failure.offset);
	if (start.offset)
		read_head(gatherer, failure.file);
}

/* A project's requirements need not be what is installed. */
static bool lists_wishes(const struct source *log)
{
	return span_starts(span_of(text_basename(source_name(log))), "requirements");
}

static void read_texts(struct gatherer *gatherer, const struct node *root)
{
	const struct inputs *inputs = gatherer->inputs;
	bool placed = root && root->at.line;

	if (placed)
		read_around(gatherer, root->at);
	for (size_t i = 0; i < inputs->snapshot_count; i++) {
		const struct snapshot *snapshot = inputs->snapshots[i];

		if (snapshot->listing)
			setup_reader_read(gatherer->reader, gatherer->setup,
			                  span_of(snapshot->listing),
			                  (struct origin){snapshot->name, {.line = 1}}, 0);
	}
	for (uint32_t file = 0; file < MIN(inputs->log_count, (size_t)MOST_LOGS); file++)
		if ((!placed || file != root->at.file) && !lists_wishes(inputs->logs[file]))
			read_head(gatherer, file);
}

void gather_setup(struct analysis *analysis)
{
	enum { MOST_NODES = 16 };
	struct diagnosis *diagnosis = analysis->diagnosis;
	const struct node *root = diagnosis->verdict.root;
	struct gatherer gatherer = {.diagnosis = diagnosis,
	                            .inputs = analysis->inputs,
	                            .setup = &diagnosis->setup,
	                            .rows = kb_table(diagnosis->kb, "facts"),
	                            .reader = setup_reader_new(diagnosis->kb)};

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
		read_progress(&gatherer, root);
	read_texts(&gatherer, root);
	setup_reader_free(gatherer.reader);
	buf_release(&gatherer.text);
}
