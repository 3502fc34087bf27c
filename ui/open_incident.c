#include "ui/open_incident.h"

#include <stdio.h>

enum {
	SLICE_MS = 25,
	DIAGNOSE_EVERY_MS = 300,
	QUIET_PIPE_MS = 500,
	REFRESH_EVERY_MS = 500,
	RECORDING_POLL_MS = 50,
};

static void tell(struct open_incident *open_incident, bool bad, const char *text)
{
	error_set(&open_incident->news, "%s", text);
	open_incident->bad_news = bad;
}

static void read_bookmark(struct open_incident *open_incident)
{
	struct span text = span_of(open_incident->record->bookmark);

	if (span_eat(&text, "step "))
		open_incident->bookmark = (int)MIN(MAX(span_number(text, 0), 0), 1000);
}

static bool take_saved_record(struct open_incident *open_incident, const char *id)
{
	struct error err;
	struct archive *archive = archive_open(ARCHIVE_GLANCE, &err);
	struct record *saved =
		archive ? archive_load(archive, open_incident->incident->kb, id, &err) : NULL;

	bool missing = archive && !saved && archive_missed(archive);
	archive_close(archive);
	if (missing)
		open_incident->record->origin = FROM_LOGS;
	if (!saved)
		return false;
	struct record *old = open_incident->record;
	old->incident = saved->incident;
	saved->incident = open_incident->incident;
	vec_each (answer, &old->answers)
		answers_set(&saved->answers, answer->key, answer->value);
	open_incident->record = saved;
	record_free(old);
	return true;
}

static void look_back(struct open_incident *open_incident)
{
	struct error err;

	seen_release(&open_incident->seen);
	if (!seen_look_up(open_incident->incident, &open_incident->seen, &err))
		tell(open_incident, true, err.text);
	else if (open_incident->record->origin == FROM_LOGS && open_incident->seen.self.text[0] &&
	         take_saved_record(open_incident, open_incident->seen.self.text))
		read_bookmark(open_incident);
}

static void read_metrics(struct open_incident *open_incident)
{
	const struct incident *incident = open_incident->incident;
	const struct node *root = incident->diagnosis->verdict.root;
	bool placed = root && root->at.line && root->at.file < incident->logs.len;

	if (!incident->logs.len)
		return;
	struct source *log = incident->logs.items[placed ? root->at.file : 0];
	metrics_read(&open_incident->metrics, incident->kb, log,
	             placed ? root->at : (struct place){.offset = source_size(log)});
}

static void judge_again(struct open_incident *open_incident)
{
	int64_t start = clock_milliseconds();

	if (open_incident->reading == READING_DONE && !open_incident->read_once &&
	    open_incident->borrowed)
		open_incident->unreadable =
			!incident_check_pipes(open_incident->incident, &open_incident->news);
	incident_diagnose(open_incident->incident);
	if (open_incident->reading != READING_MORE && !open_incident->unreadable)
		read_metrics(open_incident);
	if (open_incident->reading == READING_DONE && !open_incident->unreadable) {
		open_incident->read_once = true;
		look_back(open_incident);
	}
	open_incident->generation++;
	open_incident->diagnosed_at = clock_milliseconds();
	open_incident->diagnosis_took = open_incident->diagnosed_at - start;
}

static struct open_incident *open_incident_new(struct record *record, bool borrowed)
{
	struct open_incident *open_incident = xcalloc(1, sizeof(*open_incident));

	open_incident->record = record;
	open_incident->incident = record->incident;
	open_incident->borrowed = borrowed;
	read_bookmark(open_incident);
	open_incident->reading = incident_read(open_incident->incident, SLICE_MS);
	judge_again(open_incident);
	return open_incident;
}

struct open_incident *open_incident_of_incident(struct incident *incident)
{
	return open_incident_new(record_new(FROM_LOGS, incident), true);
}

struct open_incident *open_incident_of_record(struct record *record)
{
	return open_incident_new(record, false);
}

void open_incident_free(struct open_incident *open_incident)
{
	if (!open_incident)
		return;
	recording_cancel(open_incident->recording);
	seen_release(&open_incident->seen);
	metrics_release(&open_incident->metrics);
	if (open_incident->borrowed)
		open_incident->record->incident = NULL;
	record_free(open_incident->record);
	free(open_incident);
}

static uint64_t bytes_so_far(const struct incident *incident)
{
	uint64_t bytes = 0;

	vec_each (log, &incident->logs)
		bytes += source_size(*log);
	return bytes;
}

/* Judging takes a tenth of the time at most, however many failures the log holds. A pipe is judged
 * once more after it has gone quiet, which ends a traceback that was still open. */
