"""Recompiles a model's source file, so that its tests of a size can run both their sides.

The new code calls `merging.Branches`, under the name `RUNTIME`. Wherever no dynamic size is
involved, it does what the old code did.
"""

import ast
import gc
import linecache
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

RUNTIME = "__sizes__"
_RESULT = "__result__"
_CONVERSIONS = ("float", "int", "len")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SUSPENDS = (ast.Yield, ast.YieldFrom, ast.Await)
# A side with one of these leaves it early, or binds a name in a way that is not followed.
_NOT_IN_A_SIDE = (
    *(ast.Return, ast.Break, ast.Continue, ast.Delete, ast.Import, ast.ImportFrom, ast.Match),
    *(ast.Try, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
)
_READ_THE_FRAME = {"locals", "vars", "dir", "eval", "exec"}
_IF = """
{b} = {runtime}.branch(...)
if {b}.takes_first:
    ...
    if {b}.takes_second: [{names}] = {b}.switch()
if {b}.takes_second:
    ...
    if {b}.takes_first: [{names}] = {b}.join({live}, {flags})
"""


@dataclass(frozen=True)
class Rewritten:
    """The new code for the old, and the lines at which the two differ."""

    codes: dict[CodeType, CodeType]
    lines: frozenset[int]

    def functions(self, file: str) -> list[tuple[FunctionType, CodeType]]:
        """Each function that exists now and runs the old code, with its new code."""
        found = (x for x in gc.get_objects() if type(x) is FunctionType)
        own = (x for x in found if x.__code__.co_filename == file)
        return [(x, self.codes[x.__code__]) for x in own if x.__code__ in self.codes]


def rewritten(file: str) -> Rewritten:
    """Code objects compare by content, so none is replaced whose source has changed since."""
    return _rewritten(file, "".join(linecache.getlines(file)))


@lru_cache(maxsize=16)
def _rewritten(file: str, text: str) -> Rewritten:
    with suppress(SyntaxError, RecursionError):
        tree, rewriter = ast.parse(text), _Rewriter(file)
        old = _functions_in(compile(tree, file, "exec", dont_inherit=True))
        tree = ast.fix_missing_locations(rewriter.visit(tree))
        new = _functions_in(compile(tree, file, "exec", dont_inherit=True))
        codes = {old[key]: new[key] for key in old.keys() & new.keys()}
        return Rewritten(codes, frozenset(rewriter.lines))
    return Rewritten({}, frozenset())


def _functions_in(module: CodeType) -> dict[object, CodeType]:
    """The code of the functions that their name, line and variables tell apart."""
    found: dict[object, list[CodeType]] = {}
    pending = [module]
    for x in pending:
        pending += [inner for inner in x.co_consts if isinstance(inner, CodeType)]
        key = x.co_name, x.co_firstlineno, x.co_varnames[: x.co_argcount], x.co_freevars
        found.setdefault(key, []).append(x)
    return {key: codes[0] for key, codes in found.items() if len(codes) == 1}


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: str) -> None:
        self.file = file
        self.lines: set[int] = set()
        # What the current function may read after each of its `if` statements.
        self.live: dict[ast.If, set[str]] = {}
        # The names that it only ever tests.
        self.flags: dict[ast.If, set[str]] = {}

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        inner = list(_own(node.body))
        if any(isinstance(x, (ast.Global, ast.Nonlocal, *_SUSPENDS)) for x in inner):
            return node
        if _names(inner, ast.Load) & _READ_THE_FRAME:
            return node
        start, end = _parsed(f"{_RESULT} = None\nreturn {_RESULT}", node)
        node.body = [start, *_with_one_exit(node.body, node), end]
        self.live |= (live := _liveness(node))
        self.flags |= dict.fromkeys(live, _flags(node))
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        inner = list(_own([*node.body, *node.orelse]))
        is_assertion = any(isinstance(x, ast.Raise) for x in (*node.body, *node.orelse))
        sets_attribute = any(type(x) is ast.Attribute and type(x.ctx) is ast.Store for x in inner)
        leaves = any(isinstance(x, _NOT_IN_A_SIDE) for x in inner)
        if node not in self.live or is_assertion or sets_attribute or leaves:
            node.body, node.orelse = self._block(node.body), self._block(node.orelse)
            return node
        names = sorted(_names(inner, ast.Store))
        live, variable = sorted(self.live[node] & {*names}), f"__if_{node.lineno}__"
        flags = sorted(self.flags[node] & {*names})
        text = _IF.format(
            b=variable, runtime=RUNTIME, names=", ".join(names), live=live, flags=flags
        )
        parts: list[Any] = _parsed(text, node.test)
        site = self._site(node, node.test)
        parts[0].value.args = [site, self._test(node.test, site), _constant(tuple(names))]
        parts[1].body[:1], parts[2].body[:1] = self._block(node.body), self._block(node.orelse)
        return parts

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        if not _fits_a_lambda(node):
            return node
        site, sides = self._site(node, node.test), map(self.visit, (node.body, node.orelse))
        return _call("choose", node, site, self._test(node.test, site), *map(_lambda, sides))

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        if not _fits_a_lambda(node):
            return node
        return _chained(node, self._site(node, node), [*map(self.visit, node.values)])

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name), [given], []) if name in _CONVERSIONS:
                self._site(node, node)
                return _call("convert", node, node.func, given)
            case ast.Call(ast.Name("range"), [_, _, _], []):
                self._site(node, node)
                return _call("convert", node, node.func, *node.args)
        return node

    def _block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(block, [])
        self.generic_visit(holder)
        return holder.body

    def _test(self, node: ast.expr, site: ast.expr) -> ast.expr:
        """An expression that gives a bool, or a `Test` of sizes."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return _call("negated", node, self._test(operand, site))
            case ast.BoolOp(_, values) if _fits_a_lambda(node):
                return _chained(node, site, [self._test(x, site) for x in values])
            case ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [right]):
                sides = self.visit(left), self.visit(right), _constant(isinstance(op, ast.Eq))
                return _call("compared", node, site, *sides)
        return _call("test", node, site, self.visit(node))

    def _site(self, node: ast.stmt | ast.expr, test: ast.expr) -> ast.expr:
        self.lines |= {node.lineno, *range(test.lineno, (test.end_lineno or 0) + 1)}
        return _constant(f"{self.file}:{node.lineno}:{node.col_offset}")


def _own(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes, and all within them that belong to the same scope."""
    for node in nodes:
        yield node
        if not isinstance(node, (*_SCOPES, *_COMPREHENSIONS)):
            yield from _own(ast.iter_child_nodes(node))


