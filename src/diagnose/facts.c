/* The values that fill an entry's placeholders, the glosses on a message, and conditions. */
#include "base/text.h"
#include "diagnose/analysis.h"
#include "scan/paths.h"

const char *diagnosis_printable(struct diagnosis *diagnosis, struct span text)
{
	struct buf safe = {0};

	text_add_printable(&safe, text);
	const char *copy = arena_span(&diagnosis->arena, buf_span(&safe));
	buf_release(&safe);
	return copy;
}

const char *ranks_phrase(struct diagnosis *diagnosis, const struct rangeset *ranks)
{
	struct buf text = {0};

	buf_adds(&text, rangeset_count(ranks) == 1 ? "rank " : "ranks ");
	rangeset_format(ranks, &text);
	const char *copy = arena_span(&diagnosis->arena, buf_span(&text));
	buf_release(&text);
	return copy;
}

void remark(struct diagnosis *diagnosis, const char *text)
{
	vec_push(&diagnosis->verdict.remarks, text);
}

static bool has_finding(const struct diagnosis *diagnosis, const char *id)
{
	vec_each (finding, &diagnosis->findings)
		if (strcmp(finding->id, id) == 0)
			return true;
	return false;
}

struct finding *add_finding(struct diagnosis *diagnosis, const char *id, const char *text)
{
	vec_push(&diagnosis->findings,
	         (struct finding){
			 .id = id, .severity = FINDING_CAUTION, .text = text, .snapshot = -1});
	return &vec_last(&diagnosis->findings);
}

static void add_fact(struct diagnosis *diagnosis, struct node *node, const char *name,
                     struct span value)
{
	if (value.len)
		vec_push(&node->facts, (struct fact){name, diagnosis_printable(diagnosis, value)});
}

/* The entry's patterns may match several lines, and each may capture something else. */
static void add_captures(struct diagnosis *diagnosis, struct node *node,
                         const struct candidate *candidate)
{
	const struct event *message =
		(candidate->named_by ? candidate->named_by : candidate)->message;

	if (!candidate->entry)
		return;
	vec_each (match, &message->matches) {
		const struct message_line *line = &message->lines.items[match->line];
		struct regex *regex =
			match->entry == candidate->entry
				? kb_pattern_match(match->pattern, span_of(line->text))
				: NULL;

		if (!regex && match->entry == candidate->entry)
			regex = kb_pattern_match(match->pattern, span_of(line->whole));
		for (size_t i = 0; regex && i < regex_name_count(regex); i++)
			add_fact(diagnosis, node,
			         arena_strdup(&diagnosis->arena, regex_name(regex, i)),
			         regex_named(regex, regex_name(regex, i)));
	}
}

/* The deepest native frames are the framework raising the error; the next library is its subject.
 */
static void add_library(struct diagnosis *diagnosis, struct node *node)
{
	static struct fixed_regex framework = {
		.pattern = "/lib(?:c10\\w*|torch\\w*|c|stdc\\+\\+|pthread|gcc_s|cuda|cudart|python["
			   "\\d.]*)[.-]|/bin/python"};

	for (size_t i = node->frames.len; i--;) {
		const struct frame *frame = &node->frames.items[i];
		struct span file = span_of(frame->file);
		const char *packages = span_find(file, "-packages/");

		if (frame->origin != FRAME_NATIVE || !span_has(file, ".so") ||
		    fixed_match(&framework, file))
			continue;
		add_fact(diagnosis, node, "library",
		         span_of(packages ? packages + strlen("-packages/")
		                          : text_basename(frame->file)));
		add_fact(diagnosis, node, "library_path", file);
		return;
	}
}

/* The outermost frame on the GPU; those below it are functions that the kernel called. */
static void add_kernel(struct diagnosis *diagnosis, struct node *node)
{
	vec_each (frame, &node->frames) {
		if (frame->on_gpu && frame->function) {
			add_fact(diagnosis, node, "kernel", span_of(frame->function));
			return;
		}
	}
}

