#include "ui/open_incident.h"

#include <stdio.h>

enum {
	SLICE_MS = 25,
	DIAGNOSE_EVERY_MS = 300,
	QUIET_PIPE_MS = 500,
	REFRESH_EVERY_MS = 500,
	RECORDING_POLL_MS = 50,
};

static void tell(struct dossier *dossier, bool bad, const char *text)
{
	error_set(&dossier->news, "%s", text);
	dossier->bad_news = bad;
}

static void read_bookmark(struct dossier *dossier)
{
	struct span text = span_of(dossier->record->bookmark);

	if (span_eat(&text, "step "))
		dossier->bookmark = (int)MIN(MAX(span_number(text, 0), 0), 1000);
}

static bool take_saved_record(struct dossier *dossier, const char *id)
{
	struct error err;
	struct archive *archive = archive_open(ARCHIVE_GLANCE, &err);
	struct record *saved =
		archive ? archive_load(archive, dossier->incident->kb, id, &err) : NULL;

	bool missing = archive && !saved && archive_missed(archive);
	archive_close(archive);
	if (missing)
		dossier->record->origin = FROM_LOGS;
	if (!saved)
		return false;
	struct record *old = dossier->record;
	old->incident = saved->incident;
	saved->incident = dossier->incident;
	vec_each (answer, &old->answers)
		answers_set(&saved->answers, answer->key, answer->value);
	dossier->record = saved;
	record_free(old);
	return true;
}

static void look_back(struct dossier *dossier)
{
	struct error err;

	seen_release(&dossier->seen);
	if (!seen_look_up(dossier->incident, &dossier->seen, &err))
		tell(dossier, true, err.text);
	else if (dossier->record->origin == FROM_LOGS && dossier->seen.self.text[0] &&
	         take_saved_record(dossier, dossier->seen.self.text))
		read_bookmark(dossier);
}

static void read_metrics(struct dossier *dossier)
{
	const struct incident *incident = dossier->incident;
	const struct node *root = incident->diagnosis->verdict.root;
	bool placed = root && root->at.line && root->at.file < incident->logs.len;

	if (!incident->logs.len)
		return;
	struct source *log = incident->logs.items[placed ? root->at.file : 0];
	metrics_read(&dossier->metrics, incident->kb, log,
	             placed ? root->at : (struct place){.offset = source_size(log)});
}

static void diagnose(struct dossier *dossier)
{
	int64_t start = clock_milliseconds();

	if (dossier->reading == READING_DONE && !dossier->read_once && dossier->borrowed)
		dossier->unreadable = !incident_check_pipes(dossier->incident, &dossier->news);
	incident_diagnose(dossier->incident);
	if (dossier->reading != READING_MORE && !dossier->unreadable)
		read_metrics(dossier);
	if (dossier->reading == READING_DONE && !dossier->unreadable) {
		dossier->read_once = true;
		look_back(dossier);
	}
	dossier->generation++;
	dossier->diagnosed_at = clock_milliseconds();
	dossier->diagnosis_took = dossier->diagnosed_at - start;
}

static struct dossier *dossier_new(struct record *record, bool borrowed)
{
	struct dossier *dossier = xcalloc(1, sizeof(*dossier));

	dossier->record = record;
	dossier->incident = record->incident;
	dossier->borrowed = borrowed;
	read_bookmark(dossier);
	dossier->reading = incident_read(dossier->incident, SLICE_MS);
	diagnose(dossier);
	return dossier;
}

struct dossier *dossier_of_incident(struct incident *incident)
{
	return dossier_new(record_new(FROM_LOGS, incident), true);
}

struct dossier *dossier_of_record(struct record *record)
{
	return dossier_new(record, false);
}

