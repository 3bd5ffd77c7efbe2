"""Runs a traced build on each test with each set of edits. Usage: mazewalk_trace.py FOLDER MAIN BUILD

It takes the orders and gives the records that assets/c/traced.c describes. A fork would cost several runs, so all are
made in this process, each with new modules.
"""

import builtins
import io
import marshal
import os
import resource
import signal
import sys
import time
from array import array
from importlib.machinery import SourceFileLoader

from mazewalk_launcher import Code, Program

EXITED, CRASHED, HUNG = range(3)
REACHED, WAS_FALSE, WAS_TRUE, PRINTED, STORED = range(5)
MOST_EVENTS = 1 << 14
# Only calls and the turns of loops are counted.
STEPS_IN_A_TURN = 10


class Overdue(BaseException):
    """For a loop whose turns are not counted."""


class Output(io.BytesIO):
    def close(self) -> None:
        """What a run has printed is needed after it."""


class Runner:
    def __init__(self, program: Program, codes: dict[str, Code]) -> None:
        self.program, self.main = program, codes[program.path]
        self.output = Output()
        self.events: list[int] = []
        self.printed = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.modules = {os.path.splitext(path)[0].removesuffix("/__init__").rpartition("/")[2] for path in codes}
        self.paths = set(codes) if len(codes) > 1 else set()
        real_open, real_code = open, SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: codes.get(loader.path) or real_code(loader, name)
        builtins.open = lambda file, *more, **options: (
            sys.stdin if file in (0, "/dev/stdin") else real_open(file, *more, **options))
        builtins.mazewalk_on = [0] * (1 << 15)
        builtins.mazewalk_keeps = False
        builtins.mazewalk_step = self.step
        builtins.mazewalk_store = self.store
        time.sleep = lambda seconds: None
        signal.signal(signal.SIGVTALRM, self.give_up)
        resource.setrlimit(resource.RLIMIT_DATA, (200 << 20,) * 2)
        program.take_over()

    @staticmethod
    def give_up(*_: object) -> None:
        raise Overdue

    def step(self, event: int) -> bool:
        if self.output.tell() > self.printed:
            self.printed = self.output.tell()
            self.events.append(8 * self.printed + PRINTED)
        self.events.append(event)
        return event % 8 == WAS_TRUE

    def store(self, row: object, column: object) -> None:
        if isinstance(row, (list, dict)) and isinstance(symbol := row[column], str) and len(symbol) == 1:
            self.events.append(8 * (hash((id(row), column)) % (1 << 20) * 256 + ord(symbol) % 256) + STORED)

    def run(self, given: bytes, arguments: list[str], most_turns: int) -> tuple[int, int]:
        """Gives how the run ended, and its turns."""
        turns = iter(range(most_turns))
        builtins.mazewalk_turn = turns.__next__
        self.output, self.events, self.printed = Output(), [], 0
        sys.stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
        sys.stdout = io.TextIOWrapper(self.output, "utf-8", write_through=True)
        sys.stderr = io.StringIO()
        ending = EXITED
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
            try:
                self.program.run(self.main, arguments)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except SystemExit:
            pass
        except BaseException as thrown:
            ending = HUNG if isinstance(thrown, Overdue) else CRASHED
        sys.setrecursionlimit(self.recursion_limit)
        for name in [name for name in sys.modules if name.rpartition(".")[2] in self.modules] if self.paths else ():
            if getattr(sys.modules[name], "__file__", None) in self.paths:
                del sys.modules[name]
        left = turns.__length_hint__()
        return ending if left else HUNG, most_turns - left

    def take_output(self, written: str) -> bytes:
        if not written or not os.path.exists(written):
            return b"" if written else self.output.getvalue()
        with open(written, "rb") as file:
            os.remove(written)
            return file.read()


def serve(runner: Runner, orders: bytes) -> None:
    words = memoryview(orders).cast("I")
    most_steps, builtins.mazewalk_keeps, _, at, set_count, test_count = words[:6]
    sets = []
    for _ in range(set_count):
        sets.append(list(zip(words[at + 1:at + 1 + 2 * words[at]:2], words[at + 2:at + 1 + 2 * words[at]:2])))
        at += 1 + 2 * words[at]

    def text_at(start: int) -> tuple[bytes, int]:
        return orders[4 * start + 4:][:words[start]], start + 1 + (words[start] + 3) // 4

    on = builtins.mazewalk_on
    answers = open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    at = 6
    for _ in range(test_count):
        most_output = words[at]
        given, at = text_at(at + 1)
        names, at = text_at(at)
        read, written, *arguments = names.decode().split("\0")[:-1]
        if read:
            with open(read, "wb") as file:
                file.write(given)
        for switches in sets:
            for site, choice in switches:
                on[site] = choice
            ending, turns = runner.run(given, arguments, most_steps // STEPS_IN_A_TURN + 1)
            for site, _ in switches:
                on[site] = 0
            if builtins.mazewalk_keeps:
                runner.step(REACHED)
            events = runner.events[:-1][:MOST_EVENTS]
            output = runner.take_output(written)[:most_output]
            answers.write(array("I", [ending, STEPS_IN_A_TURN * turns, len(events), len(output), *events]))
            answers.write(output + bytes(-len(output) % 4))
    answers.close()
    os._exit(0)


if __name__ == "__main__":
    with open(sys.argv[3], "rb") as build:
        serve(Runner(Program(*sys.argv[1:3]), marshal.load(build)), sys.stdin.buffer.read())
