/* A frame's source with the lines around it, or what the log quotes of it. */
#ifndef UI_WIDGETS_CODE_H
#define UI_WIDGETS_CODE_H

#include "guide/excerpt.h"
#include "ui/widgets/pager.h"

/* All zeroes has nothing loaded. */
struct code {
	struct excerpt excerpt;
	uint64_t loaded; /* names the frame that excerpt is of; 0 reads the file again */
	struct pager pager;
};

const struct excerpt *code_load(struct code *code, const struct incident *incident,
                                const struct frame *frame);
/* A rule, and under it the source. */
void code_draw(struct code *code, const struct incident *incident, const struct frame *frame,
               struct rect area);

/* The source if its file is here, and otherwise the log around a place. frame may be NULL. */
void code_draw_or_log(struct code *code, const struct incident *incident, struct place at,
                      const struct frame *frame, struct rect area);
void code_release(struct code *code);

#endif
