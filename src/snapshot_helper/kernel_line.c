#include "snapshot_helper/kernel_line.h"

#include <stdio.h>
#include <time.h>

#include "base/alloc.h"
#include "snapshot_helper/sysfile.h"

/* NVRM: Xid (PCI:0000:3b:00 GPU-I:05): 94, ... */
static struct kernel_line parse_xid(struct span text)
{
	struct kernel_line line = {.kind = KERNEL_DAMAGED, .text = text};
	struct span rest = span_skip(text, strlen("NVRM: Xid ("));
	struct span where = sysfile_split(&rest, ')');

	span_eat(&where, "PCI:");
	line.subject = sysfile_split(&where, ' ');
	/* Without the comma, the number itself may have been cut short. */
	if (parse_pci(line.subject) != UNKNOWN && span_eat(&rest, ": ") &&
	    span_eat_number(&rest, &line.number) && span_starts(rest, ","))
		line.kind = KERNEL_XID;
	return line;
}

/* [Memory cgroup out of memory: ]Killed process 4242 (python) total-vm:... */
static struct kernel_line parse_kill(struct span whole, const char *killed)
{
	static const char *const openings[] = {"Memory cgroup out of memory: ", "Out of memory: "};
	struct kernel_line line = {.text = span_between(killed, span_end(whole))};
	struct span rest = span_skip(line.text, strlen("Killed process "));

	for (size_t i = 0; i < ARRAY_SIZE(openings); i++)
		if (span_ends(span_between(whole.at, killed), openings[i]))
			line.text = span_between(killed - strlen(openings[i]), span_end(whole));
	if (span_eat_number(&rest, &line.number) && span_eat(&rest, " (")) {
		line.kind = KERNEL_OOM_KILL;
		line.subject = sysfile_split(&rest, ')');
	}
	return line;
}

struct kernel_line kernel_line_parse(struct span line)
{
	const char *at;

	if (span_ends(line, "\r"))
		line.len--;
	if ((at = span_find(line, "NVRM: Xid (")))
		return parse_xid(span_between(at, span_end(line)));
	if ((at = span_find(line, "Killed process ")))
		return parse_kill(line, at);
	return (struct kernel_line){0};
}

static int64_t local_time(struct tm parts)
{
	parts.tm_isdst = -1;
	return MAX((int64_t)mktime(&parts), UNKNOWN);
}

int64_t kernel_line_time(struct span line, int64_t now, int64_t booted)
{
	struct span first = line;
	time_t today = (time_t)now;
	struct tm parts = {0};
	char head[64];
	int64_t time = parse_time(sysfile_split(&first, ' '));

	if (time != UNKNOWN)
		return time;
	snprintf(head, sizeof(head), "%.*s", (int)MIN(line.len, sizeof(head)), line.at);
	if (strptime(head, "[%a %b %d %H:%M:%S %Y]", &parts))
		return local_time(parts);
	localtime_r(&today, &parts);
	if (strptime(head, "%b %d %H:%M:%S", &parts)) {
		parts.tm_year -= local_time(parts) > now + 86400;
		return local_time(parts);
	}
	const char *bracket = span_find(span_head(line, strlen("<30>[")), "[");
	if (!bracket || booted == UNKNOWN)
		return UNKNOWN;
	time = span_number(span_trim(span_between(bracket + 1, span_end(line))), UNKNOWN);
	return time < 0 ? UNKNOWN : booted + time;
}
