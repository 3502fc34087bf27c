#include "cli/load.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "machine/snapshot.h"
#include "report/report.h"
#include "run/slurm.h"

bool input_is_piped(void)
{
	struct stat status;

	return fstat(STDIN_FILENO, &status) == 0 &&
	       (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode));
}

struct incident *load_incident(struct kb *kb, const char *job, int count, char *const *logs,
                               const struct words *snapshots, struct error *err)
{
	struct incident *incident = incident_new(kb);
	bool loaded = count ? incident_add_paths(incident, count, logs, err)
	                    : job || snapshots->len || incident_add_path(incident, "-", err);

	for (size_t i = 0; loaded && i < snapshots->len; i++) {
		struct snapshot *snapshot = snapshot_load(snapshots->items[i], err);

		if ((loaded = snapshot != NULL))
			incident_add_snapshot(incident, snapshot);
	}
	if (loaded && (!job || slurm_add_job(incident, job, err)))
		return incident;
	incident_free(incident);
	return NULL;
}

bool read_showing_progress(struct incident *incident, struct error *err)
{
	enum { SLICE_MS = 400 };
	bool shown = false;

	while (isatty(STDERR_FILENO) && incident_read(incident, SLICE_MS) == READING_MORE) {
		double fraction = incident_progress(incident);

		if (fraction >= 0)
			fprintf(stderr, "\rreading %3d%%", (int)(fraction * 100));
		shown |= fraction >= 0;
	}
	if (shown)
		fputs("\r            \r", stderr);
	return incident_read_all(incident, err);
}

int output_columns(void)
{
	enum { USUAL = 80 };
	struct winsize size;

	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col)
		return USUAL;
	return MIN(size.ws_col, REPORT_WIDEST);
}
