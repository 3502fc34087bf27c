#!/usr/bin/env python3
"""Scores `inquest report --json` on folders of labelled logs, and charges each miss to a stage.

tests/cases/README.md describes the labels. The status is 1 when a case misses and is not listed
as a known miss, or is listed and no longer misses.
"""

import argparse
import html
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
ADVICE_READ = 400  # characters of a step; a list of every possible fix is not advice
MARKS = (
    "right",
    "noticed",
    "healthy",
    "outcome",
    "high",
    "medium",
    "low",
    "frame",
    "rank",
    "fix-first",
    "fix-in-3",
)


@dataclass
class Result:
    name: str
    marks: dict[str, bool]
    stage: str | None  # the one that erred
    said: str


class Case:
    def __init__(self, folder: Path) -> None:
        self.label: Json = json.loads((folder / "case.json").read_text())
        single = folder / "log.txt"
        found = [single] if single.exists() else sorted((folder / "logs").rglob("*"))
        self.lines = {str(log): read_lines(log) for log in found if log.is_file()}
        self.healthy = self.label["category"] == ["none"]

    def holds_root(self, place: Json) -> bool:
        lines = self.lines.get(place.get("file") or "", [])
        number = place.get("line") or 0
        if not 0 < number <= len(lines):
            return False
        line = html.unescape(COLOUR.sub("", lines[number - 1]))
        return any(text in line for text in self.label["root_text"])


def read_lines(log: Path) -> list[str]:
    data = log.read_bytes()
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return data.decode("utf-16" if wide else "utf-8", "replace").split("\n")


def report_on(program: str, case: Case, home: str) -> Json | None:
    done = subprocess.run(
        [program, "report", "--json", *case.lines],
        env=dict(os.environ, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    return None if done.returncode else json.loads(done.stdout)


def marks_of(case: Case, report: Json) -> dict[str, bool]:
    label, verdict = case.label, report["verdict"]
    right = verdict["category"] in label["category"] and (case.healthy or case.holds_root(verdict))
    marks = {"right": right, verdict["confidence"]: right}
    if case.healthy:
        marks["healthy"] = right
    else:
        marks["noticed"] = verdict["category"] != "none"
    outcome = label.get("outcome") or (label.get("ending") if case.healthy else None)
    if outcome:
        marks["outcome"] = report.get("outcome") == outcome
    if label.get("user_frame"):
        frame = verdict["user_frame"] or {}
        name = re.split(r"[/\\]", frame.get("file") or "")[-1]
        marks["frame"] = f"{name}:{frame.get('line')}" == label["user_frame"]
    if label.get("rank") is not None:
        marks["rank"] = verdict["rank"] == label["rank"]
    if "fix_pattern" in label:
        fix = re.compile(label["fix_pattern"], re.IGNORECASE)
        hits = [bool(fix.search(step[:ADVICE_READ])) for step in verdict["next_steps"]]
        marks["fix-in-3"] = any(hits[:3])
        if label["inferable"]:
            marks["fix-first"] = any(hits[:1])
    return marks


def stage_at_fault(case: Case, report: Json, marks: dict[str, bool]) -> str | None:
    verdict = report["verdict"]
    if marks["right"]:
        return None if marks.get("outcome", True) else "ending"
    if case.healthy:
        return "survival"
    if case.holds_root(verdict):
        return "knowledge"
    roots = [event for event in report["events"] if case.holds_root(event)]
    failures = [event for event in roots if event["role"] not in ("handled", "warning")]
    if not failures:
        return "survival" if roots else "scan"
    return "choice" if any(event["run"] == report["runs"] for event in failures) else "runs"


def score(program: str, folder: Path, home: str) -> Result:
    case = Case(folder)
    report = report_on(program, case, home)
    if report is None:
        return Result(folder.name, {"right": False}, "input", "no report")
    verdict = report["verdict"]
    marks = marks_of(case, report)
    said = f"{report.get('outcome')}, {verdict['category']}, {verdict['confidence']}"
    if verdict["line"]:
        said += f", line {verdict['line']}"
    return Result(folder.name, marks, stage_at_fault(case, report, marks), said)


def summary(results: list[Result]) -> str:
    total = Counter(mark for result in results for mark in result.marks)
    won = Counter(mark for result in results for mark, good in result.marks.items() if good)
    stages = Counter(result.stage for result in results if result.stage)
    figures = "  ".join(f"{mark} {won[mark]}/{total[mark]}" for mark in MARKS if total[mark])
    misses = ", ".join(f"{stage} {count}" for stage, count in stages.most_common())
    return f"{figures}\nmisses by stage: {misses or 'none'}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--blind", action="store_true", help="name no case, so they stay unseen")
    args = parser.parse_args()
    cases = sorted(label.parent for top in args.folders for label in top.rglob("case.json"))
    if not cases:
        parser.error("no case.json below these folders")
    lists = [path for top in args.folders for path in top.rglob("known-misses")]
    known = {name for path in lists for name in path.read_text().split()}
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda case: score(args.program, case, home), cases))
    surprises = [result for result in results if bool(result.stage) != (result.name in known)]
    for result in [] if args.blind else surprises:
        print(f"{result.stage or 'mended':10} {result.name}: {result.said}")
    print(summary(results))
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(main())
