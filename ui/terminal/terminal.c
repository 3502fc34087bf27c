#include "ui/terminal/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/buf.h"
#include "base/text.h"
#include "ui/terminal/input.h"
#include "ui/terminal/paint.h"
#include "ui/terminal/terminfo.h"
#include "ui/terminal/theme.h"

static const int handled_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGWINCH, SIGTSTP,
                                      SIGCONT, SIGSEGV, SIGABRT, SIGBUS,  SIGFPE,   SIGILL};

static struct {
	SCREEN *screen;
	FILE *keys;
	int wake[2]; /* a signal writes its number here, so that poll cannot miss it */
	int ending_signal;
	bool mouse;
	struct sigaction before[ARRAY_SIZE(handled_signals)];
} terminal;

static void leave_screen(void)
{
	if (terminal.screen && !isendwin())
		endwin();
}

static void restore_signals(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(handled_signals); i++)
		sigaction(handled_signals[i], &terminal.before[i], NULL);
}

static void on_signal(int number)
{
	int saved = errno;
	unsigned char byte = (unsigned char)number;

	if (number == SIGSEGV || number == SIGABRT || number == SIGBUS || number == SIGFPE ||
	    number == SIGILL) {
		restore_signals();
		leave_screen(); /* not signal-safe, but there is nothing left to lose */
		(void)raise(number);
	}
	ssize_t written = write(terminal.wake[1], &byte, 1);
	(void)written; /* a full pipe wakes poll as well */
	errno = saved;
}

/* Before newterm, which then leaves these signals alone. */
static void catch_signals(void)
{
	struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};

	for (size_t i = 0; i < ARRAY_SIZE(handled_signals); i++) {
		sigaction(handled_signals[i], NULL, &terminal.before[i]);
		if (terminal.before[i].sa_handler != SIG_IGN)
			sigaction(handled_signals[i], &action, NULL);
	}
}

static bool locale_is_utf8(void)
{
	return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool user_asks_for_utf8(void)
{
	static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		const char *value = getenv(names[i]);

		if (value && *value)
			return strcasestr(value, "utf-8") || strcasestr(value, "utf8");
	}
	return false;
}

/* Returns whether the terminal is known to take UTF-8. Under the C locale it most likely does, so
 * the log's own text is passed on as that, while our decoration stays ASCII. */
static bool choose_locale(void)
{
	const char *name = setlocale(LC_CTYPE, "");

	if (name && strcmp(name, "C") != 0 && strcmp(name, "POSIX") != 0)
		return locale_is_utf8();
	if (!setlocale(LC_CTYPE, "C.UTF-8"))
		(void)setlocale(LC_CTYPE, "en_US.UTF-8");
	return locale_is_utf8() && user_asks_for_utf8();
}

enum entry { ENTRY_MISSING, ENTRY_DUMB, ENTRY_USABLE };

static enum entry look_up(const char *name)
{
	int status;

	if (setupterm(name, STDOUT_FILENO, &status) != OK)
		return status == 1 ? ENTRY_DUMB : ENTRY_MISSING;
	bool usable = tigetstr("cup") != NULL;
	del_curterm(cur_term);
	return usable ? ENTRY_USABLE : ENTRY_DUMB;
}

static SCREEN *open_built_in(void)
{
	const char *before = getenv("TERMINFO");
	char *saved = before ? xstrdup(before) : NULL;

	setenv("TERMINFO", terminfo_built_in, 1);
	SCREEN *screen = newterm(BUILT_IN_TERMINAL, stdout, terminal.keys);
	if (saved)
		setenv("TERMINFO", saved, 1);
	else
		unsetenv("TERMINFO");
	free(saved);
	return screen;
}

static SCREEN *open_screen(const char *name)
{
	const char *const names[] = {name, "xterm-256color"};

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		enum entry entry = look_up(names[i]);

		if (entry != ENTRY_MISSING)
			return entry == ENTRY_USABLE ? newterm(names[i], stdout, terminal.keys)
			                             : NULL;
	}
	return open_built_in();
}

static FILE *open_keys(void)
{
	if (isatty(STDIN_FILENO))
		return stdin;
	return fopen("/dev/tty", "re");
}

static void release(void)
{
	restore_signals();
	close(terminal.wake[0]);
	close(terminal.wake[1]);
	if (terminal.keys && terminal.keys != stdin)
		(void)fclose(terminal.keys);
	terminal.keys = NULL;
}

static void fit_to_window(void)
{
	struct winsize size;

	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
	    is_term_resized(size.ws_row, size.ws_col)) {
		resize_term(size.ws_row, size.ws_col);
		terminal_redraw();
	}
}

