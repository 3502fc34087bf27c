#include "snapshot_helper/environment.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snapshot_helper/sysfile.h"

void paths_add_file(struct paths *paths, const char *path)
{
	struct stat ours;
	struct stat theirs;

	for (size_t i = 0; i < paths->len && stat(path, &ours) == 0; i++)
		if (stat(paths->items[i], &theirs) == 0 && theirs.st_dev == ours.st_dev &&
		    theirs.st_ino == ours.st_ino)
			return;
	paths_add(paths, span_of(path));
}

void paths_glob(struct paths *paths, const char *folder, const char *pattern)
{
	struct buf whole = {0};
	glob_t found;

	if (!folder || !*folder)
		return;
	for (; *folder; folder++)
		buf_addf(&whole, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
	buf_addf(&whole, "/%s", pattern);
	if (glob(buf_str(&whole), 0, NULL, &found) == 0) {
		for (size_t i = 0; i < found.gl_pathc; i++)
			paths_add_file(paths, found.gl_pathv[i]);
		globfree(&found);
	}
	buf_release(&whole);
}

static char *prefix_of_python_on_path(void)
{
	for (struct span rest = span_of(getenv("PATH")); rest.len;) {
		struct span folder = sysfile_split(&rest, ':');
		char *python = xasprintf("%.*s/python3", (int)folder.len, folder.at);
		bool found = span_ends(folder, "/bin") && access(python, X_OK) == 0;

		free(python);
		if (found)
			return xstrndup(folder.at, folder.len - strlen("/bin"));
	}
	return NULL;
}

char *environment_prefix(const struct request *request)
{
	const char *const choices[] = {request->environment, getenv("VIRTUAL_ENV"),
	                               getenv("CONDA_PREFIX")};

	for (size_t i = 0; i < ARRAY_SIZE(choices); i++)
		if (choices[i] && *choices[i])
			return xstrdup(choices[i]);
	return prefix_of_python_on_path();
}

void environment_sites(const struct request *request, struct paths *sites)
{
	char *prefix = environment_prefix(request);
	struct paths own = {0};

	paths_glob(&own, prefix, "local/lib/python3*/dist-packages");
	paths_glob(&own, prefix, "lib*/python[23]*/*-packages");
	/* ~/.local shadows any environment but a virtual one, for the same version of Python. */
	bool isolated =
		!prefix || getenv("PYTHONNOUSERSITE") || sysfile_read("%s/pyvenv.cfg", prefix).at;
	for (size_t i = 0; i < own.len && !isolated; i++) {
		const char *version = strstr(own.items[i] + strlen(prefix), "/python");
		char *pattern = xasprintf(".local/lib/%.*s/site-packages",
		                          (int)strcspn(version + 1, "/"), version + 1);

		paths_glob(sites, getenv("HOME"), pattern);
		free(pattern);
	}
	for (size_t i = 0; i < own.len; i++)
		paths_add(sites, span_of(own.items[i]));
	paths_release(&own);
	free(prefix);
}
