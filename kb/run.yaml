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

- id: container-near-memory-limit
  category: host-oom
  title: The container was close to its memory limit
  headline: The container had reached {percent}% of its memory limit of {limit}
  match:
    - '^inquest run: the container has reached (?<percent>\d+)% of its memory limit of (?<limit>[^,]+),'
  specificity: 45
  traits: [clue]
  explains: [shell-killed]
  confidence: medium
  owner: environment
  retry: no
  what: >-
    At this container's limit the kernel kills every process in it at once. A log that then just
    stops, with no exit status, most likely ended that way.
  fixes:
    - Raise the container's memory limit, or use fewer DataLoader workers and hold less data in RAM.
    - Under Kubernetes, 'kubectl describe pod' gives the reason OOMKilled if it was so.
  aliases: [memory.oom.group]
  sources: [src/run/memory_limit.c]
  samples:
    - 'inquest run: the container has reached 96% of its memory limit of 16.0 GiB, where all its processes are killed at once'
  near_misses:
    - 'inquest run: the container is back at 41% of its memory limit of 16.0 GiB'

- id: write-would-block
  category: unknown
  title: The job's output was not taken, and the job did not wait for it
  match:
    - 'write error: Resource temporarily unavailable'
    - 'write could not complete without blocking'
  specificity: 35
  traits: [standalone, victim]
  confidence: low
  what: >-
    The output is a non-blocking pipe or terminal that was full. Under 'inquest run' this is how a
    job learns that the file behind its output cannot be written.
  fixes:
    - Check the free space and the quota where the output goes.
    - Else another program that shares the terminal or pipe made it non-blocking. Send the output to a file.
  aliases: [EAGAIN]
  sources: [src/run/refusal.c, CPython 3.11 _pyio.py]
  samples:
    - 'seq: write error: Resource temporarily unavailable'
    - 'BlockingIOError: [Errno 11] write could not complete without blocking'

- id: run-stalled
  category: collective-hang
  title: The job stood still
  headline: 'The job stood still: it printed nothing new for {seconds} s'
  match:
    - 'inquest run: stalled on (?<host>\S+): no output for (?<seconds>[\d.]+) s'
  specificity: 60
  traits: [standalone, vague]
  explains: ['category:killed', shell-killed, child-sigkill]
  confidence: medium
  retry: no
  what: >-
    The job printed nothing new for {seconds|the given} seconds and never went on. A time limit,
    time-out or Ctrl-C after that only ended the wait. The lines below it say what each process was doing.
  causes:
    - id: diverged
      text: 'The ranks took different paths, or one of them waits for something that never comes.'
      fix: >-
        Give all ranks the same steps and collectives. To see which rank stands apart, and on which
        line, run it under --capture.
      command: inquest run --capture --stall {seconds|600} --end-stalled -- {your_command}
    - id: loader
      text: 'A DataLoader worker is stuck, most often on a lock that another thread held when it was forked.'
      fix: >-
        Pass multiprocessing_context="spawn" to the DataLoader, or start no thread that takes a lock
        before its workers exist. num_workers=0 confirms it.
      likely_when: {log: 'in _try_get_data'}
    - id: storage
      text: A process waits for a device or a file system that does not answer.
      fix: Try to list the data and checkpoint folders on that node, and copy the data to a local disk.
      likely_when: {log: '\) waits for a device or a file system'}
    - id: quiet
      text: The job was at work, with its output in a buffer or in a file of its own.
      fix: Run it with PYTHONUNBUFFERED=1, and give --stall more than its longest quiet phase.
  aliases: [stalled, end-stalled]
  sources: [src/run/stall.c]
  samples:
    - 'inquest run: stalled on node01: no output for 600 s'
    - 'inquest run: stalled on node01: no output for 600 s but a repeated wait'

- id: run-stall-passed
  category: none
  title: The job stood still for a while, and then went on
  match: ['inquest run: the stall ended by itself']
  traits: [harmless]
  what: >-
    The job was silent for longer than --stall allows, and then printed again or ended well. Any stacks
    that were taken meanwhile are in .passed-stall, in the run's folder.
  sources: [src/run/stall.c]
  samples: ['inquest run: the stall ended by itself after 734 s']

- id: run-stall-ended
  category: killed
  title: The job was ended because it stood still
  match: ['inquest run: ending the stalled job']
  traits: [outside]
  retry: no
  what: With --end-stalled, the job's processes get SIGTERM once the evidence is taken, and SIGKILL 10 seconds later.
  fixes: ['Read what its processes were doing in the lines above. If it was only quiet, raise --stall.']
  sources: [src/run/stall.c]
  samples: ['inquest run: ending the stalled job']

- id: run-kernel-library
  category: none
  title: The library that holds the faulting kernel
  match: ['^inquest run: the kernel (?<kernel>.+?) is in (?<kernel_library>/.+)']
  traits: [harmless]
  what: Of the files that the job had mapped, {kernel_library|this one} holds the kernel that the GPU's core dump blames.
  sources: [src/run/gpu_fault.c]
  samples: ['inquest run: the kernel scatter is in /env/lib/libops.so']
