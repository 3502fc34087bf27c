/* A terminal description for a host that has no terminfo files at all. */
#ifndef UI_TERMINAL_TERMINFO_H
#define UI_TERMINAL_TERMINFO_H

#define BUILT_IN_TERMINAL "inquest-ansi"

/* inquest-ansi.terminfo, compiled, as a value for $TERMINFO. */
extern const char terminfo_built_in[];

#endif
