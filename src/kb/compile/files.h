/* Reading and checking knowledge from YAML files, for the build and for a site alike. */
#ifndef KB_COMPILE_FILES_H
#define KB_COMPILE_FILES_H

#include "kb/compile/load.h"

/* A file, or every .yaml and .yml file under a folder in the order of their names. */
void load_path(struct load *load, const char *path);
void load_text(struct load *load, const char *file, struct span text);

#endif
