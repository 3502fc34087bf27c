#include "run/capture.h"

#include <limits.h>
#include <stdlib.h>

#include "base/embed.h"
#include "base/file.h"

EMBED_TEXT(sitecustomize, "src/run/sitecustomize.py");

#define LIGHT "skip_nonrelocated_elf_images,skip_global_memory,skip_shared_memory,skip_local_memory"

/* The drivers of CUDA 12.5 and 12.6, whose cuda.h first has those flags. */
enum { FIRST_WITH_FLAGS = 555, FIRST_WITH_CONSTBANK = 560, LONGEST_VERSION = 256 };

/* Where no module says, as under WSL, it is taken for a recent one. */
static int64_t driver_release(void)
{
	struct buf version = {0};
	struct error ignored;

	file_read("/sys/module/nvidia/version", LONGEST_VERSION, &version, &ignored);
	int64_t release = span_number(buf_span(&version), INT_MAX);
	buf_release(&version);
	return release;
}

static void arm_gpu_core_dump(struct arena *arena, const char *folder)
{
	int64_t release = driver_release();

	/* Whoever set this has chosen for or against dumps, and what they hold. */
	if (getenv("CUDA_ENABLE_COREDUMP_ON_EXCEPTION"))
		return;
	setenv("CUDA_ENABLE_COREDUMP_ON_EXCEPTION", "1", false);
	setenv("CUDA_COREDUMP_SHOW_PROGRESS", "1", false);
	setenv("CUDA_COREDUMP_FILE", arena_printf(arena, "%s/" CAPTURE_GPU_CORE "%%h.%%p", folder),
	       false);
	if (release >= FIRST_WITH_FLAGS) {
		setenv("CUDA_COREDUMP_GENERATION_FLAGS",
		       release >= FIRST_WITH_CONSTBANK ? LIGHT ",skip_constbank_memory,skip_abort"
		                                       : LIGHT ",skip_abort",
		       false);
	} else {
		setenv("CUDA_ENABLE_LIGHTWEIGHT_COREDUMP", "1", false);
		setenv("CUDA_ENABLE_CPU_COREDUMP_ON_EXCEPTION", "0", false);
	}
}

const char *capture_arm(struct evidence *evidence, bool unbuffered, struct error *err)
{
	struct arena *arena = &evidence->arena;
	const char *earlier = getenv("PYTHONPATH");
	char run[PATH_MAX];

	if (evidence->log_fd < 0 || !realpath(evidence->run, run)) {
		error_set(err, "there is no folder for it");
		return NULL;
	}
	if (strpbrk(run, ":%")) {
		error_set(err, "'%s' holds a ':' or '%%', which its variables cannot", run);
		return NULL;
	}
	const char *folder = arena_printf(arena, "%s/.capture-%d", run, evidence->task->number);
	if (!file_make_folder(folder, err) ||
	    !file_write(arena_printf(arena, "%s/sitecustomize.py", folder), span_of(sitecustomize),
	                err))
		return NULL;
	setenv("PYTHONPATH",
	       earlier && *earlier ? arena_printf(arena, "%s:%s", folder, earlier) : folder, true);
	if (unbuffered)
		setenv("PYTHONUNBUFFERED", "1", false);
	unsetenv("INQUEST_CAPTURE_PARENT");
	setenv("CUDA_LOG_FILE", arena_printf(arena, "%s/" CAPTURE_CUDA_LOG, folder), false);
	arm_gpu_core_dump(arena, folder);
	return folder;
}
