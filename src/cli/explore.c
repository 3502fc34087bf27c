/* inquest LOG...: the explorer, or the text report where no terminal can show it. */
#include <unistd.h>

#include "archive/export.h"
#include "cli/commands.h"
#include "cli/jobs.h"
#include "cli/knowledge.h"
#include "cli/load.h"
#include "cli/print.h"
#include "ui/ui.h"

static const struct usage usage = {
	.command = "",
	.synopsis = "LOG... [--snapshot FILE]...\n"
		    "--job ID [--snapshot FILE]...\n"
		    "--since AGE [DIR]...",
	.about = "Opens the explorer on the logs of a job, or prints the report when the output\n"
		 "is not a terminal. A LOG is a file, plain or compressed, a folder of logs and\n"
		 "snapshots, an exported incident, or '-'. Without one, it opens the archive.\n"
		 "A folder of several jobs opens as a list of them.",
	.examples = "inquest train.log --snapshot node01.json\n"
		    "ssh node01 cat train.log | inquest",
};

static int explore(struct incident *incident, struct error *err)
{
	enum ui_outcome shown = ui_explore(incident, err);

	if (shown == UI_NO_TERMINAL && read_showing_progress(incident, err))
		return print_incident(incident, (struct print_style){0});
	return shown == UI_DONE ? STATUS_DONE : fail_with(err);
}

static int list_jobs(struct jobs *jobs, struct kb *kb)
{
	return ui_list_jobs(jobs, kb) == UI_DONE ? STATUS_DONE : print_jobs(jobs, kb, false);
}

static int browse(struct kb *kb, struct error *err)
{
	enum ui_outcome shown = ui_browse(kb, err);

	if (shown == UI_NO_TERMINAL)
		return usage_error(&usage, "name a log");
	return shown == UI_DONE ? STATUS_DONE : fail_with(err);
}

int cmd_explore(int argc, char **argv)
{
	struct words snapshots = {0};
	const char *job = NULL;
	const char *age = NULL;
	struct jobs jobs = {0};
	const struct cli_option options[] = {
		{"snapshot", .argument = "FILE",
	         .help = "a snapshot of the machine; may be repeated", .values = &snapshots},
		{"job", 0, "ID", "the output and final state of a Slurm job", .value = &job},
		{"since", 0, "AGE", "list your Slurm jobs of the last 12h or 2d, say",
	         .value = &age},
		{0},
	};
	struct error err;
	int status;

	argc = options_parse(&usage, options, argc, argv);
	if (age && (job || snapshots.len)) {
		vec_release(&snapshots);
		return usage_error(&usage,
		                   "--since lists jobs, and takes neither --job nor --snapshot");
	}
	if (argc == 1 && !snapshots.len && export_sniff(argv[0]))
		return cmd_replay(argc, argv);
	struct kb *kb = knowledge_open();
	if (age) {
		status = load_jobs(&jobs, kb, age, argc, argv, &err) ? list_jobs(&jobs, kb)
		                                                     : fail_with(&err);
	} else if (!job && !snapshots.len && isatty(STDOUT_FILENO) &&
	           find_several_jobs(&jobs, kb, argc, argv)) {
		status = list_jobs(&jobs, kb);
	} else if (argc || job || snapshots.len || input_is_piped()) {
		struct incident *incident = load_incident(kb, job, argc, argv, &snapshots, &err);

		status = incident ? explore(incident, &err) : fail_with(&err);
		incident_free(incident);
	} else {
		status = browse(kb, &err);
	}
	jobs_release(&jobs);
	knowledge_close(kb);
	vec_release(&snapshots);
	return status;
}
