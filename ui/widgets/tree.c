#include "ui/widgets/tree.h"

#include "ui/widgets/words.h"

enum { DEEPEST_INDENT = 16, ASIDE_KEY = 1, MERGED_KEYS = 3 };

/* What is shown until the user says otherwise. */
enum detail { FRAME_OF_ROOT, FRAME_OF_EACH, CALLERS_OF_ROOT, CALLERS_OF_EACH };

struct family {
	const struct node *first_child, *next_sibling;
};

struct builder {
	struct tree *tree;
	const struct diagnosis *diagnosis;
	struct family *families; /* by id; 0 is the parent of the topmost nodes */
	enum detail detail;
	bool heeds_choices;
};

static const bool opened = true, closed = false;

static const bool *choice_for(const struct builder *builder, uint64_t key)
{
	return builder->heeds_choices ? map_get(&builder->tree->choices, key) : NULL;
}

static uint64_t key_of(const struct node *node, uint64_t part)
{
	uint64_t words[] = {node->at.file, node->at.offset, part};

	return span_hash((struct span){(const char *)words, sizeof(words)},
	                 span_hash(span_of(node->message), 0));
}

static struct row extended(const struct row *lines, const char *more)
{
	struct row row = {0};

	row_append(&row, lines);
	row_add(&row, STYLE_RULE, more);
	return row;
}

/* The frame that stands for a folded stack: the user's own, else the innermost. */
static size_t anchor_of(const struct node *node, const struct frames *frames)
{
	size_t anchor = frames->len - 1;

	for (size_t i = 0; i < frames->len; i++) {
		if (&frames->items[i] == node->user_frame)
			return i;
		if (frames->items[i].origin == FRAME_USER)
			anchor = i;
	}
	return anchor;
}

/* A frame of the user's, or the first of all, heads the library frames that follow it. */
static size_t run_length(const struct frames *frames, size_t head)
{
	size_t end = head + 1;

	while (end < frames->len && frames->items[end].origin != FRAME_USER)
		end++;
	return end - head - 1;
}

static void add_run(struct builder *builder, struct branch head, size_t length, bool open)
{
	head.folds = head.folds || length;
	head.hidden = open ? 0 : (int)length;
	vec_push(&builder->tree->branches, head);
	for (size_t i = 1; open && i <= length; i++)
		vec_push(&builder->tree->branches,
		         (struct branch){.node = head.node,
		                         .frame = head.frame + i,
		                         .lines = extended(&head.lines, "  "),
		                         .key = head.key + i,
		                         .level = head.level + 1,
		                         .definition = head.definition});
}

static void add_stack(struct builder *builder, struct branch like, const struct frames *frames,
                      bool with_callers)
{
	if (!frames->len)
		return;
	size_t anchor = anchor_of(like.node, frames);
	uint64_t first_key = key_of(like.node, 1 + like.definition);
	const bool *choice = choice_for(builder, first_key + anchor);
	bool in_library = frames->items[anchor].origin != FRAME_USER;

	if (!(choice && *choice) && (!with_callers || in_library)) {
		like.frame = &frames->items[anchor];
		like.key = first_key + anchor;
		like.hidden = (int)frames->len - 1;
		like.folds = like.hidden > 0;
		vec_push(&builder->tree->branches, like);
		return;
	}
	for (size_t head = 0, length; head < frames->len; head += length + 1) {
		length = in_library ? 0 : run_length(frames, head);
		like.frame = &frames->items[head];
		like.key = first_key + head;
		like.folds = head == anchor && !with_callers;
		like.folds |= head == anchor && in_library;
		choice = choice_for(builder, like.key);
		add_run(builder, like, length, choice && *choice);
	}
}

static struct row rails_to(const struct row *lines, const struct stack_row *row)
{
	struct row rails = extended(lines, "");

	for (int depth = 0; depth <= row->depth && rails.width < DEEPEST_INDENT; depth++) {
		bool more = row->rails >> depth & 1;

		if (depth == row->depth && row->opens_branch && (depth || more || row->who))
			row_add(&rails, STYLE_RULE, more ? "├─" : "└─");
		else if (depth || more || row->depth == 0)
			row_add(&rails, STYLE_RULE, more ? "│ " : "  ");
	}
	return rails;
}

/* The stacks of all processes as one tree. Each frame that tells heads the minor ones after it. */
static void add_merged_stacks(struct builder *builder, struct branch like)
{
	const struct stack_row *rows = builder->diagnosis->stack_tree.items;
	size_t count = builder->diagnosis->stack_tree.len;
	struct row lines = like.lines;
	int level = like.level;

	for (size_t head = 0, end; head < count; head = end) {
		uint64_t key = key_of(like.node, MERGED_KEYS + head);
		const bool *choice = choice_for(builder, key);
		bool open = choice && *choice;

		for (end = head + 1; end < count && rows[end].is_minor;)
			end++;
		for (size_t i = head; i < (open ? end : head + 1); i++) {
			like.merged = &rows[i];
			like.frame = rows[i].frame;
			like.lines = rails_to(&lines, &rows[i]);
			like.key = key + i - head;
			like.level = level + rows[i].depth + (i > head);
			like.folds = i == head && end > head + 1;
			like.hidden = open ? 0 : (int)(end - head - 1);
			vec_push(&builder->tree->branches, like);
		}
	}
}

