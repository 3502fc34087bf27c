#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

#include "base/suggest.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/options.h"

struct command {
	const char *name;
	int (*run)(int argc, char **argv);
	const char *summary;
};

static int cmd_help(int argc, char **argv);

static const struct command commands[] = {
	{"report", cmd_report, "print the diagnosis as text, Markdown or JSON"},
	{"jobs", cmd_jobs, "list the jobs of a folder or of Slurm: which failed, and why"},
	{"diff", cmd_diff, "show what changed since a run that worked"},
	{"retry", cmd_retry, "say whether running a failed job again can help"},
	{"run", cmd_run, "run a job, and keep its log and a snapshot if it fails"},
	{"snapshot", cmd_snapshot, "record the state of this machine and its GPUs"},
	{"explain", cmd_explain, "explain a status, an Xid, a signal or a pasted message"},
	{"kb", cmd_kb, "browse, search, list or check the knowledge base"},
	{"save", cmd_save, "keep an incident in the archive"},
	{"archive", cmd_archive, "list, search, annotate, export or import saved incidents"},
	{"replay", cmd_replay, "step through a saved or exported incident"},
	{"help", cmd_help, "show this, or a command's options"},
};

/* What runs when the first word names no command. */
static int (*const default_command)(int argc, char **argv) = cmd_explore;

static const struct usage usage = {.command = ""};

static const struct command *find_command(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(commands); i++)
		if (strcmp(commands[i].name, name) == 0)
			return &commands[i];
	return NULL;
}

static const char *nearest_command(const char *word)
{
	struct suggestion meant = {.typed = span_of(word)};

	for (size_t i = 0; i < ARRAY_SIZE(commands); i++)
		suggestion_offer(&meant, commands[i].name);
	return meant.best;
}

static int print_overview(void)
{
	puts("usage: inquest LOG... [--snapshot FILE]...\n"
	     "   or: inquest --job SLURM_JOB_ID\n"
	     "   or: inquest COMMAND [ARGUMENT]...\n"
	     "\n"
	     "Reads the log of a crashed GPU job and shows what failed first, where in your\n"
	     "code, what merely followed, and what to do next. A LOG is a file, plain or\n"
	     "compressed, a folder or '-'; --job finds a Slurm job's. Without either, inquest\n"
	     "opens the archive. To see it at work, try 'inquest replay example-1'.\n"
	     "\n"
	     "commands:");
	for (size_t i = 0; i < ARRAY_SIZE(commands); i++)
		printf("  %-10s%s\n", commands[i].name, commands[i].summary);
	puts("\n"
	     "'inquest COMMAND --help' lists a command's options, and 'inquest --version'\n"
	     "prints the version. The exit status is 0 when the work was done, whatever it\n"
	     "found; 1 when a look-up or check fails; 2 for bad usage or unreadable input.");
	return STATUS_DONE;
}

static int cmd_help(int argc, char **argv)
{
	char *ask[] = {"--help", NULL};

	if (!argc || argv[0][0] == '-')
		return print_overview();
	const struct command *command = find_command(argv[0]);
	if (command)
		return command->run(1, ask);
	const char *const nearest[] = {nearest_command(argv[0]), NULL};
	return usage_unknown(&usage, argv[0], nearest);
}

static int dispatch(int argc, char **argv)
{
	if (!argc)
		return default_command(argc, argv);
	if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0)
		return print_overview();
	if (strcmp(argv[0], "--version") == 0 || strcmp(argv[0], "-V") == 0) {
		puts("inquest " INQUEST_VERSION);
		return STATUS_DONE;
	}
	const struct command *command = find_command(argv[0]);
	if (command)
		return command->run(argc - 1, argv + 1);

	const char *meant = strpbrk(argv[0], "./") ? NULL : nearest_command(argv[0]);
	if (meant && access(argv[0], F_OK) != 0)
		return usage_error(&usage,
		                   "'%s' is neither a file nor a command; did you mean '%s'?",
		                   argv[0], meant);
	return default_command(argc, argv);
}

int main(int argc, char **argv)
{
	/* Left to itself, jansson reports a failed allocation as a syntax error. */
	json_set_alloc_funcs(xmalloc, free);
	return argc ? finish_output(dispatch(argc - 1, argv + 1)) : STATUS_BAD_INPUT;
}
