/* Which GPUs a library or program holds code for. NVIDIA does not document the container, and a
 * file may be cut off or hostile, so every offset is checked and nothing is unpacked. */
#ifndef SNAPSHOT_HELPER_FATBIN_H
#define SNAPSHOT_HELPER_FATBIN_H

#include "base/vec.h"
#include "machine/device_code.h"

enum { FATBIN_MOST_CODES = 64, FATBIN_MOST_GROUPS = 64 };

/* Sorted, each once. */
struct fatbin_codes {
	struct device_code items[FATBIN_MOST_CODES];
	size_t len;
};

/* The containers, one for each source file, that hold exactly these codes. */
struct fatbin_group {
	struct fatbin_codes codes;
	size_t containers;
};

struct fatbin {
	struct fatbin_codes all;
	VEC(struct fatbin_group) groups;
	int ptx_major, ptx_minor; /* the newest version of PTX, or 0.0 */
	const char *damage;       /* why reading stopped early, or NULL; what came before is kept */
};

/* Takes a whole ELF file. One without device code gives no groups and no damage. */
void fatbin_read(struct fatbin *fatbin, struct span file);
void fatbin_release(struct fatbin *fatbin);

#endif
