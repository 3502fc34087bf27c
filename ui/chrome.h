/* The top and bottom lines, which frame every view. */
#ifndef UI_CHROME_H
#define UI_CHROME_H

#include "ui/app.h"

/* Lays out a whole frame: those two lines, and the view between them. */
void chrome_draw(struct app *app);
/* Shows the text at once, before something slow. It starts a new frame. */
void chrome_announce(struct app *app, const char *text);

#endif
