/* A dump of PyTorch's flight recorder, pickled or JSON, becomes a log: the text that scan/flights.h
 * describes. So it is shown, searched, saved and redacted like any other. */
#ifndef HANG_DUMP_H
#define HANG_DUMP_H

#include "base/buf.h"
#include "kb/kb.h"
#include "log/input/source.h"

bool is_flight_dump(struct span head);
/* A dump does not hold its rank, so that comes from its name. The caller still owns dump. */
struct source *flight_dump_open(struct kb *kb, struct source *dump, struct error *err);
bool flight_dump_transcribe(struct span bytes, int rank, struct buf *out, struct error *err);

#endif