def _names(nodes: Iterable[ast.AST], use: type) -> set[str]:
    return {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, use)}


def _liveness(function: ast.FunctionDef) -> dict[ast.If, set[str]]:
    """For each `if`, the names that are read further down, in a loop around it, or by a closure."""
    every, inner = list(ast.walk(function)), list(_own(function.body))
    updated = {x.target for x in every if isinstance(x, ast.AugAssign)}
    reads = [x for x in every if type(x) is ast.Name and (type(x.ctx) is ast.Load or x in updated)]
    closures = (x for x in inner if isinstance(x, (*_SCOPES, ast.GeneratorExp)))
    always = {_RESULT, *_names((x for one in closures for x in ast.walk(one)), ast.Load)}
    loops = (x for x in inner if isinstance(x, ast.For | ast.While))
    starts = {x: loop.lineno for loop in reversed([*loops]) for x in _own([loop])}
    return {
        node: always | {x.id for x in reads if x.lineno >= first}
        for node in inner
        if isinstance(node, ast.If)
        for first in [starts.get(node, (node.end_lineno or 0) + 1)]
    }


def _flags(function: ast.FunctionDef) -> set[str]:
    every = list(ast.walk(function))
    tests = {x.test for x in every if isinstance(x, ast.If | ast.IfExp)}
    tests |= {x.operand for x in tests if isinstance(x, ast.UnaryOp) and type(x.op) is ast.Not}
    return _names(tests, ast.Load) - _names((x for x in every if x not in tests), ast.Load)


def _with_one_exit(block: list[ast.stmt], function: ast.FunctionDef) -> list[ast.stmt]:
    """A function's last statements, made to set its result. An early return gets an `else`."""
    for at, node in enumerate(block):
        if isinstance(node, ast.Return):
            [store] = _parsed(f"{_RESULT} = None", node)
            store.value = node.value or store.value
            return [*block[:at], store]
        if isinstance(node, ast.If):
            goes_on = [side for side in (node.body, node.orelse) if not _returns(side)]
            if len(goes_on) < 2 or node is block[-1]:
                for side in goes_on:
                    side += block[at + 1 :]
                node.body = _with_one_exit(node.body, function)
                node.orelse = _with_one_exit(node.orelse, function)
                node.end_lineno = function.end_lineno
                return block[: at + 1]
    return block


def _returns(block: list[ast.stmt]) -> bool:
    match block:
        case [*_, ast.If(_, body, orelse)]:
            return _returns(body) and _returns(orelse)
    return bool(block) and isinstance(block[-1], ast.Return)


def _fits_a_lambda(node: ast.expr) -> bool:
    inner = list(ast.walk(node))
    is_bound = any(isinstance(x, (ast.NamedExpr, *_SUSPENDS)) for x in inner)
    return not (is_bound or _names(inner, ast.Load) & {"super", *_READ_THE_FRAME})


def _chained(node: ast.BoolOp, site: ast.expr, values: list[ast.expr]) -> ast.expr:
    """`a and b and c` as `a and (b and c)`."""
    first, *rest = values
    method = "both" if isinstance(node.op, ast.And) else "either"
    return _call(method, node, site, first, _lambda(_chained(node, site, rest))) if rest else first


def _parsed(text: str, place: ast.AST) -> list[Any]:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree.body


def _call(method: str, place: ast.AST, *args: ast.expr) -> ast.expr:
    call: ast.Call = _parsed(f"{RUNTIME}.{method}()", place)[0].value
    call.args = list(args)
    return call


def _lambda(body: ast.expr) -> ast.expr:
    """Its parameter keeps it from being taken for one of the file's own."""
    made: ast.Lambda = _parsed(f"lambda {_RESULT}=None: ...", body)[0].value
    made.body = body
    return made


def _constant(value: Any) -> ast.expr:
    return ast.Constant(value)
