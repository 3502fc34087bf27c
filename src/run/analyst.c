#include "run/analyst.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "archive/seen.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "incident/incident.h"
#include "report/report.h"
#include "run/signals.h"
#include "run/snapshot_triggers.h"

enum { LOOK_EVERY_MS = 50, LONGEST_REST_MS = 1000, REST_FACTOR = 100, READ_SLICE_MS = 200 };
enum { FIRST_PAUSE_MS = 1000, LONGEST_PAUSE_MS = 60000, PATIENCE_MS = 120000, COLUMNS = 100 };

struct analyst {
	const struct assignment *assignment;
	struct triggers triggers;
	struct kb *kb;
	struct incident *incident; /* NULL until the job has printed something */
	uint64_t bytes_seen;
	uint64_t recorded_line; /* of the root that a snapshot was last taken for */
	int64_t next_fatal, fatal_pause;
	int64_t stalled_since;
	int64_t costs_us[2]; /* of the last two diagnoses */
};

static const struct diagnosis *latest(const struct analyst *analyst)
{
	return analyst->incident ? analyst->incident->diagnosis : NULL;
}

static void catch_up(struct analyst *analyst)
{
	const struct progress *progress = analyst->assignment->progress;
	struct error ignored;

	if (progress->bytes == analyst->bytes_seen || progress->write_error)
		return;
	analyst->bytes_seen = progress->bytes;
	if (!analyst->incident) {
		struct source *log = source_open(analyst->assignment->evidence->log, &ignored);

		if (!log)
			return;
		analyst->incident = incident_new(analyst->kb);
		incident_add_source(analyst->incident, log);
	}
	incident_refresh(analyst->incident);
	while (incident_read(analyst->incident, READ_SLICE_MS) == READING_MORE)
		continue;
	clock_t before = clock();
	incident_diagnose(analyst->incident);
	analyst->costs_us[1] = analyst->costs_us[0];
	analyst->costs_us[0] = (int64_t)(clock() - before) * 1000000 / CLOCKS_PER_SEC;
}

/* What looks fatal may yet be handled, so a later failure gets its turn too, ever more rarely. */
static void watch_for_failure(struct analyst *analyst)
{
	const struct node *root = latest(analyst) ? latest(analyst)->verdict.root : NULL;

	if (!root || root->begin.line == analyst->recorded_line ||
	    clock_milliseconds() < analyst->next_fatal)
		return;
	analyst->recorded_line = root->begin.line;
	triggers_record(&analyst->triggers, TRIGGER_FATAL_LINE, latest(analyst));
	analyst->fatal_pause = MIN(MAX(2 * analyst->fatal_pause, FIRST_PAUSE_MS), LONGEST_PAUSE_MS);
	analyst->next_fatal = clock_milliseconds() + analyst->fatal_pause;
}

static void watch_for_stall(struct analyst *analyst)
{
	const struct assignment *assignment = analyst->assignment;
	int64_t since = assignment->progress->last_output;

	if (!assignment->stall_ms || since == analyst->stalled_since ||
	    clock_milliseconds() - since < assignment->stall_ms)
		return;
	analyst->stalled_since = since;
	if (triggers_record(&analyst->triggers, TRIGGER_STALL, latest(analyst)))
		complain("no output for %g s; the job goes on, and '%s' shows the machine now",
		         (double)assignment->stall_ms / 1000,
		         assignment->evidence->snapshots[TRIGGER_STALL]);
}

/* In proportion to the cost of a diagnosis, so that looking often takes little from the job. One
 * alone may be dear because it compiled a pattern. */
static int rest_ms(const struct analyst *analyst)
{
	int64_t usual_us = MIN(analyst->costs_us[0], analyst->costs_us[1]);

	return (int)MIN(MAX(usual_us * REST_FACTOR / 1000, LOOK_EVERY_MS), LONGEST_REST_MS);
}

static void watch(struct analyst *analyst, int relay)
{
	while (poll(&(struct pollfd){relay, POLLIN, 0}, 1, rest_ms(analyst)) <= 0) {
		catch_up(analyst);
		watch_for_failure(analyst);
		watch_for_stall(analyst);
	}
}

