/* Entries and rows as blobs for the built-in database. Unpacking parses nothing and leaves the
 * strings where they are, which is what makes opening cheap. One function per type serves both
 * directions, so that they cannot disagree. Only the build writes blobs, so they are trusted. */
#ifndef KB_COMPILE_PACK_H
#define KB_COMPILE_PACK_H

#include "base/buf.h"
#include "kb/compile/load.h"

/* To pack, set out. To unpack into zeroed structures, set in, which must outlive them, and memory.
 */
struct packer {
	struct buf *out;
	const char *in;
	struct kb_memory *memory;
};

void pack_entry(struct packer *packer, struct kb_entry *entry);
void pack_page(struct packer *packer, struct kb_page *page);
void pack_pattern(struct packer *packer, struct kb_pattern *pattern);
void pack_table(struct packer *packer, struct kb_table *table);

#endif
