/* inquest-snapshot: records a machine's state as JSON. It needs only libc, so that it can be copied
 * to a node alone, and it is the only code that touches CUDA. */
#include <getopt.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/vec.h"
#include "base/version.h"
#include "machine/format.h"
#include "snapshot_helper/supervise.h"

enum { STATUS_BAD_INPUT = 2, MOST_SELF_TESTS = 64 };
/* Without persistence mode, a healthy node of eight GPUs can take many seconds to wake. */
enum { DEFAULT_TIMEOUT_MS = 20000, SELF_TEST_TIMEOUT_MS = 60000 };

struct settings {
	struct request request;
	const char *output;
	const char *reason;
	int64_t timeout_ms;
	bool self_test;
};

static const char HELP[] =
	"usage: inquest-snapshot [OPTION]...\n"
	"\n"
	"Records this machine's CUDA runtime, driver, GPUs, kernel log, memory and\n"
	"packages as JSON, for 'inquest LOG --snapshot FILE'. It needs no root.\n"
	"\n"
	"options:\n"
	"  -o, --output FILE      write there instead of to standard output\n"
	"      --log LOG          also read the libraries and packages that LOG names\n"
	"      --mention TEXT     the same for one line of a log\n"
	"      --library SO       list the GPU code in this library or program\n"
	"      --program FILE     the same, and silent if FILE holds none\n"
	"      --runtime SO       load this libcudart instead of looking for the job's\n"
	"      --environment DIR  the job's Python environment, if it is not active\n"
	"      --kernel-log FILE  read a saved dmesg or journal instead of the kernel's\n"
	"      --self-test        run a small kernel on each GPU; this makes a context\n"
	"      --timeout S        return within S seconds (20; 60 with --self-test)\n"
	"      --job-pid PID      mark the descendants of PID as the job's own\n"
	"      --reason TEXT      note why the snapshot was taken\n"
	"  -h, --help             show this help\n"
	"  -V, --version          print the version\n";

static _Noreturn void refuse(const char *problem, const char *word)
{
	complain("%s '%s' (see 'inquest-snapshot --help')", problem, word);
	exit(STATUS_BAD_INPUT);
}

static const char *readable(const char *path)
{
	struct error err;

	if (strcmp(path, "-") != 0 && access(path, R_OK) != 0) {
		error_errno(&err, "cannot read '%s'", path);
		complain("%s", err.text);
		exit(STATUS_BAD_INPUT);
	}
	return path;
}

/* dlopen would search the library path for a bare name, and pass over the file of that name. */
static const char *runtime_path(const char *given)
{
	static char path[PATH_MAX];

	if (strchr(given, '/'))
		return readable(given);
	snprintf(path, sizeof(path), "./%s", given);
	return access(path, F_OK) == 0 ? path : given;
}

static void take_option(struct settings *settings, int option, const char *value)
{
	struct request *request = &settings->request;

	switch (option) {
	case 'o':
		settings->output = strcmp(value, "-") == 0 ? NULL : value;
		break;
	case 'l':
		paths_add(&request->logs, span_of(readable(value)));
		break;
	case 'm':
		mentions_scan(&request->mentions, span_of(value));
		break;
	case 'L':
		paths_add(&request->libraries, span_of(readable(value)));
		break;
	case 'p':
		request->program = value;
		break;
	case 'r':
		request->runtime = runtime_path(value);
		break;
	case 'e':
		request->environment = readable(value);
		break;
	case 'k':
		request->kernel_log = strcmp(value, "-") == 0 ? "/dev/stdin" : readable(value);
		break;
	case 's':
		settings->self_test = true;
		break;
	case 't':
		if (!clock_parse_seconds(value, &settings->timeout_ms))
			refuse("'--timeout' takes a positive number of seconds, not", value);
		break;
	case 'j':
		if ((request->job = (pid_t)span_number(span_of(value), 0)) <= 0)
			refuse("'--job-pid' takes a process id, not", value);
		break;
	case 'R':
		settings->reason = value;
		break;
	default:
		fputs(option == 'V' ? "inquest-snapshot " INQUEST_VERSION "\n" : HELP, stdout);
		exit(0);
	}
}

