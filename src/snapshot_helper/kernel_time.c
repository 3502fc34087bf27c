#include "snapshot_helper/kernel_time.h"

#include <stdio.h>
#include <time.h>

#include "base/alloc.h"
#include "snapshot_helper/sysfile.h"

enum { DAY = 86400, LONGEST_PREFIX = 80, FIRST_UNIX_TIME = 1000000000 };

/* A saved log is in its administrator's language, whose locale this machine need not have. */
static const char *const MONTHS[] = {
	"Jan janv. ene gen jan sty Oca янв", "Feb févr. feb fev lut Şub фев",
	"Mar Mär mars mar mrt мар",          "Apr avril abr apr kwi Nis апр",
	"May Mai mai may mag mei maj мая",   "Jun juin jun giu cze Haz июн",
	"Jul juil. jul lug lip Tem июл",     "Aug août ago aug sie Ağu авг",
	"Sep sept. sep set wrz Eyl сен",     "Oct Okt oct. oct ott out okt paź Eki окт",
	"Nov nov. nov lis Kas ноя",          "Dec Dez déc. dic dez dec gru Ara дек",
};

static struct span next_word(struct span *text)
{
	*text = span_trim(*text);
	return sysfile_split(text, ' ');
}

/* From 1, or 0. Chinese, Japanese and Korean number their months. */
static int64_t month_of(struct span word)
{
	int64_t number;

	if (span_eat_number(&word, &number))
		return number <= 12 && (span_is(word, "月") || span_is(word, "월")) ? number : 0;
	for (size_t month = 0; month < ARRAY_SIZE(MONTHS); month++)
		for (struct span names = span_of(MONTHS[month]); names.len;)
			if (span_equal(next_word(&names), word))
				return (int64_t)month + 1;
	return 0;
}

/* Moves text past what strptime takes of it. */
static bool eat_fields(struct span *text, const char *format, struct tm *parts)
{
	char head[LONGEST_PREFIX];

	snprintf(head, sizeof(head), "%.*s", (int)MIN(text->len, sizeof(head)), text->at);
	const char *end = strptime(head, format, parts);
	if (end)
		*text = span_skip(*text, (size_t)(end - head));
	return end != NULL;
}

static int64_t local_time(struct tm parts)
{
	parts.tm_isdst = -1;
	return MAX((int64_t)mktime(&parts), UNKNOWN);
}

/* "Mar 14 08:00:00", perhaps followed by a year. */
static int64_t time_from_month(struct span text, int64_t now)
{
	int64_t month = month_of(next_word(&text));
	time_t today = (time_t)now;
	struct tm parts = {0};

	localtime_r(&today, &parts);
	parts.tm_mon = (int)month - 1;
	if (!month || !eat_fields(&text, "%d %H:%M:%S", &parts))
		return UNKNOWN;
	struct tm dated = parts;
	if (eat_fields(&text, " %Y", &dated) && (span_starts(text, "]") || span_starts(text, " <")))
		return local_time(dated);
	parts.tm_year -= local_time(parts) > now + DAY;
	return local_time(parts);
}

/* "2025-03-14 08:00:00 UTC". A zone's name says too little, so any other is taken to be ours. */
static int64_t time_with_zone_name(struct span text)
{
	struct tm parts = {0};

	if (!eat_fields(&text, "%Y-%m-%d %H:%M:%S", &parts))
		return UNKNOWN;
	struct span zone = next_word(&text);
	return span_is(zone, "UTC") || span_is(zone, "GMT") ? MAX((int64_t)timegm(&parts), UNKNOWN)
	                                                    : local_time(parts);
}

/* dmesg -r starts with "<4>", and dmesg -x with "kern  :warn  : ". */
static struct span without_level(struct span line)
{
	if (span_starts(line, "<")) {
		sysfile_split(&line, '>');
	} else if (span_eat(&line, "kern  :")) {
		sysfile_split(&line, ':');
	}
	return span_trim(line);
}

int64_t kernel_line_time(struct span line, int64_t now, int64_t booted)
{
	struct span text = without_level(span_head(line, LONGEST_PREFIX));
	bool bracketed = span_eat(&text, "[");
	struct span rest = text;
	struct span first = next_word(&rest);
	int64_t time = parse_time(first);

	if (time != UNKNOWN)
		return time;
	if (span_eat_number(&first, &time) && span_starts(first, ".")) {
		if (bracketed)
			return booted == UNKNOWN ? UNKNOWN : booted + time;
		return time < FIRST_UNIX_TIME ? UNKNOWN : time;
	}
	/* The first word is a month in a syslog file, and else the day of the week. */
	time = time_from_month(bracketed ? rest : text, now);
	return time != UNKNOWN ? time : time_with_zone_name(rest);
}
