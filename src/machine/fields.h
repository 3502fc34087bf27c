/* From parsed JSON to the typed snapshot. */
#ifndef MACHINE_FIELDS_H
#define MACHINE_FIELDS_H

#include <jansson.h>

#include "machine/snapshot.h"

/* Never fails: a value of the wrong kind is left unknown and listed under unavailable. */
void snapshot_read_fields(struct snapshot *snapshot, json_t *root);

#endif
