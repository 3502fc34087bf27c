/* The layouts in which tools list a machine: the tables of nvidia-smi, the package lists of pip and
 * conda, and wandb's metadata. */
#ifndef MACHINE_LISTINGS_H
#define MACHINE_LISTINGS_H

#include "machine/setup.h"

/* The listing that the lines so far have opened. */
enum listing { LISTING_NONE, LISTING_GPUS, LISTING_PACKAGES };

/* Takes one clean line, which may have prefixes, and says whether it was a row of a listing. */
bool listing_read_line(enum listing *open, struct setup *setup, struct span line,
                       struct origin origin);
/* False, with nothing added, when text is not a wandb-metadata.json. */
bool listing_read_wandb(struct setup *setup, struct span text, const char *file);
/* Whether text holds one of these layouts, or what PyTorch's collect_env prints. */
bool listing_sniff(struct span text);

#endif
