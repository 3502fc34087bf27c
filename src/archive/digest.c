#include "archive/digest.h"

#include <endian.h>
#include <inttypes.h>
#include <lzma.h>
#include <stdio.h>

#include "archive/chunks.h"
#include "machine/snapshot.h"

enum { GLIMPSED_BYTES = 16 << 10 };

uint64_t digest_add(uint64_t crc, struct span bytes)
{
	return lzma_crc64((const uint8_t *)bytes.at, bytes.len, crc);
}

/* Sums of these do not depend on the order of the logs. */
static uint64_t mixed(uint64_t size, uint64_t crc)
{
	uint64_t value = htole64(size);

	crc = digest_add(crc, (struct span){(const char *)&value, sizeof(value)});
	return (crc ^ crc >> 32) * 0x9e3779b97f4a7c15U;
}

/* Snapshots can be added later, so they count only where there is no log. */
static uint64_t without_logs(const struct incident *incident)
{
	uint64_t sum = 0;

	if (!incident->logs.len)
		vec_each (snapshot, &incident->snapshots)
			sum += mixed((*snapshot)->text.len, digest_add(0, (*snapshot)->text));
	return sum;
}

/* What is compressed or piped knows its size only once it has been read. */
static uint64_t final_size(struct source *log)
{
	char byte;

	while (!source_complete(log) && source_read(log, source_size(log), &byte, 1))
		continue;
	return source_size(log);
}

bool digest_incident(struct digest *digest, const struct incident *incident, struct error *err)
{
	struct buf chunk = {0};
	bool ok = true;

	*digest = (struct digest){.whole = without_logs(incident)};
	vec_each (log, &incident->logs) {
		struct log_digest one = {.size = final_size(*log)};

		for (uint64_t i = 0; ok && i < chunk_count(one.size); i++) {
			ok = chunk_read(*log, one.size, i, &chunk, err);
			one.crc = digest_add(one.crc, buf_span(&chunk));
		}
		if (ok && source_lacks_text(*log))
			ok = error_set(err, "cannot save all of '%s': %s", source_name(*log),
			               source_damage(*log));
		vec_push(&digest->logs, one);
		digest->whole += mixed(one.size, one.crc);
	}
	buf_release(&chunk);
	return ok;
}

struct incident_id digest_id(const struct digest *digest)
{
	struct incident_id id;

	snprintf(id.text, sizeof(id.text), "%012" PRIx64, digest->whole >> (64 - 4 * ID_LEN));
	return id;
}

void digest_release(struct digest *digest)
{
	vec_release(&digest->logs);
}

uint64_t digest_glimpse(const struct incident *incident)
{
	uint64_t sum = without_logs(incident);
	char bytes[GLIMPSED_BYTES];

	vec_each (log, &incident->logs) {
		uint64_t size = source_size(*log);
		size_t len = (size_t)MIN(size, sizeof(bytes));
		uint64_t crc =
			digest_add(0, (struct span){bytes, source_read(*log, 0, bytes, len)});

		crc = digest_add(crc,
		                 (struct span){bytes, source_read(*log, size - len, bytes, len)});
		sum += mixed(size, crc);
	}
	return sum;
}
