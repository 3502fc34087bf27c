/* Finds an incident's logs and snapshots among the paths that the user gave. */
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "hang/dump.h"
#include "incident/incident.h"
#include "incident/run_folder.h"
#include "log/input/encoding.h"
#include "machine/snapshot.h"

enum { HEAD = 16 * 1024, MOST_SKIPS_NAMED = 5, LONGEST_HOLE = 256 << 20 };

enum content { SOUND, EMPTY, UNFIT }; /* the last two come with an error */

static bool is_blank(struct span text)
{
	for (size_t i = 0; i < text.len; i++)
		if (text.at[i] && !strchr(" \t\r\n", text.at[i]))
			return false;
	return true;
}

/* A log that was truncated under its writer starts with a hole of NULs. */
static enum content read_head(struct source *source, struct buf *head, struct error *err)
{
	for (uint64_t offset = 0; offset < LONGEST_HOLE; offset += HEAD) {
		buf_clear(head);
		buf_set_len(head, source_read(source, offset, buf_reserve(head, HEAD), HEAD));
		if (looks_binary(buf_span(head))) {
			error_set(err, "'%s' is a binary file, not a log", source_name(source));
			return UNFIT;
		}
		if (!is_blank(buf_span(head)))
			return SOUND;
		if (head->len < HEAD)
			break;
	}
	if (source_damage(source)) {
		error_set(err, "cannot read '%s': %s", source_name(source), source_damage(source));
		return UNFIT;
	}
	error_set(err,
	          source_size(source) ? "'%s' is empty but for blanks and NULs" : "'%s' is empty",
	          source_name(source));
	/* Text may lie beyond a longer hole, and must not be passed over in silence. */
	return head->len < HEAD ? EMPTY : UNFIT;
}

bool incident_check_pipes(const struct incident *incident, struct error *err)
{
	struct buf head = {0};
	enum content content = SOUND;
	size_t empty = 0;

	vec_each (log, &incident->logs) {
		if (content != UNFIT && source_is_pipe(*log) && source_complete(*log)) {
			content = read_head(*log, &head, err);
			empty += content == EMPTY;
		}
	}
	buf_release(&head);
	return content != UNFIT && (!empty || empty < incident->logs.len);
}

static bool add_if_kept_by_run(struct incident *incident, const char *path)
{
	struct source *log = run_log_open(path);

	if (!log)
		return false;
	if (!run_log_has_ended(log))
		incident_notice(
			incident,
			"a log of 'inquest run' has no exit status: the job still runs, or both "
			"were killed at once, as by SIGKILL, a node's failure or a container's "
			"memory limit");
	incident_add_source(incident, log);
	return true;
}

/* What wandb keeps beside a run's output.log says much of the machine, and is no log. */
static const char *const WANDB_LISTINGS[] = {"wandb-metadata.json", "requirements.txt"};

static char *path_beside(const char *path, const char *name)
{
	return xasprintf("%.*s%s", (int)(text_basename(path) - path), path, name);
}

static bool is_in_wandb_run(const char *path, const char *name)
{
	char *metadata = path_beside(path, WANDB_LISTINGS[0]);
	bool found = strcmp(text_basename(path), name) == 0 && access(metadata, R_OK) == 0;

	free(metadata);
	return found;
}

/* One that cannot be read only leaves some facts unknown. */
static void add_listing(struct incident *incident, const char *path)
{
	struct error err;

	vec_each (known, &incident->snapshots)
		if (strcmp((*known)->name, path) == 0)
			return;
	struct snapshot *listing = snapshot_load(path, &err);
	if (listing)
		incident_add_snapshot(incident, listing);
}

/* True when path is itself one of the listings. */
static bool add_wandb_listings(struct incident *incident, const char *path)
{
	bool is_listing = false;

	for (size_t i = 0; i < ARRAY_SIZE(WANDB_LISTINGS); i++) {
		bool this_one = is_in_wandb_run(path, WANDB_LISTINGS[i]);

		if (this_one || is_in_wandb_run(path, "output.log")) {
			char *listing = path_beside(path, WANDB_LISTINGS[i]);

			add_listing(incident, listing);
			free(listing);
		}
		is_listing |= this_one;
	}
	return is_listing;
}

static enum content add_file(struct incident *incident, const char *path, struct error *err)
{
	if (add_if_kept_by_run(incident, path) || add_wandb_listings(incident, path))
		return SOUND;
	struct source *source = source_open(path, err);
	struct snapshot *snapshot = NULL;
	struct buf head = {0};

	if (source && source_is_pipe(source)) {
		incident_add_source(incident, source);
		return SOUND;
	}
	enum content content = source ? read_head(source, &head, err) : UNFIT;
	bool sound = content == SOUND;
	if (is_flight_dump(buf_span(&head))) {
		struct source *text = flight_dump_open(incident->kb, source, err);

		sound = text != NULL;
		content = sound ? SOUND : UNFIT;
		if (sound)
			incident_add_source(incident, text);
	} else if (sound && snapshot_sniff(buf_span(&head))) {
		sound = (snapshot = snapshot_load(path, err)) != NULL;
		if (sound)
			incident_add_snapshot(incident, snapshot);
	} else if (sound) {
		/* Opened afresh, so that thousands of files do not each hold a decompressor. */
		if (!source_complete(source)) {
			source_free(source);
			sound = (source = source_open(path, err)) != NULL;
		}
		if (sound)
			incident_add_source(incident, source);
		source = NULL;
	}
	source_free(source);
	buf_release(&head);
	return sound || content == EMPTY ? content : UNFIT;
}

