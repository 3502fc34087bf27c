#include "ui/terminal/terminfo.h"

#include <curses.h>
#include <term.h>

#include "base/buf.h"

enum { TERMINFO_MAGIC = 0432, ABSENT = -1 };

/* What every terminal emulator understands. */
static const struct capability {
	const char *name;
	int number; /* 1 for a flag */
	const char *text;
} capabilities[] = {
	{"am", .number = 1},
	{"xenl", .number = 1},
	{"msgr", .number = 1},
	{"cols", .number = 80},
	{"lines", .number = 24},
	{"colors", .number = 8},
	{"pairs", .number = 64},
	{"cr", .text = "\r"},
	{"ind", .text = "\n"},
	{"ri", .text = "\033M"},
	{"clear", .text = "\033[H\033[2J"},
	{"el", .text = "\033[K"},
	{"ed", .text = "\033[J"},
	{"cup", .text = "\033[%i%p1%d;%p2%dH"},
	{"csr", .text = "\033[%i%p1%d;%p2%dr"},
	{"civis", .text = "\033[?25l"},
	{"cnorm", .text = "\033[?25h"},
	{"smcup", .text = "\033[?1049h"},
	{"rmcup", .text = "\033[?1049l"},
	{"bold", .text = "\033[1m"},
	{"rev", .text = "\033[7m"},
	{"smul", .text = "\033[4m"},
	{"sgr0", .text = "\033[m"},
	{"op", .text = "\033[39;49m"},
	{"setaf", .text = "\033[3%p1%dm"},
	{"setab", .text = "\033[4%p1%dm"},
};

static const struct capability *find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(capabilities); i++)
		if (strcmp(capabilities[i].name, name) == 0)
			return &capabilities[i];
	return NULL;
}

static void add_short(struct buf *out, int value)
{
	buf_addc(out, (char)(value & 0xff));
	buf_addc(out, (char)((unsigned)value >> 8 & 0xff));
}

/* The layout is that of term(5): a header, the name, flags, numbers, offsets and texts. */
char *terminfo_built_in(void)
{
	struct buf body = {0}, texts = {0}, entry = {0}, hex = {0};
	int flags = 0, numbers = 0, offsets = 0;

	buf_add(&body, BUILT_IN_TERMINAL, sizeof(BUILT_IN_TERMINAL));
	for (; boolnames[flags]; flags++)
		buf_addc(&body, find(boolnames[flags]) ? '\1' : '\0');
	if (body.len % 2)
		buf_addc(&body, '\0');
	for (; numnames[numbers]; numbers++) {
		const struct capability *number = find(numnames[numbers]);

		add_short(&body, number ? number->number : ABSENT);
	}
	for (; strnames[offsets]; offsets++) {
		const struct capability *text = find(strnames[offsets]);

		add_short(&body, text ? (int)texts.len : ABSENT);
		if (text)
			buf_add(&texts, text->text, strlen(text->text) + 1);
	}
	const int header[] = {TERMINFO_MAGIC, sizeof(BUILT_IN_TERMINAL), flags, numbers, offsets,
	                      (int)texts.len};
	for (size_t i = 0; i < ARRAY_SIZE(header); i++)
		add_short(&entry, header[i]);
	buf_add_span(&entry, buf_span(&body));
	buf_add_span(&entry, buf_span(&texts));
	buf_adds(&hex, "hex:");
	for (size_t i = 0; i < entry.len; i++)
		buf_addf(&hex, "%02x", (unsigned char)entry.data[i]);
	buf_release(&body);
	buf_release(&texts);
	buf_release(&entry);
	return buf_detach(&hex);
}
