/* Typed reading of a YAML mapping's values. A bad value is reported at its line and read as empty,
 * so that one pass finds every mistake of an entry. */
#ifndef KB_COMPILE_FIELDS_H
#define KB_COMPILE_FIELDS_H

#include "kb/compile/document.h"
#include "kb/compile/load.h"

struct fields {
	struct load *load;
	struct arena *arena;
	const char *file;
	const char *subject; /* the entry's id, once it is known */
	bool broken;         /* something was wrong enough to leave the entry or row out */
};

PRINTF_LIKE(3, 4) void fields_error(struct fields *fields, int line, const char *format, ...);
/* For a mistake that leaves the entry usable. */
PRINTF_LIKE(3, 4) void fields_blemish(struct fields *fields, int line, const char *format, ...);

/* Whether item is a mapping. It must have the required keys, and no others than these and the
 * optional ones; NULL for those allows any. */
bool fields_expect(struct fields *fields, const struct item *item, const char *what,
                   const char *required, const char *optional);
/* Whether this program can read a mapping, by its "format" key. */
bool fields_format_known(struct fields *fields, const struct item *mapping);
/* An item's text in the arena, whatever characters it holds; "" when it is no text. */
const char *fields_raw(struct fields *fields, const struct item *item);
/* The same for text that will be shown. NULL for a NULL item. */
const char *fields_text(struct fields *fields, const struct item *item);
const char *fields_line(struct fields *fields, const struct item *item);
/* The elements of a list, where a lone value counts as a list of one and NULL as an empty one. */
struct item fields_list(const struct item *item);
struct kb_strings fields_strings(struct fields *fields, const struct item *item,
                                 const char *(*read)(struct fields *, const struct item *));
/* The place of an item's text among words; fallback for NULL or a wrong one. */
int fields_choice(struct fields *fields, const struct item *item, const char *what,
                  const char *words, int fallback);
/* Compiles a pattern and finds its literals; compiled stays NULL for a bad one. */
void fields_pattern(struct fields *fields, const struct item *item, bool scanned,
                    struct kb_pattern *pattern);

#endif
