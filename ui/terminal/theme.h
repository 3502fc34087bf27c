/* Styles as ncurses attributes, for 256 colours, 8 or none. */
#ifndef UI_TERMINAL_THEME_H
#define UI_TERMINAL_THEME_H

#include "ui/terminal/style.h"

/* What text is drawn on. */
enum surface { SURFACE_PLAIN, SURFACE_SELECTED, SURFACE_BAR, SURFACE_COUNT };

void theme_init(void);
/* Makes that style the one that is drawn with. */
void theme_use(enum style style, enum surface surface);

#endif