static int count_descendants(const struct builder *builder, const struct node *node)
{
	int count = 0;

	for (node = builder->families[node->id].first_child; node;
	     node = builder->families[node->id].next_sibling)
		count += 1 + count_descendants(builder, node);
	return count;
}

static bool is_aside(const struct node *node)
{
	return node->role == ROLE_HANDLED || node->role == ROLE_WARNING;
}

/* lines lead to the node's own row, and below to the rows under it. */
static void add_node(struct builder *builder, const struct node *node, struct row lines,
                     struct row below, int level)
{
	const struct node *child = builder->families[node->id].first_child;
	const bool *choice = choice_for(builder, key_of(node, 0));
	bool is_root = node == builder->diagnosis->verdict.root;
	bool merges = node == builder->diagnosis->merged_under;
	bool open = !choice || *choice;
	bool with_frames = choice ? *choice
	                          : is_root || merges ||
	                                    (builder->detail >= FRAME_OF_EACH && node->user_frame &&
	                                     !is_aside(node));
	int stacks = (node->frames.len > 0 || merges) + (node->definition.len > 0);

	vec_push(&builder->tree->branches,
	         (struct branch){.node = node,
	                         .lines = lines,
	                         .key = key_of(node, 0),
	                         .level = level,
	                         .hidden = (with_frames ? 0 : stacks) +
	                                   (open ? 0 : count_descendants(builder, node)),
	                         .folds = stacks || child});
	if (with_frames) {
		struct branch like = {.node = node,
		                      .lines = extended(&below, child ? "│ " : "  "),
		                      .level = level + 1};

		if (merges)
			add_merged_stacks(builder, like);
		else
			add_stack(builder, like, &node->frames,
			          builder->detail >= (is_root ? CALLERS_OF_ROOT : CALLERS_OF_EACH));
		like.definition = true;
		add_stack(builder, like, &node->definition, false);
	}
	for (; open && child; child = builder->families[child->id].next_sibling) {
		bool last = !builder->families[child->id].next_sibling;

		add_node(builder, child, extended(&below, last ? "└─" : "├─"),
		         below.width < DEEPEST_INDENT ? extended(&below, last ? "  " : "│ ")
		                                      : below,
		         level + 1);
	}
}

/* Beside a failure, what was handled and the warnings share one folded row. */
static void add_all(struct builder *builder)
{
	struct tree *tree = builder->tree;
	bool apart = builder->diagnosis->verdict.root && !tree->shown;
	const bool *choice = choice_for(builder, ASIDE_KEY);
	bool open = choice ? *choice : builder->detail == CALLERS_OF_EACH;
	struct row none = {0};
	int aside = 0;

	tree->branches.len = 0;
	for (const struct node *node = builder->families[0].first_child; node;
	     node = builder->families[node->id].next_sibling) {
		if (apart && is_aside(node))
			aside++;
		else
			add_node(builder, node, none, none, 0);
	}
	if (aside)
		vec_push(&tree->branches, (struct branch){.key = ASIDE_KEY,
		                                          .hidden = open ? 0 : aside,
		                                          .folds = true});
	for (const struct node *node = builder->families[0].first_child; node && aside && open;
	     node = builder->families[node->id].next_sibling)
		if (is_aside(node))
			add_node(builder, node, label_of("", 2), label_of("", 2), 1);
}

static struct family *find_families(const struct tree *tree, const struct diagnosis *diagnosis)
{
	struct family *families =
		arena_alloc(frame_arena(), diagnosis->nodes.len + 1, sizeof(*families));

	for (size_t i = diagnosis->nodes.len; i-- > 0;) {
		const struct node *node = diagnosis->nodes.items[i];
		const struct node *parent = node->parent;

		if (tree->shown && !tree->shown[node->id])
			continue;
		while (parent && tree->shown && !tree->shown[parent->id])
			parent = parent->parent;
		struct family *family = &families[parent ? parent->id : 0];
		families[node->id].next_sibling = family->first_child;
		family->first_child = node;
	}
	return families;
}

void tree_build(struct tree *tree, const struct diagnosis *diagnosis, int rows)
{
	struct builder builder = {tree, diagnosis, find_families(tree, diagnosis),
	                          .detail = FRAME_OF_ROOT};

	/* The user's folds must not change the detail, or the rest would move under their hands. */
	while (builder.detail < CALLERS_OF_EACH) {
		builder.detail++;
		add_all(&builder);
		if ((int)tree->branches.len > rows) {
			builder.detail--;
			break;
		}
	}
	builder.heeds_choices = true;
	add_all(&builder);
}

static void add_fold_mark(struct row *row, const struct branch *branch)
{
	if (branch->folds)
		row_add(row, STYLE_MUTED, branch->hidden ? "▸ " : "▾ ");
	else
		row_add(row, STYLE_RULE,
		        !branch->frame && branch->node->parent && row->len ? "─ " : "  ");
}

