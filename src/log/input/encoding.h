/* Telling text from other bytes, and UTF-16 (PowerShell's default) into UTF-8. */
#ifndef LOG_INPUT_ENCODING_H
#define LOG_INPUT_ENCODING_H

#include <sys/types.h>

#include "base/buf.h"

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

enum { ENCODING_SNIFF_LEN = 16 };

enum encoding encoding_of(struct span head);
/* Appends the whole characters of in to out, and returns how many bytes those took; half
 * a pair becomes REPLACEMENT_CHARACTER. -1, with errno set, when iconv cannot be opened. */
ssize_t utf16_to_utf8(enum encoding encoding, struct span in, struct buf *out);
/* Judged by control characters, so that GBK and NUL holes are still text. */
bool looks_binary(struct span head);

#endif
