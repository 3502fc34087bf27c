#include "machine/format.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/alloc.h"

PRINTF_LIKE(1, 2) static struct label labelf(const char *format, ...)
{
	struct label label;
	va_list args;

	va_start(args, format);
	vsnprintf(label.text, sizeof(label.text), format, args);
	va_end(args);
	return label;
}

struct label label_cuda_version(int64_t version)
{
	if (version < 0)
		return labelf("unknown");
	return labelf("%" PRId64 ".%" PRId64, version / 1000, version % 1000 / 10);
}

struct label label_capability(int64_t capability)
{
	if (capability < 0)
		return labelf("unknown");
	return labelf("%" PRId64 ".%" PRId64, capability / 10, capability % 10);
}

struct label label_time(int64_t time)
{
	time_t seconds = (time_t)time;
	struct label label;
	struct tm parts;

	if (time < 0 || !gmtime_r(&seconds, &parts) ||
	    !strftime(label.text, sizeof(label.text), "%Y-%m-%dT%H:%M:%SZ", &parts))
		return labelf("unknown");
	return label;
}

struct label label_duration(int64_t seconds)
{
	static const struct {
		int64_t length;
		const char *name;
	} units[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}, {1, "second"}};
	size_t unit = 0;

	seconds = seconds < 0 ? -seconds : seconds;
	while (unit + 1 < ARRAY_SIZE(units) && seconds < 2 * units[unit].length)
		unit++;
	int64_t count = seconds / units[unit].length;
	return labelf("%" PRId64 " %s%s", count, units[unit].name, count == 1 ? "" : "s");
}

int64_t parse_capability(struct span text)
{
	int64_t major;
	int64_t minor;

	if (!span_eat_number(&text, &major) || !span_eat(&text, ".") ||
	    !span_eat_number(&text, &minor) || text.len || major < 1 || major > 99 || minor > 9)
		return UNKNOWN;
	return major * 10 + minor;
}

static bool eat_between(struct span *text, int least, int most, int *value)
{
	int64_t number;

	if (!span_eat_number(text, &number) || number < least || number > most)
		return false;
	*value = (int)number;
	return true;
}

/* Seconds east of UTC, from "Z", "+08:00", "-0500" or nothing. */
static bool parse_zone(struct span text, int *east)
{
	int sign = span_eat(&text, "-") ? -1 : span_eat(&text, "+");
	int hours;
	int minutes = 0;

	*east = 0;
	if (!sign)
		return !text.len || span_is(text, "Z") || span_is(text, "z");
	struct span head = span_head(text, 2);
	text = span_skip(text, 2);
	span_eat(&text, ":");
	if (!eat_between(&head, 0, 23, &hours) ||
	    (text.len && !eat_between(&text, 0, 59, &minutes)))
		return false;
	*east = sign * (hours * 3600 + minutes * 60);
	return true;
}

int64_t parse_time(struct span text)
{
	struct tm parts = {0};
	int64_t fraction;
	int east;

	if (!eat_between(&text, 1970, 9999, &parts.tm_year) || !span_eat(&text, "-") ||
	    !eat_between(&text, 1, 12, &parts.tm_mon) || !span_eat(&text, "-") ||
	    !eat_between(&text, 1, 31, &parts.tm_mday) ||
	    !(span_eat(&text, "T") || span_eat(&text, " ")) ||
	    !eat_between(&text, 0, 23, &parts.tm_hour) || !span_eat(&text, ":") ||
	    !eat_between(&text, 0, 59, &parts.tm_min) || !span_eat(&text, ":") ||
	    !eat_between(&text, 0, 60, &parts.tm_sec))
		return UNKNOWN;
	if (span_eat(&text, ".") || span_eat(&text, ","))
		span_eat_number(&text, &fraction);
	if (!parse_zone(text, &east))
		return UNKNOWN;
	parts.tm_year -= 1900;
	parts.tm_mon--;
	int64_t time = (int64_t)timegm(&parts) - east;
	return time < 0 ? UNKNOWN : time;
}

static bool eat_hex(struct span *text, size_t most_digits, int64_t *value)
{
	size_t digits = 0;

	for (*value = 0; digits < text->len; digits++) {
		char c = (char)(text->at[digits] | 0x20);

		if (!is_digit(text->at[digits]) && (c < 'a' || c > 'f'))
			break;
		if (digits == most_digits)
			return false;
		*value = *value * 16 + (is_digit(c) ? c - '0' : c - 'a' + 10);
	}
	*text = span_skip(*text, digits);
	return digits > 0;
}

int64_t parse_pci(struct span text)
{
	int64_t domain;
	int64_t bus;
	int64_t device;

	span_eat(&text, "PCI:");
	if (!eat_hex(&text, 8, &domain) || !span_eat(&text, ":") || !eat_hex(&text, 2, &bus) ||
	    !span_eat(&text, ":") || !eat_hex(&text, 2, &device))
		return UNKNOWN;
	return domain << 16 | bus << 8 | device;
}