static void add_frame(struct row *row, struct row *tail, const struct branch *branch, int width)
{
	const struct frame *frame = branch->frame;
	const struct frames *frames =
		branch->definition ? &branch->node->definition : &branch->node->frames;
	size_t below = branch->merged ? 0 : run_length(frames, (size_t)(frame - frames->items));
	bool own = frame->origin == FRAME_USER;

	if (branch->definition)
		row_add(row, STYLE_MUTED, "built at ");
	row_add_frame(row, frame, own ? STYLE_ACCENT : STYLE_MUTED);
	if (frame->source)
		row_addf(row, own ? STYLE_PLAIN : STYLE_MUTED, "  %s", frame->source);
	if (branch->hidden)
		row_addf(tail, STYLE_MUTED, "+%d %sframe%s", branch->hidden,
		         (size_t)branch->hidden == below && row->width + 20 < width ? "library "
		                                                                    : "",
		         plural((uint64_t)branch->hidden));
	if (branch->merged && branch->merged->who) {
		row_addf(tail, branch->merged->is_odd ? role_style(ROLE_ROOT) : STYLE_PLAIN,
		         "%s%s%s", tail->len ? "  " : "", branch->merged->is_odd ? "odd: " : "",
		         branch->merged->who);
		row_clip(tail, width / 2);
	}
}

/* These types say nothing that the message does not. */
static const char *telling_type(const struct node *node)
{
	const char *dot = node->type ? strrchr(node->type, '.') : NULL;
	const char *type = dot ? dot + 1 : node->type;

	if (type && node->message[0] &&
	    (strcmp(type, "RuntimeError") == 0 || strcmp(type, "Exception") == 0))
		return NULL;
	return type;
}

/* Where the telling part would not fit, what comes before it gives way. */
static void add_message(struct row *row, const struct node *node, enum style style, int width)
{
	const char *part = telling_part(node);
	int room = width - row->width;
	bool skips = part - node->message > room / 2 && (int)strlen(node->message) > room;

	if (skips)
		row_add(row, STYLE_MUTED, "…");
	row_add(row, style, skips ? part : node->message);
}

static void add_event(struct row *row, struct row *tail, const struct node *node,
                      const struct incident *incident, int width)
{
	const struct diagnosis *diagnosis = incident->diagnosis;
	enum style style = node == diagnosis->verdict.root ? STYLE_STRONG : STYLE_PLAIN;
	const char *type = telling_type(node);

	row_add_role(row, node->role);
	row_add(row, STYLE_PLAIN, " ");
	if (diagnosis->runs > 1 && !node->parent)
		row_addf(row, STYLE_MUTED, "run %d: ", node->run);
	if (node->relation && (int)strlen(node->relation) < (width - row->width) / 2)
		row_addf(row, STYLE_MUTED, "%s: ", node->relation);
	if (type)
		row_addf(row, style, "%s%s", type, node->message[0] ? ": " : "");
	if (node->ranks.len) {
		*tail = row_of(STYLE_PLAIN, ranks_text(&node->ranks));
		row_clip(tail, width / 4);
		row_add(tail, STYLE_PLAIN, "  ");
	}
	if (node->count > MAX(rangeset_count(&node->ranks), 1))
		row_addf(tail, STYLE_ACCENT, "×%llu  ", (unsigned long long)node->count);
	struct row place = row_of(STYLE_MUTED, place_text(incident, node->at));
	if (place.width > width / 4 && node->at.line)
		place = row_of(STYLE_MUTED, arena_printf(frame_arena(), "line %llu",
		                                         (unsigned long long)node->at.line));
	row_append(tail, &place);
	add_message(row, node, style, width - tail->width - 2);
}

void tree_add_rows(const struct tree *tree, struct page *page, const struct incident *incident)
{
	vec_each (branch, &tree->branches) {
		struct row row = extended(&branch->lines, "");
		struct row tail = {0};

		add_fold_mark(&row, branch);
		if (branch->frame)
			add_frame(&row, &tail, branch, page->width);
		else if (branch->node)
			add_event(&row, &tail, branch->node, incident, page->width);
		else if (branch->hidden)
			row_addf(&row, STYLE_MUTED,
			         "%d warning%s or handled error%s, not the cause", branch->hidden,
			         plural((uint64_t)branch->hidden),
			         plural((uint64_t)branch->hidden));
		else
			row_add(&row, STYLE_MUTED, "Not the cause");
		row_justify(&row, &tail, page->width);
		row.item = 1 + (int)(branch - tree->branches.items);
		page_add(page, row);
	}
}

void tree_fold(struct tree *tree, const struct branch *branch, bool open)
{
	map_put(&tree->choices, branch->key, open ? &opened : &closed);
}

int tree_find(const struct tree *tree, uint64_t key)
{
	vec_each (branch, &tree->branches)
		if (branch->key == key)
			return (int)(branch - tree->branches.items);
	return -1;
}

void tree_release(struct tree *tree)
{
	vec_release(&tree->branches);
	map_release(&tree->choices);
}
