#include "incident/incident.h"

#include <errno.h>
#include <poll.h>

#include "base/clock.h"
#include "base/text.h"
#include "guide/guide.h"
#include "incident/retry.h"
#include "machine/snapshot.h"
#include "scan/scanner.h"

enum { QUIET_PIPE_MS = 300, SLICE_MS = 200 };

struct incident *incident_new(struct kb *kb)
{
	struct incident *incident = xcalloc(1, sizeof(*incident));

	incident->kb = kb;
	return incident;
}

void incident_free(struct incident *incident)
{
	if (!incident)
		return;
	diagnosis_free(incident->diagnosis);
	scanner_free(incident->scanner);
	vec_each (log, &incident->logs)
		source_free(*log);
	vec_each (snapshot, &incident->snapshots)
		snapshot_free(*snapshot);
	vec_each (notice, &incident->notices)
		free(*notice);
	vec_release(&incident->logs);
	vec_release(&incident->snapshots);
	vec_release(&incident->notices);
	arena_release(&incident->change_texts);
	free(incident);
}

void incident_add_source(struct incident *incident, struct source *source)
{
	vec_push(&incident->logs, source);
}

void incident_add_snapshot(struct incident *incident, struct snapshot *snapshot)
{
	vec_push(&incident->snapshots, snapshot);
}

void incident_notice(struct incident *incident, const char *format, ...)
{
	struct buf safe = {0};
	va_list args;

	va_start(args, format);
	text_vaddf_printable(&safe, format, args);
	va_end(args);
	vec_each (notice, &incident->notices) {
		if (strcmp(*notice, buf_str(&safe)) == 0) {
			buf_release(&safe);
			return;
		}
	}
	vec_push(&incident->notices, buf_detach(&safe));
}

static struct scanner *scanner_of(struct incident *incident)
{
	if (!incident->scanner)
		incident->scanner =
			scanner_new(incident->kb, incident->logs.items, incident->logs.len);
	return incident->scanner;
}

enum reading incident_read(struct incident *incident, int milliseconds)
{
	struct scanner *scanner = scanner_of(incident);
	int64_t until = clock_milliseconds() + milliseconds;
	enum scanning state;

	do
		state = scanner_step(scanner);
	while (state == SCANNING_MORE && clock_milliseconds() < until);
	incident->read_to_end = state == SCANNING_DONE;
	if (state != SCANNING_WAITS)
		incident->waiting_since = 0;
	else if (!incident->waiting_since || incident->waiting_at != scanner_offset(scanner))
		incident->waiting_since = clock_milliseconds();
	incident->waiting_at = scanner_offset(scanner);
	return state == SCANNING_DONE    ? READING_DONE
	       : state == SCANNING_WAITS ? READING_WAITS
	                                 : READING_MORE;
}

int incident_waiting_on(const struct incident *incident)
{
	size_t file = incident->scanner ? scanner_file(incident->scanner) : 0;

	return file < incident->logs.len ? source_waiting_on(incident->logs.items[file]) : -1;
}

double incident_progress(const struct incident *incident)
{
	size_t file = incident->scanner ? scanner_file(incident->scanner) : 0;

	if (file >= incident->logs.len)
		return 1;
	double within = source_fraction(incident->logs.items[file],
	                                incident->scanner ? scanner_offset(incident->scanner) : 0);
	return within < 0 ? within : ((double)file + within) / (double)incident->logs.len;
}

bool incident_read_all(struct incident *incident, struct error *err)
{
	enum reading state;

	while ((state = incident_read(incident, SLICE_MS)) != READING_DONE) {
		struct pollfd input = {.fd = incident_waiting_on(incident), .events = POLLIN};

		if (state == READING_WAITS && poll(&input, 1, -1) < 0 && errno != EINTR)
			return error_errno(err, "cannot wait for input");
	}
	if (!incident_check_pipes(incident, err))
		return false;
	incident_diagnose(incident);
	return true;
}

bool incident_refresh(struct incident *incident)
{
	bool grew = false;
	bool replaced = false;

	vec_each (log, &incident->logs) {
		enum source_change change = source_refresh(*log);

		grew |= change != SOURCE_SAME;
		replaced |= change == SOURCE_REPLACED;
	}
	if (replaced) {
		scanner_free(incident->scanner);
		incident->scanner = NULL;
		if (incident->diagnosis)
			incident->diagnosis->trace = NULL;
	} else if (grew) {
		scanner_resume(scanner_of(incident));
	}
	incident->read_to_end &= !grew;
	return grew;
}

void incident_set_change(struct incident *incident, struct telling_change change)
{
	struct arena *arena = &incident->change_texts;

	incident->change = (struct telling_change){change.rule, arena_strdup(arena, change.name),
	                                           arena_strdup(arena, change.good),
	                                           arena_strdup(arena, change.bad)};
}

const struct diagnosis *incident_diagnose(struct incident *incident)
{
	struct scanner *scanner = scanner_of(incident);

	if (incident->waiting_since &&
	    clock_milliseconds() - incident->waiting_since > QUIET_PIPE_MS)
		scanner_settle(scanner);
	diagnosis_free(incident->diagnosis);
	incident->diagnosis = diagnose(&(struct inputs){
		.kb = incident->kb,
		.trace = scanner_trace(scanner),
		.matcher = scanner_matcher(scanner),
		.logs = incident->logs.items,
		.log_count = incident->logs.len,
		.snapshots = incident->snapshots.items,
		.snapshot_count = incident->snapshots.len,
		.provisional = !incident->read_to_end && incident->logs.len,
	});
	incident->diagnosis->change = incident->change;
	guide_advise(incident->diagnosis);
	retry_settle(incident);
	incident_note_limits(incident, scanner_trace(scanner));
	return incident->diagnosis;
}
