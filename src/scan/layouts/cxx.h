/* C++ names, cut down to what a person can read. */
#ifndef SCAN_LAYOUTS_CXX_H
#define SCAN_LAYOUTS_CXX_H

#include "base/span.h"

enum { CXX_NAME_SIZE = 200 };

/* Leaves out the return type, template arguments, parameters and offset. Of a mangled name it
 * gives the qualified name alone. The result lies in room; it is empty for an unknown function. */
struct span cxx_shorten(struct span symbol, char room[static CXX_NAME_SIZE]);

#endif
