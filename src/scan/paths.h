/* What a path gives away, by the knowledge base's table of paths. */
#ifndef SCAN_PATHS_H
#define SCAN_PATHS_H

#include "kb/kb.h"

bool path_is_library(struct kb *kb, const char *path);
/* For a path that starts at its package, as py-spy prints them. */
bool short_path_is_library(struct kb *kb, const char *path);
/* The part of text that is a path on a package builder's machine; empty when there is none. */
struct span builder_path_in(struct kb *kb, struct span text);
/* The number that a log's own path gives under that name (rank, local_rank, attempt), or -1. */
int number_in_log_path(struct kb *kb, const char *path, const char *name);

#endif
