/* Takes keys, works and draws, in turn. */
#ifndef UI_LOOP_H
#define UI_LOOP_H

#include "ui/app.h"

/* Runs until the user leaves. It takes the incident, which may be NULL. Fails when piped input
 * turns out to be no log. */
bool loop_run(struct kb *kb, struct open_incident *opened, enum view_id home, struct error *err);
/* The same on the Jobs view. */
void loop_run_jobs(struct kb *kb, struct jobs *jobs);

#endif
