"""Times inquest jobs on 2,000 jobs beside a loop over inquest report, and the Jobs view's first rows.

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


def resident_kib(pid: int) -> int:
    """Of a process and its children; pages that they share count once for each."""
    with suppress(OSError):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() // 1024 + sum(map(resident_kib, map(int, children)))
    return 0


def peak_mib(command: list[str]) -> float:
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_kib(process.pid))
            time.sleep(0.02)
    return peak / 1024


def first_rows_ms(inquest: str) -> tuple[float, float]:
    """Until the screen has the first names, and the first verdicts."""
    start = time.monotonic()
    pid, terminal = pty.fork()
    if pid == 0:
        os.execve(inquest, [inquest, "."], {**os.environ, "TERM": "xterm-256color"})
    shown = b""
    times = []
    for words in ([b"reef-"], [b"failed", b"finished"]):
        while not any(word in shown for word in words):
            shown += os.read(terminal, 65536)
        times.append(1000 * (time.monotonic() - start))
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(terminal)
    return times[0], times[1]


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
        names, verdicts = zip(*(first_rows_ms(inquest) for _ in range(9)), strict=True)
        for name, times in (("rows", names), ("verdicts", verdicts)):
            print(f"first {name}: median {statistics.median(times):.0f} ms, best {min(times):.0f}")


if __name__ == "__main__":
    main()
