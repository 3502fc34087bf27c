#ifndef RUN_PY_SPY_H
#define RUN_PY_SPY_H

#include <sys/types.h>

#include "base/buf.h"

/* Sets out to a process's stacks as py-spy prints them, without pausing it. Fails when py-spy is
 * not installed, may not read the process, or is not done by the deadline. */
bool py_spy_dump(pid_t pid, int64_t deadline, struct buf *out);

#endif
