/* What a piece of text is. theme.c decides how that looks on the terminal at hand. */
#ifndef UI_TERMINAL_STYLE_H
#define UI_TERMINAL_STYLE_H

enum style {
	STYLE_PLAIN,
	STYLE_STRONG,
	STYLE_MUTED,
	STYLE_RULE,
	STYLE_ACCENT,
	STYLE_HEADING,
	STYLE_CODE,
	STYLE_LINK,
	STYLE_GOOD,
	STYLE_CAUTION,
	STYLE_BAD,
	STYLE_ALARM,
	STYLE_ECHO,
	STYLE_GLOSSED,
	/* These bring their own background. */
	STYLE_BADGE,
	STYLE_BADGE_BAD,
	STYLE_MATCH,
	STYLE_COUNT,
};

#endif
