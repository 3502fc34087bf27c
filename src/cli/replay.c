/* inquest replay: a saved incident in the explorer. */
#include <unistd.h>

#include "archive/record.h"
#include "cli/commands.h"
#include "cli/knowledge.h"
#include "cli/options.h"
#include "cli/print.h"
#include "ui/ui.h"

static const struct usage usage = {
	.command = "replay",
	.synopsis = "replay ID|FILE",
	.about = "Plays a saved or exported incident moment by moment; q then shows it as it was\n"
		 "left. Without a terminal it prints the report. 'inquest archive list' shows the\n"
		 "ids; example-1 to example-5 are built in.",
	.examples = "inquest replay example-1\n"
		    "inquest replay crash.inquest",
};

/* An id that names nothing is a failed look-up, on a terminal as elsewhere. */
static int fail_to_replay(struct kb *kb, const char *which, struct error *err)
{
	bool unknown;

	fail_with(err);
	record_free(record_open(kb, which, &unknown, err));
	return unknown ? STATUS_FAILED : STATUS_BAD_INPUT;
}

int cmd_replay(int argc, char **argv)
{
	struct error err;
	int status = STATUS_DONE;

	if (options_parse(&usage, NULL, argc, argv) != 1)
		return usage_error(&usage, "name one incident, such as example-1");
	struct kb *kb = knowledge_open();
	enum ui_outcome shown =
		isatty(STDOUT_FILENO) ? ui_replay(kb, argv[0], &err) : UI_NO_TERMINAL;

	if (shown == UI_NO_TERMINAL)
		status = print_saved(kb, argv[0], (struct print_style){0});
	else if (shown == UI_FAILED)
		status = fail_to_replay(kb, argv[0], &err);
	knowledge_close(kb);
	return status;
}