static void add_gloss(struct diagnosis *diagnosis, struct node *node, const char *finding,
                      const char *part, const char *meaning)
{
	struct node *parent = node->parent;
	bool parent_lacks = parent && finding && parent->entry == node->entry;

	vec_push(&node->gprogress, (struct gloss){part, meaning, finding});
	/* The root's guide has to explain an echo of the same error too. */
	for (size_t i = 0; parent_lacks && i < parent->gprogress.len; i++)
		parent_lacks = !span_is(span_of(parent->gprogress.items[i].finding), finding);
	if (parent_lacks)
		vec_push(&parent->gprogress, vec_last(&node->gprogress));
	if (finding && node->run == diagnosis->runs && node->role < ROLE_HANDLED &&
	    !has_finding(diagnosis, finding))
		add_finding(diagnosis, finding,
		            arena_printf(&diagnosis->arena, "%s: %s", part, meaning))
			->severity = FINDING_FINE;
}

static void gloss_code(struct diagnosis *diagnosis, struct node *node)
{
	const struct kb_code *code = &node->code;
	struct arena *arena = &diagnosis->arena;
	struct kb_code today;

	if (code->printed < 0 || code->printed == code->number ||
	    code->printed != code->old_number) {
		if (code->meaning)
			add_gloss(diagnosis, node, NULL, code->name, code->meaning);
		return;
	}
	const char *confusion =
		kb_code_by_number(diagnosis->kb, code->family, code->printed, &today)
			? arena_printf(arena,
	                               " Today's tables give %d as %s (\"%s\"), which is not what "
	                               "happened.",
	                               code->printed, today.name,
	                               span_of(kb_cell(today.row, "text")).at)
			: "";
	add_gloss(diagnosis, node, "old-error-number",
	          arena_printf(arena, "error %d", code->printed),
	          arena_printf(arena, "The number from before %s for what is now %d, %s.%s",
	                       span_of(kb_family(code->family)->renumbered).at, code->number,
	                       code->name, confusion));
}

static void add_gprogress(struct diagnosis *diagnosis, struct node *node)
{
	struct span message = span_of(node->message);
	struct span builder = builder_path_in(diagnosis->kb, message);

	if (kb_code_in_message(diagnosis->kb, message, &node->code)) {
		add_fact(diagnosis, node, "code", span_of(node->code.name));
		gloss_code(diagnosis, node);
	} else {
		node->code = (struct kb_code){0};
	}
	if (builder.len)
		add_gloss(diagnosis, node, "builder-path", arena_span(&diagnosis->arena, builder),
		          "A path on the machine that built the package, compiled into it. Nothing "
		          "is missing on yours.");
}

static const struct frame *outermost_user_frame(const struct node *node)
{
	vec_each (frame, &node->frames)
		if (frame->origin == FRAME_USER && span_ends(span_of(frame->file), ".py"))
			return frame;
	return NULL;
}

static void add_place(struct diagnosis *diagnosis, struct node *node,
                      const struct node *with_frames)
{
	const struct frame *frame = with_frames->user_frame;
	const struct frame *outermost = outermost_user_frame(with_frames);

	add_fact(diagnosis, node, "file", span_of(frame->file));
	if (frame->line)
		add_fact(diagnosis, node, "line",
		         span_of(arena_printf(&diagnosis->arena, "%d", frame->line)));
	add_fact(diagnosis, node, "function", span_of(frame->function));
	add_fact(diagnosis, node, "source", span_of(frame->source));
	if (outermost)
		add_fact(diagnosis, node, "script", span_of(outermost->file));
}

