/* The commands, one file each. A command takes the words after its name, and returns the exit
 * status. It prints with stdio; main reports what could not be written. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

enum exit_status {
	STATUS_DONE = 0,      /* whatever was found */
	STATUS_FAILED = 1,    /* a look-up or a check */
	STATUS_BAD_INPUT = 2, /* bad usage, or a file that cannot be read or written */
};

int cmd_archive(int argc, char **argv);
int cmd_diff(int argc, char **argv);
int cmd_explain(int argc, char **argv);
int cmd_explore(int argc, char **argv);
int cmd_jobs(int argc, char **argv);
int cmd_kb(int argc, char **argv);
int cmd_replay(int argc, char **argv);
int cmd_report(int argc, char **argv);
int cmd_retry(int argc, char **argv);
int cmd_run(int argc, char **argv);
int cmd_save(int argc, char **argv);
int cmd_snapshot(int argc, char **argv);

#endif
