#include "log/input/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/alloc.h"

static struct descriptor *recent[32];
static size_t oldest;

static void keep_open(struct descriptor *descriptor)
{
	if (recent[oldest])
		descriptor_close(recent[oldest]);
	recent[oldest] = descriptor;
	oldest = (oldest + 1) % ARRAY_SIZE(recent);
}

void descriptor_init(struct descriptor *descriptor, const char *path, int fd,
                     const struct stat *status)
{
	*descriptor = (struct descriptor){path, fd, status->st_dev, status->st_ino};
	if (path)
		keep_open(descriptor);
}

int descriptor_get(struct descriptor *descriptor)
{
	struct stat status;

	if (descriptor->fd >= 0 || !descriptor->path)
		return descriptor->fd;
	int fd = open(descriptor->path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd < 0)
		return -1;
	if (fstat(fd, &status) != 0 || status.st_dev != descriptor->device ||
	    status.st_ino != descriptor->inode) {
		close(fd);
		errno = ESTALE;
		return -1;
	}
	descriptor->fd = fd;
	keep_open(descriptor);
	return fd;
}

void descriptor_close(struct descriptor *descriptor)
{
	for (size_t i = 0; i < ARRAY_SIZE(recent); i++)
		if (recent[i] == descriptor)
			recent[i] = NULL;
	if (descriptor->fd >= 0)
		close(descriptor->fd);
	descriptor->fd = -1;
}
