#include "run/conclusion.h"

#include <sys/stat.h>
#include <unistd.h>

#include "archive/seen.h"
#include "base/file.h"
#include "report/report.h"
#include "run/excerpt.h"

/* Other steps and jobs may still need a disk that is nearly full. */
enum {
	COLUMNS = 100,
	SHARE_OF_THE_ROOM = 8,
	SHORTEST_USEFUL_LOG = 256 << 10,
	HEALTHY_LOG = 128 << 10
};

static bool is_on_disk(const struct assignment *assignment)
{
	const struct progress *progress = assignment->transcript->progress;
	struct bookmark end = progress->end;
	struct stat about;

	return progress->on_disk && fstat(assignment->evidence->log_fd, &about) == 0 &&
	       about.st_size == end.offset;
}

/* As much as there is room for, and ever less while that fails. */
static void write_log(const struct assignment *assignment, const struct node *root, size_t most)
{
	struct evidence *evidence = assignment->evidence;
	struct bookmark end = assignment->transcript->progress->end;
	size_t size = MAX(disk_room(evidence->log_fd) / SHARE_OF_THE_ROOM, SHORTEST_USEFUL_LOG);
	size_t failure = root ? root->begin.offset : 0;
	struct buf text = {0};
	struct error err;
	bool written;

	if (end.offset <= most && is_on_disk(assignment))
		return;
	size = MIN(size, most);
	buf_add(&text, assignment->transcript->text, end.offset);
	do {
		buf_set_len(&text, excerpt_make(text.data, text.len, size, &failure));
		written = evidence_write(evidence, evidence->log_name, buf_span(&text), &err);
		size = text.len / 2;
	} while (!written && size >= SHORTEST_EXCERPT);
	if (!written)
		complain("%s", err.text);
	buf_release(&text);
}

/* Every line is marked, so that it is known for ours when this output is read as a log. */
static void print_verdict(struct incident *incident)
{
	struct buf brief = {0};
	struct buf marked = {0};

	seen_remark(incident);
	report_brief(incident, COLUMNS, &brief);
	for (const char *line = buf_str(&brief); *line;) {
		int len = (int)strcspn(line, "\n");

		buf_addf(&marked, "inquest | %.*s\n", len, line);
		line += len + (line[len] == '\n');
	}
	file_write_all(STDERR_FILENO, buf_span(&marked));
	buf_release(&brief);
	buf_release(&marked);
}

/* One task saves for all, with their logs as far as they have come: by the time that any task
 * fails, the failure that brought it down has been printed. */
static void save(struct evidence *evidence, struct incident *own)
{
	struct incident *all = incident_new(own->kb);
	struct incident_id id;
	struct error err;
	bool shared = evidence->task->count > 1 && incident_add_path(all, evidence->run, &err) &&
	              incident_read_all(all, &err);

	if (archive_keep(shared ? all : own, NULL, &id, &err))
		complain("saved it; open it with: inquest replay %s", id.text);
	else
		complain("%s", err.text);
	incident_free(all);
}

/* What this task saw. Where the tasks of a job have stalled, only the stacks of all tell why. */
static struct incident *with_dumps(struct incident *own, struct dumps *dumps)
{
	struct evidence *evidence = dumps->evidence;
	struct incident *all = incident_new(own->kb);
	struct error ignored;
	bool whole_run = evidence->task->count > 1 && own->diagnosis->outcome == OUTCOME_STALLED;
	bool read = incident_add_path(
		all, whole_run ? evidence->run : evidence_path(evidence, evidence->log_name),
		&ignored);

	for (size_t i = 0; !whole_run && i < dumps->names.len; i++)
		incident_add_path(all, evidence_path(evidence, dumps->names.items[i]), &ignored);
	if (read && incident_read_all(all, &ignored))
		return all;
	incident_free(all);
	return own;
}

static void keep_dumps(const struct assignment *assignment, const struct node *root,
                       struct dumps *dumps, struct libraries *libraries)
{
	struct bookmark end = assignment->transcript->progress->end;

	dumps->log_says_why =
		root && root->entry && root->entry->specificity > KB_CATCH_ALL &&
		!(root->entry->traits & (KB_WRAPPER | KB_AFTERMATH | KB_VICTIM | KB_OUTSIDE)) &&
		strcmp(root->entry->category, "killed") != 0 && !entry_is_stall(root->entry);
	dumps_keep(dumps);
	/* The driver also logs calls whose failure a program expects. */
	if (assignment->capture && root && root->entry && kb_is_gpu_failure(root->entry))
		gpu_fault_keep(dumps, libraries,
		               (struct span){assignment->transcript->text, end.offset});
	dumps_clear(dumps);
}

static void conclude_failure(const struct assignment *assignment, struct incident *incident,
                             struct triggers *triggers, struct dumps *dumps,
                             struct libraries *libraries)
{
	struct evidence *evidence = assignment->evidence;
	const struct node *root = incident->diagnosis->verdict.root;
	bool victim = root && root->entry && (root->entry->traits & KB_VICTIM);
	struct error err;
	bool kept = evidence_keep(evidence, &err);

	if (kept)
		write_log(assignment, root, SIZE_MAX);
	keep_dumps(assignment, root, dumps, libraries);
	triggers_record(triggers, TRIGGER_EXIT, incident->diagnosis);
	/* A task sees only its own log, from which a victim cannot tell what happened. */
	bool speaks = (evidence->task->count == 1 || !victim) && evidence_claim_verdict(evidence);
	if (speaks && dumps->names.len)
		incident = with_dumps(incident, dumps);
	triggers_hand_over(triggers, incident);
	incident_diagnose(incident);
	if (speaks)
		print_verdict(incident);
	if (kept)
		complain("kept '%s'; open it with: inquest %s",
		         evidence_path(evidence, evidence->log_name), evidence->folder);
	else
		complain("nothing was kept: %s", err.text);
	if (assignment->save && evidence_claim_save(evidence))
		save(evidence, incident);
}

void conclude(const struct assignment *assignment, struct incident *incident,
              struct triggers *triggers, struct dumps *dumps, struct libraries *libraries)
{
	const struct progress *progress = assignment->transcript->progress;
	struct evidence *evidence = assignment->evidence;
	struct error ignored;

	if (incident->diagnosis->outcome != OUTCOME_STALLED && progress->stall == STALL_STANDS)
		dumps_withdraw(dumps);
	if (incident->diagnosis->verdict.root || progress->status != 0 || progress->output_error) {
		conclude_failure(assignment, incident, triggers, dumps, libraries);
		return;
	}
	dumps_clear(dumps);
	bool stalled = evidence->kept;
	if (!assignment->keep && !stalled && !evidence_is_kept(evidence)) {
		evidence_discard(evidence);
	} else if (evidence_keep(evidence, &ignored)) {
		write_log(assignment, NULL, assignment->keep && !stalled ? HEALTHY_LOG : SIZE_MAX);
		if (assignment->keep)
			triggers_record(triggers, TRIGGER_EXIT, incident->diagnosis);
	}
}
