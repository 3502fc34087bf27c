/* Backslash escapes, as JSON and Python's repr write them. */
#ifndef LOG_CLEAN_ESCAPES_H
#define LOG_CLEAN_ESCAPES_H

#include "base/buf.h"

/* Appends text with its escapes undone. One that is not known stays as it is. */
void unescape(struct span text, struct buf *out);
/* Takes a string off text, which starts just after the opening quote, and returns its still
 * escaped contents. A string that is cut off ends with the text. */
struct span take_quoted(struct span *text);

#endif
