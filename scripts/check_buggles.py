#!/usr/bin/env python3
"""Marks faulty Buggle classes, and says how good their feedback is.

Usage: scripts/check_buggles.py TABLE [--least-located PERCENT] [--show]
The table is as scripts/slips.py describes, but its third column is the id of a mistake that should be named, or "-".
A slip with "-" may do no harm, and is then left out of the figures. The status is 1 if a class lacks its name.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from slips import FaultyProgram, write_programs

MAZEWALK = os.environ.get("MAZEWALK", str(Path(__file__).resolve().parent / "run"))
NEAR = 2


def marked(programs: list[FaultyProgram], folder: Path, show: bool) -> dict[str, Any]:
    results = {}
    for exercise, prefix in ("trail", "Follow"), ("maze", "Find"):
        names = [program.name for program in programs if program.solution.name.startswith(prefix)]
        if not names:
            continue
        command = [MAZEWALK, "grade", "-q", "--hints", "line", "--exercise", exercise, "--json", "report.json", *names]
        subprocess.run(command, cwd=folder, stdout=None if show else subprocess.DEVNULL)
        report = json.loads((folder / "report.json").read_text())
        results.update({result["student"]: result for result in report["submissions"]})
    return results


def is_at_slip(line: dict[str, Any], program: FaultyProgram) -> bool:
    return line["file"] == program.solution.name and any(
        slip.start - NEAR <= line["line"] < slip.stop + NEAR for slip in program.slips)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("table", type=Path)
    parser.add_argument("--least-located", type=int, default=0)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    wanted = dict(row.split("\t")[0:3:2] for row in options.table.read_text().splitlines()[1:])
    with tempfile.TemporaryDirectory() as folder:
        programs = write_programs(options.table, Path(folder), 1)
        results = marked(programs, Path(folder), options.show)

    failures = []
    harmful = located = first = faults_located = faults_seen = 0
    for program in programs:
        result = results[program.name]
        faults = result["levels"][0]["faults"]
        ids = [fault["mistake"] for fault in faults]
        hits = [any(is_at_slip(line, program) for line in fault["lines"]) for fault in faults]
        located += any(hits)
        first += bool(faults and faults[0]["lines"] and is_at_slip(faults[0]["lines"][0], program))
        faults_located += sum(hits)
        faults_seen += len(faults)
        harmful += not result["full_marks"]
        outcome = "harmless" if result["full_marks"] else "located" if any(hits) else "MISSED"
        print(f"{program.name:36} {result['total']:5} {outcome:9}{' '.join(ids)}")
        if wanted[program.name] not in ["-", *ids] or result["full_marks"] == bool(faults):
            failures.append(program.name)
    print(f"{harmful} classes lose marks: a line within {NEAR} of the slip for {located}, the very first for {first}")
    print(f"{faults_seen} faults: a line within {NEAR} of the slip for {faults_located}")
    if failures or 100 * located < options.least_located * harmful:
        sys.exit(f"FAILED: {' '.join(failures) or 'too few are located'}")


if __name__ == "__main__":
    main()
