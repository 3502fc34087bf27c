/* The lines around a frame, from its source file if that is on this machine. */
#ifndef GUIDE_EXCERPT_H
#define GUIDE_EXCERPT_H

#include "base/buf.h"
#include "scan/frame.h"

enum { EXCERPT_REACH = 12 };

/* All zeroes is an empty one. */
struct excerpt {
	char *path; /* absolute; NULL when no such regular file can be read */
	int first;  /* the number of lines[0] */
	int count;
	struct span lines[2 * EXCERPT_REACH + 1]; /* raw bytes */
	bool changed; /* the file no longer has, at that line, what the log quotes */
	struct buf file;
};

/* A relative path is tried from the current folder, then from that of the log. The path comes from
 * a log, so nothing but a regular file of modest size is opened. */
void excerpt_read(struct excerpt *excerpt, const struct frame *frame, const char *log_path);
void excerpt_release(struct excerpt *excerpt);

#endif
