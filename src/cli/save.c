/* inquest save: logs and snapshots into the archive. */
#include <stdio.h>

#include "archive/archive.h"
#include "cli/commands.h"
#include "cli/knowledge.h"
#include "cli/load.h"

static const struct usage usage = {
	.command = "save",
	.synopsis = "save LOG... [--snapshot FILE]... [--note TEXT]\n"
		    "save --job ID [--snapshot FILE]... [--note TEXT]",
	.about = "Keeps an incident whole in the archive, and prints its id. Logs that are there\n"
		 "already keep their id, and get the new snapshots and the note.",
	.examples = "id=$(inquest save train.log --note \"second time this week\")\n"
		    "inquest archive fix $id \"give the embedding two more rows\"",
};

int cmd_save(int argc, char **argv)
{
	struct words snapshots = {0};
	const char *job = NULL;
	const char *note = NULL;
	const struct cli_option options[] = {
		{"snapshot", 0, "FILE", "a snapshot to keep with the logs; may be repeated",
	         .values = &snapshots},
		{"note", 0, "TEXT", "something to remember", .value = &note},
		{"job", 0, "ID", "the output and final state of a Slurm job", .value = &job},
		{0},
	};
	struct incident_id id;
	struct error err;

	argc = options_parse(&usage, options, argc, argv);
	if (!argc && !job && !snapshots.len && !input_is_piped())
		return usage_error(&usage, "name a log");
	struct kb *kb = knowledge_open();
	struct incident *incident = load_incident(kb, job, argc, argv, &snapshots, &err);
	bool saved = incident && read_showing_progress(incident, &err) &&
	             archive_keep(incident, note, &id, &err);

	if (saved) {
		vec_each (notice, &incident->notices)
			complain("%s", *notice);
		puts(id.text);
	}
	incident_free(incident);
	knowledge_close(kb);
	vec_release(&snapshots);
	return saved ? STATUS_DONE : fail_with(&err);
}
