/* The transcript's copy on disk while the job runs, which is what remains if we are killed with it.
 * The job has the first claim to the disk, so the file is emptied when space runs short. */
#ifndef RUN_LOG_FILE_H
#define RUN_LOG_FILE_H

#include "base/span.h"

struct log_file {
	int fd;      /* borrowed; may be -1 */
	size_t len;  /* of the text that it holds */
	bool paused; /* until there is room */
	bool given_up;
};

/* The bytes that the disk of fd has free. */
uint64_t disk_room(int fd);
/* Whether that is so much that no job will miss what we take. */
bool disk_is_roomy(int fd);

void log_file_init(struct log_file *file, int fd);
/* Brings the file up to text, which has only grown since the last call or log_file_empty. */
void log_file_update(struct log_file *file, struct span text);
void log_file_empty(struct log_file *file);
/* Pauses or resumes, by the room that there is now. */
void log_file_check_room(struct log_file *file);
/* For good: a write has failed, so there is a limit that we cannot see, such as a quota. */
void log_file_give_up(struct log_file *file);

#endif
