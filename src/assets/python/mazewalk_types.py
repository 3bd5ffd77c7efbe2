"""Prints a program's syntax tree, with the types that its values have in some runs.

Usage: mazewalk_types.py FOLDER MAIN
Standard input has the names of its files, and the samples to run, as JSON.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
import warnings

from mazewalk_launcher import Program
from mazewalk_modules import Module, modules_of
from mazewalk_rewrite import call, compiled, count_turns, hang, loops_and_functions_in
from mazewalk_syntax import Node, nodes_of, piece_at, type_of
from mazewalk_trace import Runner

MOST_TURNS = 5000


def observe(modules: list[Module], nodes: list[Node], program: Program, samples: list[dict]) -> list[set[str]]:
    seen: list[set[str]] = [{node.type} - {""} for node in nodes]

    def see(number: int, value: object) -> object:
        seen[number].add(type_of(value))
        return value

    counted = loops_and_functions_in([module.tree for module in modules])
    for node in reversed(nodes):
        if "c" in node.flags and not node.type:
            hang(node.hook, call("see", node.number, piece_at(node.hook)))
    count_turns(counted)
    builtins.mazewalk_see = see
    runner = Runner(program, compiled(modules, program.folder))
    for sample in samples:
        if sample["reads"]:
            with open(sample["reads"], "w") as file:
                file.write(sample["input"])
        runner.run(sample["input"].encode(), sample["arguments"], MOST_TURNS)
    return seen


def likeliest(types: set[str]) -> str:
    """None stands in for any type, a character is a string too, and an empty list says less than a full one."""
    if types >= {"int", "bool"}:
        return "int"
    return max(types, key=lambda name: (name != "void", len(name), name), default="")


def spread_types(nodes: list[Node], seen: list[set[str]]) -> None:
    """What is set, and what no sample reaches, has the type that is seen elsewhere."""
    for node in nodes:
        if node.kind == "binary" and node.name == "=":
            seen[node.number] = seen[node.children[0].number] = seen[node.children[1].number]
        elif node.kind == "field" and node.children:
            seen[node.number] |= seen[node.children[0].number]
    for node in nodes:
        if node.declaration and node.declaration.kind != "function":
            seen[node.declaration.number] |= seen[node.number]
        if node.kind == "jump" and node.children:
            seen[node.enclosing("function").number] |= seen[node.children[0].number] or {"unknown"}
    for node in nodes:
        declared = seen[(node.declaration or node).number]
        if node.kind != "function":
            node.type = likeliest(declared if node.kind == "reference" else seen[node.number] or declared)
        elif node.type != "module":
            parameters = ",".join("_" for child in node.children if "p" in child.flags)
            node.type = f"{likeliest(declared) or 'void'} ({parameters})"


def main(folder: str, main_file: str) -> None:
    warnings.simplefilter("ignore")
    orders = json.load(sys.stdin)
    answers = open(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    modules = modules_of(folder, main_file)
    nodes = nodes_of(modules, orders["files"])
    spread_types(nodes, observe(modules, nodes, Program(folder, main_file), orders["samples"]))
    answers.writelines(node.row() + "\n" for node in nodes)
    answers.close()
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
