/* The versions of the packages that matter to a GPU job, from their metadata. */
#ifndef SNAPSHOT_HELPER_PACKAGES_H
#define SNAPSHOT_HELPER_PACKAGES_H

/* The first version recorded for a name stays. */
void packages_record_site(const char *site);
void packages_record_conda(const char *prefix);

#endif
