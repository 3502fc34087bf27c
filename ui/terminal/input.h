/* Keys and the mouse, with the escape sequences that terminfo entries tend to lack. */
#ifndef UI_TERMINAL_INPUT_H
#define UI_TERMINAL_INPUT_H

#include <stdbool.h>

#define CONTROL(letter) ((letter)&0x1f)

/* A key is a Unicode character, or one of these. */
enum key {
	INPUT_TAB = '\t',
	INPUT_ENTER = '\n',
	INPUT_ESCAPE = 0x1b,
	INPUT_BACKSPACE = 0x7f,
	INPUT_UP = 0x110000,
	INPUT_DOWN,
	INPUT_LEFT,
	INPUT_RIGHT,
	INPUT_HOME,
	INPUT_END,
	INPUT_PAGE_UP,
	INPUT_PAGE_DOWN,
	INPUT_DELETE,
	INPUT_BACK_TAB,
	INPUT_F1,
	INPUT_CLICK,
	INPUT_WHEEL_UP,
	INPUT_WHEEL_DOWN,
	INPUT_UNKNOWN,
};

struct input {
	int key;
	int y, x; /* of the mouse */
};

void input_open(void);
void input_close(void);
/* Never waits; false when nothing was typed. */
bool input_read(struct input *input);

#endif
