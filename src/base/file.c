#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

enum { READ_SIZE = 64 << 10 };

static bool too_large(const char *path, size_t limit, struct error *err)
{
	struct buf size = {0};

	text_add_size(&size, (double)limit);
	error_set(err, "'%s' is larger than %s", path, buf_str(&size));
	buf_release(&size);
	return false;
}

static bool read_to_end(int fd, const char *path, size_t limit, struct buf *out, struct error *err)
{
	for (size_t total = 0; total <= limit;) {
		ssize_t got = read(fd, buf_reserve(out, READ_SIZE), READ_SIZE);

		if (got == 0)
			return true;
		if (got < 0 && errno != EINTR)
			return error_errno(err, "cannot read '%s'", path);
		if (got > 0) {
			buf_set_len(out, out->len + (size_t)got);
			total += (size_t)got;
		}
	}
	return too_large(path, limit, err);
}

bool file_read(const char *path, size_t limit, struct buf *out, struct error *err)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return error_errno(err, "cannot open '%s'", path);
	bool ok = read_to_end(fd, path, limit, out, err);
	close(fd);
	return ok;
}

bool file_write_all(int fd, struct span content)
{
	while (content.len) {
		ssize_t written = write(fd, content.at, content.len);

		if (written < 0 && errno != EINTR)
			return false;
		if (written > 0)
			content = span_skip(content, (size_t)written);
	}
	return true;
}

bool file_write(const char *path, struct span content, struct error *err)
{
	struct draft draft;

	if (!draft_begin(&draft, path, err))
		return false;
	if (draft_add(&draft, content, err))
		return draft_commit(&draft, err);
	draft_abandon(&draft);
	return false;
}

bool file_check_distinct(const char *input, const char *output, struct error *err)
{
	struct stat read, written;

	if (!input || !output || stat(output, &written) != 0 || !S_ISREG(written.st_mode) ||
	    (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(input, &read)) != 0)
		return true;
	return read.st_dev != written.st_dev || read.st_ino != written.st_ino ||
	       error_set(err, "'%s' is also an input; name another file to write", output);
}

static bool is_folder(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_make_folder(const char *path, struct error *err)
{
	if (is_folder(path))
		return true;
	if (!file_make_parent(path, err))
		return false;
	/* Another process may be making the same one. */
	if (mkdir(path, S_IRWXU) == 0 || (errno == EEXIST && is_folder(path)))
		return true;
	return error_errno(err, "cannot create the folder '%s'", path);
}

bool file_make_parent(const char *path, struct error *err)
{
	const char *slash = strrchr(path, '/');

	if (!slash || slash == path)
		return true;
	char *parent = xstrndup(path, (size_t)(slash - path));
	bool ok = file_make_folder(parent, err);
	free(parent);
	return ok;
}

bool draft_begin(struct draft *draft, const char *path, struct error *err)
{
	struct stat status;

	if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
		*draft = (struct draft){open(path, O_WRONLY | O_CLOEXEC), xstrdup(path), NULL};
	} else {
		/* A symbolic link stays, and what it points to is replaced. */
		char *target = realpath(path, NULL);

		draft->path = target ? target : xstrdup(path);
		draft->temporary = xasprintf("%s.partial-XXXXXX", draft->path);
		draft->fd = mkostemp(draft->temporary, O_CLOEXEC);
	}
	if (draft->fd >= 0)
		return true;
	error_errno(err, "cannot write '%s'", path);
	free(draft->path);
	free(draft->temporary);
	return false;
}

bool draft_add(struct draft *draft, struct span content, struct error *err)
{
	return file_write_all(draft->fd, content) ||
	       error_errno(err, "cannot write '%s'", draft->path);
}

bool draft_commit(struct draft *draft, struct error *err)
{
	if (draft->temporary &&
	    (fsync(draft->fd) != 0 || rename(draft->temporary, draft->path) != 0)) {
		error_errno(err, "cannot write '%s'", draft->path);
		draft_abandon(draft);
		return false;
	}
	close(draft->fd);
	free(draft->path);
	free(draft->temporary);
	return true;
}

void draft_abandon(struct draft *draft)
{
	close(draft->fd);
	if (draft->temporary)
		unlink(draft->temporary);
	free(draft->path);
	free(draft->temporary);
}
