#include "snapshot_helper/fatbin.h"

#include <elf.h>

static const uint32_t CONTAINER_MAGIC = 0xba55ed50;

enum { KIND_PTX = 1, KIND_SASS = 2, KIND_JOINED = 0x100, ENTRY_VERSION = 0x101 };
enum { FLAG_EXACT = 0x100000, FLAG_FAMILY = 0x200000 };
/* Device code that is less than one part in this many of its file is not all that it has. */
enum { LEAST_SHARE = 100000 };

struct container_header {
	uint32_t magic;
	uint16_t version;
	uint16_t header_size;
	uint64_t entries_size;
};

struct entry_header {
	uint16_t kind;
	uint16_t version;
	uint32_t header_size;
	uint64_t payload_size;
	uint32_t compressed_size;
	uint32_t extension_offset; /* from the start of this header */
	uint16_t minor, major;
	uint32_t architecture;
	uint32_t name_offset, name_size;
	uint64_t flags;
};

static bool slice(struct span whole, uint64_t offset, uint64_t size, struct span *part)
{
	if (offset > whole.len || size > whole.len - offset)
		return false;
	*part = (struct span){whole.at + offset, size};
	return true;
}

static bool copy_out(struct span whole, uint64_t offset, void *out, size_t size)
{
	struct span part;

	if (!slice(whole, offset, size, &part))
		return false;
	memcpy(out, part.at, size);
	return true;
}

static int order_of(struct device_code code)
{
	return (code.ptx * 1000 + code.capability) * 256 + code.suffix;
}

static bool add_code(struct fatbin_codes *codes, struct device_code code)
{
	size_t at = 0;

	while (at < codes->len && order_of(codes->items[at]) < order_of(code))
		at++;
	if (at < codes->len && order_of(codes->items[at]) == order_of(code))
		return true;
	if (codes->len == FATBIN_MOST_CODES)
		return false;
	memmove(codes->items + at + 1, codes->items + at, (codes->len++ - at) * sizeof(code));
	codes->items[at] = code;
	return true;
}

static bool same_codes(const struct fatbin_codes *a, const struct fatbin_codes *b)
{
	for (size_t i = 0; a->len == b->len && i < a->len; i++)
		if (order_of(a->items[i]) != order_of(b->items[i]))
			return false;
	return a->len == b->len;
}

static const char *count_container(struct fatbin *fatbin, const struct fatbin_codes *codes)
{
	vec_each (group, &fatbin->groups) {
		if (same_codes(&group->codes, codes)) {
			group->containers++;
			return NULL;
		}
	}
	if (fatbin->groups.len == FATBIN_MOST_GROUPS)
		return "its containers are of too many kinds";
	if (codes->len)
		vec_push(&fatbin->groups, (struct fatbin_group){*codes, 1});
	return NULL;
}

/* These return the damage, or NULL. */
static const char *take_entry(struct fatbin *fatbin, struct fatbin_codes *codes,
                              const struct entry_header *entry)
{
	if (entry->kind != KIND_PTX && entry->kind != KIND_SASS)
		return NULL;
	if (entry->architecture < 10 || entry->architecture > 999)
		return "an entry of device code names no known architecture";
	struct device_code code = {.ptx = entry->kind == KIND_PTX,
	                           .capability = (int)entry->architecture};
	if (entry->flags & (FLAG_EXACT | FLAG_FAMILY))
		code.suffix = entry->flags & FLAG_EXACT ? 'a' : 'f';
	if (code.ptx && (entry->major > fatbin->ptx_major ||
	                 (entry->major == fatbin->ptx_major && entry->minor > fatbin->ptx_minor))) {
		fatbin->ptx_major = entry->major;
		fatbin->ptx_minor = entry->minor;
	}
	return add_code(&fatbin->all, code) && add_code(codes, code)
	               ? NULL
	               : "it names too many architectures";
}

/* nvcc --concat compresses several entries as one, whose header holds a count, a size and then
 * their headers. Those do not give their own lengths, so they are found by their first bytes. */
static const char *read_joined(struct fatbin *fatbin, struct fatbin_codes *codes,
                               struct span extension)
{
	enum { ALIGNMENT = 8 };
	struct entry_header entry;
	uint32_t promised = 0;
	uint32_t found = 0;

