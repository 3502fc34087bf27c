#include "ui/terminal/theme.h"

#include <curses.h>
#include <stdlib.h>

enum { DEFAULT = -1, SELECTION_BACKGROUND = 238, BAR_BACKGROUND = 235 };

/* The terminal's background is unknown, so the 256-colour tones are middling ones that read on
 * white and on black. The selection and the bars bring their own dark background, and lighter tones
 * for it. */
static const struct look {
	short tone, light_tone, background;
	short basic;
	attr_t always, without_tones, without_colour;
} looks[STYLE_COUNT] = {
	[STYLE_PLAIN] = {DEFAULT, 255, DEFAULT, DEFAULT, 0, 0, 0},
	[STYLE_STRONG] = {DEFAULT, 231, DEFAULT, DEFAULT, A_BOLD, 0, 0},
	[STYLE_MUTED] = {244, 250, DEFAULT, DEFAULT, 0, 0, 0},
	[STYLE_RULE] = {242, 246, DEFAULT, DEFAULT, 0, A_DIM, 0},
	[STYLE_ACCENT] = {32, 117, DEFAULT, COLOR_CYAN, 0, 0, A_BOLD},
	[STYLE_HEADING] = {32, 117, DEFAULT, COLOR_CYAN, A_BOLD, 0, 0},
	[STYLE_CODE] = {37, 116, DEFAULT, COLOR_CYAN, 0, 0, 0},
	[STYLE_LINK] = {32, 117, DEFAULT, COLOR_CYAN, A_UNDERLINE, 0, 0},
	[STYLE_GOOD] = {71, 114, DEFAULT, COLOR_GREEN, 0, 0, 0},
	[STYLE_CAUTION] = {172, 215, DEFAULT, COLOR_YELLOW, 0, 0, 0},
	[STYLE_BAD] = {167, 210, DEFAULT, COLOR_RED, 0, 0, A_BOLD},
	[STYLE_ALARM] = {167, 210, DEFAULT, COLOR_RED, A_BOLD, 0, 0},
	[STYLE_ECHO] = {134, 183, DEFAULT, COLOR_MAGENTA, 0, 0, 0},
	[STYLE_GLOSSED] = {DEFAULT, 255, DEFAULT, DEFAULT, A_UNDERLINE, 0, 0},
	[STYLE_BADGE] = {231, 231, 25, COLOR_CYAN, A_BOLD, A_REVERSE, 0},
	[STYLE_BADGE_BAD] = {231, 231, 124, COLOR_RED, A_BOLD, A_REVERSE, 0},
	[STYLE_MATCH] = {16, 16, 221, COLOR_YELLOW, 0, A_REVERSE, A_UNDERLINE},
};

static struct ink {
	attr_t attributes;
	short pair;
} inks[STYLE_COUNT][SURFACE_COUNT];

static short pair_for(short foreground, short background)
{
	if (foreground == DEFAULT && background == DEFAULT)
		return 0;
	int pair = alloc_pair(foreground, background);
	return (short)(pair < 0 ? 0 : pair);
}

static struct ink mix(const struct look *look, int colours, enum surface surface)
{
	bool selected = surface == SURFACE_SELECTED;

	if (colours >= 256 && surface != SURFACE_PLAIN && look->background == DEFAULT)
		return (struct ink){look->always,
		                    pair_for(look->light_tone,
		                             selected ? SELECTION_BACKGROUND : BAR_BACKGROUND)};
	if (colours >= 256)
		return (struct ink){look->always, pair_for(look->tone, look->background)};
	if (selected && !(look->without_tones & A_REVERSE))
		return (struct ink){look->always | A_REVERSE, 0};
	if (colours >= 8)
		return (struct ink){look->always | look->without_tones,
		                    pair_for(look->basic, DEFAULT)};
	return (struct ink){look->always | look->without_tones | look->without_colour, 0};
}

static int colours_available(void)
{
	const char *refusal = getenv("NO_COLOR");

	if ((refusal && *refusal) || !has_colors() || start_color() == ERR)
		return 0;
	use_default_colors();
	/* On a direct-colour terminal the numbers past 7 mean RGB, not the palette. */
	return COLORS > 256 ? 8 : COLORS;
}

void theme_init(void)
{
	int colours = colours_available();

	for (int style = 0; style < STYLE_COUNT; style++)
		for (enum surface surface = 0; surface < SURFACE_COUNT; surface++)
			inks[style][surface] = mix(&looks[style], colours, surface);
}

void theme_use(enum style style, enum surface surface)
{
	const struct ink *ink = &inks[style][surface];

	wattr_set(stdscr, ink->attributes, ink->pair, NULL);
}
