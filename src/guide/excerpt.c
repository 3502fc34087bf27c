#include "guide/excerpt.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

enum { LARGEST_FILE = 4 << 20 };

/* Files under /proc claim to be empty, and reading some of them blocks or has effects. */
static bool is_source_file(const struct stat *status)
{
	return S_ISREG(status->st_mode) && status->st_size > 0 && status->st_size <= LARGEST_FILE;
}

static bool load(struct excerpt *excerpt, const char *path)
{
	struct stat status;

	if (stat(path, &status) != 0 || !is_source_file(&status))
		return false;
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd < 0)
		return false;
	ssize_t got = -1;
	if (fstat(fd, &status) == 0 && is_source_file(&status))
		got = read(fd, buf_reserve(&excerpt->file, (size_t)status.st_size),
		           (size_t)status.st_size);
	close(fd);
	if (got <= 0 || memchr(excerpt->file.data, '\0', (size_t)got))
		return false;
	buf_set_len(&excerpt->file, (size_t)got);
	excerpt->path = realpath(path, NULL);
	return excerpt->path != NULL;
}

static bool find(struct excerpt *excerpt, const char *path, const char *log_path)
{
	if (load(excerpt, path))
		return true;
	if (path[0] == '/' || !log_path)
		return false;
	char *beside =
		xasprintf("%.*s%s", (int)(text_basename(log_path) - log_path), log_path, path);
	bool found = load(excerpt, beside);
	free(beside);
	return found;
}

/* Some layouts cut a long line short, so the start is enough. */
static bool quotes(struct span line, const char *quoted)
{
	struct buf printable = {0};

	text_add_printable(&printable, span_trim(line));
	struct span start = span_head(span_trim(span_of(quoted)), 40);
	bool same = span_equal(span_head(buf_span(&printable), start.len), start);
	buf_release(&printable);
	return same;
}

void excerpt_read(struct excerpt *excerpt, const struct frame *frame, const char *log_path)
{
	excerpt_release(excerpt);
	if (!frame->file || frame->line <= 0 || !find(excerpt, frame->file, log_path))
		return;
	excerpt->first = MAX(frame->line - EXCERPT_REACH, 1);
	excerpt->changed = true;
	struct span rest = buf_span(&excerpt->file);
	for (int number = 1; rest.len && number - EXCERPT_REACH <= frame->line; number++) {
		struct span line = span_head(rest, strcspn(rest.at, "\n"));

		rest = span_skip(rest, line.len + 1);
		if (number >= excerpt->first)
			excerpt->lines[excerpt->count++] = line;
		if (number == frame->line)
			excerpt->changed = frame->source && !quotes(line, frame->source);
	}
}

void excerpt_release(struct excerpt *excerpt)
{
	free(excerpt->path);
	buf_release(&excerpt->file);
	*excerpt = (struct excerpt){0};
}
