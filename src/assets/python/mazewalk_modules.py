"""Finds a program's own modules, and checks that it can be run. Usage: mazewalk_modules.py FOLDER MAIN

It prints "python2", or "missing" and a module's name, if that is why it cannot. An error in the source goes to
standard error, with status 1.
"""

from __future__ import annotations

import ast
import os
import sys
import warnings
from importlib.util import find_spec


class Module:
    def __init__(self, folder: str, name: str) -> None:
        self.name = name
        with open(os.path.join(folder, name), "rb") as file:
            self.source = file.read()
        self.tree = ast.parse(self.source.decode(), name)


def files_named_by(statement: ast.AST, importer: str, main: str) -> list[str]:
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return []
    folders = [os.path.dirname(main), ""]
    names = [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom):
        names = [f"{statement.module or ''}.{name}".lstrip(".") for name in names]
        if statement.level:
            folders = [os.path.normpath(os.path.join(importer, *[".."] * statement.level))]
    return [os.path.normpath(os.path.join(folder, *name.split(".")[:length]) + ending) for folder in folders
            for name in names for length in range(1, name.count(".") + 2) for ending in (".py", "/__init__.py")]


def modules_of(folder: str, main: str) -> list[Module]:
    """The main file, and those of the folder that it imports, and so on."""
    modules = [Module(folder, main)]
    for module in modules:
        for statement in ast.walk(module.tree):
            for name in files_named_by(statement, module.name, main):
                if os.path.isfile(os.path.join(folder, name)) and all(name != known.name for known in modules):
                    modules.append(Module(folder, name))
    return modules


def calls_python_2(module: Module) -> bool:
    nodes = list(ast.walk(module.tree))
    called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
    defined = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    defined |= {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.alias))}
    return bool(called & {"raw_input", "xrange"} - defined)


def missing_imports(module: Module) -> list[str]:
    """An import within a `try` or a function may never be needed."""
    names = [alias.name for node in module.tree.body if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in module.tree.body if isinstance(node, ast.ImportFrom) and not node.level]
    return [name for name in (name.partition(".")[0] for name in names) if name != "__main__" and not find_spec(name)]


def check(folder: str, main: str) -> None:
    warnings.simplefilter("ignore")
    try:
        modules = modules_of(folder, main)
        for module in modules:
            compile(module.tree, module.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if "Missing parentheses in call to" in str(error):
            print("python2")
        import traceback
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    # The program may add any of its folders to the path.
    sys.path[:1] = [inner for inner, _, _ in os.walk(folder)]
    if any(calls_python_2(module) for module in modules):
        print("python2")
    elif missing := [name for module in modules for name in missing_imports(module)]:
        print("missing", missing[0])


if __name__ == "__main__":
    check(*sys.argv[1:])
