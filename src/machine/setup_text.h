/* Reads facts from text: banners by the `line` rows of the table `facts`, and listings. */
#ifndef MACHINE_SETUP_TEXT_H
#define MACHINE_SETUP_TEXT_H

#include "machine/setup.h"

struct setup_reader;

struct setup_reader *setup_reader_new(struct kb *kb);
void setup_reader_free(struct setup_reader *reader);
/* text is whole raw lines, of which the first is at start. Before the offset `failure` the latest
 * value of a fact counts, since a log may hold several runs; from there on, the first. */
void setup_reader_read(struct setup_reader *reader, struct setup *setup, struct span text,
                       struct origin start, uint64_t failure);

#endif
