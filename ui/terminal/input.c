#include "ui/terminal/input.h"

#include <curses.h>

#include "base/alloc.h"

enum { ESCAPE_DELAY_MS = 25 };

/* Reading from a pad does not refresh the screen, so keys typed ahead cost no output. */
static WINDOW *keyboard;

static const struct {
	int code;
	enum key key;
	const char *sequences[4];
} special_keys[] = {
	{KEY_UP, INPUT_UP, {"\033[A", "\033OA"}},
	{KEY_DOWN, INPUT_DOWN, {"\033[B", "\033OB"}},
	{KEY_RIGHT, INPUT_RIGHT, {"\033[C", "\033OC"}},
	{KEY_LEFT, INPUT_LEFT, {"\033[D", "\033OD"}},
	{KEY_HOME, INPUT_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
	{KEY_END, INPUT_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
	{KEY_PPAGE, INPUT_PAGE_UP, {"\033[5~"}},
	{KEY_NPAGE, INPUT_PAGE_DOWN, {"\033[6~"}},
	{KEY_DC, INPUT_DELETE, {"\033[3~"}},
	{KEY_BTAB, INPUT_BACK_TAB, {"\033[Z"}},
	{KEY_F(1), INPUT_F1, {"\033OP", "\033[11~"}},
	{KEY_BACKSPACE, INPUT_BACKSPACE, {NULL}},
	{KEY_ENTER, INPUT_ENTER, {NULL}},
};

void input_open(void)
{
	keyboard = newpad(1, 1);
	if (!keyboard)
		die_out_of_memory();
	keypad(keyboard, TRUE);
	nodelay(keyboard, TRUE);
	set_escdelay(ESCAPE_DELAY_MS);
	mouseinterval(0);
	for (size_t i = 0; i < ARRAY_SIZE(special_keys); i++)
		for (size_t n = 0; n < 4 && special_keys[i].sequences[n]; n++)
			if (key_defined(special_keys[i].sequences[n]) == 0)
				define_key(special_keys[i].sequences[n], special_keys[i].code);
}

void input_close(void)
{
	delwin(keyboard);
	keyboard = NULL;
}

/* Events that arrive together come as one KEY_MOUSE, so the queue is asked until it is empty. */
static bool read_mouse(struct input *input)
{
	MEVENT event;

	while (getmouse(&event) == OK) {
		*input = (struct input){.y = event.y, .x = event.x};
		if (event.bstate & BUTTON4_PRESSED)
			input->key = INPUT_WHEEL_UP;
		else if (event.bstate & BUTTON5_PRESSED)
			input->key = INPUT_WHEEL_DOWN;
		else if (event.bstate & BUTTON1_PRESSED)
			input->key = INPUT_CLICK;
		if (input->key)
			return true;
	}
	return false;
}

/* The letters of a sequence that ncurses does not know must not act as keys. */
static int read_after_escape(void)
{
	int next = wgetch(keyboard);

	if (next != '[' && next != 'O') {
		if (next != ERR)
			ungetch(next);
		return INPUT_ESCAPE;
	}
	do
		next = wgetch(keyboard);
	while (next >= ' ' && next < '@');
	return INPUT_UNKNOWN;
}

static int special_key(int code)
{
	for (size_t i = 0; i < ARRAY_SIZE(special_keys); i++)
		if (special_keys[i].code == code)
			return (int)special_keys[i].key;
	return INPUT_UNKNOWN;
}

bool input_read(struct input *input)
{
	wint_t code;

	if (read_mouse(input))
		return true;
	int kind = wget_wch(keyboard, &code);
	*input = (struct input){.key = INPUT_UNKNOWN};
	if (kind == ERR)
		return false;
	if (kind == KEY_CODE_YES)
		input->key = special_key((int)code);
	else if (code == INPUT_ESCAPE)
		input->key = read_after_escape();
	else if (code == '\r')
		input->key = INPUT_ENTER;
	else if (code == '\b')
		input->key = INPUT_BACKSPACE;
	else
		input->key = (int)code;
	return true;
}
