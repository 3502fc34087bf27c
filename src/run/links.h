/* The symbolic links that give one run's files their short names in the job's folder. A name that
 * anything else has is left to it. */
#ifndef RUN_LINKS_H
#define RUN_LINKS_H

void links_add(const char *folder, int run, const char *name);
void links_remove(const char *folder, int run, const char *name);
/* Removes those into earlier runs whose names have that ending. */
void links_remove_earlier(const char *folder, int run, const char *ending);
/* Gives the names to that run's files, unless a later run has them. */
void links_turn_to(const char *folder, int run);

#endif
