"""Times inquest jobs beside a loop over inquest report, and the Jobs view's first rows.

usage: jobs.py INQUEST
"""

import os
import pty
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from many_jobs import write_jobs

COUNT = 2000
LOOP = 'for out in *.out; do "$0" report "$out" "${out%.out}.err"; done'


def processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def timed(command: list[str]) -> tuple[float, float]:
    """Seconds on the wall and on the processors."""
    wall, processor = time.monotonic(), processor_time()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - wall, processor_time() - processor


def figures(pid: int, file: str, field: int) -> int:
    """A number from /proc, summed over a process and its children."""
    with suppress(OSError):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        own = int(Path(f"/proc/{pid}/{file}").read_text().split()[field])
        return own + sum(figures(int(child), file, field) for child in children)
    return 0


def peak_mib(command: list[str]) -> float:
    """Pages that the processes share count once for each."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, figures(process.pid, "statm", 1))
            time.sleep(0.02)
    return peak * resource.getpagesize() / 2**20


def first_rows_ms(inquest: str) -> tuple[float, float]:
    """Wall and processor time until the screen has rows with outcomes."""
    start = time.monotonic()
    pid, terminal = pty.fork()
    if pid == 0:
        os.execve(inquest, [inquest, "."], {**os.environ, "TERM": "xterm-256color"})
    shown = b""
    while b"failed" not in shown and b"finished" not in shown:
        shown += os.read(terminal, 65536)
    times = 1000 * (time.monotonic() - start), figures(pid, "schedstat", 0) / 1e6
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(terminal)
    return times


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    inquest = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        write_jobs(Path(folder), COUNT, time.time())
        os.chdir(folder)
        cores, load = len(os.sched_getaffinity(0)), os.getloadavg()[0]
        print(f"{COUNT} jobs, {cores} cores, load average {load:.1f}")
        jobs, loop = timed([inquest, "jobs", "--json", "."]), timed(["sh", "-c", LOOP, inquest])
        for name, ours, theirs in zip(("wall", "processor"), jobs, loop, strict=True):
            print(f"{name} time: {ours:.1f} s, {ours / theirs:.2f} of the loop's {theirs:.1f} s")
        print(f"memory of all processes: {peak_mib([inquest, 'jobs', '--json', '.']):.0f} MiB")
        tries = [first_rows_ms(inquest) for _ in range(9)]
        wall, processor = map(statistics.median, zip(*tries, strict=True))
        print(f"first rows: {wall:.0f} ms, {processor:.0f} ms of processor time")


if __name__ == "__main__":
    main()
