#include "incident/run_folder.h"

#include <dirent.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/regex.h"

enum { LONGEST_LAST_LINE = 512 };

int run_folder_number(const char *path)
{
	struct span rest = span_of(path);
	int64_t number;

	if (!span_eat(&rest, RUN_FOLDER) || !span_eat_number(&rest, &number) ||
	    number > INT_MAX / 2)
		return 0;
	return !rest.len || rest.at[0] == '/' ? (int)number : 0;
}

int run_folder_linked_by(const char *path)
{
	char target[PATH_MAX] = "";

	return readlink(path, target, sizeof(target) - 1) > 0 ? run_folder_number(target) : 0;
}

static int latest_first(const void *a, const void *b)
{
	return *(const int *)b - *(const int *)a;
}

void run_folder_list(const char *folder, struct run_numbers *numbers)
{
	DIR *listing = opendir(folder);

	if (!listing)
		return;
	for (const struct dirent *entry; (entry = readdir(listing));)
		if (run_folder_number(entry->d_name))
			vec_push(numbers, run_folder_number(entry->d_name));
	closedir(listing);
	vec_sort(numbers, latest_first);
}

static bool is_named_like_a_log(const char *path)
{
	static struct fixed_regex named = {.pattern = "/" RUN_FOLDER
	                                              "\\d+/(?:job|rank\\d+|task\\d+)\\.log\\z"};
	char real[PATH_MAX];

	return span_ends(span_of(path), ".log") && realpath(path, real) &&
	       fixed_match(&named, span_of(real));
}

bool run_log_has_ended(struct source *log)
{
	static struct fixed_regex ending = {.pattern = "(?:^|\\n)" RUN_REMARK
	                                               "(?:the job|rank \\d+) on [ -~]+\\n\\z"};
	char end[LONGEST_LAST_LINE];
	uint64_t from = source_size(log) - MIN(source_size(log), sizeof(end));

	return fixed_match(&ending, (struct span){end, source_read(log, from, end, sizeof(end))});
}

struct source *run_log_open(const char *path)
{
	struct stat about;
	struct error ignored;

	if (strcmp(path, "-") == 0 || stat(path, &about) != 0 || !S_ISREG(about.st_mode) ||
	    !about.st_size)
		return NULL;
	struct source *log = source_open_verbatim(path, &ignored);
	if (log && (run_log_has_ended(log) || is_named_like_a_log(path)))
		return log;
	source_free(log);
	return NULL;
}
