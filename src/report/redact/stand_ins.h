/* What stands in for each name. They are numbered in the order in which they are written. */
#ifndef REPORT_REDACT_STAND_INS_H
#define REPORT_REDACT_STAND_INS_H

#include "base/arena.h"
#include "base/buf.h"
#include "base/map.h"
#include "report/redact/private_names.h"

/* All zeroes is an empty one. */
struct stand_ins {
	struct arena arena;
	struct map by_name;
	unsigned counts[PRIVACY_KINDS];
};

/* Settles the kind of a name before it is first written. */
void stand_ins_note(struct stand_ins *stand_ins, struct private_name private_name);
void stand_ins_write(struct stand_ins *stand_ins, struct private_name private_name,
                     struct buf *out);
void stand_ins_release(struct stand_ins *stand_ins);

#endif