static void parse_options(struct settings *settings, int argc, char **argv)
{
	static const struct option options[] = {
		{"output", required_argument, NULL, 'o'},
		{"log", required_argument, NULL, 'l'},
		{"mention", required_argument, NULL, 'm'},
		{"library", required_argument, NULL, 'L'},
		{"program", required_argument, NULL, 'p'},
		{"runtime", required_argument, NULL, 'r'},
		{"environment", required_argument, NULL, 'e'},
		{"kernel-log", required_argument, NULL, 'k'},
		{"self-test", no_argument, NULL, 's'},
		{"timeout", required_argument, NULL, 't'},
		{"job-pid", required_argument, NULL, 'j'},
		{"reason", required_argument, NULL, 'R'},
		{"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'V'},
		{0},
	};

	for (int option; (option = getopt_long(argc, argv, ":o:hV", options, NULL)) != -1;) {
		if (option == '?' || option == ':')
			refuse(option == '?' ? "unknown option" : "no value for", argv[optind - 1]);
		take_option(settings, option, optarg);
	}
	if (optind < argc)
		refuse("unexpected argument", argv[optind]);
	if (!settings->timeout_ms)
		settings->timeout_ms =
			settings->self_test ? SELF_TEST_TIMEOUT_MS : DEFAULT_TIMEOUT_MS;
}

static void record_heading(struct document *document, const struct settings *settings)
{
	static const char *const order[] = {"cuda",
	                                    "devices",
	                                    "libraries",
	                                    "kernel_log",
	                                    "kernel_log_since",
	                                    "kernel_log_until",
	                                    "xids",
	                                    "driver_errors",
	                                    "oom_kills",
	                                    "memory",
	                                    "filesystems",
	                                    "packages",
	                                    "environment",
	                                    "faults"};
	time_t now = time(NULL);
	struct utsname system;
	struct sysinfo running;
	struct tm local;

	document_set_number(document, "schema", SNAPSHOT_SCHEMA);
	document_set_text(document, "recorded_at", label_time(now).text);
	if (localtime_r(&now, &local))
		document_set_number(document, "utc_offset", local.tm_gmtoff);
	if (uname(&system) == 0) {
		document_set_text(document, "host", system.nodename);
		document_set_text(document, "kernel", system.release);
		document_set_text(document, "architecture", system.machine);
	}
	if (sysinfo(&running) == 0)
		document_set_number(document, "uptime", running.uptime);
	if (settings->reason)
		document_set_text(document, "reason", settings->reason);
	for (size_t i = 0; i < ARRAY_SIZE(order); i++)
		document_set(document, span_of(order[i]), span_of(""));
	document_set(document, span_of("unavailable"), span_of("[]"));
}

/* After the others, so that NVML does not count our contexts among the job's. */
static void run_self_tests(struct document *document, const struct request *request,
                           int64_t milliseconds)
{
	const struct document_node *count =
		document_member(document_member(&document->root, "cuda"), "device_count");
	int64_t gpus = count ? MIN(span_number(span_of(count->json), 0), MOST_SELF_TESTS) : 0;
	struct probe probes[MOST_SELF_TESTS];

	if (gpus <= 0) {
		document_set_text(document, "unavailable/@self-test/what", "self-test");
		document_set_text(document, "unavailable/@self-test/why", "CUDA sees no GPU");
		return;
	}
	for (int i = 0; i < gpus; i++) {
		probes[i] = (struct probe){"self-test", probe_self_test, *request};
		probes[i].request.ordinal = i;
	}
	supervise(probes, (size_t)gpus, milliseconds, document);
}

static void record(const struct settings *settings, struct buf *json)
{
	const struct request *request = &settings->request;
	/* Where two give the same fact, the earlier one's stays. */
	const struct probe probes[] = {
		{"nvml", probe_nvml, *request},
		{"driver", probe_driver, *request},
		{"runtime", probe_runtime, *request},
		{"kernel log", probe_kernel_log, *request},
		{"host", probe_host, *request},
		{"filesystems", probe_filesystems, *request},
		{"software", probe_software, *request},
	};
	int64_t deadline = clock_milliseconds() + settings->timeout_ms;
	struct document document = {0};

	record_heading(&document, settings);
	supervise(probes, ARRAY_SIZE(probes), settings->timeout_ms / (settings->self_test ? 2 : 1),
	          &document);
	if (settings->self_test)
		run_self_tests(&document, request, deadline - clock_milliseconds());
	document_join_devices(&document);
	document_write(&document, json);
	document_release(&document);
}

static bool spares_inputs(const struct request *request, const char *output, struct error *err)
{
	vec_each (log, &request->logs)
		if (!file_check_distinct(*log, output, err))
			return false;
	vec_each (library, &request->libraries)
		if (!file_check_distinct(*library, output, err))
			return false;
	return file_check_distinct(request->program, output, err) &&
	       file_check_distinct(request->runtime, output, err) &&
	       file_check_distinct(request->kernel_log, output, err);
}

/* Tried before the probes, so that a mistyped path does not cost the moment. */
static bool can_write(const char *path, struct error *err)
{
	struct draft draft;

	if (access(path, W_OK) == 0)
		return true;
	if (!draft_begin(&draft, path, err))
		return false;
	draft_abandon(&draft);
	return true;
}

int main(int argc, char **argv)
{
	static struct settings settings = {.request.root = ""};
	struct buf json = {0};
	struct error err;

	parse_options(&settings, argc, argv);
	bool done = !settings.output || (spares_inputs(&settings.request, settings.output, &err) &&
	                                 can_write(settings.output, &err));
	if (done) {
		record(&settings, &json);
		signal(SIGXFSZ, SIG_IGN);
		if (settings.output)
			done = file_write(settings.output, buf_span(&json), &err);
		else if (!file_write_all(STDOUT_FILENO, buf_span(&json)))
			done = error_errno(&err, "cannot write to standard output");
	}
	if (!done)
		complain("%s", err.text);
	buf_release(&json);
	return done ? 0 : STATUS_BAD_INPUT;
}