bool terminal_open(void)
{
	const char *name = getenv("TERM");

	if (!name || !*name || strcmp(name, "dumb") == 0 || !isatty(STDOUT_FILENO) ||
	    pipe2(terminal.wake, O_CLOEXEC | O_NONBLOCK) != 0)
		return false;
	catch_signals();
	rows_use_ascii(!choose_locale() || span_starts(span_of(name), "vt") ||
	               strcmp(name, "linux") == 0);
	terminal.keys = open_keys();
	terminal.screen = terminal.keys ? open_screen(name) : NULL;
	if (!terminal.screen) {
		release();
		return false;
	}
	alloc_on_failure(leave_screen);
	cbreak();
	noecho();
	nonl();
	typeahead(-1);
	idlok(stdscr, TRUE);
	fit_to_window();
	theme_init();
	input_open();
	terminal_use_mouse(true);
	return true;
}

void terminal_close(void)
{
	leave_screen();
	input_close();
	paint_release();
	delscreen(terminal.screen);
	terminal.screen = NULL;
	release();
	if (terminal.ending_signal)
		(void)raise(terminal.ending_signal);
}

static void suspend(void)
{
	struct sigaction stop = {.sa_handler = SIG_DFL};
	struct sigaction ours;

	leave_screen();
	sigaction(SIGTSTP, &stop, &ours);
	(void)raise(SIGTSTP);
	sigaction(SIGTSTP, &ours, NULL);
	fit_to_window();
}

/* While another program has the terminal, Ctrl-C and Ctrl-Z were meant for that one. */
static bool take_signals(bool from_keyboard_too)
{
	unsigned char number;

	while (read(terminal.wake[0], &number, 1) == 1) {
		if (number == SIGWINCH || number == SIGCONT)
			fit_to_window();
		else if (number == SIGTERM || number == SIGHUP)
			terminal.ending_signal = number;
		else if (from_keyboard_too && number == SIGTSTP)
			suspend();
		else if (from_keyboard_too)
			return false;
	}
	return !terminal.ending_signal;
}

bool terminal_wait(int descriptor, int milliseconds)
{
	struct pollfd watched[] = {{.fd = fileno(terminal.keys), .events = POLLIN},
	                           {.fd = terminal.wake[0], .events = POLLIN},
	                           {.fd = descriptor, .events = POLLIN}};

	if (terminal.ending_signal)
		return false;
	if (poll(watched, ARRAY_SIZE(watched), milliseconds) < 0 && errno != EINTR)
		return false;
	return take_signals(true) && !(watched[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

void terminal_redraw(void)
{
	clearok(curscr, TRUE);
}

void terminal_use_mouse(bool wanted)
{
	mmask_t events = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED;

	terminal.mouse = mousemask(wanted ? events : 0, NULL) != 0;
}

bool terminal_uses_mouse(void)
{
	return terminal.mouse;
}

void terminal_send(struct span bytes)
{
	(void)fwrite(bytes.at, 1, bytes.len, stdout);
	(void)fflush(stdout);
}

/* With Ctrl-Z in the program, we stop with it, and the shell's `fg` wakes both. */
static int wait_for(pid_t child)
{
	int status;

	for (;;) {
		if (waitpid(child, &status, WUNTRACED) < 0) {
			if (errno != EINTR)
				return -1;
		} else if (WIFSTOPPED(status)) {
			suspend();
			kill(child, SIGCONT);
		} else {
			return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
		}
	}
}

int terminal_run(char *const argv[])
{
	posix_spawn_file_actions_t actions;
	pid_t child;
	int status = -1;

	leave_screen();
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, fileno(terminal.keys), STDIN_FILENO);
	if (posix_spawnp(&child, argv[0], &actions, NULL, argv, environ) == 0)
		status = wait_for(child);
	posix_spawn_file_actions_destroy(&actions);
	take_signals(false);
	return status;
}

static void wait_for_any_key(void)
{
	int keys = fileno(terminal.keys);
	struct termios before;

	if (tcgetattr(keys, &before) != 0)
		return;
	struct termios single = before;
	single.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
	single.c_cc[VMIN] = 1;
	tcsetattr(keys, TCSANOW, &single);
	struct pollfd watched[] = {{.fd = keys, .events = POLLIN},
	                           {.fd = terminal.wake[0], .events = POLLIN}};
	while (take_signals(false) && !watched[0].revents)
		poll(watched, ARRAY_SIZE(watched), -1);
	tcsetattr(keys, TCSAFLUSH, &before);
}

void terminal_show_plain(const char *text)
{
	struct buf shown = {0};

	buf_addc(&shown, '\n');
	text_add_printable_lines(&shown, span_of(text));
	buf_adds(&shown, "\n\n-- Select the text above, then press any key to go back --\n");
	leave_screen();
	terminal_send(buf_span(&shown));
	wait_for_any_key();
	buf_release(&shown);
}
