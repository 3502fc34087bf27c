#include "run/memory_limit.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"

enum { LONGEST_FILE = 1 << 16, NEAR_PERCENT = 90, FAR_PERCENT = 80 };

/* Sets out to a line break and the file, so that every line follows one. */
static void read_lines(const char *folder, const char *name, struct buf *out)
{
	char *path = xasprintf("%s/%s", folder, name);
	struct error ignored;

	buf_clear(out);
	buf_addc(out, '\n');
	file_read(path, LONGEST_FILE, out, &ignored);
	free(path);
}

/* 0 for "max", and for what is not there. */
static int64_t number_after(const struct buf *lines, const char *label)
{
	const char *found = strstr(buf_str(lines), label);

	return found ? span_number(span_of(found + strlen(label)), 0) : 0;
}

static int64_t read_number(const char *folder, const char *name)
{
	struct buf lines = {0};

	read_lines(folder, name, &lines);
	int64_t number = number_after(&lines, "\n");
	buf_release(&lines);
	return number;
}

void memory_limit_find(struct memory_limit *limit)
{
	static const char unified[] = "\n0::";
	struct buf groups = {0};

	*limit = (struct memory_limit){0};
	read_lines("/proc/self", "cgroup", &groups);
	const char *group = strstr(buf_str(&groups), unified);
	if (group) {
		group += strlen(unified);
		char *folder = xasprintf("/sys/fs/cgroup%.*s", (int)strcspn(group, "\n"), group);

		if (read_number(folder, "memory.oom.group") &&
		    (limit->bytes = read_number(folder, "memory.max")))
			limit->cgroup = folder;
		else
			free(folder);
	}
	buf_release(&groups);
}

void memory_limit_check(struct memory_limit *limit, struct transcript *transcript)
{
	struct buf text = {0};

	if (!limit->cgroup)
		return;
	/* memory.current also counts cached files, which give way. */
	read_lines(limit->cgroup, "memory.stat", &text);
	int64_t used = number_after(&text, "\nanon ") + number_after(&text, "\nshmem ");
	int percent = (int)(100 * (double)used / (double)limit->bytes);
	bool near = percent >= (limit->near ? FAR_PERCENT : NEAR_PERCENT);
	if (near != limit->near) {
		buf_clear(&text);
		text_add_size(&text, (double)limit->bytes);
		transcript_remark(transcript, "the container %s %d%% of its memory limit of %s%s",
		                  near ? "has reached" : "is back at", percent, buf_str(&text),
		                  near ? ", where all its processes are killed at once" : "");
	}
	limit->near = near;
	buf_release(&text);
}

void memory_limit_release(struct memory_limit *limit)
{
	free(limit->cgroup);
}
