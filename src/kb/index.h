/* The literals of the bundled entries' patterns, filed by the build and used where they lie in the
 * program. An entry is unpacked only once a log holds one of its literals, so starting costs the
 * same however many there are. */
#ifndef KB_INDEX_H
#define KB_INDEX_H

#include "base/literal_set.h"
#include "kb/compile/load.h"

struct kb_indexed {
	uint32_t entry;   /* for kb_entry_at */
	uint16_t pattern; /* among the entry's */
	bool scanned;     /* the entry is tried on every line */
	bool gpu_failure;
};

struct kb_index {
	size_t entry_count;
	KB_LIST(const struct kb_indexed) patterns; /* in the order of the entries */
	KB_LIST(const uint32_t) without_literals;  /* indexes into patterns */
	struct literal_set literals;               /* tagged with such an index */
};

void kb_index_write(const struct load *load, struct buf *image);
struct kb_index kb_index_at(const void *image);

#endif
