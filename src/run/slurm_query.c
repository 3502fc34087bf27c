#include "run/slurm_query.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/buf.h"
#include "base/map.h"
#include "base/vec.h"

enum { SILENCE_MS = 60000, MOST_BYTES = 64 << 20, CHUNK = 1 << 16 };

static bool read_all(int fd, struct buf *out)
{
	while (out->len < MOST_BYTES && poll(&(struct pollfd){fd, POLLIN, 0}, 1, SILENCE_MS) > 0) {
		ssize_t got = read(fd, buf_reserve(out, CHUNK), CHUNK);

		if (got <= 0)
			return got == 0;
		buf_set_len(out, out->len + (size_t)got);
	}
	return false;
}

/* Runs a program without a shell. out gets all that it printed, or why it did not run. */
static bool ask(const char *const *command, struct buf *out)
{
	posix_spawn_file_actions_t files;
	int status = -1;
	int ends[2];
	pid_t pid;

	buf_clear(out);
	if (pipe2(ends, O_CLOEXEC) != 0) {
		buf_adds(out, strerror(errno));
		return false;
	}
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&files, ends[1], STDERR_FILENO);
	int problem = posix_spawnp(&pid, command[0], &files, NULL, (char *const *)command, environ);
	posix_spawn_file_actions_destroy(&files);
	close(ends[1]);
	if (problem) {
		buf_adds(out, problem == ENOENT ? "not installed" : strerror(problem));
	} else {
		if (!read_all(ends[0], out)) {
			kill(pid, SIGKILL);
			buf_clear(out);
			buf_adds(out, "no answer");
		}
		waitpid(pid, &status, 0);
	}
	close(ends[0]);
	return status == 0;
}

static struct slurm_attempt attempt_of(const char *state, const char *exit_code, const char *end,
                                       const char *nodes)
{
	bool started = strcmp(state, "PENDING") != 0 && strcmp(nodes, "(null)") != 0 &&
	               strcmp(nodes, "None assigned") != 0;

	return (struct slurm_attempt){state, exit_code, end, started ? nodes : ""};
}

/* The text after key, up to one of the characters in stop. */
static const char *field(struct arena *arena, struct span record, const char *key, const char *stop)
{
	const char *at = span_find(record, key);

	return at ? arena_span(arena,
	                       (struct span){at + strlen(key), strcspn(at + strlen(key), stop)})
	          : "";
}

/* Names and paths may hold spaces, and so end their lines. */
static void parse_scontrol(struct span text, struct slurm_jobs *jobs, struct arena *arena)
{
	while (span_starts(text = span_trim(text), "JobId=")) {
		const char *end = span_find(text, "\nJobId=");
		struct span record = end ? span_between(text.at, end) : text;
		struct slurm_job job = {
			.id = field(arena, record, "JobId=", " \n"),
			.array_id = field(arena, record, " ArrayJobId=", " \n"),
			.array_task = field(arena, record, " ArrayTaskId=", " \n"),
			.leader = field(arena, record, " HetJobId=", " \n"),
			.name = field(arena, record, " JobName=", "\n"),
			.user = field(arena, record, "   UserId=", "( \n"),
			.folder = field(arena, record, "   WorkDir=", "\n"),
			.outputs = {field(arena, record, "   StdOut=", "\n"),
		                    field(arena, record, "   StdErr=", "\n")},
			.requeued = span_number(span_of(field(arena, record, " Restarts=", " \n")),
		                                0) > 0,
			.latest = attempt_of(field(arena, record, "   JobState=", " \n"),
		                             field(arena, record, " ExitCode=", " \n"),
		                             field(arena, record, " EndTime=", " \n"),
		                             field(arena, record, "   NodeList=", " \n")),
		};

		vec_push(jobs, job);
		text = span_skip(text, record.len);
	}
}

/* StdOut and StdErr came with Slurm 24.05. */
#define SACCT_FIELDS "--format=JobID,JobIDRaw,State,ExitCode,End,NodeList,User,JobName,WorkDir"
enum {
	COLUMN_ID,
	COLUMN_RAW_ID,
	COLUMN_STATE,
	COLUMN_EXIT,
	COLUMN_END,
	COLUMN_NODES,
	COLUMN_USER,
	COLUMN_NAME,
	COLUMN_FOLDER,
	COLUMN_OUT,
	COLUMN_ERR,
	COLUMN_COUNT
};

static struct slurm_job job_of_row(char **cells)
{
	char *id = cells[COLUMN_ID];
	char *suffix = id + strcspn(id, "_+");
	char mark = *suffix;

	*suffix = '\0';
	return (struct slurm_job){
		.id = cells[COLUMN_RAW_ID],
		.array_id = mark == '_' ? id : "",
		.array_task = mark == '_' ? suffix + 1 : "",
		.leader = mark == '+' ? id : "",
		.name = cells[COLUMN_NAME],
		.user = cells[COLUMN_USER],
		.folder = cells[COLUMN_FOLDER],
		.outputs = {cells[COLUMN_OUT], cells[COLUMN_ERR]},
		.latest = attempt_of(cells[COLUMN_STATE], cells[COLUMN_EXIT], cells[COLUMN_END],
	                             cells[COLUMN_NODES]),
	};
}

