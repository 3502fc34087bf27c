#include "snapshot_helper/fatbin.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct fatbin fatbin;

	fatbin_read(&fatbin, (struct span){(const char *)data, size});
	vec_each (code, &fatbin.all) {
		struct label label = device_code_label(*code);
		struct device_code again;

		if (!device_code_parse(span_of(label.text), &again) ||
		    !device_code_runs_on(again, code->capability))
			abort();
	}
	fatbin_release(&fatbin);
	return 0;
}
