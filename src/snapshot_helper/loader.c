#include "snapshot_helper/loader.h"

#include <link.h>
#include <stdio.h>
#include <stdlib.h>

#include "machine/format.h"

void *loader_open(const char *path, const char *what)
{
	facts_announce("dlopen", path);
	void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	if (!library)
		fact_gap(what, "%s", dlerror());
	return library;
}

void fact_library_path(const char *name, void *library)
{
	struct link_map *loaded = NULL;
	char *path = dlinfo(library, RTLD_DI_LINKMAP, &loaded) == 0 ? realpath(loaded->l_name, NULL)
	                                                            : NULL;

	if (path)
		fact_text(name, path);
	free(path);
}

const char *name_of_value(const struct named_value *table, unsigned long long value,
                          const char *kind)
{
	static char unnamed[64];

	for (; table->name; table++)
		if (table->value == value)
			return table->name;
	snprintf(unnamed, sizeof(unnamed), "%s %llu", kind, value);
	return unnamed;
}

void fact_capability(int major, int minor)
{
	fact_text("compute_capability", label_capability((int64_t)major * 10 + minor).text);
}
