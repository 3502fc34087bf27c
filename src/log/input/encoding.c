#include "log/input/encoding.h"

#include "base/text.h"

static bool every_other_byte_is_nul(struct span head, size_t first)
{
	for (size_t i = 0; i < ENCODING_SNIFF_LEN; i++)
		if (i >= head.len || (head.at[i] == '\0') != (i % 2 == first))
			return false;
	return true;
}

enum encoding encoding_of(struct span head)
{
	if (span_starts(head, "\xff\xfe") || every_other_byte_is_nul(head, 1))
		return ENCODING_UTF16_LITTLE;
	if (span_starts(head, "\xfe\xff") || every_other_byte_is_nul(head, 0))
		return ENCODING_UTF16_BIG;
	return ENCODING_BYTES;
}

static uint32_t unit_at(enum encoding encoding, const char *at)
{
	uint32_t first = (unsigned char)at[0];
	uint32_t second = (unsigned char)at[1];

	return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

size_t utf16_to_utf8(enum encoding encoding, struct span in, struct buf *out)
{
	size_t used = 0;

	for (; used + 2 <= in.len; used += 2) {
		uint32_t unit = unit_at(encoding, in.at + used);

		if ((unit & 0xfc00) == 0xd800) {
			if (used + 4 > in.len)
				break;
			uint32_t low = unit_at(encoding, in.at + used + 2);
			if ((low & 0xfc00) == 0xdc00) {
				unit = 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff);
				used += 2;
			}
		}
		text_add_character(out, unit);
	}
	return used;
}

bool looks_binary(struct span head)
{
	size_t controls = 0;
	size_t others = 0;

	for (size_t i = 0; i < head.len; i++) {
		unsigned char c = (unsigned char)head.at[i];

		if (c && c < 0x20 && !strchr("\t\n\r\b\f\a\033", c))
			controls++;
		else if (c)
			others++;
	}
	return span_starts(head, "\177ELF") || controls * 25 > others;
}
