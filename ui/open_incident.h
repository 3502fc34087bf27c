/* An incident while it is being explored: read in slices, judged again as it grows, and with what
 * the user adds written through to the archive once it is saved. */
#ifndef UI_OPEN_INCIDENT_H
#define UI_OPEN_INCIDENT_H

#include "archive/seen.h"
#include "base/clock.h"
#include "machine/recording.h"
#include "timeline/metrics.h"
#include "ui/saving.h"

struct open_incident {
	struct record *record;
	struct incident *incident; /* the record's */
	bool borrowed;             /* the incident is the caller's */
	enum reading reading;
	bool read_once; /* it has reached the end, whatever was appended since */
	bool following;
	unsigned generation; /* changes with the diagnosis */
	int64_t diagnosed_at, diagnosis_took, refreshed_at, grew_at;
	uint64_t bytes;
	struct seen seen;
	struct metrics metrics;
	struct recording *recording;
	struct saving *saving;
	bool progress_unsaved; /* it was made during that save */
	int bookmark;          /* the step of the verdict's guide */
	/* Something to tell the user, once; empty otherwise. */
	struct error news;
	bool bad_news;
	bool unreadable; /* piped input turned out to be no log, and news says so */
};

/* Both read a first slice, so there is always a diagnosis. */
struct open_incident *open_incident_of_incident(struct incident *incident);
struct open_incident *open_incident_of_record(struct record *record); /* takes it */
void open_incident_free(struct open_incident *opened);                /* accepts NULL */

/* One slice of reading, recording or saving. Returns the milliseconds until the next, or -1 when
 * only open_incident_waiting_on can bring more. */
int open_incident_work(struct open_incident *opened);
int open_incident_waiting_on(const struct open_incident *opened);

bool open_incident_is_saved(const struct open_incident *opened);
/* Begins a save, which for small logs is over at once. The news tell how it goes. False when it has
 * failed already. */
bool open_incident_save(struct open_incident *opened);
/* Waits for a save that is under way. False when that failed. */
bool open_incident_finish_saving(struct open_incident *opened);
/* Takes the notes, fix and state from the archive again. */
void open_incident_reload(struct open_incident *opened);
/* Writes the answers and the bookmark to the archive, if the incident is there. */
void open_incident_keep_progress(struct open_incident *opened);
bool open_incident_record_snapshot(struct open_incident *opened, struct error *err);

#endif
