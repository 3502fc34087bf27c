#include "snapshot_helper/supervise.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "snapshot_helper/facts.h"

enum { MOST_BYTES = 2 << 20, GRACE_MS = 100, PIPE_FD = 3, INHERITED_FDS = 1024 };

struct child {
	pid_t pid; /* 0 once it is reaped, or if it never started */
	int fd;    /* -1 once it has nothing more to say */
	int status;
	int start_errno;
	bool hung;
	struct buf said;
};

/* A child that is stuck for good must hold nothing that our caller waits on, and NVML's stub
 * prints a banner. */
static void keep_only(int fd)
{
	dup2(fd, PIPE_FD);
	int null = open("/dev/null", O_WRONLY);
	dup2(null, STDOUT_FILENO);
	dup2(null, STDERR_FILENO);
	for (int other = PIPE_FD + 1; other < INHERITED_FDS; other++)
		close(other);
}

static _Noreturn void be_the_child(const struct probe *probe, int fd)
{
	keep_only(fd);
	prctl(PR_SET_PDEATHSIG, SIGTERM);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0});
	facts_open(PIPE_FD);
	probe->run(&probe->request);
	facts_close();
	/* The libraries' exit handlers can hang too. */
	_exit(0);
}

static struct child start(const struct probe *probe)
{
	int ends[2];

	if (pipe(ends) != 0)
		return (struct child){.fd = -1, .start_errno = errno};
	pid_t pid = fork();
	int problem = errno;
	if (pid == 0)
		be_the_child(probe, ends[1]);
	close(ends[1]);
	if (pid > 0)
		return (struct child){.pid = pid, .fd = ends[0]};
	close(ends[0]);
	return (struct child){.fd = -1, .start_errno = problem};
}

static bool finished(const struct child *child)
{
	const char end[] = {'\n', FACTS_END, '\n', '\0'};

	return span_ends(buf_span(&child->said), end) || span_is(buf_span(&child->said), end + 1);
}

static void hang_up(struct child *child)
{
	close(child->fd);
	child->fd = -1;
}

static void listen_to(struct child *child)
{
	enum { CHUNK = 1 << 16 };
	ssize_t got = read(child->fd, buf_reserve(&child->said, CHUNK), CHUNK);

	buf_set_len(&child->said, child->said.len + (size_t)MAX(got, 0));
	if (got == 0 || (got < 0 && errno != EINTR) || finished(child) ||
	    child->said.len > MOST_BYTES)
		hang_up(child);
}

static void listen_until(struct child *children, size_t count, int64_t deadline)
{
	struct pollfd *waiting = xcalloc(count, sizeof(*waiting));

	for (int64_t left; (left = deadline - clock_milliseconds()) > 0;) {
		bool any = false;

		for (size_t i = 0; i < count; i++) {
			waiting[i] = (struct pollfd){.fd = children[i].fd, .events = POLLIN};
			any |= children[i].fd >= 0;
		}
		if (!any || (poll(waiting, count, (int)left) < 0 && errno != EINTR))
			break;
		for (size_t i = 0; i < count; i++)
			if (waiting[i].revents)
				listen_to(&children[i]);
	}
	free(waiting);
}

static bool reap(struct child *children, size_t count)
{
	bool all = true;

	for (struct child *child = children; child < children + count; child++) {
		if (child->pid && waitpid(child->pid, &child->status, WNOHANG) != 0)
			child->pid = 0;
		all &= !child->pid;
	}
	return all;
}

/* SIGTERM comes first, since a SIGKILL in the middle of a driver call has frozen GPUs. */
static void dismiss(struct child *children, size_t count)
{
	int64_t deadline = clock_milliseconds() + GRACE_MS;

	for (struct child *child = children; child < children + count; child++)
		if ((child->hung = child->fd >= 0)) {
			hang_up(child);
			kill(child->pid, SIGTERM);
		}
	while (!reap(children, count) && clock_milliseconds() < deadline)
		poll(NULL, 0, 1);
	for (struct child *child = children; child < children + count; child++)
		if (child->pid && !finished(child))
			kill(child->pid, SIGKILL);
}

/* Returns the last announcement. A line that was cut off is dropped. */
static struct span take_facts(struct span said, struct document *document)
{
	struct span announced = span_of("");

	for (const char *end; (end = span_find(said, "\n"));
	     said = span_between(end + 1, span_end(said))) {
		const char *tab = span_find(span_between(said.at, end), "\t");

		if (said.at[0] == FACTS_CALL)
			announced = span_between(said.at + 1, end);
		else if (tab)
			document_set(document, span_between(said.at, tab),
			             span_between(tab + 1, end));
	}
	return announced;
}

static void set_in_row(struct document *document, const char *row, const char *name,
                       const char *text)
{
	if (*text)
		document_set_text(document, arena_printf(&document->arena, "%s/%s", row, name),
		                  text);
}

static void record_fault(const struct probe *probe, const struct child *child,
                         struct span announced, int64_t milliseconds, struct document *document)
{
	struct arena *arena = &document->arena;
	const char *key = arena_printf(arena, "%s.%d", probe->name, probe->request.ordinal);
	const char *row = arena_printf(arena, "faults/@%s", key);
	const char *tab = span_find(announced, "\t");
	struct buf detail = {0};

	if (child->start_errno)
		buf_adds(&detail, strerror(child->start_errno));
	else if (child->hung)
		buf_addf(&detail, "no answer in %.3g s", (double)milliseconds / 1000);
	else if (WIFSIGNALED(child->status))
		buf_adds(&detail, strsignal(WTERMSIG(child->status)));
	else
		buf_addf(&detail, "exit status %d", WEXITSTATUS(child->status));
	if (tab && tab + 1 < span_end(announced))
		buf_addf(&detail, ", at %.*s", (int)(span_end(announced) - tab - 1), tab + 1);
	if (!child->start_errno) {
		set_in_row(document, row, "probe", probe->name);
		set_in_row(document, row, "outcome", child->hung ? "hung" : "crashed");
		set_in_row(document, row, "call",
		           tab ? arena_span(arena, span_between(announced.at, tab)) : "");
		set_in_row(document, row, "detail", buf_str(&detail));
	}
	row = arena_printf(arena, "unavailable/@%s", key);
	set_in_row(document, row, "what", probe->name);
	set_in_row(document, row, "why",
	           arena_printf(arena, "the probe %s (%s)",
	                        child->start_errno ? "did not start"
	                        : child->hung      ? "hung"
	                                           : "crashed",
	                        buf_str(&detail)));
	buf_release(&detail);
}

void supervise(const struct probe *probes, size_t count, int64_t milliseconds,
               struct document *document)
{
	int64_t deadline = clock_milliseconds() + MAX(milliseconds - GRACE_MS, milliseconds / 2);
	struct child *children = xcalloc(count, sizeof(*children));

	signal(SIGCHLD, SIG_DFL);
	for (size_t i = 0; i < count; i++)
		children[i] = start(&probes[i]);
	listen_until(children, count, deadline);
	dismiss(children, count);
	for (size_t i = 0; i < count; i++) {
		struct span announced = take_facts(buf_span(&children[i].said), document);

		if (!finished(&children[i]))
			record_fault(&probes[i], &children[i], announced, milliseconds, document);
		buf_release(&children[i].said);
	}
	free(children);
}
