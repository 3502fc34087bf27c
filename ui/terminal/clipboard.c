#include "ui/terminal/clipboard.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "ui/terminal/terminal.h"

/* Terminals drop longer sequences, and this much fits in a pipe that nobody reads yet. */
enum { LONGEST_COPY = 32 * 1024, SCREEN_CHUNK = 200 };

static void add_base64(struct buf *out, struct span text)
{
	static const char digits[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

	for (; text.len; text = span_skip(text, 3)) {
		uint32_t group = 0;

		for (size_t i = 0; i < 3; i++)
			group = group << 8 | (i < text.len ? (unsigned char)text.at[i] : 0U);
		for (size_t i = 0; i < 4; i++)
			buf_add(out, i <= text.len ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
	}
}

/* By default tmux ignores OSC 52 from its programs, but sends one itself when asked like this. */
static void ask_tmux(struct span text)
{
	char *argv[] = {"tmux", "load-buffer", "-w", "-", NULL};
	posix_spawn_file_actions_t actions;
	int ends[2];
	pid_t child;

	if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
		return;
	bool written = file_write_all(ends[1], text);
	close(ends[1]);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
	posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
	posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
	if (written && posix_spawnp(&child, argv[0], &actions, NULL, argv, environ) == 0)
		waitpid(child, NULL, 0);
	posix_spawn_file_actions_destroy(&actions);
	close(ends[0]);
}

/* GNU screen passes on what is wrapped in short device control strings. */
static void send_through_screen(struct span sequence)
{
	for (; sequence.len; sequence = span_skip(sequence, SCREEN_CHUNK)) {
		terminal_send(span_of("\033P"));
		terminal_send(span_head(sequence, SCREEN_CHUNK));
		terminal_send(span_of("\033\\"));
	}
}

void clipboard_set(struct span text)
{
	struct buf safe = {0};
	struct buf sequence = {0};

	text_add_printable_lines(&safe, text);
	text = text_clip(buf_span(&safe), LONGEST_COPY);
	buf_adds(&sequence, "\033]52;c;");
	add_base64(&sequence, text);
	buf_addc(&sequence, '\a');
	if (getenv("STY") && !getenv("TMUX"))
		send_through_screen(buf_span(&sequence));
	else
		terminal_send(buf_span(&sequence));
	if (getenv("TMUX"))
		ask_tmux(text);
	buf_release(&sequence);
	buf_release(&safe);
}
