/* A hang in words. The texts quote the logs, and are not yet safe to print. */
#ifndef HANG_PHRASES_H
#define HANG_PHRASES_H

#include "hang/collectives.h"
#include "hang/groups.h"

/* "ranks 0-1,3", "process 8409", "2 workers of rank 1" */
void hang_add_who(struct buf *out, const struct stack_group *group);
/* "rank 2 is in wait_for_shard (ddp.py:10); ranks 0-1,3 wait in backward (ddp.py:23)" */
void hang_add_groups(struct buf *out, const struct stack_groups *groups);
void hang_add_hitch(struct buf *out, const struct hitch *hitch);

#endif
