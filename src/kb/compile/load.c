#include "kb/compile/load.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/map.h"
#include "base/text.h"
#include "kb/compile/entry.h"

enum { LARGEST_FILE = 4 << 20, DEEPEST_FOLDER = 8 };

void load_problem(struct load *load, const char *file, int line, bool costly, const char *format,
                  ...)
{
	struct arena *arena = &load->memory->arena;
	struct buf text = {0};
	va_list args;

	va_start(args, format);
	buf_vaddf(&text, format, args);
	va_end(args);
	vec_push(&load->problems, (struct problem){arena_strdup(arena, file), line,
	                                           arena_span(arena, buf_span(&text)), costly});
	buf_release(&text);
}

const char *load_describe(struct load *load, const struct problem *problem)
{
	struct buf text = {0};

	text_add_printable(&text, span_of(problem->file));
	if (problem->line)
		buf_addf(&text, ":%d", problem->line);
	buf_adds(&text, ": ");
	text_add_printable(&text, span_of(problem->text));
	const char *copy = arena_span(&load->memory->arena, buf_span(&text));
	buf_release(&text);
	return copy;
}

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

void load_check_references(struct load *load, bool (*known)(void *context, const char *id),
                           void *context)
{
	struct map loaded = {0};

	vec_each (record, &load->records)
		map_put(&loaded, span_hash(span_of((*record)->entry.id), 0), *record);
	vec_each (reference, &load->references)
		if (!map_get(&loaded, span_hash(span_of(reference->id), 0)) &&
		    !(known && known(context, reference->id)))
			load_problem(load, reference->file, reference->line, false,
			             "there is no entry '%.80s'", reference->id);
	map_release(&loaded);
}

void load_release(struct load *load)
{
	vec_release(&load->records);
	vec_release(&load->rows);
	vec_release(&load->problems);
	vec_release(&load->references);
}

void kb_memory_release(struct kb_memory *memory)
{
	vec_each (owned, &memory->owned)
		regex_free(owned->pattern->compiled);
	vec_release(&memory->owned);
	arena_release(&memory->arena);
}
