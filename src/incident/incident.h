/* The logs and snapshots of one crash, read in steps and diagnosed on request. */
#ifndef INCIDENT_INCIDENT_H
#define INCIDENT_INCIDENT_H

#include "diagnose/diagnosis.h"
#include "log/input/source.h"

struct snapshot;

enum { DEEPEST_FOLDER = 8 }; /* below one that is named, that is still looked into */

struct incident {
	struct kb *kb; /* borrowed */
	VEC(struct source *) logs;
	VEC(struct snapshot *) snapshots;
	VEC(char *) notices;         /* skipped files, damage, limits that were reached */
	struct diagnosis *diagnosis; /* NULL before the first incident_diagnose */
	struct telling_change change;
	struct arena change_texts;
	struct scanner *scanner;
	bool read_to_end;
	int64_t waiting_since; /* milliseconds; 0 while a pipe keeps up */
	uint64_t waiting_at;
};

struct incident *incident_new(struct kb *kb);
void incident_free(struct incident *incident); /* accepts NULL */

/* Adds a log, "-", or a folder's logs and snapshots. A missing, unreadable, empty or binary file
 * is an error; in a folder it is skipped with a notice. */
bool incident_add_path(struct incident *incident, const char *path, struct error *err);
/* The same for several, of which some may be empty, as job.out often is beside job.err. */
bool incident_add_paths(struct incident *incident, int count, char *const *paths,
                        struct error *err);
/* These take ownership. Logs are added before reading starts, snapshots at any time. */
void incident_add_source(struct incident *incident, struct source *source);
void incident_add_snapshot(struct incident *incident, struct snapshot *snapshot);
/* Adds a printable line to notices, once. */
PRINTF_LIKE(2, 3) void incident_notice(struct incident *incident, const char *format, ...);

enum reading { READING_MORE, READING_WAITS, READING_DONE };

/* Reads for about that long. On READING_WAITS, poll incident_waiting_on before the next call. */
enum reading incident_read(struct incident *incident, int milliseconds);
int incident_waiting_on(const struct incident *incident);
/* From 0 to 1; negative when a pipe makes it unknowable. */
double incident_progress(const struct incident *incident);
/* Fails when a pipe that has ended was binary, or all were empty, which cannot be known sooner. */
bool incident_check_pipes(const struct incident *incident, struct error *err);
/* Reads to the end and diagnoses. Fails when piped input turns out to be empty or binary. */
bool incident_read_all(struct incident *incident, struct error *err);
/* For following: true when a log grew or was replaced, so that incident_read has work again. */
bool incident_refresh(struct incident *incident);

/* Copies it, for the diagnoses to come. */
void incident_set_change(struct incident *incident, struct telling_change change);
/* Judges what has been read so far, and frees the diagnosis before. */
const struct diagnosis *incident_diagnose(struct incident *incident);
/* Adds a notice for each limit that reading reached. */
void incident_note_limits(struct incident *incident, const struct trace *trace);

#endif
