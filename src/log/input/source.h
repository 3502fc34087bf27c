/* One seekable text for a file, a pipe, a compressed file or an archived log.
 *
 * Offsets are into the decoded text: after decompression and after UTF-16 has become UTF-8. Other
 * bytes are as they were. What cannot seek is spooled in compressed chunks as it is read. */
#ifndef LOG_INPUT_SOURCE_H
#define LOG_INPUT_SOURCE_H

#include "base/error.h"
#include "base/span.h"

struct source;
struct spool;

/* Text that someone else keeps, such as the archive. */
struct source_backing {
	void *context;
	uint64_t size;
	/* Fills all len bytes, which lie within size, or fails and says why. */
	bool (*read)(void *context, uint64_t offset, char *out, size_t len, struct error *err);
	void (*close)(void *context); /* may be NULL */
	int64_t modified;             /* for source_modified */
};

/* "-" is standard input. A file holds a descriptor only while it is among the last few read. */
struct source *source_open(const char *path, struct error *err);
/* The same for a file whose bytes are the text, even if they begin like gzip or UTF-16. */
struct source *source_open_verbatim(const char *path, struct error *err);
struct source *source_from_backing(const char *name, struct source_backing backing);
struct source *source_from_text(const char *name, struct span text); /* copies the text */
/* Takes the spool's text, and leaves the spool empty. */
struct source *source_from_spool(const char *name, struct spool *spool, int64_t modified);
void source_free(struct source *source); /* accepts NULL */

/* The path as it was given. */
const char *source_name(const struct source *source);
/* A file is still found by the path that it was opened with. */
void source_rename(struct source *source, const char *name);
/* Never waits. Returns fewer than len bytes only at the end of what there is so far. */
size_t source_read(struct source *source, uint64_t offset, char *out, size_t len);
/* A new descriptor from which any thread can read the text; -1 unless that is a plain file's bytes.
 * The caller closes it. */
int source_share(struct source *source);
/* The size so far; it is final once source_complete. */
uint64_t source_size(const struct source *source);
bool source_is_pipe(const struct source *source);
bool source_complete(const struct source *source);
/* The descriptor to poll when a pipe has nothing yet, or -1. */
int source_waiting_on(const struct source *source);
/* How much of the whole lies before offset, from 0 to 1; negative for a pipe. */
double source_fraction(const struct source *source, uint64_t offset);
/* When the file was last written, in seconds since 1970, or 0. */
int64_t source_modified(const struct source *source);
/* What went wrong on the way, such as a cut-off stream, or NULL. The text before it is intact. */
const char *source_damage(const struct source *source);
/* Whether that left input unread, which a stream that is merely cut off does not. */
bool source_lacks_text(const struct source *source);
/* Ends the text here, as damage, if it has been unpacking to an absurd multiple of its size. That
 * happens by itself past a gigabyte; a reader that finds the text costly asks sooner. */
void source_stop_if_bomb(struct source *source);

enum source_change { SOURCE_SAME, SOURCE_GREW, SOURCE_REPLACED };

/* Looks at a plain file again. After SOURCE_REPLACED (rotated or truncated) old offsets are void.
 */
enum source_change source_refresh(struct source *source);

#endif
