# The lines that inquest writes itself: how a job ended under `inquest run`, and the state that
# `inquest --job` got from Slurm. Signals and states that have an entry of their own are matched there.

- id: run-exit-status
  category: unknown
  title: The job exited with an error, and its output does not say why
  headline: The job exited with status {status}, and its output does not say why
  match:
    - '^inquest run: (?:rank (?<rank>\d+)|the job) on (?<host>\S+) exited with status (?<status>[1-9]\d*)'
    - '^Slurm job \d+: state FAILED, exit code (?<status>\d+)'
  specificity: 35
  traits: [standalone, wrapper, fatal]
  confidence: low
  what: >-
    The job ended with status {status|other than 0}, and nothing that it printed is a known error.
    The reason may be in its last lines, or in a file of its own.
  fixes:
    - Read the last lines of the log, and any log file that the program writes itself.
    - Run it again with PYTHONUNBUFFERED=1 and PYTHONFAULTHANDLER=1, or a shell script with bash -x.
  aliases: [silent failure, non-zero exit]
  sources: [src/run/task.c, src/run/slurm.c]
  samples:
    - 'inquest run: the job on node01 exited with status 3'
    - 'inquest run: rank 5 on node01 exited with status 1'
    - 'Slurm job 812: state FAILED, exit code 1:0, nodes node01, end 2025-03-14T08:00:00'
  near_misses:
    - 'inquest run: the job on node01 exited with status 0'
    - 'Slurm job 812: state COMPLETED, exit code 0:0, nodes node01, end 2025-03-14T08:00:00'

- id: run-signal
  category: killed
  title: The job was ended by a signal that it does not handle
  headline: The job was ended by signal {signal} ({name})
  match:
    - '^inquest run: (?:rank (?<rank>\d+)|the job) on (?<host>\S+) died of signal (?<signal>\d+) \((?<name>[^)]+)\)'
  specificity: 35
  traits: [standalone, wrapper, fatal]
  confidence: medium
  owner: environment
  what: >-
    A signal ended the process before it could print anything. Signal 2 is Ctrl-C, 1 a closed
    terminal, 13 a reader of its output that went away, and 10 or 12 often a scheduler's warning.
  fixes:
    - Run `inquest explain signal {signal|N}` to see who usually sends it.
    - Start long jobs under tmux or a scheduler, and handle the signal if the scheduler sends it as a warning.
  sources: [src/run/task.c]
  samples: ['inquest run: the job on node01 died of signal 10 (User defined signal 1)']
