/* Parts a clean line where separate messages share it. */
#ifndef LOG_CLEAN_PARTS_H
#define LOG_CLEAN_PARTS_H

#include "base/span.h"

/* Takes the next part off line: up to a redraw or line break, the end of a progress bar, another
 * rank's prefix, or the next frame of a traceback that lost its line breaks. */
struct span take_part(struct span *line);

#endif
