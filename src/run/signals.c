#include "run/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"

/* Slurm goes through a job's processes one by one. */
enum { BROADCAST_MS = 50, ANSWER_MS = 1000, INHERITED_FDS = 1024 };

static sigset_t inherited_mask;
static struct sigaction inherited_sigchld;
static pid_t job_pid;
static int witness = -1;
static int wake[2] = {-1, -1};
static volatile sig_atomic_t job_ended, job_status, job_stopped, stop_request, arrived[NSIG];

static _Noreturn void be_the_witness(int line, char **command)
{
	unsigned char number;

	/* `pkill -f inquest` must miss this process, or it would pass for a broadcast. Arguments
	 * lie in one block, so this erases those before the job's. */
	prctl(PR_SET_NAME, "witness");
	memset(program_invocation_name, 0, (size_t)(command[0] - program_invocation_name));
	for (int fd = 0; fd < MAX(line, INHERITED_FDS); fd++)
		if (fd != line)
			close(fd);
	while (read(line, &number, 1) == 1) {
		sigset_t wanted;

		sigemptyset(&wanted);
		sigaddset(&wanted, number);
		bool seen = sigtimedwait(&wanted, NULL,
		                         &(struct timespec){0, BROADCAST_MS * 1000000L}) > 0;
		if (write(line, &seen, 1) != 1)
			break;
	}
	_exit(0);
}

void signals_hold(void)
{
	sigset_t held;

	sigfillset(&held);
	sigprocmask(SIG_BLOCK, &held, &inherited_mask);
	sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited_sigchld);
}

/* Started after the job, so that a signal from before the job existed is not taken for its own. */
static void start_witness(char **command)
{
	int line[2];

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line) != 0)
		return;
	if (fork() == 0)
		be_the_witness(line[1], command);
	close(line[1]);
	witness = line[0];
}

void signals_restore(void)
{
	sigaction(SIGCHLD, &inherited_sigchld, NULL);
	sigprocmask(SIG_SETMASK, &inherited_mask, NULL);
}

static bool was_broadcast(int number)
{
	unsigned char question = (unsigned char)number;
	bool seen = false;

	return write(witness, &question, 1) == 1 &&
	       poll(&(struct pollfd){witness, POLLIN, 0}, 1, ANSWER_MS) == 1 &&
	       read(witness, &seen, 1) == 1 && seen && getpgid(job_pid) == getpgrp();
}

static bool is_fault(int number)
{
	return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
	       number == SIGTRAP || number == SIGSYS;
}

static bool is_stop(int number)
{
	return number == SIGTSTP || number == SIGTTIN || number == SIGTTOU;
}

/* Lets a signal do to us what it does by default, which returns only if that is to stop. */
static void suffer(int number)
{
	struct sigaction before;
	sigset_t only, mask;

	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
	sigemptyset(&only);
	sigaddset(&only, number);
	sigprocmask(SIG_UNBLOCK, &only, &mask);
	raise(number);
	sigprocmask(SIG_SETMASK, &mask, NULL);
	sigaction(number, &before, NULL);
}

static void look_at_job(void)
{
	int status;

	while (!job_ended &&
	       waitpid(job_pid, &status, WNOHANG | WUNTRACED | WCONTINUED) == job_pid) {
		job_stopped = WIFSTOPPED(status);
		job_status = status;
		job_ended = WIFEXITED(status) || WIFSIGNALED(status);
	}
}

/* The shell sees us stop only if the job does, which may catch Ctrl-Z and go on. */
static void stop_with_job(void)
{
	int number = stop_request;
	sigset_t pending;

	sigpending(&pending);
	if (!number || !job_stopped || sigismember(&pending, SIGCONT))
		return;
	stop_request = 0;
	suffer(number);
}

/* The kernel tells us of our own children, writes and use of the processor. */
static bool is_our_own(const siginfo_t *signal)
{
	if (signal->si_code <= 0)
		return signal->si_pid == getpid();
	return signal->si_signo == SIGCHLD || signal->si_signo == SIGXCPU;
}

static void pass_on(const siginfo_t *signal)
{
	/* What the job sends to its parent is meant for ours. */
	pid_t to = signal->si_code <= 0 && signal->si_pid == job_pid ? getppid() : job_pid;

	if (to <= 0)
		return;
	if (signal->si_code == SI_QUEUE)
		sigqueue(to, signal->si_signo, signal->si_value);
	else
		kill(to, signal->si_signo);
}

static void handle(int number, siginfo_t *signal, void *context)
{
	int saved = errno;

	(void)context;
	if (is_fault(number) && signal->si_code > 0)
		suffer(number);
	if (!is_our_own(signal)) {
		arrived[number] = true;
		if (is_stop(number) || number == SIGCONT)
			stop_request = is_stop(number) ? number : 0;
		if (!job_ended && !was_broadcast(number))
			pass_on(signal);
	}
	look_at_job();
	stop_with_job();
	(void)!write(wake[1], "", 1);
	errno = saved;
}

int signals_follow(pid_t job, char **command)
{
	struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO};

	job_pid = job;
	start_witness(command);
	(void)!pipe2(wake, O_CLOEXEC | O_NONBLOCK);
	sigfillset(&action.sa_mask);
	for (int number = 1; number < NSIG; number++)
		sigaction(number, &action, NULL);
	sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
	raise(SIGCHLD); /* in case it has ended already */
	return wake[0];
}

bool signals_job_ended(int *status)
{
	bool ended = job_ended;

	*status = job_status;
	return ended;
}

bool signals_came(int number)
{
	return arrived[number];
}

bool signals_take(int number)
{
	bool came = arrived[number];

	if (came)
		arrived[number] = false;
	return came;
}

int signals_end_like(int status)
{
	if (!WIFSIGNALED(status))
		return WEXITSTATUS(status);
	/* Our core must not replace the job's. */
	setrlimit(RLIMIT_CORE, &(struct rlimit){0});
	prctl(PR_SET_DUMPABLE, 0);
	suffer(WTERMSIG(status));
	return 128 + WTERMSIG(status);
}
