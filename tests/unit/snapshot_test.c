#include <stdlib.h>

#include "base/buf.h"
#include "machine/mentions.h"
#include "machine/snapshot.h"
#include "tests/unit/unit.h"

static const char WHOLE[] =
	"{\"schema\": 1, \"recorded_at\": \"2025-03-14T09:00:00.5+01:00\", \"host\": \"n\xc3\xb8"
	"de\",\r\n"
	" \"cuda\": {\"status\": \"cudaSuccess\", \"driver_version\": 0}, \"novelty\": [1],\r\n"
	" \"devices\": [{\"ordinal\": 0, \"compute_capability\": \"12.0\", \"ecc_uncorrected\": "
	"0,\r\n"
	"   \"processes\": [{\"pid\": 7, \"in_job\": false}]}], \"xids\": [],\r\n"
	" \"packages\": {\"torch\": \"2.5.1+cu124\"}}";

static struct snapshot *parse(struct span json)
{
	struct error err;
	struct snapshot *snapshot = snapshot_parse("s.json", json, &err);

	assert_non_null(snapshot);
	return snapshot;
}

static void assert_refused(struct span json, const char *cause)
{
	struct error err;

	assert_null(snapshot_parse("s.json", json, &err));
	assert_non_null(strstr(err.text, "'s.json'"));
	assert_non_null(strstr(err.text, cause));
}

static void assert_whole(struct span json)
{
	struct snapshot *snapshot = parse(json);

	assert_true(snapshot_sniff(json));
	assert_true(span_equal(snapshot->text, json));
	assert_string_equal(snapshot->host, "n\xc3\xb8"
	                                    "de");
	assert_string_equal(label_time(snapshot->recorded_at).text, "2025-03-14T08:00:00Z");
	assert_int_equal(snapshot->devices.items[0].capability, 120);
	assert_string_equal(snapshot_lookup(&snapshot->packages, "torch"), "2.5.1+cu124");
	snapshot_free(snapshot);
}

TEST(unknown_is_never_zero)
{
	struct snapshot *snapshot = parse(span_of(WHOLE));
	const struct snapshot_device *device = &snapshot->devices.items[0];

	assert_int_equal(snapshot->cuda.driver_version, 0);
	assert_int_equal(snapshot->cuda.runtime_version, UNKNOWN);
	assert_int_equal(device->ecc_uncorrected, 0);
	assert_int_equal(device->memory_free, UNKNOWN);
	assert_int_equal(device->processes.items[0].in_job, 0);
	assert_int_equal(device->processes.items[0].same_user, UNKNOWN);
	assert_int_equal(snapshot->memory.host_total, UNKNOWN);
	assert_true(snapshot->xids.read);
	assert_false(snapshot->oom_kills.read);
	snapshot_free(snapshot);
}

TEST(an_unreadable_kernel_log_is_not_an_empty_one)
{
	struct snapshot *snapshot =
		parse(span_of("{\"schema\": 1, \"xids\": [], \"unavailable\":"
	                      " [{\"what\": \"kernel log\", \"why\": \"denied\"}]}"));

	assert_false(snapshot->xids.read);
	assert_string_equal(snapshot_gap(snapshot, "kernel log"), "denied");
	snapshot_free(snapshot);
}

TEST(boms_and_utf16_are_read)
{
	struct buf text = {0};

	assert_whole(span_of(WHOLE));
	buf_addf(&text, "\xef\xbb\xbf%s", WHOLE);
	assert_whole(buf_span(&text));
	for (int big = 0; big < 2; big++) {
		buf_clear(&text);
		buf_adds(&text, big ? "\xfe\xff" : "\xff\xfe");
		for (const char *c = WHOLE; *c; c++) {
			char unit[2] = {0};

			unit[big] = (char)(*c == '\xc3' ? *++c + 0x40 : *c);
			buf_add(&text, unit, 2);
		}
		assert_whole(buf_span(&text));
	}
	buf_release(&text);
}

