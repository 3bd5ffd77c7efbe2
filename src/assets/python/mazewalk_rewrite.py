"""Makes a traced build. Usage: mazewalk_rewrite.py FOLDER MAIN BUILD

Standard input has what languages/python/python.cpp makes of a Tracing, as JSON. This prints the site and the choice of
each edit that it has to leave out.
"""

from __future__ import annotations

import ast
import json
import marshal
import os
import sys
import warnings

from mazewalk_launcher import Code
from mazewalk_modules import Module, modules_of
from mazewalk_syntax import Hook, Node, nodes_of, piece_at
from mazewalk_trace import REACHED, WAS_FALSE, WAS_TRUE

HERE = {"lineno": 1, "col_offset": 0}
Choices = list[tuple[int, "ast.expr | list[ast.stmt]"]]


def name(text: str) -> ast.expr:
    return ast.Name("mazewalk_" + text, ast.Load(), **HERE)


def call(function: str, *arguments: ast.expr | int) -> ast.expr:
    values = [one if isinstance(one, ast.expr) else ast.Constant(one, **HERE) for one in arguments]
    return ast.Call(name(function), values, [], **HERE)


def both(*tests: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.And(), list(tests), **HERE)


def either(*tests: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.Or(), list(tests), **HERE)


def switch(site: int) -> ast.expr:
    return ast.Subscript(name("on"), ast.Constant(site, **HERE), ast.Load(), **HERE)


def is_chosen(site: int, choice: int) -> ast.expr:
    return ast.Compare(switch(site), [ast.Eq()], [ast.Constant(choice, **HERE)], **HERE)


def if_tracing(report: ast.expr) -> ast.stmt:
    return ast.Expr(both(name("keeps"), report), **HERE)


def hang(hook: Hook, piece: ast.AST | list[ast.stmt]) -> None:
    if isinstance(hook[1], str):
        setattr(*hook, piece)
    else:
        hook[0][hook[1]] = piece


def loops_and_functions_in(codes: list[ast.AST]) -> list[ast.stmt]:
    kinds = ast.While, ast.For, ast.FunctionDef
    return [piece for code in codes for piece in ast.walk(code) if isinstance(piece, kinds)]


def count_turns(pieces: list[ast.stmt]) -> None:
    for piece in pieces:
        piece.body.insert(0, ast.Expr(call("turn"), **HERE))


def can_be_worked_out_again(cell: ast.expr) -> bool:
    return not any(isinstance(part, (ast.Call, ast.Slice)) for part in ast.walk(cell))


def compiled(modules: list[Module], folder: str) -> dict[str, Code]:
    paths = [os.path.join(os.path.abspath(folder), module.name) for module in modules]
    return {path: compile(module.tree, path, "exec", dont_inherit=True) for path, module in zip(paths, modules)}


def parsed_choice(code: str, node: Node) -> ast.expr | list[ast.stmt]:
    """Raises SyntaxError also if it would not compile there, or would make a name a function's own."""
    if not node.hook:
        raise SyntaxError
    if not isinstance(piece_at(node.hook), (ast.stmt, list)):
        return ast.parse(f"({code}\n)", mode="eval").body
    function = node.enclosing("function")
    loop = node.parent.enclosing("loop")
    tree = ast.parse(f"for _ in _:\n{code}".replace("\n", "\n\t"))
    statements = tree.body[0].body
    if loop is None or loop.enclosing("function") is not function:
        tree.body = statements
    if function.type == "module":
        compile(tree, "", "exec")
    else:
        wrapper = ast.parse("def f(_): pass")
        wrapper.body[0].body = tree.body
        inner = next(one for one in compile(wrapper, "", "exec").co_consts if isinstance(one, Code))
        if {*inner.co_varnames, *inner.co_cellvars} - {"_", *function.names}:
            raise SyntaxError
    if "while" in code or "for" in code:
        count_turns(loops_and_functions_in(statements))
    return statements


class Rewriter:
    def __init__(self, nodes: list[Node], plan: dict) -> None:
        self.points = {nodes[number]: point for point, number in enumerate(plan["points"])}
        self.cells = {nodes[number].parent for number in plan["cells"]}
        self.sites: dict[tuple[Node, str], tuple[int, Choices]] = {}
        for site, (number, way, indentation, codes) in enumerate(plan["sites"]):
            choices = []
            for choice, code in enumerate(codes, 1):
                try:
                    if code is not None:
                        choices.append((choice, parsed_choice(indentation + code, nodes[number])))
                except (SyntaxError, ValueError):
                    print(site, choice)
            if choices:
                self.sites[nodes[number], way] = site, choices

    def statement_choices(self, node: Node, way: str, otherwise: list[ast.stmt]) -> list[ast.stmt]:
        if (node, way) not in self.sites:
            return otherwise
        site, choices = self.sites[node, way]
        return [ast.If(switch(site), [ast.If(is_chosen(site, choice), code, [], **HERE) for choice, code in choices],
                       otherwise, **HERE)]

    def rewrite_statement(self, node: Node) -> None:
        piece = piece_at(node.hook)
        statements = list(piece) if node.kind == "block" else [piece]
        target = piece.targets[0] if node in self.cells and isinstance(piece, ast.Assign) else None
        if isinstance(target, ast.Subscript) and can_be_worked_out_again(target):
            statements.append(if_tracing(call("store", target.value, target.slice)))
        statements = [if_tracing(call("step", 8 * self.points[node] + REACHED)),
                      *self.statement_choices(node, "before", []), *self.statement_choices(node, "instead", statements),
                      *self.statement_choices(node, "after", [])]
        hang(node.hook, statements if node.kind == "block" else ast.If(ast.Constant(1, **HERE), statements, [], **HERE))

    def rewrite_expression(self, node: Node) -> None:
        piece = piece_at(node.hook)
        if (node, "instead") in self.sites:
            site, ((_, chosen), *choices) = self.sites[node, "instead"]
            for choice, code in choices:
                chosen = ast.IfExp(is_chosen(site, choice), code, chosen, **HERE)
            piece = ast.IfExp(switch(site), chosen, piece, **HERE)
        if node in self.points:
            is_quiet = ast.UnaryOp(ast.Not(), name("keeps"), **HERE)
            piece = either(both(piece, either(is_quiet, call("step", 8 * self.points[node] + WAS_TRUE))),
                           both(name("keeps"), call("step", 8 * self.points[node] + WAS_FALSE)))
        hang(node.hook, piece)


def main(folder: str, main_file: str, build: str) -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    plan = json.load(sys.stdin)
    modules = modules_of(folder, main_file)
    nodes = nodes_of(modules, plan["files"])
    rewriter = Rewriter(nodes, plan)
    sizes = {(file, begin): size for file, begin, size in plan["resizing"]}
    counted = loops_and_functions_in([module.tree for module in modules])
    # Children come first, so that each hook still holds when its turn comes.
    for node in reversed(nodes):
        if node.kind == "number" and (node.file, node.span[0]) in sizes:
            piece_at(node.hook).value = int(sizes[node.file, node.span[0]])
        if node.hook and "c" in node.flags:
            rewriter.rewrite_expression(node)
        elif node.hook and node in rewriter.points:
            rewriter.rewrite_statement(node)
    count_turns(counted)
    with open(build, "wb") as file:
        marshal.dump(compiled(modules, folder), file)


if __name__ == "__main__":
    main(*sys.argv[1:])
