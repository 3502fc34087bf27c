#!/usr/bin/env python3
"""Times `inquest report` on the flight recorders and on the stacks of 4,096 ranks."""

import json
import os
import pickle
import pickletools
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

RANKS, ODD = 4096, 2718
STACKS, DEPTH = 12, 25
SAMPLES = Path(__file__).parent.parent / "cli" / "hangs"


def recording(entries: int, absent: bool) -> bytes:
    """A real dump, grown to a deep stack for each of a dozen calls. Its last one is pending."""
    dump: dict[str, Any] = pickle.loads((SAMPLES / "recorder/asleep/trace_0").read_bytes())
    real = dump["entries"][-1]
    layers = [
        {"name": f"layer{i}", "filename": f"/home/ada/job/model/block{i}.py", "line": 10 + i}
        for i in range(STACKS + DEPTH)
    ]
    dump["pg_config"] = {"0": {"name": "0", "desc": "default_pg", "ranks": str([*range(RANKS)])}}
    dump["entries"] = [
        real
        | {
            "collective_seq_id": number,
            "retired": number < entries,
            "state": "completed" if number < entries else "started",
            "input_sizes": [[1 << number % STACKS]],
            "output_sizes": [[1 << number % STACKS]],
            "frames": layers[number % STACKS :][:DEPTH],
        }
        for number in range(1, entries + (not absent))
    ]
    # Like PyTorch's own pickler, this remembers only what is used again.
    return pickletools.optimize(pickle.dumps(dump, 2))


def measure(program: str, title: str, usual: bytes, odd: bytes) -> None:
    with tempfile.TemporaryDirectory() as name:
        first = Path(name, "rank_0")
        first.write_bytes(usual)
        Path(name, f"rank_{ODD}").write_bytes(odd)
        for rank in set(range(1, RANKS)) - {ODD}:
            os.link(first, Path(name, f"rank_{rank}"))
        timed = subprocess.run(
            ["time", "-f", "%U %S %M", program, "report", "--json", name],
            capture_output=True,
            check=False,
        )
    user, system, kib = map(float, timed.stderr.split()[-3:])
    if json.loads(timed.stdout)["verdict"]["rank"] != ODD:
        sys.exit(f"{title}: the wrong rank is named")
    size = len(usual) * RANKS / 2**20
    print(f"| {title} | {size:,.0f} MiB | {user + system:.1f} s | {kib / 1024:.0f} MiB |")


def main(program: str) -> None:
    print(f"| {RANKS:,} ranks | size | CPU time | peak memory |\n|---|--:|--:|--:|")
    stacks = [(SAMPLES / f"py-spy/rank{rank}.txt").read_bytes() for rank in (0, 2)]
    measure(program, "py-spy's stacks", *stacks)
    for entries in (200, 2000):
        title = f"pickles of {entries:,} collectives"
        measure(program, title, recording(entries, False), recording(entries, True))


if __name__ == "__main__":
    main(sys.argv[1])
