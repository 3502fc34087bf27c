/* The time before a line of a kernel log, as dmesg, the journal or a syslog file prints it. */
#ifndef SNAPSHOT_HELPER_KERNEL_TIME_H
#define SNAPSHOT_HELPER_KERNEL_TIME_H

#include "machine/format.h"

/* UNKNOWN without one. Times without a zone are local, and those without a year lie in the year up
 * to now. booted, which may be UNKNOWN, places "[ 12.345678]". */
int64_t kernel_line_time(struct span line, int64_t now, int64_t booted);

#endif
