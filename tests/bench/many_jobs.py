"""Writes three days of a made-up cluster's jobs, each as a .out and a .err file.

usage: many_jobs.py FOLDER COUNT

One node has a failing GPU, and a sweep with too large a batch starts on the last night.
"""

import os
import random
import sys
import time
from pathlib import Path
from textwrap import indent

DAY = 24 * 3600
HOSTS = [f"gpu-{rack}{number:02}" for rack in "ab" for number in range(1, 13)]
BAD_HOST = "gpu-b07"
STEPS = 5000


def traceback(line: int, source: str, message: str) -> str:
    return (
        "Traceback (most recent call last):\n"
        f'  File "/home/ada/reef/train.py", line {line}, in main\n    {source}\n{message}\n'
    )


OUT_OF_MEMORY = traceback(
    212,
    "loss.backward()",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 16.00 GiB. GPU 0 has a total "
    "capacity of 79.15 GiB of which 9.10 GiB is free.",
)
MISSING_FILE = traceback(
    88,
    "labels = json.load(open(args.labels))",
    "FileNotFoundError: [Errno 2] No such file or directory: 'data/labels-v2.json'",
)
CARD_FAULTS = [
    indent(
        traceback(208, "out = model(batch)", f"RuntimeError: CUDA error: {status}"), "[default3]:"
    )
    for status in ("uncorrectable ECC error encountered", "unspecified launch failure")
]


def ending(dice: random.Random, job: int, host: str, ended: float, late: bool) -> tuple[int, str]:
    """The step that a job reached, and its standard error."""
    stamp = time.strftime("%Y-%m-%dT%H:%M:%S", time.localtime(ended))
    cancelled = f"JOB {job} ON {host} CANCELLED AT {stamp}"
    time_limit = f"slurmstepd: error: *** {cancelled} DUE TO TIME LIMIT ***\n"
    if host == BAD_HOST and dice.random() < 0.7:
        return dice.randrange(100, STEPS), dice.choice(CARD_FAULTS)
    if late and dice.random() < 0.8:
        return 20, OUT_OF_MEMORY
    endings = [(STEPS, ""), (dice.randrange(4000, STEPS), time_limit), (0, MISSING_FILE)]
    endings += [(dice.randrange(100, STEPS), ""), (20, OUT_OF_MEMORY)]
    return dice.choices(endings, [86, 6, 4, 3, 1])[0]


def write_jobs(folder: Path, count: int, until: float) -> None:
    dice = random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    ages = [dice.uniform(0, 3 * DAY if index % 8 else DAY / 4) for index in range(count)]
    for job, age in enumerate(sorted(ages, reverse=True), start=48101):
        host = dice.choice(HOSTS)
        reached, errors = ending(dice, job, host, until - age, late=age < DAY / 4)
        lines = [f"Running on {host}"]
        for step in range(20, reached + 1, 20):
            lines.append(f"step {step}/{STEPS} | loss {1 + 40 / (step + 9):.4f} | lr 3.0e-04")
        lines += ["Training finished"] * (reached == STEPS)
        for suffix, text in (("out", "\n".join(lines) + "\n"), ("err", errors)):
            path = folder / f"reef-{job}.{suffix}"
            path.write_text(text)
            os.utime(path, (until - age, until - age))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    write_jobs(Path(sys.argv[1]), int(sys.argv[2]), time.time())
