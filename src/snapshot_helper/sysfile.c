#include "snapshot_helper/sysfile.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 18 };

int sysfile_open(const char *path)
{
	struct stat about;

	if (stat(path, &about) != 0)
		return -1;
	if (!S_ISREG(about.st_mode)) {
		errno = S_ISDIR(about.st_mode) ? EISDIR : EINVAL;
		return -1;
	}
	return open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

struct span sysfile_read(const char *path_format, ...)
{
	static char content[MOST_BYTES];
	struct buf path = {0};
	size_t len = 0;
	va_list args;

	va_start(args, path_format);
	buf_vaddf(&path, path_format, args);
	va_end(args);
	int fd = sysfile_open(buf_str(&path));
	buf_release(&path);
	if (fd < 0)
		return (struct span){0};
	for (ssize_t got; (got = read(fd, content + len, sizeof(content) - len)) > 0;)
		len += (size_t)got;
	close(fd);
	return (struct span){content, len};
}

struct span sysfile_split(struct span *text, char separator)
{
	if (!text->len)
		return span_of("");
	const char *end = memchr(text->at, separator, text->len);
	struct span part = end ? span_between(text->at, end) : *text;
	*text = span_skip(*text, part.len + 1);
	return part;
}

struct span sysfile_field(struct span text, const char *key)
{
	while (text.len) {
		struct span line = sysfile_split(&text, '\n');

		if (span_eat(&line, key))
			return span_trim(line);
	}
	return (struct span){0};
}
