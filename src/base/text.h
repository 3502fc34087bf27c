/* UTF-8, and making untrusted bytes safe to show. The snapshot helper uses this too, and so it
 * needs no library but libc. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buf.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Takes one character off s, which is not empty. A bad byte gives REPLACEMENT_CHARACTER. */
uint32_t text_next_character(struct span *s);
void text_add_character(struct buf *out, uint32_t character);
/* Appends valid UTF-8 without control or direction-changing characters: a tab or line break
 * becomes a space, and the others and bad bytes become REPLACEMENT_CHARACTER. */
void text_add_printable(struct buf *out, struct span s);
/* The same, for formatted text. */
PRINTF_LIKE(2, 0) void text_vaddf_printable(struct buf *out, const char *format, va_list args);
/* The same, but line breaks stay. */
void text_add_printable_lines(struct buf *out, struct span s);
/* At most max_bytes of s, cut between characters. */
struct span text_clip(struct span s, size_t max_bytes);
/* The last part of a Unix or Windows path. */
const char *text_basename(const char *path);
/* "3.91 GiB" */
void text_add_size(struct buf *out, double bytes);

#endif
