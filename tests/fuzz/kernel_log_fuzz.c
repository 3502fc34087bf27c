#include <stdlib.h>

#include "machine/mentions.h"
#include "snapshot_helper/kernel_line.h"
#include "snapshot_helper/kernel_time.h"

/* The two things that the helper takes from text: kernel messages, and the paths in a log. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span text = {(const char *)data, size};
	struct kernel_line line = kernel_line_parse(text);
	struct mentions mentions = {0};

	if (line.kind == KERNEL_XID && parse_pci(line.subject) == UNKNOWN)
		abort();
	label_time(kernel_line_time(text, 1741939200, 1741930000));
	mentions_scan(&mentions, text);
	mentions_release(&mentions);
	return 0;
}
