/* Loading NVIDIA's libraries, in which any symbol may be missing. */
#ifndef SNAPSHOT_HELPER_LOADER_H
#define SNAPSHOT_HELPER_LOADER_H

#include <dlfcn.h>

#include "snapshot_helper/abi.h"
#include "snapshot_helper/facts.h"

/* NULL on failure, which is recorded as a gap called what. */
void *loader_open(const char *path, const char *what);

/* Records where a library really lies. The driver's files end in their release. */
void fact_library_path(const char *name, void *library);

/* Expands one of the lists of abi.h where `library` and `api` are in scope. */
#define LOADER_BIND(name, ...) *(void **)&api->name = dlsym(library, #name);

/* Announces and makes a call. Gives the status `missing` when the library lacks the symbol. */
#define loader_call(api, missing, subject, name, ...)                                              \
	((api)->name ? (facts_announce(#name, subject), (api)->name(__VA_ARGS__)) : (missing))

struct named_value {
	unsigned long long value;
	const char *name; /* NULL ends a table */
};

#define NAMED_AS_IN_C(name, value) {value, #name},
#define NAMED_BY_WORD(name, value, word) {value, word},

/* For a value that the table lacks, "KIND N", which lasts until the next call. */
const char *name_of_value(const struct named_value *table, unsigned long long value,
                          const char *kind);

void fact_capability(int major, int minor);

#endif
