#include "run/analyst.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "run/conclusion.h"
#include "run/signals.h"

enum { LOOK_EVERY_MS = 50, LONGEST_REST_MS = 1000, REST_FACTOR = 100, READ_SLICE_MS = 200 };
enum { FIRST_PAUSE_MS = 1000, LONGEST_PAUSE_MS = 60000, PATIENCE_MS = 120000 };

struct analyst {
	const struct assignment *assignment;
	struct progress *progress;
	struct triggers triggers;
	struct kb *kb;
	struct incident *incident; /* of one edition; NULL until the job has printed something */
	uint32_t edition;
	uint64_t recorded_failure; /* a hash of the root that a snapshot was last taken for */
	int64_t next_fatal, fatal_pause;
	int64_t stalled_since;
	int64_t costs_us[2]; /* of the last two diagnoses */
};

static const struct diagnosis *latest(const struct analyst *analyst)
{
	return analyst->incident ? analyst->incident->diagnosis : NULL;
}

static void forget(struct analyst *analyst)
{
	incident_free(analyst->incident);
	analyst->incident = NULL;
}

static bool open_edition(struct analyst *analyst, uint32_t edition)
{
	const struct assignment *assignment = analyst->assignment;
	struct evidence *evidence = assignment->evidence;
	char *path = xasprintf("/proc/self/fd/%d", assignment->transcript->text_fd);
	struct error ignored;
	struct source *log = source_open_verbatim(path, &ignored);

	free(path);
	forget(analyst);
	if (!log)
		return false;
	source_rename(log, evidence_path(evidence, evidence->log_name));
	analyst->edition = edition;
	analyst->incident = incident_new(analyst->kb);
	incident_add_source(analyst->incident, log);
	return true;
}

static void diagnose_on_the_clock(struct analyst *analyst)
{
	clock_t before = clock();

	incident_diagnose(analyst->incident);
	analyst->costs_us[1] = analyst->costs_us[0];
	analyst->costs_us[0] = (int64_t)(clock() - before) * 1000000 / CLOCKS_PER_SEC;
}

static void catch_up(struct analyst *analyst)
{
	struct progress *progress = analyst->progress;
	struct bookmark end = progress->end;

	if (end.edition % 2 || bookmark_equal(end, progress->read) ||
	    ((!analyst->incident || analyst->edition != end.edition) &&
	     !open_edition(analyst, end.edition)))
		return;
	incident_refresh(analyst->incident);
	while (incident_read(analyst->incident, READ_SLICE_MS) == READING_MORE)
		continue;
	diagnose_on_the_clock(analyst);
	struct bookmark now = progress->end;
	if (now.edition != end.edition) {
		forget(analyst); /* the text moved while it was read */
		return;
	}
	const struct node *root = latest(analyst)->verdict.root;
	progress->failure = (struct bookmark){end.edition, root ? (uint32_t)root->begin.offset : 0};
	progress->read = end;
}

/* What looks fatal may yet be handled, so a later failure gets its turn too, ever more rarely. */
static void watch_for_failure(struct analyst *analyst)
{
	const struct node *root = latest(analyst) ? latest(analyst)->verdict.root : NULL;
	uint64_t failure = root ? span_hash(span_of(root->message), (uint64_t)root->run) : 0;

	if (!root || failure == analyst->recorded_failure ||
	    clock_milliseconds() < analyst->next_fatal)
		return;
	analyst->recorded_failure = failure;
	analyst->progress->busy = true;
	triggers_record(&analyst->triggers, TRIGGER_FATAL_LINE, latest(analyst));
	analyst->fatal_pause = MIN(MAX(2 * analyst->fatal_pause, FIRST_PAUSE_MS), LONGEST_PAUSE_MS);
	analyst->next_fatal = clock_milliseconds() + analyst->fatal_pause;
}

static void watch_for_stall(struct analyst *analyst)
{
	const struct assignment *assignment = analyst->assignment;
	int64_t since = analyst->progress->last_output;
	struct error ignored;

	if (!assignment->stall_ms || since == analyst->stalled_since ||
	    clock_milliseconds() - since < assignment->stall_ms)
		return;
	analyst->stalled_since = since;
	analyst->progress->busy = true;
	if (evidence_keep(assignment->evidence, &ignored) &&
	    triggers_record(&analyst->triggers, TRIGGER_STALL, latest(analyst)))
		complain("no output for %g s; the job goes on, and '%s' shows the machine now",
		         (double)assignment->stall_ms / 1000,
		         evidence_path(assignment->evidence,
		                       analyst->triggers.names[TRIGGER_STALL]));
}

/* In proportion to the cost of a diagnosis, so that looking often takes little from the job. One
 * alone may be dear because it compiled a pattern. */
static int rest_ms(const struct analyst *analyst)
{
	int64_t usual_us = MIN(analyst->costs_us[0], analyst->costs_us[1]);

	return (int)MIN(MAX(usual_us * REST_FACTOR / 1000, LOOK_EVERY_MS), LONGEST_REST_MS);
}

/* Rests until the relay asks for a look, and returns false when it has no more to say. */
static bool rest(const struct analyst *analyst, int relay)
{
	char wakings[64];

	return poll(&(struct pollfd){relay, POLLIN, 0}, 1, rest_ms(analyst)) <= 0 ||
	       read(relay, wakings, sizeof(wakings)) > 0;
}

static void watch(struct analyst *analyst, int relay)
{
	while (rest(analyst, relay)) {
		catch_up(analyst);
		watch_for_failure(analyst);
		watch_for_stall(analyst);
		analyst->progress->busy = false;
	}
}

static _Noreturn void be_the_analyst(const struct assignment *assignment, int relay)
{
	struct analyst analyst = {.assignment = assignment,
	                          .progress = assignment->transcript->progress};
	int null = open("/dev/null", O_RDWR);
	struct error err;

	dup2(null, STDIN_FILENO);
	dup2(null, STDOUT_FILENO);
	if (!(analyst.kb = kb_open(true, &err))) {
		complain("%s", err.text);
		_exit(1);
	}
	triggers_init(&analyst.triggers, assignment->evidence, analyst.progress,
	              assignment->command);
	watch(&analyst, relay);
	if (!analyst.progress->ended)
		_exit(0);
	catch_up(&analyst);
	if (!analyst.incident) {
		analyst.incident = incident_new(analyst.kb);
		incident_diagnose(analyst.incident);
	}
	conclude(assignment, analyst.incident, &analyst.triggers);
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
