/* What captures.c, glosses.c and conditions.c share. */
#ifndef DIAGNOSE_FACTS_H
#define DIAGNOSE_FACTS_H

#include "diagnose/diagnosis.h"

/* An empty value adds nothing. */
void node_add_fact(struct diagnosis *diagnosis, struct node *node, const char *name,
                   struct span value);
void node_add_glosses(struct diagnosis *diagnosis, struct node *node);
/* The first of the user's Python frames, or NULL. */
const struct frame *outermost_user_frame(const struct node *node);
/* A kernel's assertion or a warning has no frames; the traceback that followed speaks for it. */
const struct node *node_spokesman(const struct diagnosis *diagnosis, const struct node *node);

#endif
