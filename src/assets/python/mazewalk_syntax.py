"""Turns Python's own syntax tree into the one that model/syntax_tree.hpp describes, which is shaped like C's.

Each file's top level is a function named main. An `elif` is an `if` that starts after the "el".
"""

from __future__ import annotations

import ast
from itertools import accumulate

from mazewalk_modules import Module

SIGNS = {"Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "FloorDiv": "//", "Mod": "%", "Pow": "**", "BitAnd": "&",
         "BitOr": "|", "And": "&&", "Or": "||", "Not": "!", "USub": "-", "UAdd": "+", "Eq": "==", "NotEq": "!=",
         "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "Is": "is", "IsNot": "is not", "In": "in", "NotIn": "not in"}
KINDS = {"Name": "reference", "Attribute": "member", "Subscript": "subscript", "Call": "call", "UnaryOp": "unary",
         "BinOp": "binary", "BoolOp": "binary", "Compare": "binary", "IfExp": "conditional", "List": "list",
         "Tuple": "list", "Set": "list", "Dict": "list", "JoinedStr": "string", "Expr": "simple", "Assign": "simple",
         "AugAssign": "simple", "AnnAssign": "simple", "Pass": "empty", "If": "if_else", "While": "loop",
         "For": "loop", "Return": "jump", "Break": "jump", "Continue": "jump"}
LITERALS = {"bool": "macro", "int": "number", "char": "character", "string": "string"}
Span = tuple[int, int]
# Where a piece hangs in Python's tree: the list and the index, or the node and the field.
Hook = tuple["list | ast.AST", "int | str | slice"]


def sign_of(operator: ast.AST) -> str:
    return SIGNS.get(type(operator).__name__, "?")


def hooks_in(owner: ast.AST, *fields: str) -> list[Hook]:
    hooks: list[Hook] = []
    for field in fields or owner._fields:
        value = getattr(owner, field)
        for hook in [(value, i) for i in range(len(value))] if isinstance(value, list) else [(owner, field)]:
            if isinstance(piece := piece_at(hook), ast.expr) and not isinstance(piece, ast.FormattedValue):
                hooks.append(hook)
            elif isinstance(piece, ast.AST) and not isinstance(piece, (ast.stmt, ast.excepthandler, ast.arguments)):
                hooks += hooks_in(piece, "value") if isinstance(piece, ast.FormattedValue) else hooks_in(piece)
    return hooks


def piece_at(hook: Hook) -> ast.AST:
    return getattr(*hook) if isinstance(hook[1], str) else hook[0][hook[1]]


def type_of(value: object) -> str:
    if isinstance(value, str):
        return "char" if len(value) == 1 else "string"
    if isinstance(value, list) and value:
        return "list of " + type(value[0]).__name__
    return "function" if callable(value) else {"NoneType": "void"}.get(name := type(value).__name__, name)


class Node:
    def __init__(self, nodes: list[Node], kind: str, file: int, span: Span, parent: Node | None, name: str) -> None:
        self.number = len(nodes)
        self.kind, self.file, self.span, self.parent, self.name = kind, file, span, parent, name
        self.role = self.flags = self.value = self.type = ""
        self.hook: Hook | None = None
        self.declaration: Node | None = None
        self.children: list[Node] = []
        self.is_a_comprehension = False
        self.names: dict[str, Node | None] = {}  # Those that belong to it. None stands for a `global`.
        nodes.append(self)
        if parent:
            parent.children.append(self)

    def enclosing(self, kind: str) -> Node | None:
        return self if self.kind == kind else self.parent.enclosing(kind) if self.parent else None

    def row(self) -> str:
        """As languages/tree_table.cpp reads it."""
        numbers = (node.number if node else "" for node in (self.parent, self.declaration))
        return "\t".join(map(str, (self.kind, self.file, *self.span, *numbers, self.role + self.flags, self.value,
                                   self.name, self.type)))


class Reader:
    def __init__(self, nodes: list[Node], module: Module, file: int) -> None:
        self.nodes, self.source, self.file = nodes, module.source, file
        self.starts = [0, *accumulate(len(line) + 1 for line in module.source.split(b"\n"))]
        self.main = self.add("function", (0, len(module.source)), None, "main")
        self.main.type = "module"
        self.block(module.tree.body, self.main)

    def add(self, kind: str, span: Span, parent: Node | None, name: str = "") -> Node:
        return Node(self.nodes, kind, self.file, span, parent, name)

    def span_of(self, piece: ast.AST) -> Span:
        return (self.starts[piece.lineno - 1] + piece.col_offset,
                self.starts[piece.end_lineno - 1] + piece.end_col_offset)

    def block(self, statements: list[ast.stmt], parent: Node) -> Node:
        span = (self.span_of(statements[0])[0], self.span_of(statements[-1])[1]) if statements else (0, 0)
        block = self.add("block", span, parent)
        if parent is not self.main:
            block.hook = statements, slice(None)
        for i in range(len(statements)):
            self.statement((statements, i), block)
        return block

    def statement(self, hook: Hook, parent: Node) -> None:
        piece = piece_at(hook)
        home = None if parent.parent is self.main else parent
        if isinstance(piece, (ast.FunctionDef, ast.ClassDef)):
            scope = parent.enclosing("function")
            define = self.function if isinstance(piece, ast.FunctionDef) else self.class_of
            scope.names.setdefault(piece.name, define(piece, home))
        elif isinstance(piece, (ast.Global, ast.Nonlocal)):
            parent.enclosing("function").names.update(dict.fromkeys(piece.names))
        elif not isinstance(piece, (ast.Import, ast.ImportFrom, ast.AsyncFunctionDef)) and not is_a_comment(piece):
            self.plain_statement(hook, parent)

    def plain_statement(self, hook: Hook, parent: Node) -> Node:
        piece = piece_at(hook)
        kind = type(piece).__name__
        begin, end = self.span_of(piece)
        node = self.add(KINDS.get(kind, "other_statement"), (begin + 2 * (parent.kind == "if_else"), end), parent,
                        "each" if kind == "For" else kind.lower())
        node.hook = hook
        if kind.endswith("Assign") and piece.value:
            self.assignment(piece, node)
        elif kind == "AnnAssign":
            node.kind = "other_statement"
        else:
            for part in hooks_in(piece):
                self.expression(part, node).role = "?" if kind in ("If", "While") else ""
        for owner in [piece, *getattr(piece, "handlers", ()), *getattr(piece, "cases", ())]:
            if getattr(owner, "body", None):
                self.block(owner.body, node).role = "b" if node.kind in ("if_else", "loop") else ""
        if (rest := getattr(piece, "orelse", None)) and self.source.startswith(b"elif", self.span_of(rest[0])[0]):
            self.plain_statement((rest, 0), node).role = "e"
        elif rest:
            self.block(rest, node).role = "e" if kind == "If" else ""
        return node

    def assignment(self, piece: ast.stmt, parent: Node) -> None:
        for target in hooks_in(piece, "targets" if isinstance(piece, ast.Assign) else "target"):
            begin = self.span_of(piece_at(target))[0] if parent.kind == "binary" else parent.span[0]
            sign = sign_of(piece.op) + "=" if isinstance(piece, ast.AugAssign) else "="
            parent = self.add("binary", (begin, parent.span[1]), parent, sign)
            self.expression(target, parent)
        self.expression((piece, "value"), parent)

    def function(self, piece: ast.FunctionDef, parent: Node | None) -> Node:
        node = self.add("function", self.span_of(piece), parent, piece.name)
        node.hook = [piece], 0
        given = piece.args
        parameters = given.posonlyargs + given.args
        for i, parameter in enumerate(filter(None, [*parameters, *given.kwonlyargs, given.vararg, given.kwarg])):
            variable = node.names[parameter.arg] = self.add("variable", self.span_of(parameter), node, parameter.arg)
            variable.flags = "p"
            if len(parameters) - len(given.defaults) <= i < len(parameters):
                self.expression((given.defaults, i - len(parameters)), variable)
        self.block(piece.body, node)
        return node

    def class_of(self, piece: ast.ClassDef, parent: Node | None) -> Node:
        node = self.add("other", self.span_of(piece), parent, piece.name)
        for member in piece.body:
            target = member.targets[0] if isinstance(member, ast.Assign) else getattr(member, "target", None)
            if isinstance(member, ast.FunctionDef):
                self.function(member, node)
            elif isinstance(target, ast.Name) and hasattr(member, "value"):
                field = self.add("field", self.span_of(member), node, target.id)
                if member.value:
                    self.expression((member, "value"), field)
        return node

    def expression(self, hook: Hook, parent: Node) -> Node:
        piece = piece_at(hook)
        span = self.span_of(piece)
        outer = self.in_parentheses(span, parent)
        whole = parent = self.add("parentheses", outer, parent) if outer != span else parent
        node = self.add(KINDS.get(type(piece).__name__, "other_expression"), span, parent)
        is_callee = parent.kind == "call" and len(parent.children) == 1
        is_computed = (isinstance(getattr(piece, "ctx", ast.Load()), ast.Load) and not is_callee
                       and not isinstance(piece, (ast.Slice, ast.Starred, ast.GeneratorExp)))
        for one in [node] + [whole] * (outer != span):
            one.hook, one.flags = hook, "c" * is_computed
        node.is_a_comprehension = hasattr(piece, "generators")
        node.name = getattr(piece, "id", "") or getattr(piece, "attr", "")
        if isinstance(piece, ast.Constant):
            self.describe_literal(piece.value, node)
        elif isinstance(piece, (ast.BoolOp, ast.Compare)):
            signs = piece.ops if isinstance(piece, ast.Compare) else [piece.op] * (len(piece.values) - 1)
            self.chain(hooks_in(piece), signs, node)
        else:
            node.name = sign_of(piece.op) if hasattr(piece, "op") else node.name
            for part in hooks_in(piece):
                if node.kind != "string" or self.is_written_in_place(piece_at(part)):
                    self.expression(part, node)
        return whole if outer != span else node

    def chain(self, parts: list[Hook], signs: list[ast.AST], node: Node) -> None:
        """`a and b and c` is `(a and b) and c`. So, for its edits, is `a < b < c`."""
        node.name, node.type = sign_of(signs[-1]), "bool"
        if len(parts) == 2:
            self.expression(parts[0], node)
        else:
            end = self.in_parentheses(self.span_of(piece_at(parts[-2])), node)[1]
            self.chain(parts[:-1], signs[:-1], self.add("binary", (node.span[0], end), node))
        self.expression(parts[-1], node)

    def in_parentheses(self, span: Span, parent: Node) -> Span:
        before, after = self.source[parent.span[0]:span[0]].rstrip(), self.source[span[1]:parent.span[1]].lstrip()
        if parent.kind in ("call", "list") or not before.endswith(b"(") or not after.startswith(b")"):
            return span
        return self.in_parentheses((parent.span[0] + len(before) - 1, parent.span[1] - len(after) + 1), parent)

    def is_written_in_place(self, part: ast.expr) -> bool:
        """Before Python 3.12, the place of what stands in an f-string may be wrong."""
        try:
            written = ast.parse(self.source[slice(*self.span_of(part))], mode="eval").body
        except (SyntaxError, IndexError):
            return False
        return not isinstance(part, ast.Constant) and ast.dump(written) == ast.dump(part)

    @staticmethod
    def describe_literal(value: object, node: Node) -> None:
        node.type = type_of(value)
        node.kind = LITERALS.get(node.type, node.kind)
        node.name = str(value).lower() if node.type == "bool" else ""
        if node.kind == "character" or (node.kind == "number" and value < 1 << 31):
            node.value = str(ord(value) if node.kind == "character" else value)


def is_a_comment(piece: ast.stmt) -> bool:
    return isinstance(piece, ast.Expr) and isinstance(piece.value, ast.Constant)


def is_stored(node: Node) -> bool:
    return node.kind in ("reference", "member") and not isinstance(piece_at(node.hook).ctx, ast.Load)


def scopes_of(node: Node) -> list[Node]:
    """The innermost first. A comprehension has names of its own."""
    outer = scopes_of(node.parent) if node.parent else []
    return [node, *outer] if node.kind == "function" or node.is_a_comprehension else outer


def nodes_of(modules: list[Module], files: list[str]) -> list[Node]:
    """Python declares nothing, so a variable or a field is made up for the first place that sets each name."""
    nodes: list[Node] = []
    mains = {index: Reader(nodes, module, index).main for module in modules for index in [files.index(module.name)]}
    uses = [node for node in nodes if node.kind in ("reference", "member")]
    members = {node.name: node for node in reversed(nodes) if node.parent and node.parent.kind == "other"}
    for use in filter(is_stored, uses):
        main = mains[use.file]
        scope = (scopes_of(use) or [main])[0]
        if use.kind == "member":
            if use.name not in members and (owner := use.enclosing("other")):
                members[use.name] = Node(nodes, "field", use.file, (use.span[0],) * 2, owner, use.name)
        elif use.name not in scope.names:
            at = scope.span[0] if scope.is_a_comprehension else use.span[0]
            home = None if scope is main else scope
            scope.names[use.name] = Node(nodes, "variable", use.file, (at, at), home, use.name)
    for use in uses:
        scopes = [*scopes_of(use), mains[use.file], *mains.values()]
        known = [members] if use.kind == "member" else [scope.names for scope in scopes]
        use.declaration = next((names[use.name] for names in known if names.get(use.name)), None)
    mark_constants(uses)
    return nodes


def mark_constants(uses: list[Node]) -> None:
    stores: dict[Node, list[Node]] = {}
    for use in filter(is_stored, uses):
        stores.setdefault(use.declaration, []).append(use)
    for variable, (store, *others) in stores.items():
        statement = store.parent
        if (variable and not variable.parent and not others and statement.name == "=" and statement.children[1].value
                and statement.parent.parent.parent.type == "module"):
            variable.flags, variable.value = "k", statement.children[1].value
            variable.type = statement.children[1].type
