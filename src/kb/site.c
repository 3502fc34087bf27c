#include "kb/site.h"

#include <unistd.h>

#include "base/buf.h"
#include "base/xdg.h"
#include "kb/compile/files.h"
#include "kb/store.h"

static bool is_known(void *kb, const char *id)
{
	return kb_find(kb, id) != NULL;
}

static bool every_row_has(struct kb_table table, const char *key)
{
	vec_each (row, &table)
		if (!kb_cell(row, key))
			return false;
	return true;
}

/* The code that reads a table counts on the columns that all its bundled rows have. */
static bool fits_its_table(struct kb *kb, struct load *load, const struct loaded_row *row)
{
	struct kb_table table = store_bundled_table(kb, row->table);

	if (!table.len) {
		load_problem(load, row->file, row->line, true, "there is no table '%.40s'",
		             row->table);
		return false;
	}
	if (strcmp(row->table, "combinations") == 0)
		return true; /* row_check has asked for its columns, of which some are optional */
	vec_each (key, &table.items[0].keys) {
		if (!kb_cell(row->row, *key) && every_row_has(table, *key)) {
			load_problem(load, row->file, row->line, true, "a row of '%s' lacks '%s'",
			             row->table, *key);
			return false;
		}
	}
	return true;
}

struct site_summary kb_add_site(struct kb *kb, const char *path)
{
	struct load load = {.memory = &kb->memory};
	struct site_summary summary = {0};

	load_path(&load, path);
	load_check_references(&load, is_known, kb);
	vec_each (record, &load.records) {
		summary.overrides += is_known(kb, (*record)->entry.id);
		(*record)->entry.site_file = (*record)->file;
		store_add(kb, *record);
		vec_each (pattern, &(*record)->watched)
			store_watch(kb, *pattern);
	}
	vec_each (row, &load.rows) {
		if (fits_its_table(kb, &load, row)) {
			vec_push(&kb->site_rows, *row);
			summary.rows++;
		}
	}
	kb->warnings.len = kb->load_warnings;
	vec_each (problem, &load.problems)
		vec_push(&kb->warnings,
		         arena_printf(&kb->memory.arena, "%s%s", load_describe(&load, problem),
		                      problem->costly ? " (skipped)" : ""));
	kb->load_warnings = kb->warnings.len;
	kb->site_tables.len = 0;
	summary.files = load.files;
	summary.entries = load.records.len;
	load_release(&load);
	return summary;
}

void kb_add_usual_sites(struct kb *kb)
{
	const char *paths = getenv("INQUEST_KB");
	char *own = xdg_path(XDG_CONFIG, "kb");

	if (own && access(own, F_OK) == 0)
		kb_add_site(kb, own);
	free(own);
	while (paths && *paths) {
		struct span path = {paths, strcspn(paths, ":")};

		if (path.len)
			kb_add_site(kb, arena_span(&kb->memory.arena, path));
		paths += path.len + (paths[path.len] == ':');
	}
}

/* Nested repeats explode on a long run of what they take, followed by something they do not. */
static void provoke(struct kb_pattern *pattern, struct span sample)
{
	enum { RUN = 64, LONGEST_SAMPLE = 256 };
	struct buf line = {0};

	if (!kb_pattern_match(pattern, sample))
		return;
	for (size_t i = 0; i < MIN(sample.len, (size_t)LONGEST_SAMPLE); i++) {
		buf_clear(&line);
		buf_add(&line, sample.at, i);
		for (int k = 0; k < RUN; k++)
			buf_addc(&line, sample.at[i]);
		buf_addc(&line, '\x01');
		buf_add_span(&line, span_skip(sample, i + 1));
		kb_pattern_match(pattern, buf_span(&line));
	}
	buf_release(&line);
}

void kb_provoke_site(struct kb *kb)
{
	vec_each (number, &kb->site_numbers) {
		struct kb_record *record = kb->records.items[*number];

		vec_each (pattern, &record->entry.patterns)
			vec_each (sample, &record->page->samples)
				provoke(pattern, span_of(*sample));
	}
}
