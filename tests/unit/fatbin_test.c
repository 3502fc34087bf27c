#include <elf.h>

#include "base/buf.h"
#include "snapshot_helper/fatbin.h"
#include "tests/unit/unit.h"

enum { PTX = 1, SASS = 2, LTO = 8, EXACT = 0x100000, FAMILY = 0x200000 };

struct entry {
	uint16_t kind;
	uint32_t architecture;
	uint64_t flags;
};

static void add_container(struct buf *section, const struct entry *entries, size_t count)
{
	enum { HEADER = 64, PAYLOAD = 8 };
	uint64_t size = count * (HEADER + PAYLOAD);

	buf_add(section, "\x50\xed\x55\xba\1\0\20\0", 8);
	buf_add(section, &size, sizeof(size));
	for (size_t i = 0; i < count; i++) {
		char bytes[HEADER + PAYLOAD] = {[4] = HEADER, [8] = PAYLOAD};

		memcpy(bytes, &entries[i].kind, 2);
		memcpy(bytes + 28, &entries[i].architecture, 4);
		memcpy(bytes + 40, &entries[i].flags, 8);
		buf_add(section, bytes, sizeof(bytes));
	}
}

/* Three containers, of which two are alike, with the table of sections last as a linker puts it. */
static struct buf make_library(void)
{
	static const struct entry usual[] = {
		{SASS, 86, 0}, {PTX, 60, 0}, {SASS, 35, 0}, {LTO, 70, 0}};
	static const struct entry special[] = {{SASS, 100, FAMILY | 0x1000000}, {SASS, 90, EXACT}};
	static const char names[] = "\0.nv_fatbin";
	Elf64_Ehdr header = {.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB},
	                     .e_shentsize = sizeof(Elf64_Shdr),
	                     .e_shnum = 2};
	Elf64_Shdr sections[2] = {{.sh_offset = sizeof(header), .sh_size = sizeof(names)},
	                          {.sh_name = 1, .sh_offset = sizeof(header) + sizeof(names)}};
	struct buf file = {0};

	buf_add(&file, &header, sizeof(header));
	buf_add(&file, names, sizeof(names));
	add_container(&file, usual, ARRAY_SIZE(usual));
	add_container(&file, special, ARRAY_SIZE(special));
	buf_add(&file, "\0\0\0\0\0\0\0", 8);
	add_container(&file, usual, ARRAY_SIZE(usual));
	sections[1].sh_size = file.len - sections[1].sh_offset;
	header.e_shoff = file.len;
	buf_add(&file, sections, sizeof(sections));
	memcpy(file.data, &header, sizeof(header));
	return file;
}

/* From a copy of the exact size, so that a sanitizer sees any overrun. */
static void read_copy(struct fatbin *fatbin, const char *bytes, size_t len)
{
	char *copy = memcpy(xmalloc(len), bytes, len);

	fatbin_read(fatbin, (struct span){copy, len});
	free(copy);
}

TEST(codes_are_sorted_and_containers_grouped)
{
	static const char *const expected[] = {"sm_35", "sm_86", "sm_90a", "sm_100f", "compute_60"};
	struct buf file = make_library();
	struct fatbin fatbin;

	read_copy(&fatbin, file.data, file.len);
	assert_null(fatbin.damage);
	assert_int_equal(fatbin.all.len, ARRAY_SIZE(expected));
	for (size_t i = 0; i < ARRAY_SIZE(expected); i++)
		assert_string_equal(device_code_label(fatbin.all.items[i]).text, expected[i]);
	assert_int_equal(fatbin.groups.len, 2);
	assert_int_equal(fatbin.groups.items[0].containers, 2);
	fatbin_release(&fatbin);
	buf_release(&file);
}

TEST(a_file_cut_anywhere_is_called_damaged)
{
	struct buf file = make_library();
	struct fatbin fatbin;

	for (size_t len = 0; len < file.len; len++) {
		read_copy(&fatbin, file.data, len);
		assert_non_null(fatbin.damage);
		fatbin_release(&fatbin);
	}
	buf_release(&file);
}

TEST(no_changed_byte_leads_out_of_bounds)
{
	static const char values[] = {0, 1, 0x7f, -1};
	struct buf file = make_library();
	struct fatbin fatbin;
	size_t noticed = 0;

	for (size_t i = 0; i < file.len * sizeof(values); i++) {
		char *byte = &file.data[i / sizeof(values)];
		char was = *byte;

		*byte = values[i % sizeof(values)];
		read_copy(&fatbin, file.data, file.len);
		noticed += fatbin.damage != NULL;
		fatbin_release(&fatbin);
		*byte = was;
	}
	assert_true(noticed > 100);
	buf_release(&file);
}

static bool runs(const char *name, int capability)
{
	struct device_code code;

	assert_true(device_code_parse(span_of(name), &code));
	return device_code_runs_on(code, capability);
}

TEST(code_runs_where_the_programming_guide_says)
{
	assert_true(runs("sm_80", 86));
	assert_false(runs("sm_86", 80));
	assert_false(runs("sm_86", 90));
	assert_true(runs("compute_60", 120));
	assert_false(runs("compute_90", 89));
	assert_true(runs("sm_90a", 90));
	assert_false(runs("compute_90a", 100));
	assert_false(runs("sm_100a", 103));
	assert_true(runs("sm_100f", 103));
	assert_false(runs("compute_100f", 110));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(codes_are_sorted_and_containers_grouped),
		cmocka_unit_test(a_file_cut_anywhere_is_called_damaged),
		cmocka_unit_test(no_changed_byte_leads_out_of_bounds),
		cmocka_unit_test(code_runs_where_the_programming_guide_says),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