/* One item for each attempt, oldest first. */
static void parse_sacct(char *text, struct slurm_jobs *jobs)
{
	for (char *line; (line = strsep(&text, "\n"));) {
		char *cells[COLUMN_COUNT];

		for (int i = 0; i < COLUMN_COUNT; i++)
			cells[i] = line ? strsep(&line, "\t") : "";
		if (!is_digit(cells[COLUMN_RAW_ID][0]) ||
		    strcmp(cells[COLUMN_STATE], "RESIZING") == 0)
			continue;
		if (!strchr(cells[COLUMN_RAW_ID], '.')) {
			/* Ids come round again, so the rows before may be of someone's older job.
			 */
			if (jobs->len && strcmp(vec_last(jobs).user, cells[COLUMN_USER]) != 0)
				jobs->len = 0;
			vec_push(jobs, job_of_row(cells));
		} else if (jobs->len && strcmp(cells[COLUMN_STATE], "OUT_OF_MEMORY") == 0) {
			/* A job can count as FAILED or COMPLETED while only its step says why. */
			vec_last(jobs).latest.state = cells[COLUMN_STATE];
		}
	}
}

/* Two words choose the jobs. */
static bool ask_sacct(const char *first, const char *second, struct buf *out)
{
	static const char *const fields[] = {SACCT_FIELDS ",StdOut,StdErr", SACCT_FIELDS};

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		if (ask((const char *[]){"sacct", "--noheader", "--parsable2", "--delimiter=\t",
		                         "--duplicates", fields[i], first, second, NULL},
		        out))
			return true;
	return false;
}

/* The controller forgets a task minutes after it ends, and an attempt as soon as it is requeued. */
static bool may_be_incomplete(const struct slurm_jobs *current)
{
	vec_each (job, current)
		if (job->requeued || *job->array_id)
			return true;
	return !current->len;
}

/* A row of sacct that follows one of the same job is its next attempt. */
static void follow_row(struct slurm_job *job, struct slurm_job row)
{
	if (strcmp(job->name, row.name) == 0) {
		row.requeued = true;
		row.earlier = *job->latest.nodes ? job->latest : job->earlier;
	}
	*job = row;
}

/* The controller speaks of the latest attempt, of which sacct may not have heard yet. */
static void follow_controller(struct slurm_job *job, struct slurm_job current)
{
	if (current.requeued)
		current.earlier =
			*job->latest.nodes && !*current.latest.nodes ? job->latest : job->earlier;
	*job = current;
}

/* Leaves one item for each id. The first rows items are sacct's, and the rest the controller's. */
static void merge(struct slurm_jobs *jobs, size_t rows)
{
	struct map by_id = {0};
	size_t kept = 0;

	for (size_t i = 0; i < jobs->len; i++) {
		uint64_t key = span_hash(span_of(jobs->items[i].id), 0);
		struct slurm_job *known = map_get(&by_id, key);

		if (known) {
			(i < rows ? follow_row : follow_controller)(known, jobs->items[i]);
		} else {
			jobs->items[kept] = jobs->items[i];
			map_put(&by_id, key, &jobs->items[kept++]);
		}
	}
	jobs->len = kept;
	map_release(&by_id);
}

static const char *first_line(struct arena *arena, const struct buf *said)
{
	const char *text = said->len ? said->data : "no such job";

	return arena_span(arena, (struct span){text, strcspn(text, "\n")});
}

bool slurm_query(const char *id, struct slurm_jobs *jobs, struct arena *arena, struct error *err)
{
	const char *const scontrol[] = {"scontrol", "show", "job", id, NULL};
	struct slurm_jobs current = {0};
	struct buf said = {0};

	*jobs = (struct slurm_jobs){0};
	if (ask(scontrol, &said))
		parse_scontrol(span_of(strstr(buf_str(&said), "JobId=")), &current, arena);
	const char *refusal = first_line(arena, &said);
	if (may_be_incomplete(&current) && ask_sacct("--jobs", id, &said))
		parse_sacct(arena_span(arena, buf_span(&said)), jobs);
	size_t rows = jobs->len;
	vec_each (job, &current)
		vec_push(jobs, *job);
	merge(jobs, rows);
	if (!jobs->len)
		error_set(err, "cannot find job '%s' (scontrol: %s; sacct: %s)", id, refusal,
		          first_line(arena, &said));
	vec_release(&current);
	buf_release(&said);
	return jobs->len > 0;
}

bool slurm_query_since(int64_t seconds, struct slurm_jobs *jobs, struct arena *arena,
                       struct error *err)
{
	struct buf said = {0};
	/* Left to itself, sacct gives root the jobs of everyone. */
	bool answered = ask_sacct(arena_printf(arena, "--starttime=now-%lld", (long long)seconds),
	                          arena_printf(arena, "--uid=%u", getuid()), &said);

	*jobs = (struct slurm_jobs){0};
	if (answered)
		parse_sacct(arena_span(arena, buf_span(&said)), jobs);
	else
		error_set(err, "cannot list your Slurm jobs (sacct: %s)", first_line(arena, &said));
	merge(jobs, jobs->len);
	buf_release(&said);
	return answered;
}

int64_t slurm_ended_at(const struct slurm_attempt *attempt)
{
	struct tm parts = {.tm_isdst = -1};

	return strptime(attempt->end, "%Y-%m-%dT%H:%M:%S", &parts) ? mktime(&parts) : 0;
}
