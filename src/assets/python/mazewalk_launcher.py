"""Runs a student's program as python3 would. Usage: mazewalk_launcher.py FOLDER MAIN [ARGUMENT...]

languages/launcher.hpp is the other side. A module of the student's may have the name of any in the library, so this
imports only what every interpreter has loaded or built in.
"""

import atexit
import builtins
import gc
import os
import sys
import time

import _signal
import _thread

Code = type((lambda: None).__code__)
MOST_BYTES = 1 << 18
IGNORED_INPUT = 1 << 16
real_input = input


def quiet_input(prompt: object = "") -> str:
    try:
        return real_input(prompt if "MAZEWALK_PROMPTS" in os.environ else "")
    except EOFError:
        # A line such as input("Press Enter") only waits for a person.
        caller = sys._getframe(1)
        with open(caller.f_code.co_filename, encoding="utf-8") as source:
            if not source.readlines()[caller.f_lineno - 1].lstrip().startswith("input("):
                raise
        return ""


class Program:
    def __init__(self, folder: str, main: str) -> None:
        self.folder = os.path.abspath(folder) + os.sep
        self.path = self.folder + main
        self.package = os.path.dirname(main).replace(os.sep, ".")
        self.thrown_in_threads: list[BaseException] = []

    def take_over(self) -> None:
        """From here on, an import looks among the student's files first."""
        sys.path[:1] = [os.path.dirname(self.path), self.folder]
        builtins.input = quiet_input
        # `threading` takes its hook from there when it is imported.
        _thread._excepthook = lambda failure: self.thrown_in_threads.append(failure.exc_value)

    def compiled(self) -> Code:
        with open(self.path, encoding="utf-8") as source:
            return compile(source.read(), self.path, "exec", dont_inherit=True)

    def run(self, code: Code, arguments: "list[str]") -> None:
        module = type(sys)("__main__")
        module.__file__ = self.path
        module.__package__ = self.package or None
        sys.modules["__main__"] = module
        sys.argv = [os.path.basename(self.path), *arguments]
        self.thrown_in_threads.clear()
        try:
            exec(code, module.__dict__)
        except SystemExit:
            self.wait_for_threads()
            raise
        self.wait_for_threads()

    def wait_for_threads(self) -> None:
        """Raises what the first of them to fail has thrown."""
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        for thrown in self.thrown_in_threads:
            if not isinstance(thrown, SystemExit):
                raise thrown

    def note(self, thrown: BaseException) -> None:
        calls = []
        step = thrown.__traceback__
        while step:
            if (path := step.tb_frame.f_code.co_filename).startswith(self.folder):
                calls.append(f"{path[len(self.folder):]}:{step.tb_lineno}")
            step = step.tb_next
        words = ["", "=mazewalk:thrown=", type(thrown).__name__, " ".join(str(thrown).split())[:400]]
        os.write(2, "\n".join([*words, *list(dict.fromkeys(reversed(calls)))[:8], ""]).encode(errors="replace"))

    def status_of_run(self, code: Code, arguments: "list[str]") -> int:
        try:
            self.run(code, arguments)
            return 0
        except SystemExit as request:
            if request.code is None or isinstance(request.code, int):
                return (request.code or 0) % 256
            print(request.code, file=sys.stderr)
        except BaseException as thrown:
            flush()
            self.note(thrown)
        return 1

    def import_its_libraries(self) -> None:
        """Importing takes longer than a run, so a batch does it once."""
        names = set()
        for folder, _, files in os.walk(self.folder):
            for name in files:
                with open(os.path.join(folder, name), errors="replace") as source:
                    names |= {words[1] for line in source if len(words := line.split()) > 1 and name.endswith(".py")
                              and line.startswith(("import", "from"))}
        for name in sorted(names & set(getattr(sys, "stdlib_module_names", ())) - {"this", "antigravity"}):
            if not any(os.path.exists(f"{folder}/{name}{ending}") for folder in sys.path[:2] for ending in ("", ".py")):
                __import__(name)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()


def file_as(descriptor: int, name: str, content: bytes) -> None:
    with open(name, "w+b", buffering=0) as file:
        file.write(content)
        file.seek(0)
        os.dup2(file.fileno(), descriptor)


def run_batch(program: Program, arguments: "list[str]") -> None:
    """Forks for each input. It ends early at a run that is slow or says much, which then gets a start of its own."""
    seconds = int(os.environ["MAZEWALK_RUN_MS"]) / 1000
    with open(0, "rb", closefd=False) as stream:
        inputs = stream.read()
    answers = open(os.dup(1), "wb")
    code = program.compiled()
    program.import_its_libraries()
    gc.freeze()
    deadline = time.monotonic() + 5 * seconds
    at = said = 0
    while at < len(inputs) and time.monotonic() < deadline and said < MOST_BYTES:
        length = int.from_bytes(inputs[at:at + 4], sys.byteorder)
        file_as(0, os.environ.get("MAZEWALK_READS", "=input"), inputs[at + 4:at + 4 + length])
        file_as(1, "=output", b"")
        file_as(2, "=errors", b"")
        at += 4 + length
        if (child := os.fork()) == 0:
            try:
                _signal.setitimer(_signal.ITIMER_REAL, seconds)
                status = program.status_of_run(code, arguments)
                atexit._run_exitfuncs()
                flush()
                os._exit(status)
            finally:
                os.abort()
        status = os.waitpid(child, 0)[1]
        output, errors = (os.pread(descriptor, MOST_BYTES, 0) for descriptor in (1, 2))
        if MOST_BYTES in (len(output), len(errors)) or not os.WIFEXITED(status):
            break
        status |= IGNORED_INPUT if length and os.lseek(0, 0, os.SEEK_CUR) == 0 else 0
        said += answers.write(output + b"=mazewalk:errors=" + errors + b"=mazewalk:end-of-run=")
        answers.write(status.to_bytes(4, sys.byteorder))
    answers.close()
    os._exit(0)


def main() -> None:
    program = Program(*sys.argv[1:3])
    program.take_over()
    if "MAZEWALK_BATCH" in os.environ:
        run_batch(program, sys.argv[3:])
    sys.exit(program.status_of_run(program.compiled(), sys.argv[3:]))


if __name__ == "__main__":
    main()
