/* One line of a kernel log, from dmesg, the journal or a syslog file. */
#ifndef SNAPSHOT_HELPER_KERNEL_LINE_H
#define SNAPSHOT_HELPER_KERNEL_LINE_H

#include "machine/format.h"

enum kernel_line_kind {
	KERNEL_OTHER,
	KERNEL_XID,
	KERNEL_DRIVER_ERROR, /* as fatal, and without an Xid: a switch's fault, or a GPU that is
	                        gone */
	KERNEL_OOM_KILL,
	KERNEL_DAMAGED,
};

struct kernel_line {
	enum kernel_line_kind kind;
	struct span text;    /* without the prefixes */
	struct span subject; /* a PCI address, which a driver error may lack, or the name of the
	                        killed process */
	int64_t number;      /* the Xid, the pid, or what tells driver errors apart */
};

struct kernel_line kernel_line_parse(struct span line);
/* The address that opens a message of several lines, whose last says what happened; or empty. */
struct span kernel_line_opening_address(struct span line);

#endif
