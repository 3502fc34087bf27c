#include "run/slurm.h"

#include <glob.h>

#include "run/slurm_query.h"
#include "machine/mentions.h"

static void add_literally(struct buf *pattern, struct span text)
{
	for (size_t i = 0; i < text.len; i++)
		buf_addf(pattern, "%s%c", strchr("*?[\\", text.at[i]) ? "\\" : "", text.at[i]);
}

/* NULL for what differs between nodes and tasks. */
static const char *value_of(const struct slurm_job *job, char letter)
{
	switch (letter) {
	case 'j':
		return job->id;
	case 'A':
		return *job->array_id ? job->array_id : job->id;
	case 'a':
		return *job->array_task ? job->array_task : NULL;
	case 'x':
		return job->name;
	case 'u':
		return job->user;
	case '%':
		return "%";
	default:
		return NULL;
	}
}

/* From one of sbatch's file name patterns to one of glob's. */
static void expand(const struct slurm_job *job, const char *name, struct buf *pattern)
{
	enum { WIDEST = 10 };

	if (*name != '/') {
		add_literally(pattern, span_of(job->folder));
		buf_addc(pattern, '/');
	}
	for (struct span rest = span_of(name); rest.len; rest = span_skip(rest, 1)) {
		int64_t width = 0;

		if (rest.len == 1 || !span_eat(&rest, "%")) {
			add_literally(pattern, span_head(rest, 1));
			continue;
		}
		span_eat_number(&rest, &width);
		const char *value = rest.len ? value_of(job, rest.at[0]) : NULL;
		if (span_starts(rest, "J"))
			buf_adds(pattern, job->id);
		for (size_t len = value ? strlen(value) : 0;
		     value && is_digit(*value) && len < (size_t)MIN(width, WIDEST); len++)
			buf_addc(pattern, '0');
		if (value)
			add_literally(pattern, span_of(value));
		else
			buf_addc(pattern, '*');
	}
}

static size_t find(const struct slurm_job *job, const char *name, const char *suffix,
                   struct paths *paths)
{
	struct buf pattern = {0};
	size_t count = 0;
	glob_t found;

	expand(job, name, &pattern);
	buf_adds(&pattern, suffix);
	if (glob(buf_str(&pattern), 0, NULL, &found) == 0) {
		for (; count < found.gl_pathc; count++)
			paths_add(paths, span_of(found.gl_pathv[count]));
		globfree(&found);
	}
	buf_release(&pattern);
	return count;
}

static void add_files(struct incident *incident, const struct slurm_job *job)
{
	const char *usual = *job->array_task ? "slurm-%A_%a.out" : "slurm-%j.out";
	const char *output = *job->outputs[0] ? job->outputs[0] : usual;
	struct paths paths = {0};
	struct error err;

	if (!find(job, output, "", &paths))
		incident_notice(incident, "found no output of job %s at '%s'; name its log as well",
		                job->id, output);
	if (*job->outputs[1])
		find(job, job->outputs[1], "", &paths);
	find(job, "inquest-%j/", "*.snapshot.json", &paths);
	vec_each (path, &paths)
		if (strcmp(*path, "/dev/null") != 0 && !incident_add_path(incident, *path, &err))
			incident_notice(incident, "%s", err.text);
	paths_release(&paths);
}

bool slurm_add_job(struct incident *incident, const char *id, struct error *err)
{
	static struct fixed_regex well_formed = {.pattern = "^\\d+([_+]\\d+)?\\z"};
	struct arena arena = {0};
	struct slurm_job job;

	if (!fixed_match(&well_formed, span_of(id)))
		return error_set(err, "'%s' is not a Slurm job id, such as 1234 or 1234_7", id);
	bool found = slurm_query(id, &job, &arena, err);
	if (found && strcmp(job.state, "PENDING") == 0)
		found = error_set(err, "job '%s' has not started", id);
	if (found) {
		const char *state = arena_printf(
			&arena, "Slurm job %s: state %s, exit code %s, nodes %s, end %s\n", job.id,
			job.state, job.exit_code, job.nodes, job.end);

		if (job.tasks > 1)
			incident_notice(incident, "job %s has several tasks; this is %s%s%s", id,
			                *job.array_id ? job.array_id : job.id,
			                *job.array_task ? "_" : "", job.array_task);
		add_files(incident, &job);
		incident_add_source(incident,
		                    source_from_text(arena_printf(&arena, "Slurm job %s", job.id),
		                                     span_of(state)));
	}
	arena_release(&arena);
	return found;
}
