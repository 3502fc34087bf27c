#include "incident/incident.h"
#include "machine/snapshot.h"

/* Each reaches other rules about the machine. */
static const char *const LOGS[] = {
	"RuntimeError: CUDA error: unspecified launch failure\n",
	"RuntimeError: CUDA error: no kernel image is available for execution on the device\n",
	"RuntimeError: CUDA error: out of memory\n",
	"Killed\n",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct kb *kb;
	struct span text = {(const char *)data, size};
	struct error err;

	if (!kb && !(kb = kb_open(false, &err)))
		abort();
	snapshot_sniff(text);
	struct snapshot *snapshot = snapshot_parse("fuzz.json", text, &err);
	if (!snapshot)
		return 0;
	struct incident *incident = incident_new(kb);
	incident_add_source(incident,
	                    source_from_text("log", span_of(LOGS[size % ARRAY_SIZE(LOGS)])));
	incident_add_snapshot(incident, snapshot);
	if (size % 3 == 0)
		incident_add_snapshot(incident, snapshot_parse("twin.json", text, &err));
	incident_read_all(incident, &err);
	incident_free(incident);
	return 0;
}
