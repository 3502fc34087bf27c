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

/* As nvcc 13.5 lays out --concat: the headers of the entries follow a count, inside one header. */
static void add_joined(struct buf *section, uint8_t promised)
{
	enum { SASS_AT = 72, PTX_AT = SASS_AT + 64, SIZE = PTX_AT + 80 };
	const uint8_t entry[SIZE] = {
		[1] = 1, [4] = SIZE, [20] = 64, [64] = promised,     [SASS_AT] = SASS,
		0,       1,          1,         [SASS_AT + 28] = 80, [PTX_AT] = PTX,
		0,       1,          1,         [PTX_AT + 24] = 5,   0,
		9,       0,          120};
	uint64_t size = SIZE;

	buf_add(section, "\x50\xed\x55\xba\1\0\20\0", 8);
	buf_add(section, &size, sizeof(size));
	buf_add(section, entry, sizeof(entry));
}

/* Takes code over. The table of sections is last, as a linker puts it. */
static struct buf wrap_in_elf(struct buf code)
{
	static const char names[] = "\0.nv_fatbin";
	Elf64_Ehdr header = {.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB},
	                     .e_shoff = sizeof(header) + sizeof(names) + code.len,
	                     .e_shentsize = sizeof(Elf64_Shdr),
	                     .e_shnum = 2};
	Elf64_Shdr sections[2] = {
		{.sh_offset = sizeof(header), .sh_size = sizeof(names)},
		{.sh_name = 1, .sh_offset = sizeof(header) + sizeof(names), .sh_size = code.len}};
	struct buf file = {0};

	buf_add(&file, &header, sizeof(header));
	buf_add(&file, names, sizeof(names));
	buf_add_span(&file, buf_span(&code));
	buf_add(&file, sections, sizeof(sections));
	buf_release(&code);
	return file;
}

/* Three containers, of which two are alike. */
static struct buf make_library(void)
{
	static const struct entry usual[] = {
		{SASS, 86, 0}, {PTX, 60, 0}, {SASS, 35, 0}, {LTO, 70, 0}};
	static const struct entry special[] = {{SASS, 100, FAMILY | 0x1000000}, {SASS, 90, EXACT}};
	struct buf code = {0};

	add_container(&code, usual, ARRAY_SIZE(usual));
	add_container(&code, special, ARRAY_SIZE(special));
	buf_add(&code, "\0\0\0\0\0\0\0", 8);
	add_container(&code, usual, ARRAY_SIZE(usual));
	return wrap_in_elf(code);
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

TEST(joined_entries_are_read_or_called_damaged)
{
	for (uint8_t promised = 2; promised <= 3; promised++) {
		struct buf code = {0};
		struct fatbin fatbin;

		add_joined(&code, promised);
		struct buf file = wrap_in_elf(code);
		read_copy(&fatbin, file.data, file.len);
		assert_int_equal(fatbin.damage != NULL, promised == 3);
		assert_string_equal(device_code_label(fatbin.all.items[0]).text, "sm_80");
		assert_string_equal(device_code_label(fatbin.all.items[1]).text, "compute_120");
		assert_int_equal(fatbin.ptx_major * 10 + fatbin.ptx_minor, 95);
		fatbin_release(&fatbin);
		buf_release(&file);
	}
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
		cmocka_unit_test(joined_entries_are_read_or_called_damaged),
		cmocka_unit_test(a_file_cut_anywhere_is_called_damaged),
		cmocka_unit_test(no_changed_byte_leads_out_of_bounds),
		cmocka_unit_test(code_runs_where_the_programming_guide_says),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
