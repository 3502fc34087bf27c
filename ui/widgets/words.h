/* The report's phrases, in the same colours in every view. Texts last for the frame. */
#ifndef UI_WIDGETS_WORDS_H
#define UI_WIDGETS_WORDS_H

#include "archive/record.h"
#include "report/phrases.h"
#include "ui/terminal/row.h"

enum style role_style(enum role role);
/* The role in capitals, as the tree shows it. */
void row_add_role(struct row *row, enum role role);
/* The node's message from the clause on that its entry knows it by. */
const char *telling_part(const struct node *node);
struct row step_title(const struct guide_step *step, enum style style);
/* "train.py:427 in main" */
void row_add_frame(struct row *row, const struct frame *frame, enum style style);
/* A mark that says how bad a finding is, and a space. */
struct row severity_mark(enum severity severity);
void row_add_state(struct row *row, enum state state);

const char *ranks_text(const struct rangeset *ranks); /* "rank 3", "ranks 0-2,7" */
const char *size_text(double bytes);
const char *date_text(int64_t time); /* local, to the minute */
const char *log_name(const struct incident *incident, uint32_t file);
/* "line 17", with the file's name when there are several; "snapshot" when it is in no log. */
const char *place_text(const struct incident *incident, struct place at);

#endif
