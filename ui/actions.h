/* What keys do whichever view is shown: changing views, copying, saving, notes. */
#ifndef UI_ACTIONS_H
#define UI_ACTIONS_H

#include "ui/app.h"

/* Acts as the key for that request does: the view that is shown has the first say. */
void actions_request(struct app *app, enum request request);
/* Asks for a note (REQ_NOTE) or for what fixed it (REQ_FIXED), for a saved incident. */
void actions_annotate(struct app *app, enum request request, struct incident_id id);
/* Opens the frame's source in the user's editor, or says why not. */
void actions_edit(struct app *app, const char *path, int line);

#endif
