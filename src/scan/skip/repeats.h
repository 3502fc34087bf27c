/* A cheap path for a storm: one block of lines printed over and over, with other numbers.
 *
 * When hundreds of events in a row have only added to counts, the block is learnt from the text
 * that they came from: its words, which number is the rank, and what one block did to the trace.
 * Further blocks are then compared and counted without being parsed. The last one is always left
 * to the parser, and so is the first in which a number changes that never did before, so the trace
 * ends up as a plain pass would leave it. */
#ifndef SCAN_SKIP_REPEATS_H
#define SCAN_SKIP_REPEATS_H

#include "log/reader.h"
#include "scan/trace.h"

struct repeats;

struct repeats *repeats_new(void);
void repeats_free(struct repeats *repeats);
/* Call between lines. Moves the reader over some repeats, or returns false when none come next.
 * drafts is the number of events that are still being read. */
bool repeats_skip(struct repeats *repeats, struct trace *trace, struct reader *reader,
                  size_t drafts);

#endif
