#include "run/links.h"

#include <dirent.h>
#include <unistd.h>

#include "incident/run_folder.h"

void links_add(const char *folder, int run, const char *name)
{
	char *target = xasprintf(RUN_FOLDER "%d/%s", run, name);
	char *path = xasprintf("%s/%s", folder, name);

	(void)!symlink(target, path);
	free(path);
	free(target);
}

/* Returns the run that name links to, and removes the link if that is from first to last. */
static int remove_if_into(const char *folder, const char *name, int first, int last)
{
	char *path = xasprintf("%s/%s", folder, name);
	int run = run_folder_linked_by(path);

	if (run >= first && run <= last)
		unlink(path);
	free(path);
	return run;
}

void links_remove(const char *folder, int run, const char *name)
{
	remove_if_into(folder, name, run, run);
}

/* Returns the latest run that had a link. */
static int remove_earlier(const char *folder, int run, const char *ending)
{
	DIR *listing = opendir(folder);
	int latest = 0;

	if (!listing)
		return 0;
	for (const struct dirent *entry; (entry = readdir(listing));) {
		if (span_ends(span_of(entry->d_name), ending)) {
			int linked = remove_if_into(folder, entry->d_name, 1, run - 1);

			latest = MAX(latest, linked);
		}
	}
	closedir(listing);
	return latest;
}

void links_remove_earlier(const char *folder, int run, const char *ending)
{
	remove_earlier(folder, run, ending);
}

void links_turn_to(const char *folder, int run)
{
	char *path = xasprintf("%s/" RUN_FOLDER "%d", folder, run);
	DIR *listing = remove_earlier(folder, run, "") <= run ? opendir(path) : NULL;

	free(path);
	if (!listing)
		return;
	for (const struct dirent *entry; (entry = readdir(listing));)
		if (entry->d_name[0] != '.')
			links_add(folder, run, entry->d_name);
	closedir(listing);
}
