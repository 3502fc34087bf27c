#include "tests/unit/crashes.h"

#include "machine/snapshot.h"
#include "tests/unit/unit.h"

struct kb *bundled_kb(void)
{
	static struct kb *kb;
	struct error err;

	if (!kb)
		kb = kb_open(false, &err);
	return kb;
}

struct incident *incident_of_text(struct span log, const char *snapshot)
{
	struct incident *incident = incident_new(bundled_kb());
	struct error err;

	incident_add_source(incident, source_from_text("job.log", log));
	if (snapshot) {
		struct snapshot *parsed = snapshot_parse("job.json", span_of(snapshot), &err);

		assert_non_null(parsed);
		incident_add_snapshot(incident, parsed);
	}
	assert_true(incident_read_all(incident, &err));
	return incident;
}

struct incident *incident_of_noise(uint64_t seed, size_t bytes)
{
	struct buf log = {0};

	do
		buf_addf(&log, "sample %08x%08x%08x\n", random_below(&seed, 1U << 31),
		         random_below(&seed, 1U << 31), random_below(&seed, 1U << 31));
	while (log.len < bytes);
	buf_adds(&log, "Traceback (most recent call last):\n"
	               "  File \"train.py\", line 7, in <module>\n"
	               "    label = row['label']\n"
	               "KeyError: 'label'\n");
	struct incident *incident = incident_of_text(buf_span(&log), NULL);
	buf_release(&log);
	return incident;
}

void assert_same_bytes(struct source *a, struct source *b)
{
	size_t size = (size_t)source_size(a);
	char *bytes = xmalloc(2 * size);

	assert_int_equal(source_size(b), size);
	assert_int_equal(source_read(a, 0, bytes, size), size);
	assert_int_equal(source_read(b, 0, bytes + size, size), size);
	assert_int_equal(memcmp(bytes, bytes + size, size), 0);
	free(bytes);
}