void node_gather_facts(struct diagnosis *diagnosis, struct node *node,
                       const struct candidate *candidate)
{
	add_captures(diagnosis, node, candidate);
	if (node->user_frame)
		add_place(diagnosis, node, node);
	add_library(diagnosis, node);
	add_kernel(diagnosis, node);
	add_gprogress(diagnosis, node);
	if (node->writer.rank != NO_RANK)
		add_fact(diagnosis, node, "rank",
		         span_of(arena_printf(&diagnosis->arena, "%d", node->writer.rank)));
	add_fact(diagnosis, node, "host", span_of(node->writer.host));
	add_fact(diagnosis, node, "message", span_of(node->message));
}

static const char *own_fact(const struct node *node, const char *name)
{
	vec_each (fact, &node->facts)
		if (strcmp(fact->name, name) == 0)
			return fact->value;
	return NULL;
}

/* A kernel's assertion or a warning has no frames; the traceback that followed speaks for it. */
static const struct node *spokesman(const struct diagnosis *diagnosis, const struct node *node)
{
	for (size_t i = (size_t)node->id; !node->user_frame && i < diagnosis->nodes.len &&
	                                  diagnosis->nodes.items[i]->depth > node->depth;
	     i++)
		if (diagnosis->nodes.items[i]->user_frame)
			return diagnosis->nodes.items[i];
	return node;
}

/* A worker's stack starts in some module; the script is in the stack that passed its error on. */
static const char *script_of(const struct diagnosis *diagnosis, const struct node *node)
{
	for (size_t i = (size_t)node->id - 1; i < diagnosis->nodes.len; i++) {
		const struct node *below = diagnosis->nodes.items[i];
		const struct frame *frame = outermost_user_frame(below);

		if (below != node && below->depth <= node->depth)
			break;
		if (frame && span_is(span_of(frame->function), "<module>"))
			return frame->file;
	}
	return NULL;
}

const char *diagnosis_fact(const struct diagnosis *diagnosis, const struct node *node,
                           const char *name)
{
	static const char *const borrowed[] = {"file",   "line",    "function", "source",
	                                       "script", "library", "rank",     "host"};
	const char *value = node && strcmp(name, "script") == 0 ? script_of(diagnosis, node) : NULL;

	if (node && !value)
		value = own_fact(node, name);

	for (size_t i = 0; node && !value && i < ARRAY_SIZE(borrowed); i++)
		if (strcmp(name, borrowed[i]) == 0)
			value = own_fact(spokesman(diagnosis, node), name);
	return value;
}

const struct frame *diagnosis_user_frame(const struct diagnosis *diagnosis, const struct node *node)
{
	return spokesman(diagnosis, node)->user_frame;
}

static bool node_meets(const struct node *node, struct kb_condition *condition)
{
	struct event event = {.frames = node->frames, .definition = node->definition};

	if (condition->subject == KB_ON_FRAME)
		return event_meets(&event, condition) != condition->negated;
	vec_each (line, &node->lines)
		if (kb_pattern_match(&condition->pattern, span_of(line->text)))
			return true;
	return false;
}

/* ids is one id, or alternatives with "|" between them. */
static bool has_one_finding_of(const struct diagnosis *diagnosis, const char *ids)
{
	for (; *ids; ids += *ids == '|') {
		struct span id = {ids, strcspn(ids, "|")};

		vec_each (finding, &diagnosis->findings)
			if (span_is(id, finding->id))
				return true;
		ids += id.len;
	}
	return false;
}

bool diagnosis_holds(const struct diagnosis *diagnosis, const struct node *node,
                     const struct kb_conditions *conditions)
{
	vec_each (condition, conditions) {
		bool found;

		if (condition->subject == KB_ON_FINDING)
			found = has_one_finding_of(diagnosis, condition->pattern.source);
		else if (condition->subject == KB_ON_LOG)
			found = diagnosis->trace &&
			        trace_watched_match(diagnosis->trace, &condition->pattern);
		else
			found = node && (node_meets(node, condition) ||
			                 (condition->subject == KB_ON_FRAME &&
			                  node_meets(spokesman(diagnosis, node), condition)));
		if (found == condition->negated)
			return false;
	}
	return true;
}
