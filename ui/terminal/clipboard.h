/* The clipboard of the machine that the user sits at, reached through the terminal (OSC 52). */
#ifndef UI_TERMINAL_CLIPBOARD_H
#define UI_TERMINAL_CLIPBOARD_H

#include "base/span.h"

/* The text is made printable first, but for its line breaks. Terminals do not say whether it
 * arrived. */
void clipboard_set(struct span text);

#endif
