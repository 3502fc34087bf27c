/* The job's packages, and the device code in its libraries. Files are only read. */
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snapshot_helper/environment.h"
#include "snapshot_helper/facts.h"
#include "snapshot_helper/fatbin.h"
#include "snapshot_helper/packages.h"
#include "snapshot_helper/sysfile.h"

/* Of a larger log only the end is searched for paths. */
enum { LOG_TAIL = 256 << 20 };

static size_t read_some(void *fd, char *out, size_t len)
{
	ssize_t got = read(*(int *)fd, out, len);

	return got > 0 ? (size_t)got : 0;
}

static void scan_log(const char *path, struct mentions *mentions)
{
	facts_announce("read", path);
	int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
	if (fd < 0) {
		fact_gap(path, "%s", strerror(errno));
		return;
	}
	lseek(fd, -LOG_TAIL, SEEK_END);
	mentions_scan_stream(mentions, read_some, &fd);
	close(fd);
}

static void record_fatbin(const struct fatbin *fatbin, size_t row)
{
	fact_list("sass");
	fact_list("ptx");
	vec_each (code, &fatbin->all)
		fact_text(code->ptx ? "ptx/@" : "sass/@", device_code_label(*code).text);
	if (fatbin->ptx_major) {
		char *version = xasprintf("%d.%d", fatbin->ptx_major, fatbin->ptx_minor);

		fact_text("ptx_version", version);
		free(version);
	}
	if (fatbin->damage)
		fact_text("note", fatbin->damage);
	for (size_t i = 0; i < fatbin->groups.len; i++) {
		facts_scope("libraries/@%zu/containers/@%zu", row, i);
		fact_number("count", (int64_t)fatbin->groups.items[i].containers);
		vec_each (code, &fatbin->groups.items[i].codes)
			fact_text("code/@", device_code_label(*code).text);
	}
}

/* Should the file shrink while it is mapped, the probe dies of SIGBUS, and that is recorded. */
static bool map_file(const char *path, struct span *file)
{
	int fd = sysfile_open(path);
	struct stat about;

	if (fd < 0)
		return false;
	*file = span_of("");
	if (fstat(fd, &about) == 0 && about.st_size > 0) {
		void *bytes = mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, fd, 0);

		*file = (struct span){bytes, (size_t)about.st_size};
		if (bytes != MAP_FAILED)
			madvise(bytes, file->len, MADV_RANDOM);
	}
	close(fd);
	return file->at != MAP_FAILED;
}

/* A stack names libc too, so a library without device code gets a row only when asked for. */
static void record_library(const char *path, size_t row, bool asked_for)
{
	struct fatbin fatbin;
	struct span file;

	facts_announce("read", path);
	if (!map_file(path, &file)) {
		if (asked_for || strstr(path, "-packages/"))
			fact_gap(path, "%s",
			         errno == EINVAL ? "not a regular file" : strerror(errno));
		return;
	}
	fatbin_read(&fatbin, file);
	if (fatbin.damage)
		fact_gap(path, "%s", fatbin.damage);
	if (fatbin.all.len || (asked_for && !fatbin.damage)) {
		facts_scope("libraries/@%zu", row);
		fact_text("path", path);
		record_fatbin(&fatbin, row);
	}
	fatbin_release(&fatbin);
	if (file.len)
		munmap((void *)file.at, file.len);
}

/* The log knows best which environment the job ran in; two must not be mixed. */
static void record_packages(const struct request *request, const struct mentions *mentions,
                            struct paths *sites)
{
	for (size_t i = mentions->sites.len; i-- > 0;)
		if (access(mentions->sites.items[i], R_OK) == 0)
			paths_add_file(sites, mentions->sites.items[i]);
	if (!sites->len && mentions->sites.len)
		fact_gap("packages", "the log's environment, %s, is not on this machine",
		         vec_last(&mentions->sites));
	else if (!sites->len)
		environment_sites(request, sites);
	if (!sites->len && !mentions->sites.len)
		fact_gap("packages", "no Python environment was found");
	vec_each (site, sites)
		packages_record_site(*site);
	vec_each (site, sites) {
		char *prefix = xasprintf("%s/../../..", *site);

		packages_record_conda(prefix);
		free(prefix);
	}
}

void probe_software(const struct request *request)
{
	struct mentions mentions = request->mentions;
	struct paths libraries = {0};
	struct paths sites = {0};

	vec_each (log, &request->logs)
		scan_log(*log, &mentions);
	facts_announce("stat", "the paths that the log names");
	record_packages(request, &mentions, &sites);
	vec_each (library, &request->libraries)
		paths_add_file(&libraries, *library);
	size_t asked_for = libraries.len;
	if (request->program && span_starts(sysfile_read("%s", request->program), ELFMAG))
		paths_add_file(&libraries, request->program);
	vec_each (library, &mentions.libraries)
		paths_add_file(&libraries, *library);
	/* A Python traceback names no library, and these are the usual ones to lack code. */
	vec_each (site, &sites) {
		paths_glob(&libraries, *site, "torchvision/_C*.so");
		paths_glob(&libraries, *site, "torch/lib/libtorch_cuda.so");
		/* Where torch 1.x was split, the kernels are here. */
		paths_glob(&libraries, *site, "torch/lib/libtorch_cuda_cu.so");
	}
	for (size_t i = 0; i < libraries.len; i++)
		record_library(libraries.items[i], i, i < asked_for);
	paths_release(&libraries);
	paths_release(&sites);
}
