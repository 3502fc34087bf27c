/* A terminal description for a host that has no terminfo files at all. */
#ifndef UI_TERMINAL_TERMINFO_H
#define UI_TERMINAL_TERMINFO_H

#define BUILT_IN_TERMINAL "inquest-ansi"

/* The compiled entry, as a value for $TERMINFO; the caller frees it. */
char *terminfo_built_in(void);

#endif
