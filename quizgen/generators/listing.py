"""The lines of Python that a solution shows: the generator's own `fit`, cut down to one draw.

Branches that depend only on the parameters are settled, the parameters become plain assignments, and
whatever else the function uses is imported or copied in. So the student runs the very check that we ran.
"""

import ast
import copy
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

_INLINE = re.compile(r"__inline_(\w+?)__")


class _Template(NamedTuple):
    preamble: str
    assigned: list[str]
    body: str


def listing(fit: Callable[[Any], object], params: Any) -> str:
    _, branches = _parsed(fit)
    template = _template(fit, tuple(decide(params) for decide in branches.values()))
    assignments = "".join(f"{name} = {getattr(params, name)!r}\n" for name in template.assigned)
    body = _INLINE.sub(lambda found: _literal(getattr(params, found[1])), template.body)
    return f"{template.preamble}\n\n{assignments}{body}".strip()


def _literal(value: object) -> str:
    return f"({value!r})" if repr(value).startswith("-") else repr(value)


@cache
def _definitions(module: str) -> dict[str, ast.stmt]:
    """The statement that gives each of a module's names, and each that its functions import."""
    found: dict[str, ast.stmt] = {}
    top = ast.parse(inspect.getsource(sys.modules[module])).body
    inner = [node for function in top if isinstance(function, ast.FunctionDef) for node in function.body]
    for node in [*(node for node in inner if isinstance(node, ast.Import | ast.ImportFrom)), *top]:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = found[(alias.asname or alias.name).partition(".")[0]] = copy.copy(node)
                single.names = [alias]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = node
        else:
            found |= dict.fromkeys(_names([node], ast.Store), node)
    return found


@cache
def _parsed(fit: Callable[[Any], object]) -> tuple[ast.FunctionDef, dict[str, Callable[[Any], object]]]:
    """The function, and a way to evaluate each of its conditions that the parameters settle."""
    function = _definitions(fit.__module__)[fit.__name__]
    assert isinstance(function, ast.FunctionDef)
    p, branches = function.args.args[0].arg, {}
    for node in ast.walk(function):
        if (test := _condition(node)) and _names([test], ast.Load) == {p}:
            source = ast.unparse(test)
            settled = source if isinstance(node, ast.Subscript) else f"bool({source})"
            branches[source] = eval(f"lambda {p}: {settled}")  # the generator's own source
    return function, branches


def _condition(node: ast.AST) -> ast.expr | None:
    if isinstance(node, ast.If | ast.IfExp):
        return node.test
    is_lookup = isinstance(node, ast.Subscript) and isinstance(node.value, ast.Dict)
    return node.slice if is_lookup else None  # type: ignore[attr-defined]


@cache
def _template(fit: Callable[[Any], object], outcomes: tuple[object, ...]) -> _Template:
    function, branches = _parsed(fit)
    p = function.args.args[0].arg
    function = _Settle(dict(zip(branches, outcomes, strict=True))).visit(copy.deepcopy(function))
    body = _needed_for_result(function.body)
    own_names = _names(body, ast.Store) | {
        n.name for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)
    }
    unpack = _Unpack(p, taken=own_names | _names(body, ast.Load))
    body = [unpack.visit(statement) for statement in body]
    used = _names(body, ast.Load) - own_names - set(unpack.assigned)
    return _Template(_preamble(fit.__module__, used), unpack.assigned, "\n".join(map(ast.unparse, body)))


class _Settle(ast.NodeTransformer):
    """Keeps only the branch that was taken."""

    def __init__(self, outcomes: dict[str, object]) -> None:
        self.outcomes = outcomes

    def visit(self, node: Any) -> Any:
        test = _condition(node)
        source = ast.unparse(test) if test else ""
        node = self.generic_visit(node)
        if source not in self.outcomes:
            return node
        if isinstance(node, ast.If | ast.IfExp):
            return node.body if self.outcomes[source] else node.orelse
        options = dict(zip(map(ast.literal_eval, node.value.keys), node.value.values, strict=True))
        return options.get(self.outcomes[source], node)  # a miss lies on a branch that was not taken


class _Unpack(ast.NodeTransformer):
    """Turns `p.counts` into `counts`, or into its value where that name is taken."""

    def __init__(self, p: str, taken: set[str]) -> None:
        self.p, self.taken = p, taken
        self.assigned: list[str] = []

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not (isinstance(node.value, ast.Name) and node.value.id == self.p):
            return self.generic_visit(node)
        if node.attr in self.taken:
            return ast.Name(f"__inline_{node.attr}__", ast.Load())
        if node.attr not in self.assigned:
            self.assigned.append(node.attr)
        return ast.Name(node.attr, ast.Load())


def _needed_for_result(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Up to the first `return`, which becomes a `print`, without assignments that nothing reads."""
    kept: list[ast.stmt] = []
    for node in reversed(statements):
        if isinstance(node, ast.Return) and node.value:
            kept = [ast.Expr(ast.Call(ast.Name("print", ast.Load()), [node.value], []))]
        elif isinstance(node, ast.Import | ast.ImportFrom) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        ):
            continue
        elif not _is_unread(node, _names(kept, ast.Load)):
            kept.insert(0, node)
    return kept


def _is_unread(node: ast.stmt, read: set[str]) -> bool:
    if not isinstance(node, ast.Assign) or _names(node.targets, ast.Load):
        return False
    return read.isdisjoint(_names(node.targets, ast.Store))


def _preamble(module: str, names: set[str]) -> str:
    nodes = list(dict.fromkeys(_sources(module, names, set())))
    imports: dict[str, list[str]] = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            start, _, name = ast.unparse(node).rpartition("import ")
            imports.setdefault(start or f" {name}", []).append(name)
    lines = [
        f"{start * (start[0] != ' ')}import {', '.join(sorted(set(imports[start])))}"
        for start in sorted(imports)
    ]
    copied = [_unannotated(node) for node in nodes if not isinstance(node, ast.Import | ast.ImportFrom)]
    return "\n\n".join(["\n".join(lines), *map(ast.unparse, copied)])


def _sources(module: str, names: set[str], seen: set[tuple[str, str]]) -> Iterator[ast.stmt]:
    """The statements that define `names`, each after those that it needs."""
    definitions = _definitions(module)
    for name in sorted(names & definitions.keys()):
        if (module, name) in seen:
            continue
        seen.add((module, name))
        node = definitions[name]
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("quizgen."):
            yield from _sources(str(node.module), {node.names[0].name}, seen)
        else:
            used = [_unannotated(node)]
            yield from _sources(module, _names(used, ast.Load) - _names(used, ast.Store), seen)
            yield node


def _unannotated(node: ast.stmt) -> ast.stmt:
    node = copy.deepcopy(node)
    for part in ast.walk(node):
        if isinstance(part, ast.arg):
            part.annotation = None
        elif isinstance(part, ast.FunctionDef):
            part.returns = None
    return node


def _names(nodes: Iterable[ast.AST], use: type[ast.expr_context]) -> set[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    return {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, use)}
