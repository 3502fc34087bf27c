/* Whole files. What is created here is private to the user. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buf.h"
#include "base/error.h"

/* Appends the file to out; one of more than limit bytes is an error. Pipes work too. */
bool file_read(const char *path, size_t limit, struct buf *out, struct error *err);
/* Replaces the file with content, or leaves it as it was. */
bool file_write(const char *path, struct span content, struct error *err);
/* Goes on after short writes and signals; on failure errno says why. */
bool file_write_all(int fd, struct span content);

/* Fails when output is the file input under any name, so that writing would destroy it. An input
 * of "-" is standard input, and either may be NULL. */
bool file_check_distinct(const char *input, const char *output, struct error *err);

/* Like mkdir -p: for the folder itself, and for the one that a file will go in. */
bool file_make_folder(const char *path, struct error *err);
bool file_make_parent(const char *path, struct error *err);

/* A file that is written beside its place and renamed into it when it is whole, so that a crash or
 * a full disk leaves the old one. A device or a pipe, which cannot be replaced, is written to. */
struct draft {
	int fd;
	char *path;
	char *temporary; /* NULL for a device or a pipe */
};

bool draft_begin(struct draft *draft, const char *path, struct error *err);
bool draft_add(struct draft *draft, struct span content, struct error *err);
/* Each of these two ends the draft, whatever the outcome. */
bool draft_commit(struct draft *draft, struct error *err);
void draft_abandon(struct draft *draft);

#endif
