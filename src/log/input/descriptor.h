/* A file that is opened when needed, so that thousands fit the usual limit on descriptors. */
#ifndef LOG_INPUT_DESCRIPTOR_H
#define LOG_INPUT_DESCRIPTOR_H

#include <sys/stat.h>

struct descriptor {
	const char
		*path; /* borrowed; NULL for one that could not be opened again, such as a pipe */
	int fd;        /* -1 while closed */
	dev_t device;
	ino_t inode;
};

void descriptor_init(struct descriptor *descriptor, const char *path, int fd,
                     const struct stat *status);
/* The open descriptor, or -1 with errno set; ESTALE when the path now names another file. */
int descriptor_get(struct descriptor *descriptor);
void descriptor_close(struct descriptor *descriptor);

#endif
