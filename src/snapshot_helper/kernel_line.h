/* One line of a kernel log, from dmesg, the journal or a syslog file. */
#ifndef SNAPSHOT_HELPER_KERNEL_LINE_H
#define SNAPSHOT_HELPER_KERNEL_LINE_H

#include "machine/format.h"

enum kernel_line_kind { KERNEL_OTHER, KERNEL_XID, KERNEL_OOM_KILL, KERNEL_DAMAGED };

struct kernel_line {
	enum kernel_line_kind kind;
	struct span text;    /* without the prefixes */
	struct span subject; /* an Xid's PCI address, or the name of the killed process */
	int64_t number;      /* the Xid, or the pid */
};

struct kernel_line kernel_line_parse(struct span line);

/* The time in the line's prefix, or UNKNOWN. Times without a zone are local, and those without a
 * year lie in the year up to now. booted, which may be UNKNOWN, places "[ 12.345678]". */
int64_t kernel_line_time(struct span line, int64_t now, int64_t booted);

#endif
