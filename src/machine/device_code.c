#include "machine/device_code.h"

#include <stdio.h>

struct label device_code_label(struct device_code code)
{
	struct label label;

	snprintf(label.text, sizeof(label.text), "%s_%d%.1s", code.ptx ? "compute" : "sm",
	         code.capability, &code.suffix);
	return label;
}

bool device_code_parse(struct span text, struct device_code *code)
{
	bool ptx = span_eat(&text, "compute_");
	int64_t capability;

	if ((!ptx && !span_eat(&text, "sm_")) || !span_eat_number(&text, &capability) ||
	    capability > 999 || (text.len && !span_is(text, "a") && !span_is(text, "f")))
		return false;
	*code = (struct device_code){ptx, (int)capability, (char)(text.len ? text.at[0] : 0)};
	return true;
}

bool device_code_runs_on(struct device_code code, int64_t capability)
{
	if (code.suffix == 'a')
		return capability == code.capability;
	if (capability < code.capability)
		return false;
	return (code.ptx && !code.suffix) || capability / 10 == code.capability / 10;
}
