/* The versions of the packages that matter to a GPU job, from their metadata. */
#ifndef SNAPSHOT_HELPER_PACKAGES_H
#define SNAPSHOT_HELPER_PACKAGES_H

#include <stdint.h>

/* The major version of the CUDA that a site's torch was built with, or UNKNOWN. */
int64_t packages_torch_cuda_major(const char *site);

/* The first version recorded for a name stays. */
void packages_record_site(const char *site);
void packages_record_conda(const char *prefix);

#endif
