/* The archive's listings on standard output. Tables fit a terminal, and are not cut elsewhere. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "archive/archive.h"
#include "archive/differences.h"

void print_listing(const struct listing *listing, bool json);
void print_groups(const struct groups *groups, enum grouping grouping, bool json);

#endif
