/* A line of typed text, or a yes-or-no question, on the bottom line. */
#ifndef UI_WIDGETS_PROMPT_H
#define UI_WIDGETS_PROMPT_H

#include "base/buf.h"
#include "ui/terminal/paint.h"

struct question {
	const char *label;
	const char *initial; /* may be NULL */
	const char *hint;    /* shown while nothing is typed; may be NULL */
	bool confirms;       /* y accepts it at once, and any other key cancels it */
	void *context;
	/* Either may be NULL. Cancelling changes the text to "". accept may ask again. */
	void (*change)(void *context, const char *text);
	void (*accept)(void *context, const char *text);
};

/* All zeroes is closed. */
struct prompt {
	bool open;
	struct question question;
	struct buf label, text;
	size_t cursor; /* in bytes */
};

void prompt_ask(struct prompt *prompt, struct question question);
/* False for a key that the prompt has no use for. */
bool prompt_type(struct prompt *prompt, int key);
void prompt_draw(const struct prompt *prompt, struct rect area);
void prompt_release(struct prompt *prompt);

#endif
