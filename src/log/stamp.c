#include "log/stamp.h"

#include <stdlib.h>
#include <time.h>

#include "base/alloc.h"

enum { NO_YEAR = 1972, DAY = 86400, FIELDS = 8 };

struct fields {
	int64_t value[FIELDS];
	size_t digits[FIELDS];
	size_t len;
	size_t clock; /* the index of the hour */
	int month;    /* when it is given by name */
};

static int month_named(struct span word)
{
	static const char names[] = "janfebmaraprmayjunjulaugsepoctnovdec";

	for (int month = 0; month < 12 && word.len >= 3; month++)
		if (strncasecmp(word.at, names + (size_t)3 * (size_t)month, 3) == 0)
			return month + 1;
	return 0;
}

static bool split(struct span text, struct fields *fields)
{
	fields->clock = FIELDS;
	while (text.len && fields->len < FIELDS) {
		size_t before = text.len;

		if (span_eat_number(&text, &fields->value[fields->len])) {
			if (fields->clock == FIELDS && span_starts(text, ":"))
				fields->clock = fields->len;
			fields->digits[fields->len++] = before - text.len;
			continue;
		}
		if (is_letter(text.at[0]) && !fields->month)
			fields->month = month_named(text);
		text = span_skip(text, 1);
	}
	return fields->clock > 0 && fields->clock + 3 <= fields->len;
}

static int64_t days_since_1970(int64_t year, int64_t month, int64_t day)
{
	year -= month <= 2;
	int64_t day_of_year = (153 * (month + (month > 2 ? -3 : 9)) + 2) / 5 + day - 1;
	return year * 365 + year / 4 - year / 100 + year / 400 + day_of_year - 719468;
}

int64_t stamp_parse(struct span text)
{
	struct fields fields = {0};

	if (!split(text, &fields))
		return 0;
	const int64_t *date = fields.value;
	const int64_t *clock = fields.value + fields.clock;
	size_t extra_digits = fields.clock + 3 < fields.len ? fields.digits[fields.clock + 3] : 0;
	int64_t year = NO_YEAR;
	int64_t month = date[0];
	int64_t day = date[1];

	if (fields.month) {
		month = fields.month;
		day = date[0];
		if (extra_digits == 4) {
			year = clock[3];
			extra_digits = 0;
		}
	} else if (fields.clock == 1) {
		year = date[0] > 9999 ? date[0] / 10000 : NO_YEAR;
		month = date[0] / 100 % 100;
		day = date[0] % 100;
	} else if (fields.clock == 3 && fields.digits[0] == 4) {
		year = date[0];
		month = date[1];
		day = date[2];
	} else if (fields.clock == 3) {
		year = date[2] < 100 ? date[2] + 2000 : date[2];
	}
	if (year < 1970 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31 ||
	    clock[0] > 24 || clock[1] > 59 || clock[2] > 60)
		return 0;
	int64_t milliseconds = extra_digits ? clock[3] : 0;
	for (; extra_digits > 3; extra_digits--)
		milliseconds /= 10;
	for (; extra_digits && extra_digits < 3; extra_digits++)
		milliseconds *= 10;
	return (days_since_1970(year, month, day) * DAY + clock[0] * 3600 + clock[1] * 60 +
	        clock[2]) *
	               1000 +
	       milliseconds;
}

bool stamp_has_year(int64_t stamp)
{
	return stamp >= days_since_1970(NO_YEAR + 1, 1, 1) * DAY * 1000;
}

int64_t stamp_without_year(int64_t stamp)
{
	time_t seconds = (time_t)(stamp / 1000);
	struct tm date;

	gmtime_r(&seconds, &date);
	return days_since_1970(NO_YEAR, date.tm_mon + 1, date.tm_mday) * DAY * 1000 +
	       stamp % (INT64_C(1000) * DAY);
}

int64_t stamp_distance(int64_t earlier, int64_t later)
{
	const int64_t year = INT64_C(366000) * DAY;

	if (stamp_has_year(earlier) && stamp_has_year(later))
		return later - earlier;
	int64_t distance = stamp_without_year(later) - stamp_without_year(earlier);
	return distance > year / 2    ? distance - year
	       : distance < -year / 2 ? distance + year
	                              : distance;
}

int64_t stamp_with_year(int64_t stamp, int64_t reference)
{
	time_t times[] = {(time_t)(stamp / 1000), (time_t)(reference / 1000)};
	int64_t best = 0;
	struct tm date, now;

	if (!stamp || stamp_has_year(stamp))
		return stamp;
	if (!reference || !gmtime_r(&times[0], &date) || !gmtime_r(&times[1], &now))
		return 0;
	for (int year = now.tm_year + 1899; year <= now.tm_year + 1901; year++) {
		int64_t guess = days_since_1970(year, date.tm_mon + 1, date.tm_mday) * DAY * 1000 +
		                stamp % (INT64_C(1000) * DAY);

		if (!best || llabs(guess - reference) < llabs(best - reference))
			best = guess;
	}
	return best;
}