	copy_out(extension, 0, &promised, sizeof(promised));
	for (size_t at = ALIGNMENT; copy_out(extension, at, &entry, sizeof(entry));
	     at += ALIGNMENT) {
		if (entry.version != ENTRY_VERSION)
			continue;
		const char *damage = take_entry(fatbin, codes, &entry);
		if (damage)
			return damage;
		found++;
		at += sizeof(entry) - ALIGNMENT;
	}
	return found && found == promised ? NULL : "its device code is joined in an unknown way";
}

static const char *read_entries(struct fatbin *fatbin, struct span entries)
{
	struct fatbin_codes codes = {0};

	while (entries.len) {
		struct entry_header entry;
		struct span payload;

		if (!copy_out(entries, 0, &entry, sizeof(entry)) ||
		    entry.header_size < sizeof(entry) ||
		    !slice(entries, entry.header_size, entry.payload_size, &payload))
			return "an entry of device code overruns its container";
		struct span extension =
			span_skip(span_head(entries, entry.header_size), entry.extension_offset);
		const char *damage = entry.kind == KIND_JOINED
		                             ? read_joined(fatbin, &codes, extension)
		                             : take_entry(fatbin, &codes, &entry);
		if (damage)
			return damage;
		entries = span_between(span_end(payload), span_end(entries));
	}
	return count_container(fatbin, &codes);
}

static const char *read_containers(struct fatbin *fatbin, struct span section)
{
	const char *damage = NULL;

	while (section.len && !damage) {
		struct container_header header;
		struct span entries;

		if (section.at[0] == 0) { /* the linker's padding */
			section = span_skip(section, 1);
			continue;
		}
		if (!copy_out(section, 0, &header, sizeof(header)) ||
		    header.magic != CONTAINER_MAGIC || header.header_size < sizeof(header))
			return "its device code is in an unknown format";
		if (!slice(section, header.header_size, header.entries_size, &entries))
			return "a container of device code overruns its section";
		damage = read_entries(fatbin, entries);
		section = span_between(span_end(entries), span_end(section));
	}
	return damage;
}

static const char *read_elf(struct fatbin *fatbin, struct span file)
{
	static const char wanted[] = ".nv_fatbin";
	static const char cut_off[] = "the file is cut off";
	struct span table;
	struct span names;
	struct span part;
	Elf64_Ehdr header;
	Elf64_Shdr section;

	if (!span_starts(file, ELFMAG))
		return "it is not an ELF file";
	if (!copy_out(file, 0, &header, sizeof(header)))
		return cut_off;
	if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB)
		return "it is not a 64-bit little-endian file";
	if (header.e_shentsize != sizeof(section) || header.e_shstrndx >= header.e_shnum)
		return "it has no usable table of sections";
	if (!slice(file, header.e_shoff, header.e_shnum * sizeof(section), &table) ||
	    !copy_out(table, header.e_shstrndx * sizeof(section), &section, sizeof(section)) ||
	    !slice(file, section.sh_offset, section.sh_size, &names))
		return cut_off;
	for (size_t at = 0; copy_out(table, at, &section, sizeof(section)); at += sizeof(section)) {
		if (!slice(names, section.sh_name, sizeof(wanted), &part) ||
		    memcmp(part.at, wanted, sizeof(wanted)) != 0)
			continue;
		if (section.sh_type == SHT_NOBITS)
			return "its device code has been stripped";
		if (!slice(file, section.sh_offset, section.sh_size, &part))
			return cut_off;
		const char *damage = read_containers(fatbin, part);
		/* cuFFT keeps its kernels among its data. */
		if (!damage && fatbin->all.len && part.len < file.len / LEAST_SHARE)
			return "most of its device code is not in the usual place";
		return damage;
	}
	return NULL;
}

void fatbin_read(struct fatbin *fatbin, struct span file)
{
	*fatbin = (struct fatbin){0};
	fatbin->damage = read_elf(fatbin, file);
}

void fatbin_release(struct fatbin *fatbin)
{
	vec_release(&fatbin->groups);
}