void dossier_free(struct dossier *dossier)
{
	if (!dossier)
		return;
	recording_cancel(dossier->recording);
	seen_release(&dossier->seen);
	metrics_release(&dossier->metrics);
	if (dossier->borrowed)
		dossier->record->incident = NULL;
	record_free(dossier->record);
	free(dossier);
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
static int read_slice(struct dossier *dossier)
{
	dossier->reading = incident_read(dossier->incident, SLICE_MS);
	uint64_t bytes = bytes_so_far(dossier->incident);
	int64_t now = clock_milliseconds();
	int64_t pause = MAX(DIAGNOSE_EVERY_MS, 10 * dossier->diagnosis_took);

	if (bytes != dossier->bytes || dossier->reading == READING_MORE)
		dossier->grew_at = now;
	dossier->bytes = bytes;
	if (dossier->reading == READING_WAITS &&
	    dossier->diagnosed_at > dossier->grew_at + QUIET_PIPE_MS)
		return -1;
	if (dossier->reading == READING_DONE || now >= dossier->diagnosed_at + pause)
		diagnose(dossier);
	return dossier->reading == READING_WAITS ? (int)MAX(dossier->diagnosed_at + pause - now, 1)
	                                         : 0;
}

static int look_for_growth(struct dossier *dossier)
{
	int64_t wait = dossier->refreshed_at + REFRESH_EVERY_MS - clock_milliseconds();

	if (wait > 0)
		return (int)wait;
	dossier->refreshed_at = clock_milliseconds();
	if (!incident_refresh(dossier->incident))
		return REFRESH_EVERY_MS;
	/* After a rotation the diagnosis before is void, so do not wait to replace it. */
	dossier->reading = incident_read(dossier->incident, SLICE_MS);
	diagnose(dossier);
	return 0;
}

static void finish_recording(struct dossier *dossier)
{
	struct error err;
	struct snapshot *snapshot = recording_finish(dossier->recording, &err);

	dossier->recording = NULL;
	if (!snapshot) {
		tell(dossier, true, err.text);
		return;
	}
	incident_add_snapshot(dossier->incident, snapshot);
	diagnose(dossier);
	tell(dossier, false, "Recorded a snapshot of this machine. Saving the incident keeps it.");
}

int dossier_work(struct dossier *dossier)
{
	int wait = -1;

	if (dossier->reading != READING_DONE)
		wait = read_slice(dossier);
	else if (dossier->following)
		wait = look_for_growth(dossier);
	if (dossier->recording && recording_step(dossier->recording))
		finish_recording(dossier);
	if (dossier->recording && (wait < 0 || wait > RECORDING_POLL_MS))
		wait = RECORDING_POLL_MS;
	return wait;
}

int dossier_waiting_on(const struct dossier *dossier)
{
	return dossier->reading == READING_WAITS ? incident_waiting_on(dossier->incident) : -1;
}

bool dossier_is_saved(const struct dossier *dossier)
{
	return dossier->record->origin == FROM_ARCHIVE;
}

bool dossier_save(struct dossier *dossier, struct error *err)
{
	struct record *record = dossier->record;

	if (dossier->reading == READING_MORE)
		return error_set(err, "the log is still being read; save it when that is done");
	struct archive *archive = archive_open(ARCHIVE_WRITE, err);
	if (!archive)
		return false;
	bool saved = record->origin == FROM_FILE || record->origin == FROM_EXAMPLES
	                     ? archive_store(archive, record, err)
	                     : archive_save(archive, dossier->incident, &record->answers, NULL,
	                                    &record->heading.id, err);
	archive_close(archive);
	if (saved) {
		record->origin = FROM_ARCHIVE;
		dossier_reload(dossier);
	}
	return saved;
}

void dossier_reload(struct dossier *dossier)
{
	struct incident_id id = dossier->record->heading.id;

	if (dossier_is_saved(dossier))
		take_saved_record(dossier, id.text);
	if (dossier->read_once)
		look_back(dossier);
	dossier->generation++;
}

void dossier_keep_progress(struct dossier *dossier)
{
	const struct record *record = dossier->record;
	char bookmark[32];
	struct error err;

	if (!dossier_is_saved(dossier))
		return;
	snprintf(bookmark, sizeof(bookmark), "step %d", dossier->bookmark);
	struct archive *archive = archive_open(ARCHIVE_WRITE, &err);
	if (!archive || !archive_set_progress(archive, record->heading.id.text, &record->answers,
	                                      bookmark, &err))
		tell(dossier, true, err.text);
	archive_close(archive);
}

bool dossier_record_snapshot(struct dossier *dossier, struct error *err)
{
	const char *arguments[] = {NULL, NULL, NULL};
	const struct incident *incident = dossier->incident;
	const struct node *root = incident->diagnosis->verdict.root;

	if (dossier->recording)
		return true;
	/* The helper looks into the libraries that the log names. */
	if (dossier->borrowed && root && root->at.file < incident->logs.len &&
	    source_modified(incident->logs.items[root->at.file])) {
		arguments[0] = "--log";
		arguments[1] = source_name(incident->logs.items[root->at.file]);
	}
	dossier->recording = recording_start(arguments, err);
	return dossier->recording != NULL;
}
