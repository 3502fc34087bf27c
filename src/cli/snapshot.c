/* inquest snapshot: hands over to the helper, after reading the logs, which it cannot unpack. */
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "log/input/source.h"
#include "machine/mentions.h"
#include "machine/recording.h"

static const struct usage usage = {
	.command = "snapshot",
	.synopsis = "snapshot [-o FILE] [--log LOG]... [--library SO]... [OPTION]...",
	.about = "Records this machine's CUDA runtime, driver, GPUs, kernel log, memory and\n"
		 "packages as JSON, for 'inquest LOG --snapshot FILE'. Run it where the job ran,\n"
		 "in the job's environment. It needs no root, and returns in time even when a\n"
		 "GPU hangs. A file that a log names is only read, never loaded.\n",
	.examples = "inquest snapshot --log train.log -o node01.json\n"
		    "inquest snapshot --self-test | jq .devices",
};

struct cursor {
	struct source *source;
	uint64_t offset;
};

static size_t read_on(void *context, char *out, size_t len)
{
	struct cursor *cursor = context;
	size_t got;

	while (!(got = source_read(cursor->source, cursor->offset, out, len)) &&
	       source_waiting_on(cursor->source) >= 0)
		poll(&(struct pollfd){source_waiting_on(cursor->source), POLLIN, 0}, 1, -1);
	cursor->offset += got;
	return got;
}

static bool add_mentions(struct paths *arguments, const struct words *logs, struct error *err)
{
	struct mentions mentions = {0};
	bool read = true;

	for (size_t i = 0; i < logs->len && read; i++) {
		struct cursor cursor = {.source = source_open(logs->items[i], err)};

		if ((read = cursor.source != NULL))
			mentions_scan_stream(&mentions, read_on, &cursor);
		source_free(cursor.source);
	}
	mentions_to_options(&mentions, arguments);
	mentions_release(&mentions);
	return read;
}

/* The helper sees to the inputs that it reads itself. */
static bool spares_logs(const struct words *logs, const char *output, struct error *err)
{
	vec_each (log, logs)
		if (!file_check_distinct(*log, output, err))
			return false;
	return true;
}

static void pass_on(struct paths *arguments, const struct cli_option *option)
{
	if (option->flag && *option->flag)
		vec_push(arguments, xasprintf("--%s", option->name));
	if (option->value && *option->value)
		vec_push(arguments, xasprintf("--%s=%s", option->name, *option->value));
	for (size_t i = 0; option->values && i < option->values->len; i++)
		vec_push(arguments, xasprintf("--%s=%s", option->name, option->values->items[i]));
}

int cmd_snapshot(int argc, char **argv)
{
	struct {
		const char *output, *runtime, *environment, *kernel_log, *timeout;
		struct words logs, libraries;
		bool self_test;
	} given = {0};
	const struct cli_option options[] = {
		{"output", 'o', "FILE", "write there instead of to standard output",
	         .value = &given.output},
		{"log", 0, "LOG", "also read the libraries and packages that LOG names",
	         .values = &given.logs},
		{"library", 0, "SO", "list the GPU code in this library or program",
	         .values = &given.libraries},
		{"runtime", 0, "SO", "load this libcudart instead of looking for the job's",
	         .value = &given.runtime},
		{"environment", 0, "DIR", "the job's Python environment, if it is not active",
	         .value = &given.environment},
		{"kernel-log", 0, "FILE", "read a saved dmesg or journal instead",
	         .value = &given.kernel_log},
		{"self-test", .help = "run a small kernel on each GPU; this makes a context",
	         .flag = &given.self_test},
		{"timeout", 0, "S", "return within S seconds (20; 60 with --self-test)",
	         .value = &given.timeout},
		{0},
	};
	struct paths arguments = {0};
	int status = STATUS_BAD_INPUT;
	int64_t milliseconds;
	struct error err;

	vec_push(&arguments, recording_helper_path());
	if (options_parse(&usage, options, argc, argv)) {
		usage_error(&usage, "unexpected '%s'; a log goes after --log", argv[0]);
	} else if (given.timeout && !clock_parse_seconds(given.timeout, &milliseconds)) {
		usage_error(&usage, "'--timeout' takes a positive number of seconds, not '%s'",
		            given.timeout);
	} else if (!spares_logs(&given.logs, given.output, &err) ||
	           !add_mentions(&arguments, &given.logs, &err)) {
		status = fail_with(&err);
	} else {
		given.logs.len = 0;
		for (const struct cli_option *option = options; option->name; option++)
			pass_on(&arguments, option);
		vec_push(&arguments, NULL);
		execvp(arguments.items[0], arguments.items);
		error_errno(&err, "cannot start '%s', which belongs beside inquest",
		            arguments.items[0]);
		status = fail_with(&err);
	}
	paths_release(&arguments);
	vec_release(&given.logs);
	vec_release(&given.libraries);
	return status;
}
