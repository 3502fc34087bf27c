#include "kb/compile/files.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/file.h"
#include "kb/compile/entry.h"
#include "kb/compile/rows.h"

enum { LARGEST_FILE = 4 << 20, DEEPEST_FOLDER = 8 };

static void read_entry(struct fields fields, const struct item *item)
{
	struct kb_record *record = entry_read(&fields, item);

	if (!record)
		return;
	vec_each (other, &fields.load->records) {
		if (strcmp((*other)->entry.id, record->entry.id) == 0) {
			fields_error(&fields, item->line, "duplicate id, first given at %s:%d",
			             (*other)->file, (*other)->line);
			return;
		}
	}
	vec_push(&fields.load->records, record);
}

static void read_row(struct fields fields, const char *table, const struct item *item)
{
	struct kb_row *row = arena_alloc(fields.arena, 1, sizeof(*row));
	const struct item *pattern = item_get(item, "pattern");
	const struct item *sample = item_get(item, "sample");

	if (!fields_expect(&fields, item, "a row", pattern ? "sample" : "", NULL))
		return;
	row->keys.items = arena_alloc(fields.arena, item->len, sizeof(char *));
	row->values.items = arena_alloc(fields.arena, item->len, sizeof(char *));
	vec_each (cell, item) {
		bool shown = cell != pattern && cell != sample;

		row->keys.items[row->keys.len++] = arena_strdup(fields.arena, cell->key);
		row->values.items[row->values.len++] =
			shown ? fields_text(&fields, cell) : fields_raw(&fields, cell);
	}
	if (pattern && !fields.broken)
		fields_pattern(&fields, pattern, false, &row->pattern);
	if (pattern && sample && !fields.broken &&
	    !kb_pattern_match(&row->pattern, span_of(sample->text)))
		fields_error(&fields, sample->line, "the sample '%.60s' is not matched",
		             sample->text);
	if (!fields.broken)
		row_check(&fields, table, item, row);
	if (!fields.broken)
		vec_push(&fields.load->rows,
		         (struct loaded_row){table, row, fields.file, item->line});
}

static void read_table(struct fields fields, const struct item *root)
{
	if (!fields_format_known(&fields, root) ||
	    !fields_expect(&fields, root, "a table", "table rows", "format"))
		return;
	const char *name = fields_line(&fields, item_get(root, "table"));
	struct item rows = fields_list(item_get(root, "rows"));
	for (size_t i = 0; !fields.broken && i < rows.len; i++)
		read_row(fields, name, &rows.items[i]);
}

void load_text(struct load *load, const char *file, struct span text)
{
	struct arena *arena = &load->memory->arena;
	struct fields fields = {.load = load, .arena = arena, .file = arena_strdup(arena, file)};
	struct arena scratch = {0};
	struct item root;
	struct error err;
	int line;
	bool whole = document_parse(text, &scratch, &root, &line, &err);

	load->files++;
	if (root.kind == ITEM_LIST) {
		vec_each (item, &root)
			read_entry(fields, item);
	} else if (whole && (item_get(&root, "table") || item_get(&root, "format"))) {
		read_table(fields, &root);
	} else if (whole) {
		fields_error(&fields, root.line,
		             "a file is a list of entries, each starting '- id:', or a table");
	}
	if (!whole)
		fields_error(&fields, line, "%s", err.text);
	arena_release(&scratch);
}

static void load_file(struct load *load, const char *path, const struct stat *status)
{
	struct buf text = {0};
	struct error err;

	if (!S_ISREG(status->st_mode))
		load_problem(load, path, 0, true, "not a plain file");
	else if (!file_read(path, LARGEST_FILE, &text, &err))
		load_problem(load, path, 0, true, "%s", err.text);
	else
		load_text(load, path, buf_span(&text));
	buf_release(&text);
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
	return strcmp((*a)->d_name, (*b)->d_name);
}

static void visit(struct load *load, const char *path, int depth)
{
	bool wanted =
		!depth || span_ends(span_of(path), ".yaml") || span_ends(span_of(path), ".yml");
	struct dirent **names = NULL;
	struct stat status;
	int count = 0;

	if (stat(path, &status) != 0) {
		if (wanted)
			load_problem(load, path, 0, true, "%s", strerror(errno));
	} else if (!S_ISDIR(status.st_mode)) {
		if (wanted)
			load_file(load, path, &status);
	} else if (depth > DEEPEST_FOLDER) {
		load_problem(load, path, 0, true, "folders are nested too deeply");
	} else if ((count = scandir(path, &names, NULL, by_name)) < 0) {
		load_problem(load, path, 0, true, "%s", strerror(errno));
	}
	for (int i = 0; i < count; i++) {
		char *child = xasprintf("%s%s%s", path, span_ends(span_of(path), "/") ? "" : "/",
		                        names[i]->d_name);

		if (names[i]->d_name[0] != '.')
			visit(load, child, depth + 1);
		free(child);
		free(names[i]);
	}
	free((void *)names);
}

void load_path(struct load *load, const char *path)
{
	visit(load, path, 0);
}