static int read_slice(struct open_incident *open_incident)
{
	open_incident->reading = incident_read(open_incident->incident, SLICE_MS);
	uint64_t bytes = bytes_so_far(open_incident->incident);
	int64_t now = clock_milliseconds();
	int64_t pause = MAX(DIAGNOSE_EVERY_MS, 10 * open_incident->diagnosis_took);

	if (bytes != open_incident->bytes || open_incident->reading == READING_MORE)
		open_incident->grew_at = now;
	open_incident->bytes = bytes;
	if (open_incident->reading == READING_WAITS &&
	    open_incident->diagnosed_at > open_incident->grew_at + QUIET_PIPE_MS)
		return -1;
	if (open_incident->reading == READING_DONE || now >= open_incident->diagnosed_at + pause)
		judge_again(open_incident);
	return open_incident->reading == READING_WAITS
	               ? (int)MAX(open_incident->diagnosed_at + pause - now, 1)
	               : 0;
}

static int look_for_growth(struct open_incident *open_incident)
{
	int64_t wait = open_incident->refreshed_at + REFRESH_EVERY_MS - clock_milliseconds();

	if (wait > 0)
		return (int)wait;
	open_incident->refreshed_at = clock_milliseconds();
	if (!incident_refresh(open_incident->incident))
		return REFRESH_EVERY_MS;
	/* After a rotation the diagnosis before is void, so do not wait to replace it. */
	open_incident->reading = incident_read(open_incident->incident, SLICE_MS);
	judge_again(open_incident);
	return 0;
}

static void finish_recording(struct open_incident *open_incident)
{
	struct error err;
	struct snapshot *snapshot = recording_finish(open_incident->recording, &err);

	open_incident->recording = NULL;
	if (!snapshot) {
		tell(open_incident, true, err.text);
		return;
	}
	incident_add_snapshot(open_incident->incident, snapshot);
	judge_again(open_incident);
	tell(open_incident, false,
	     "Recorded a snapshot of this machine. Saving the incident keeps it.");
}

int open_incident_work(struct open_incident *open_incident)
{
	int wait = -1;

	if (open_incident->reading != READING_DONE)
		wait = read_slice(open_incident);
	else if (open_incident->following)
		wait = look_for_growth(open_incident);
	if (open_incident->recording && recording_step(open_incident->recording))
		finish_recording(open_incident);
	if (open_incident->recording && (wait < 0 || wait > RECORDING_POLL_MS))
		wait = RECORDING_POLL_MS;
	return wait;
}

int open_incident_waiting_on(const struct open_incident *open_incident)
{
	return open_incident->reading == READING_WAITS
	               ? incident_waiting_on(open_incident->incident)
	               : -1;
}

bool open_incident_is_saved(const struct open_incident *open_incident)
{
	return open_incident->record->origin == FROM_ARCHIVE;
}

bool open_incident_save(struct open_incident *open_incident, struct error *err)
{
	struct record *record = open_incident->record;

	if (open_incident->reading == READING_MORE)
		return error_set(err, "the log is still being read; save it when that is done");
	struct archive *archive = archive_open(ARCHIVE_WRITE, err);
	if (!archive)
		return false;
	bool saved = record->origin == FROM_FILE || record->origin == FROM_EXAMPLES
	                     ? archive_store(archive, record, err)
	                     : archive_save(archive, open_incident->incident, &record->answers,
	                                    NULL, &record->heading.id, err);
	archive_close(archive);
	if (saved) {
		record->origin = FROM_ARCHIVE;
		open_incident_reload(open_incident);
	}
	return saved;
}

void open_incident_reload(struct open_incident *open_incident)
{
	struct incident_id id = open_incident->record->heading.id;

	if (open_incident_is_saved(open_incident))
		take_saved_record(open_incident, id.text);
	if (open_incident->read_once)
		look_back(open_incident);
	open_incident->generation++;
}

void open_incident_keep_progress(struct open_incident *open_incident)
{
	const struct record *record = open_incident->record;
	char bookmark[32];
	struct error err;

	if (!open_incident_is_saved(open_incident))
		return;
	snprintf(bookmark, sizeof(bookmark), "step %d", open_incident->bookmark);
	struct archive *archive = archive_open(ARCHIVE_WRITE, &err);
	if (!archive || !archive_set_progress(archive, record->heading.id.text, &record->answers,
	                                      bookmark, &err))
		tell(open_incident, true, err.text);
	archive_close(archive);
}

bool open_incident_record_snapshot(struct open_incident *open_incident, struct error *err)
{
	const char *arguments[] = {NULL, NULL, NULL};
	const struct incident *incident = open_incident->incident;
	const struct node *root = incident->diagnosis->verdict.root;

	if (open_incident->recording)
		return true;
	/* The helper looks into the libraries that the log names. */
	if (open_incident->borrowed && root && root->at.file < incident->logs.len &&
	    source_modified(incident->logs.items[root->at.file])) {
		arguments[0] = "--log";
		arguments[1] = source_name(incident->logs.items[root->at.file]);
	}
	open_incident->recording = recording_start(arguments, err);
	return open_incident->recording != NULL;
}
