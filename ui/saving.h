/* Saves a record to the archive. Large logs are saved by a child process, which has the incident as
 * it was at that moment, so the explorer goes on meanwhile. */
#ifndef UI_SAVING_H
#define UI_SAVING_H

#include "archive/record.h"

struct saving;

struct saving *saving_start(struct record *record);
bool saving_is_over(struct saving *saving);
/* Waits until it is over, and frees it. Sets id on success. */
bool saving_finish(struct saving *saving, struct incident_id *id, struct error *err);

#endif
