#include "run/gpu_fault.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/regex.h"
#include "base/text.h"
#include "incident/run_folder.h"
#include "run/capture.h"
#include "run/log_file.h"
#include "scan/layouts/cxx.h"

enum { FIRST_PAUSE_MS = 5000, LONGEST_PAUSE_MS = 600000, SEARCH_MS = 10000 };
enum { LONGEST_MAPS = 16 << 20, KEPT_OF_THE_LOG = 1 << 16, LARGEST_CORE = 1 << 30 };

static void add_mapped_code(struct paths *paths, struct span maps)
{
	static struct fixed_regex code = {.pattern = "(?m)^\\S+ r-xp \\S+ \\S+ \\d+ +(/.*)$"};

	for (const struct regex *match; (match = fixed_match(&code, maps));) {
		paths_add(paths, regex_group(match, 1));
		maps = span_between(span_end(regex_group(match, 0)), span_end(maps));
	}
}

void libraries_note(struct libraries *libraries, pid_t job, bool urgent)
{
	struct processes processes = {0};
	struct buf maps = {0};

	if (!urgent && clock_milliseconds() < libraries->next_look)
		return;
	processes_list(&processes, job);
	vec_each (process, &processes)
		if (process_read(process->pid, "maps", &maps))
			add_mapped_code(&libraries->paths, buf_span(&maps));
	libraries->pause = MIN(MAX(2 * libraries->pause, FIRST_PAUSE_MS), LONGEST_PAUSE_MS);
	libraries->next_look = clock_milliseconds() + libraries->pause;
	buf_release(&maps);
	vec_release(&processes);
}

/* In the folder of --capture, whose own name may hold a bracket or a star. */
static glob_t files_like(const struct dumps *dumps, const char *pattern)
{
	struct buf whole = {0};
	glob_t found = {0};

	for (const char *c = dumps->folder; *c; c++)
		buf_addf(&whole, *c == '/' ? "%c" : "\\%c", *c);
	buf_addf(&whole, "/%s", pattern);
	glob(buf_str(&whole), 0, NULL, &found);
	buf_release(&whole);
	return found;
}

static void add_maps_left_at_exit(const struct dumps *dumps, struct paths *paths)
{
	glob_t copies = files_like(dumps, "*,maps");
	struct buf maps = {0};
	struct error ignored;

	for (size_t i = 0; i < copies.gl_pathc; i++) {
		buf_clear(&maps);
		if (file_read(copies.gl_pathv[i], LONGEST_MAPS, &maps, &ignored))
			add_mapped_code(paths, buf_span(&maps));
	}
	buf_release(&maps);
	globfree(&copies);
}

/* The last frame of the first stack; those before it are functions that the kernel called. */
static struct span faulting_kernel(struct span log)
{
	static struct fixed_regex frame = {.pattern =
	                                           "coredump: +#(\\d+)\\s+0x[\\da-f]+\\s+(\\S+)"};
	struct span kernel = {0};

	for (const struct regex *match; (match = fixed_match(&frame, log));) {
		if (kernel.len && span_is(regex_group(match, 1), "0"))
			break;
		kernel = regex_group(match, 2);
		log = span_between(span_end(kernel), span_end(log));
	}
	return kernel;
}

/* The device code may be compressed, but the host's code registers each kernel by its name. */
static bool holds_kernel(const char *path, const char *kernel)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	struct stat about;
	size_t size = fd >= 0 && fstat(fd, &about) == 0 ? (size_t)about.st_size : 0;
	char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);

	if (fd >= 0)
		close(fd);
	if (bytes == MAP_FAILED)
		return false;
	/* The names of the sections stand near the end. */
	struct span end = span_skip((struct span){bytes, size}, size - MIN(size, 1 << 20));
	bool holds = span_has(end, ".nv_fatbin") && memmem(bytes, size, kernel, strlen(kernel) + 1);
	munmap(bytes, size);
	return holds;
}

static void name_library(struct dumps *dumps, const struct paths *paths, struct span mangled)
{
	struct arena *arena = &dumps->evidence->arena;
	const char *kernel = arena_span(arena, mangled);
	int64_t deadline = clock_milliseconds() + SEARCH_MS;
	char room[CXX_NAME_SIZE];

	vec_each (path, paths) {
		if (clock_milliseconds() > deadline)
			return;
		if (!holds_kernel(*path, kernel))
			continue;
		dumps_write(dumps,
		            arena_printf(arena, "kernel-%d.txt", dumps->evidence->task->number),
		            span_of(arena_printf(arena, RUN_REMARK "the kernel %s is in %s\n",
		                                 arena_span(arena, cxx_shorten(mangled, room)),
		                                 *path)));
		return;
	}
}

static void keep_driver_log(struct dumps *dumps)
{
	struct arena *arena = &dumps->evidence->arena;
	int fd = open(arena_printf(arena, "%s/" CAPTURE_CUDA_LOG, dumps->folder),
	              O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return;
	char *text = arena_alloc(arena, KEPT_OF_THE_LOG, 1);
	ssize_t len =
		pread(fd, text, KEPT_OF_THE_LOG, MAX(lseek(fd, 0, SEEK_END) - KEPT_OF_THE_LOG, 0));
	close(fd);
	/* Where the log was cut under its writer, it starts with a hole. */
	const char *hole = len > 0 ? memrchr(text, '\0', (size_t)len) : NULL;
	if (len > 0)
		dumps_write(dumps,
		            arena_printf(arena, "cuda-%d.log", dumps->evidence->task->number),
		            span_between(hole ? hole + 1 : text, text + len));
}

/* One is enough, since the ranks of a job run the same kernels. */
static void keep_core(const struct dumps *dumps)
{
	struct evidence *evidence = dumps->evidence;
	glob_t cores = files_like(dumps, CAPTURE_GPU_CORE "*");
	struct stat about;

	if (cores.gl_pathc && stat(cores.gl_pathv[0], &about) == 0 &&
	    about.st_size <= LARGEST_CORE && disk_is_roomy(evidence->log_fd))
		rename(cores.gl_pathv[0], evidence_path(evidence, "gpu-core.nvcudmp"));
	globfree(&cores);
}

void gpu_fault_keep(struct dumps *dumps, struct libraries *libraries, struct span log)
{
	struct span kernel = faulting_kernel(log);

	keep_driver_log(dumps);
	keep_core(dumps);
	if (!kernel.len)
		return;
	add_maps_left_at_exit(dumps, &libraries->paths);
	name_library(dumps, &libraries->paths, kernel);
}
