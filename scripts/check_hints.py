#!/usr/bin/env python3
"""Measures the feedback on faulty programs: what is described, located and mended, and how long that takes.

A fix counts only if it holds without the grader: `patch` applies it, its language's own tools build it, and it
prints the key's output on other maps at two sizes. The status is 1 if a fix does not hold, or a figure is below its floor.
"""
import argparse
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from slips import FaultyProgram, write_programs

LEVELS = {1, 2, 3, 4}
SIZES = (5, 8)
WITHOUT_PROMPTS = ("import builtins, runpy, sys; ask = input; builtins.input = lambda prompt='': ask(); "
                   "del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')")


@dataclass
class Outcome:
    slips: int
    seconds: float
    seconds_without_hints: float
    faults: int
    described: int
    located: int
    is_mended: bool
    is_false_fix: bool


def run(*words: object, **options: object) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([str(word) for word in words], capture_output=True, **options)


def passes(command: list[object], level: int, test: Path) -> bool:
    try:
        output = run(*command, "-level", level, input=(test / f"{test.name}.txt").read_bytes(), timeout=5).stdout
    except subprocess.TimeoutExpired:
        return False
    return output == (test / f"{test.name}-level{level}-out.txt").read_bytes()


def command_for(sources: list[Path], size: int, folder: Path) -> list[object] | None:
    """Builds a copy for that size, and gives the command that runs it."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    copies = [folder / source.name for source in sources]
    for source, copy in zip(sources, copies):
        copy.write_text(re.sub(r"(?m)^(#define|enum|[ a-z]*(const|constexpr|final) int \w+ =| *[A-Z_]+ =).*",
                               lambda line: re.sub(r"\b5\b", str(size), line[0]), source.read_text()))
    if copies[0].suffix == ".py":
        return [sys.executable, "-c", WITHOUT_PROMPTS, copies[0]]
    if copies[0].suffix == ".java":
        main = next(copy for copy in copies if "void main(" in copy.read_text())
        package = re.findall(r"(?m)^package (.*);", main.read_text())
        build = ["javac", "-d", folder, *copies]
        command = ["java", "-XX:TieredStopAtLevel=1", "-cp", folder, ".".join([*package, main.stem])]
    else:
        compiler = ["clang"] if copies[0].suffix == ".c" else ["clang++", "-std=c++20"]
        build, command = [*compiler, "-w", *copies, "-lm", "-o", folder / "a1"], [folder / "a1"]
    return command if run(*build).returncode == 0 else None


def sources_at(path: Path) -> list[Path]:
    return sorted(path.parent.glob("*.java")) if path.suffix == ".java" else [path]


def levels_passed(path: Path, scratch: Path) -> set[int]:
    levels = LEVELS
    for size in SIZES:
        if (command := command_for(sources_at(path), size, scratch / "built")) is None:
            return set()
        # A JVM or an interpreter takes a hundred times as long to start.
        tests = sorted((scratch / f"suite{size}").glob("test*"))[::1 if len(command) == 1 else 8]
        levels = {level for level in levels if all(passes(command, level, test) for test in tests)}
    return levels


def measure(program: FaultyProgram, mazewalk: str, scratch: Path, compares_times: bool) -> Outcome:
    def seconds_to_grade(*options: object) -> float:
        started = time.monotonic()
        feedback = run(mazewalk, "grade", submission.name, *options, cwd=scratch).stdout
        (scratch / f"{program.name}.txt").write_bytes(feedback)
        return time.monotonic() - started

    report, patch = (scratch / f"{program.name}.{ending}" for ending in ("json", "patch"))
    submission = program.path.parent if program.path.suffix == ".java" else program.path
    plain_seconds = seconds_to_grade("--hints", "map") if compares_times else 0
    seconds = seconds_to_grade("--json", report, "--patch", patch)
    levels = json.loads(report.read_text())["submissions"][0]["levels"]
    faults = [fault for level in levels for fault in level["faults"]]
    lines = [place["line"] for fault in faults for place in fault["lines"] if place["file"] == program.path.name]
    claimed = {i + 1 for i, level in enumerate(levels) if any(fault["fix"] for fault in level["faults"])}

    mended = scratch / "mended"
    shutil.rmtree(mended, ignore_errors=True)
    mended.mkdir()
    for source in sources_at(program.path):
        shutil.copy(source, mended)
    is_applied = bool(claimed) and run("patch", "-i", patch, cwd=mended).returncode == 0
    passed = levels_passed(mended / program.path.name, scratch) if is_applied else set()
    return Outcome(len(program.slips), seconds, plain_seconds, len(faults),
                   described=sum(bool(fault["mistake"] or fault["departure"]) for fault in faults),
                   located=sum(any(slip.start - 2 <= line < slip.stop + 2 for line in lines) for slip in program.slips),
                   is_mended=passed == LEVELS, is_false_fix=not claimed <= passed)


def summary(outcomes: list[Outcome]) -> str:
    def share(part: str, whole: int) -> str:
        count = sum(getattr(outcome, part) for outcome in outcomes)
        return f"{count} of {whole} ({count / max(whole, 1):.0%})"

    seconds = [outcome.seconds for outcome in outcomes]
    plain = statistics.median(outcome.seconds_without_hints for outcome in outcomes)
    return (f"faults described or named: {share('described', sum(outcome.faults for outcome in outcomes))}\n"
            f"slips within two lines of a given line: {share('located', sum(outcome.slips for outcome in outcomes))}\n"
            f"programs mended at every level: {share('is_mended', len(outcomes))}\n"
            f"programs with a fix that does not hold: {share('is_false_fix', len(outcomes))}\n"
            f"seconds: median {statistics.median(seconds):.2f}, worst {max(seconds):.2f}"
            + (f"; without hints, median {plain:.2f}" if plain else ""))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="as scripts/slips.py reads it")
    parser.add_argument("--every", type=int, default=1, help="take every so many rows")
    parser.add_argument("--least-located", type=int, default=0, help="the floor for slips with a line")
    parser.add_argument("--least-mended", type=int, default=0, help="the floor for programs that are mended")
    parser.add_argument("--times", action="store_true", help="time the marking without hints too")
    parser.add_argument("--keep", type=Path, help="a folder to keep the programs and their feedback in")
    parser.add_argument("--mazewalk", default=str(Path(__file__).resolve().with_name("run")))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (options.keep or Path(temporary)).resolve()
        for size in SIZES:
            run(options.mazewalk, "generate", "suite", "--force", "--seed", 1789, "--count", 60, "--size", size,
                "--out", scratch / f"suite{size}", check=True)
        programs = write_programs(options.table, scratch, options.every)
        for solution in {program.solution for program in programs}:
            if levels_passed(solution, scratch) != LEVELS:
                sys.exit(f"{solution} is not right at both sizes")
        outcomes = []
        for program in programs:
            outcomes.append(outcome := measure(program, options.mazewalk, scratch, options.times))
            fix = "FALSE FIX" if outcome.is_false_fix else "mended" if outcome.is_mended else "-"
            print(f"{program.name:32} {outcome.seconds:5.1f} s  {outcome.faults} faults  "
                  f"{outcome.located} of {outcome.slips} located  {fix}", flush=True)
    print(summary(outcomes))
    is_below_a_floor = (sum(outcome.located for outcome in outcomes) < options.least_located
                        or sum(outcome.is_mended for outcome in outcomes) < options.least_mended)
    if is_below_a_floor:
        print(f"FAILED: the floor is {options.least_located} located and {options.least_mended} mended")
    return int(is_below_a_floor or any(outcome.is_false_fix for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
