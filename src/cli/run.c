/* inquest run: runs a job as if bare, and keeps the evidence when it fails. */
#include "base/clock.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "run/analyst.h"
#include "run/capture.h"
#include "run/relay.h"
#include "run/signals.h"

static const struct usage usage = {
	.command = "run",
	.synopsis = "run [OPTION]... -- COMMAND [ARGUMENT]...",
	.about = "Runs a job with its output, terminal, signals and exit status unchanged. If it\n"
		 "fails, or prints a crash and exits 0, DIR keeps its log and a snapshot of the\n"
		 "machine, the verdict goes to stderr, and 'inquest DIR' opens it. A healthy run\n"
		 "leaves nothing. The tasks of srun, torchrun or mpirun may share one DIR.\n",
	.examples = "inquest run -- python train.py\n"
		    "srun inquest run --capture --stall 600 --end-stalled -- python train.py",
	.stop_at_operand = true,
};

/* Returns the status to end with, as from waitpid. */
static int run_job(struct assignment assignment)
{
	struct evidence *evidence = assignment.evidence;
	struct transcript transcript;
	struct buf last_line = {0};
	struct ending ending;
	struct error err;

	transcript_init(&transcript, evidence->log_fd, evidence->task->count);
	assignment.transcript = &transcript;
	transcript.reader = analyst_start(&assignment);
	if (relay_job(assignment.command, &transcript, &ending, &err)) {
		if (ending.output_error)
			complain("some of the job's output could not be written: %s",
			         strerror(ending.output_error));
		transcript.progress->status = ending.status;
		transcript.progress->output_error = ending.output_error;
		task_describe_end(evidence->task, ending.job_status, &last_line);
		transcript_end(&transcript, buf_str(&last_line));
		evidence_close_log(evidence);
	} else {
		complain("%s", err.text);
		if (assignment.capture)
			evidence_remove_tree(assignment.capture);
		evidence_discard(evidence);
	}
	analyst_finish(transcript.reader);
	buf_release(&last_line);
	transcript_release(&transcript);
	return ending.status;
}

int cmd_run(int argc, char **argv)
{
	const char *folder = NULL;
	const char *stall = NULL;
	bool save = false;
	bool keep = false;
	bool capture = false;
	bool end_stalled = false;
	const struct cli_option options[] = {
		{"dir", 'd', "DIR", "keep the evidence there, not in ./inquest-JOB",
	         .value = &folder},
		{"capture", .help = "record stacks, collectives and the faulting kernel",
	         .flag = &capture},
		{"stall", 0, "S", "record where the job stands after S silent seconds",
	         .value = &stall},
		{"end-stalled", .help = "then end it, and exit with status 124",
	         .flag = &end_stalled},
		{"keep", .help = "keep a small record of a healthy run, for 'inquest diff'",
	         .flag = &keep},
		{"save", .help = "also put a failure into the archive", .flag = &save},
		{0},
	};
	struct evidence evidence;
	struct assignment assignment = {.command = argv, .evidence = &evidence};
	struct task task;
	struct error err;

	if (!options_parse(&usage, options, argc, argv))
		return usage_error(&usage, "no command to run");
	if (stall && !clock_parse_seconds(stall, &assignment.stall_ms))
		return usage_error(&usage, "'--stall' takes a positive number of seconds, not '%s'",
		                   stall);
	if (end_stalled && !stall)
		return usage_error(&usage, "'--end-stalled' needs '--stall'");
	if (folder && !*folder)
		return usage_error(&usage, "'--dir' is empty");
	assignment.save = save;
	assignment.keep = keep;
	assignment.end_stalled = end_stalled;
	relay_reserve_streams();
	signals_hold();
	task_identify(&task, argv);
	/* The job may have queued for a day, so it runs whatever becomes of the evidence. */
	if (!evidence_open(&evidence, &task, folder, &err) && folder)
		complain("%s; the job runs, but nothing will be kept there", err.text);
	if (capture && !(assignment.capture = capture_arm(&evidence, stall != NULL, &err)))
		complain("the job runs without --capture: %s", err.text);
	int status = run_job(assignment);
	evidence_release(&evidence);
	return signals_end_like(status);
}