TEST(a_bad_value_costs_only_itself)
{
	struct snapshot *snapshot = parse(span_of(
		"{\"schema\": 1, \"host\": \"a\\u001b[2J\\u0000\xff\", \"recorded_at\": \"noon\","
		" \"cuda\": 5, \"devices\": [3, {\"name\": \"T4\", \"memory_free\": 1e30}]}"));

	assert_string_equal(snapshot->host, "a\xef\xbf\xbd[2J\xef\xbf\xbd\xef\xbf\xbd");
	assert_int_equal(snapshot->recorded_at, UNKNOWN);
	assert_int_equal(snapshot->devices.len, 1);
	assert_int_equal(snapshot->devices.items[0].memory_free, UNKNOWN);
	assert_int_equal(snapshot->unavailable.len, 4);
	snapshot_free(snapshot);
}

TEST(what_is_no_snapshot_is_refused_by_name)
{
	char *huge = xcalloc(SNAPSHOT_MAX_BYTES + 1, 1);

	assert_refused(span_of(" \n"), "empty");
	assert_refused(span_of("Traceback"), "nor the output of nvidia-smi");
	assert_refused(span_of("{}"), "schema");
	assert_refused(span_of("{\"schema\": 2}"), "schema 2");
	assert_refused(span_of("{\"schema\": 1, \"verdict\": {}}"), "a report");
	assert_refused(span_of("{\"schema\": 1,\n \"host\": ,}"), "line 2");
	assert_refused(span_of("{\"schema\": 1, \"devices\": [{"), "cut off");
	assert_refused((struct span){huge, SNAPSHOT_MAX_BYTES + 1}, "too large");
	for (size_t len = 0; len < strlen(WHOLE); len++)
		assert_refused((struct span){WHOLE, len}, "");
	free(huge);
}

TEST(other_json_is_not_sniffed_as_a_snapshot)
{
	assert_true(snapshot_sniff((struct span){WHOLE, 40}));
	assert_false(snapshot_sniff(span_of("{\"schema\": 1, \"verdict\": {}, \"devices\": []}")));
	assert_false(snapshot_sniff(span_of("{\"schema\": 1, \"cuda\": 1}\n{\"log\": \"x\"}")));
	assert_false(snapshot_sniff(span_of("{\"devices\": 8}")));
	assert_false(snapshot_sniff(span_of("")));
}

TEST(pci_addresses_compare_as_numbers)
{
	assert_int_equal(parse_pci(span_of("00000001:3B:02.0")), 0x13b02);
	assert_int_equal(parse_pci(span_of("PCI:0001:3b:02")), 0x13b02);
	assert_int_equal(parse_pci(span_of("3b:00.0")), UNKNOWN);
}

static size_t read_three(void *context, char *out, size_t len)
{
	struct span *text = context;
	struct span part = span_head(*text, MIN(len, 3));

	memcpy(out, part.at, part.len);
	*text = span_skip(*text, part.len);
	return part.len;
}

TEST(paths_are_found_across_reads)
{
	struct span log = span_of("f() (0x7f in /e/site-packages/tv/_C.so)\nimport socket.socket\n"
	                          "libm.so.6 /a/b.something /a/my-packages/x /lib/libnccl.so.2.21");
	struct mentions mentions = {0};

	mentions_scan_stream(&mentions, read_three, &log);
	assert_int_equal(mentions.libraries.len, 2);
	assert_string_equal(mentions.libraries.items[0], "/e/site-packages/tv/_C.so");
	assert_string_equal(mentions.libraries.items[1], "/lib/libnccl.so.2.21");
	assert_int_equal(mentions.sites.len, 1);
	assert_string_equal(mentions.sites.items[0], "/e/site-packages");
	mentions_release(&mentions);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(unknown_is_never_zero),
		cmocka_unit_test(an_unreadable_kernel_log_is_not_an_empty_one),
		cmocka_unit_test(boms_and_utf16_are_read),
		cmocka_unit_test(a_bad_value_costs_only_itself),
		cmocka_unit_test(what_is_no_snapshot_is_refused_by_name),
		cmocka_unit_test(other_json_is_not_sniffed_as_a_snapshot),
		cmocka_unit_test(pci_addresses_compare_as_numbers),
		cmocka_unit_test(paths_are_found_across_reads),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
