/* inquest diff: what changed between a run that worked and one that did not. */
#include "cli/commands.h"
#include "cli/knowledge.h"
#include "cli/load.h"
#include "cli/print.h"
#include "compare/baseline.h"

static const struct usage usage = {
	.command = "diff",
	.synopsis = "diff [--json|--full] [GOOD] BAD",
	.about = "Shows what changed between a run that worked and one that failed: settings,\n"
		 "versions, machines and warnings, the likeliest to matter first; then where the\n"
		 "two part, and their curves. Each is a log, a job's folder or a saved incident.\n"
		 "Without GOOD, it takes the nearest earlier job beside BAD that finished.\n",
	.examples = "inquest diff slurm-40.out slurm-41.out\n"
		    "inquest diff --json monday/ tuesday/ | jq '.changes[0]'",
};

static struct record *read_side(struct kb *kb, const char *which, struct error *err)
{
	struct record *record = baseline_open(kb, which, err);

	if (record && read_showing_progress(record->incident, err) && record_read(record, err))
		return record;
	record_free(record);
	return NULL;
}

/* good_name may be NULL. */
static int compare(struct kb *kb, const char *good_name, const char *bad_name,
                   struct print_style style)
{
	struct buf nearest = {0};
	struct error err;
	struct record *bad = read_side(kb, bad_name, &err);
	struct record *good = !bad        ? NULL
	                      : good_name ? read_side(kb, good_name, &err)
	                                  : baseline_nearest(bad->incident, &nearest);
	int status = STATUS_DONE;

	if (good) {
		print_comparison(good->incident, good_name ? good_name : buf_str(&nearest),
		                 bad->incident, bad_name, style);
	} else if (bad && !good_name) {
		complain("found no earlier run that finished beside '%s'; name one", bad_name);
		status = STATUS_FAILED;
	} else {
		status = fail_with(&err);
	}
	record_free(good);
	record_free(bad);
	buf_release(&nearest);
	return status;
}

int cmd_diff(int argc, char **argv)
{
	struct print_style style = {0};
	const struct cli_option options[] = {
		{"json", .help = "print JSON, for scripts", .flag = &style.json},
		{"full", .help = "print every change, and whole values", .flag = &style.full},
		{0},
	};

	argc = options_parse(&usage, options, argc, argv);
	if (argc < 1 || argc > 2)
		return usage_error(&usage,
		                   "name the run that worked, and then the one that failed");
	if (argc == 2 && strcmp(argv[0], "-") == 0 && strcmp(argv[1], "-") == 0)
		return usage_error(&usage, "only one of the two can be '-'");
	struct kb *kb = knowledge_open();
	int status = compare(kb, argc == 2 ? argv[0] : NULL, argv[argc - 1], style);

	knowledge_close(kb);
	return status;
}
