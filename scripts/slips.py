#!/usr/bin/env python3
"""Turns right solutions into faulty ones. Usage: scripts/slips.py TABLE FOLDER [EVERY]

A row of the table has a name, a solution that lies beside the table, the levels whose code is changed, and then
each slip as a text and its replacement. A pilcrow stands for a line break. A Java solution is a file in a folder,
which is copied with it.
"""
import os.path
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class FaultyProgram:
    name: str
    solution: Path
    source: str
    slips: list[range]  # The lines of each, in the faulty source.
    path: Path = Path()  # Where that has been written.


def with_slips(name: str, solution: Path, texts: list[str]) -> FaultyProgram:
    source = solution.read_text()
    spans: list[tuple[int, int]] = []
    for old, new in zip(texts[::2], texts[1::2], strict=True):
        if old not in source:
            sys.exit(f"{name}: {solution.name} lacks: {old}")
        at = source.index(old)
        source = source.replace(old, new, 1)
        growth = len(new) - len(old)
        spans = [(first + growth, last + growth) if first > at else (first, last) for first, last in spans]
        same_start = len(os.path.commonprefix([old, new]))
        same_end = len(os.path.commonprefix([old[same_start:][::-1], new[same_start:][::-1]]))
        spans.append((at + same_start, at + max(same_start, len(new) - same_end - 1)))
    lines = [range(source.count("\n", 0, first) + 1, source.count("\n", 0, last) + 2) for first, last in spans]
    return FaultyProgram(name, solution, source, lines)


def write_programs(table: Path, folder: Path, every: int) -> list[FaultyProgram]:
    programs = []
    for row in table.read_text().splitlines()[1::every]:
        name, solution, _, *texts = row.replace("¶", "\n").split("\t")
        path = table.parent / (solution if "." in solution else solution + ".c")
        programs.append(with_slips(name, path, texts))
        if path.suffix == ".java":
            shutil.copytree(path.parent, folder / name)
        programs[-1].path = folder / name / path.name if path.suffix == ".java" else folder / f"{name}{path.suffix}"
        programs[-1].path.write_text(programs[-1].source)
    return programs


if __name__ == "__main__":
    write_programs(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 1)