/* Code and settings quote error messages without having met them. */
static bool is_named_like_no_log(const char *name)
{
	static const char *const endings[] = {
		".py",   ".sh",          ".c",     ".cc",     ".cpp",   ".cu",      ".h",
		".yaml", ".yml",         ".toml",  ".cfg",    ".ini",   ".md",      ".rst",
		".csv",  ".html",        ".js",    ".sbatch", ".slurm", ".pt",      ".pth",
		".ckpt", ".safetensors", ".patch", ".diff",   ".tmp",   "Makefile", "Dockerfile",
	};

	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		if (span_ends(span_of(name), endings[i]))
			return true;
	return false;
}

static void add_folder(struct incident *incident, const char *folder, int depth, size_t *skipped);

static void add_from_folder(struct incident *incident, const char *path, int depth, size_t *skipped)
{
	struct stat status;
	struct error err;

	if (stat(path, &status) != 0) {
		error_errno(&err, "cannot read '%s'", path);
	} else if (S_ISDIR(status.st_mode) && depth < DEEPEST_FOLDER && lstat(path, &status) == 0 &&
	           S_ISDIR(status.st_mode)) {
		add_folder(incident, path, depth + 1, skipped);
		return;
	} else if (!S_ISREG(status.st_mode) || is_named_like_no_log(path)) {
		error_set(&err, "'%s' is not a log", path);
	} else if (!status.st_size || add_file(incident, path, &err) != UNFIT) {
		return;
	}
	if (++*skipped <= MOST_SKIPS_NAMED)
		incident_notice(incident, "skipped: %s", err.text);
}

/* Beside the folders of runs, a log or snapshot of ours is a link into one, a copy that was made of
 * that link, or from before there were such folders. None belongs to the latest run a second time.
 */
static bool is_beside_runs(struct incident *incident, const char *path)
{
	if (run_folder_linked_by(path))
		return true;
	struct source *log = run_log_open(path);
	bool ours = log || span_ends(span_of(path), ".snapshot.json");
	if (ours)
		incident_notice(incident, "skipped: '%s' is in no run's folder; name it to open it",
		                path);
	source_free(log);
	return ours;
}

static int is_visible(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

static void add_folder(struct incident *incident, const char *folder, int depth, size_t *skipped)
{
	bool has_runs = false;
	struct dirent **entries;
	struct error err;
	int count = scandir(folder, &entries, is_visible, versionsort);

	if (count < 0 && errno == ENOMEM)
		die_out_of_memory();
	if (count < 0) {
		error_errno(&err, "cannot read '%s'", folder);
		incident_notice(incident, "%s", err.text);
		return;
	}
	for (int i = 0; i < count; i++)
		has_runs |= run_folder_number(entries[i]->d_name) > 0;
	for (int i = 0; i < count; i++) {
		char *path = xasprintf("%s%s%s", folder, span_ends(span_of(folder), "/") ? "" : "/",
		                       entries[i]->d_name);

		if (!has_runs || !is_beside_runs(incident, path))
			add_from_folder(incident, path, depth, skipped);
		free(path);
		free(entries[i]);
	}
	free(entries);
}

/* A folder may also hold its earlier runs in .earlier/1 and so on, in which case the latest one has
 * no number to be told from them by. */
static void add_earlier_runs(struct incident *incident, const char *folder, bool has_latest)
{
	char *path = xasprintf("%s/.earlier", folder);
	bool exists = access(path, R_OK) == 0;
	size_t skipped = 0;

	if (exists && has_latest)
		incident_notice(incident, "earlier runs are in '%s'", path);
	else if (exists)
		add_folder(incident, path, 0, &skipped);
	free(path);
}

static bool say_why_empty(const char *folder, struct error *err)
{
	struct run_numbers runs = {0};

	run_folder_list(folder, &runs);
	error_set(err, "'%s' holds no logs%s", folder,
	          runs.len ? "; its job has printed nothing, or the disk was too full for a copy"
	                   : "");
	vec_release(&runs);
	return false;
}

static bool add_whole_folder(struct incident *incident, const char *path, struct error *err)
{
	size_t before = incident->logs.len + incident->snapshots.len;
	size_t logs_before = incident->logs.len;
	size_t skipped = 0;

	if (access(path, R_OK | X_OK) != 0)
		return error_errno(err, "cannot read '%s'", path);
	add_folder(incident, path, 0, &skipped);
	add_earlier_runs(incident, path, incident->logs.len > logs_before);
	if (skipped > MOST_SKIPS_NAMED)
		incident_notice(incident, "skipped %zu more files in '%s' that are not logs",
		                skipped - MOST_SKIPS_NAMED, path);
	return incident->logs.len + incident->snapshots.len > before || say_why_empty(path, err);
}

static enum content add_path(struct incident *incident, const char *path, struct error *err)
{
	struct stat status;

	if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
		return add_file(incident, path, err);
	return add_whole_folder(incident, path, err) ? SOUND : UNFIT;
}

bool incident_add_path(struct incident *incident, const char *path, struct error *err)
{
	return add_path(incident, path, err) == SOUND;
}

bool incident_add_paths(struct incident *incident, int count, char *const *paths, struct error *err)
{
	bool has_runs = false;
	int empty = 0;

	for (int i = 0; i < count; i++)
		has_runs |= run_folder_number(text_basename(paths[i])) > 0;
	for (int i = 0; i < count; i++) {
		if (has_runs && run_folder_linked_by(paths[i]))
			continue;
		enum content content = add_path(incident, paths[i], err);

		if (content == UNFIT)
			return false;
		empty += content == EMPTY;
	}
	return empty < count ||
	       (count > 1 && error_set(err, "'%s' is empty, and so are the other logs", paths[0]));
}
