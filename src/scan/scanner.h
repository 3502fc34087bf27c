/* The one pass over an incident's logs, in steps short enough to keep a screen alive. */
#ifndef SCAN_SCANNER_H
#define SCAN_SCANNER_H

#include "log/input/source.h"
#include "scan/trace.h"

enum scanning { SCANNING_MORE, SCANNING_WAITS, SCANNING_DONE };

struct scanner;

/* The sources are borrowed. */
struct scanner *scanner_new(struct kb *kb, struct source *const *sources, size_t count);
void scanner_free(struct scanner *scanner); /* accepts NULL */
/* For tests, which hold the filter and any number of threads against a plain pass. */
void scanner_read_every_line(struct scanner *scanner);
void scanner_use_threads(struct scanner *scanner, unsigned threads);

/* Reads a few hundred kilobytes at most. */
enum scanning scanner_step(struct scanner *scanner);
/* Takes the messages that are still open as complete, for a pipe that has gone quiet. */
void scanner_settle(struct scanner *scanner);
/* After SCANNING_DONE, goes through the sources again for what they have gained. */
void scanner_resume(struct scanner *scanner);

const struct trace *scanner_trace(const struct scanner *scanner);
struct matcher *scanner_matcher(const struct scanner *scanner);
/* The source being read, which is count at the end, and how far. */
size_t scanner_file(const struct scanner *scanner);
uint64_t scanner_offset(const struct scanner *scanner);

#endif