static void read_to_the_end(struct analyst *analyst)
{
	const struct assignment *assignment = analyst->assignment;
	struct buf tail = {0};
	struct error ignored;

	catch_up(analyst);
	if (analyst->incident && !assignment->progress->write_error)
		return;
	incident_free(analyst->incident);
	analyst->incident = incident_new(analyst->kb);
	progress_add_tail(assignment->progress, &tail);
	incident_add_source(analyst->incident,
	                    source_from_text("the end of the output", buf_span(&tail)));
	incident_read_all(analyst->incident, &ignored);
	buf_release(&tail);
}

/* Every line is marked, so that it is known for ours when this output is read as a log. */
static void print_verdict(struct incident *incident)
{
	struct buf brief = {0};
	struct buf marked = {0};

	seen_remark(incident);
	report_brief(incident, COLUMNS, &brief);
	for (const char *line = buf_str(&brief); *line;) {
		int len = (int)strcspn(line, "\n");

		buf_addf(&marked, "inquest | %.*s\n", len, line);
		line += len + (line[len] == '\n');
	}
	file_write_all(STDERR_FILENO, buf_span(&marked));
	buf_release(&brief);
	buf_release(&marked);
}

/* One task saves for all, with their logs as far as they have come: by the time that any task
 * fails, the failure that brought it down has been printed. */
static void save(struct analyst *analyst)
{
	struct evidence *evidence = analyst->assignment->evidence;
	struct incident *all = incident_new(analyst->kb);
	struct incident_id id;
	struct error err;
	bool shared = evidence->task->count > 1 && incident_add_path(all, evidence->folder, &err) &&
	              incident_read_all(all, &err);

	if (archive_keep(shared ? all : analyst->incident, NULL, &id, &err))
		complain("saved it; open it with: inquest replay %s", id.text);
	else
		complain("%s", err.text);
	incident_free(all);
}

static void conclude(struct analyst *analyst)
{
	const struct assignment *assignment = analyst->assignment;
	struct evidence *evidence = assignment->evidence;
	int write_error = assignment->progress->write_error;

	read_to_the_end(analyst);
	const struct node *root = latest(analyst) ? latest(analyst)->verdict.root : NULL;
	if (!root && assignment->progress->status == 0) {
		if (!analyst->stalled_since)
			evidence_discard(evidence);
		return;
	}
	bool victim = root && root->entry && (root->entry->traits & KB_VICTIM);
	triggers_record(&analyst->triggers, TRIGGER_EXIT, latest(analyst));
	triggers_hand_over(&analyst->triggers, analyst->incident);
	incident_diagnose(analyst->incident);
	/* A task sees only its own log, from which a victim cannot tell what happened. */
	if ((evidence->task->count == 1 || !victim) && evidence_claim_verdict(evidence))
		print_verdict(analyst->incident);
	if (write_error && evidence->log_fd >= 0)
		complain("'%s' may lack some output: %s", evidence->log, strerror(write_error));
	if (evidence->log_fd >= 0)
		complain("kept '%s'; open it with: inquest %s", evidence->log, evidence->folder);
	if (assignment->save && evidence_claim_save(evidence))
		save(analyst);
}

static _Noreturn void be_the_analyst(const struct assignment *assignment, int relay)
{
	struct analyst analyst = {.assignment = assignment};
	int null = open("/dev/null", O_RDWR);
	struct error err;

	dup2(null, STDIN_FILENO);
	dup2(null, STDOUT_FILENO);
	if (!(analyst.kb = kb_open(true, &err))) {
		complain("%s", err.text);
		_exit(1);
	}
	triggers_init(&analyst.triggers, assignment->evidence, assignment->command);
	watch(&analyst, relay);
	if (assignment->progress->ended)
		conclude(&analyst);
	_exit(0);
}

int analyst_start(const struct assignment *assignment)
{
	int line[2];

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line) != 0)
		return -1;
	if (fork() == 0) {
		close(line[0]);
		be_the_analyst(assignment, line[1]);
	}
	close(line[1]);
	return line[0];
}

void analyst_finish(int analyst)
{
	int64_t deadline = clock_milliseconds() + PATIENCE_MS;

	if (analyst < 0)
		return;
	signals_take(SIGINT);
	shutdown(analyst, SHUT_WR);
	while (poll(&(struct pollfd){analyst, POLLIN, 0}, 1,
	            (int)MAX(deadline - clock_milliseconds(), 0)) < 0 &&
	       errno == EINTR && !signals_take(SIGINT))
		continue;
	close(analyst);
}
