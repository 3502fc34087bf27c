/* The terminal as it is: unknown TERMs and locales, signals, a connection that drops. It is given
 * back on every way out, a crash included. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/span.h"

/* False when there is no terminal that can show a full screen; nothing was sent to it then. */
bool terminal_open(void);
/* If a signal asked the program to end, it does so here. */
void terminal_close(void);

/* Waits until there is input, descriptor (or -1) is readable, or the time is up (never, when
 * negative). Returns false when the program should end: it was told to, or the terminal is gone. */
bool terminal_wait(int descriptor, int milliseconds);
void terminal_redraw(void);
void terminal_use_mouse(bool wanted);
bool terminal_uses_mouse(void);
/* Bytes that draw nothing, sent past ncurses. */
void terminal_send(struct span bytes);

/* Runs a program on the normal screen and waits for it. Returns its exit status, or -1. */
int terminal_run(char *const argv[]);
/* Shows text on the normal screen, where the terminal itself wraps it, until a key is pressed. */
void terminal_show_plain(const char *text);

#endif
