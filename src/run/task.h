/* This process's place in a job that a scheduler or launcher spread over many. */
#ifndef RUN_TASK_H
#define RUN_TASK_H

#include "base/buf.h"

struct task {
	int number;   /* 0 when it runs alone */
	int count;    /* 1 when it runs alone */
	bool is_rank; /* else it runs a launcher, whose children are the ranks */
	int family;   /* the pid from which the job's processes on this node descend */
	char host[256];
	char id[96];     /* the same for all tasks of a job, and fit for a file name */
	char launch[18]; /* a hidden file's name, the same for the tasks that were started together
	                  */
};

void task_identify(struct task *task, char *const *command);
/* The words of the transcript's last line, which kb/run.yaml reads; status is as from waitpid. */
void task_describe_end(const struct task *task, int status, struct buf *out);

#endif
