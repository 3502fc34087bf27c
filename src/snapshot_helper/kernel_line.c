#include "snapshot_helper/kernel_line.h"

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

static struct span address_after(struct span text, const char *lead)
{
	const char *at = span_find(text, lead);
	struct span address = at ? span_between(at + strlen(lead), span_end(text)) : span_of("");

	return span_head(address, parse_pci(address) == UNKNOWN ? 0 : strlen("0000:3b:00"));
}

static struct kernel_line parse_driver_error(struct span line)
{
	static const struct {
		const char *start, *says, *before_address;
	} errors[] = {
		{"nvidia-nvswitch", ", Fatal", "SXid (PCI:"},
		{"NVRM: GPU ", "has fallen off the bus", "NVRM: GPU "},
		{"NVRM: fallen off the bus", "not responding", "NVRM: The NVIDIA GPU "},
		{"NVRM: ", "RmInitAdapter failed", "NVRM: GPU "},
	};

	for (size_t i = 0; i < ARRAY_SIZE(errors); i++) {
		const char *start = span_find(line, errors[i].start);

		if (start && span_has(line, errors[i].says))
			return (struct kernel_line){
				.kind = KERNEL_DRIVER_ERROR,
				.number = (int64_t)i,
				.text = span_between(start, span_end(line)),
				.subject = address_after(line, errors[i].before_address)};
	}
	return (struct kernel_line){0};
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
	return parse_driver_error(line);
}

struct span kernel_line_opening_address(struct span line)
{
	return address_after(line, "NVRM: The NVIDIA GPU ");
}
