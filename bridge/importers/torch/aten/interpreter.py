"""Runs a program's nodes, on real tensors for a reference or on fake ones to import it."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.handlers import check_steps
from bridge.importers.torch.aten import assertions
from bridge.importers.torch.dynamic_shapes.symbols import plain
from bridge.importers.torch.internals import HigherOrderOperator, OpOverload, schema_of
from bridge.importers.torch.program import Body, Node, Ref, refs_in
from bridge.ir import Value, ops
from bridge.ir.graph import reached
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import int32
from bridge.lower import indexing, looping

# All the Python that a program may call, by the names that a .pt2 file has for it.
_OPERATORS = "add sub mul truediv floordiv mod pow neg pos and_ or_ eq ne lt le gt ge lshift rshift"
_SYMBOLIC = "sym_not sym_int sym_float sym_ite sym_max sym_min sym_sum _sym_sqrt"
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f"_operator.{name}": getattr(operator, name) for name in [*_OPERATORS.split(), "getitem"]},
    **{f"torch.{name}": getattr(torch, name) for name in _SYMBOLIC.split()},
    **{f"math.{name}": getattr(math, name) for name in ("ceil", "floor", "trunc")},
    "builtins.round": round,
}
_ASSERT = torch.ops.aten._assert_scalar.default
_CHECK_ERRORS = torch.ops.aten._linalg_check_errors.default
_SIZE_READERS = ("aten.sym_size", "aten.sym_numel")


class Interpreter:
    form = looping.PLAIN

    def run(self, body: Body, arguments: Sequence[Any]) -> list[Any]:
        values = dict(zip(body.inputs, arguments, strict=True))
        nodes = {node.name: node for node in body.nodes}
        needed, asserted = _needed(body, nodes)
        for node in body.nodes:
            with self.within_sides(node) if node.sides else nullcontext():
                if node.op in assertions.ASSERTS:
                    self.assertion(node, nodes, values)
                if node.name in needed or node.name in asserted:
                    run = self.run_node if node.name in needed else self.run_asserted
                    values[node.name] = run(node, *_resolved((node.args, node.kwargs), values))
        return list(_resolved(body.outputs, values))

    def within_sides(self, node: Node) -> AbstractContextManager[None]:
        """Only a trace of dynamic sizes has such nodes, and only an import runs it."""
        return nullcontext()

    def assertion(self, node: Node, nodes: Mapping[str, Node], values: Mapping[str, Any]) -> None:
        """Only an import keeps the assertions about data."""

    def run_asserted(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """Runs a node that only an assertion needs."""

    def run_node(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        op = node.op
        if isinstance(op, OpOverload):
            return self.call(op, args, kwargs)
        if op in FUNCTIONS.values():
            return op(*args, **kwargs)
        is_control = isinstance(op, HigherOrderOperator)
        if is_control and op.name() in _CONTROL_FLOW:
            return _CONTROL_FLOW[op.name()](self, *args, **kwargs)
        if isinstance(op, str):
            raise Unsupported(
                "PyTorch does not know this operator here",
                "Import the package that defines it, then convert with bridge.convert.",
            )
        raise Unsupported("it has no translation to WebNN", "Replace it with other operators.")

    def call(self, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        return op(*args, **kwargs)

    def value(self, condition: Any) -> Value:
        """A condition as an IR value."""
        return ops.constant(bool(condition))

    def select(self, condition: Value, a: Any, b: Any) -> Any:
        raise AssertionError("real tensors decide every condition")

    def aten(self, name: str, *args: Any) -> Any:
        return self.call(operator.attrgetter(name)(torch.ops.aten), args, {})


def _resolved(tree: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(tree, Ref):
        return values[tree.name]
    if isinstance(tree, dict):
        return {key: _resolved(item, values) for key, item in tree.items()}
    return [_resolved(item, values) for item in tree] if isinstance(tree, list | tuple) else tree


def _needed(body: Body, nodes: Mapping[str, Node]) -> tuple[set[str], set[str]]:
    """The nodes that outputs, writes and assertions on sizes need; and other assertions'."""
    sizes: set[str] = set()
    for node in body.nodes:
        on_sizes = node.op in FUNCTIONS.values() or node.op is _ASSERT
        if node.origin.op in _SIZE_READERS or (on_sizes and sizes.issuperset(refs_in(node.args))):
            sizes.add(node.name)
    reads = {node.name: list(refs_in((node.args, node.kwargs))) for node in body.nodes}
    checks = (s for s in body.nodes if s.op is _ASSERT and s.name in sizes)
    roots = [*refs_in(body.outputs), *(s.name for s in (*checks, *filter(_writes, body.nodes)))]
    asserts = (node for node in body.nodes if node.op in assertions.ASSERTS)
    asserted = [name for node in asserts for name in assertions.operands(node, nodes)]
    first, second = (set(reached(x, lambda name: reads.get(name, ()))) for x in (roots, asserted))
    return first, second


def _writes(node: Node) -> bool:
    if isinstance(node.op, OpOverload):
        return bool(schema_of(node.op).is_mutable) or node.op is _CHECK_ERRORS
    bodies = [argument for argument in node.args if isinstance(argument, Body)]
    # Nothing is known of an operator that is not loaded.
    return isinstance(node.op, str) or any(_writes(s) for body in bodies for s in body.nodes)


def _with_grad_mode(runner: Interpreter, enabled: bool, body: Body, *operands: Any) -> Any:
    return runner.run(body, operands)


def _with_autocast(
    runner: Interpreter, device: str, dtype: Any, enabled: bool, cache: Any, body: Body, *args: Any
) -> Any:
    if enabled and device == "cpu":
        raise Unsupported(
            "autocast changes the precision of some operators only",
            "Remove torch.autocast, and convert with --precision float16 instead.",
        )
    return runner.run(body, args)


def _with_effects(runner: Interpreter, token: Any, op: Any, *args: Any, **kwargs: Any) -> Any:
    """The token only keeps calls in order, such as the checks that follow an inverse."""
    results = runner.call(op, args, kwargs)
    return [token, *(results if len(schema_of(op).returns) > 1 else [results])]


def _cond(runner: Interpreter, condition: Any, yes: Body, no: Body, operands: Sequence[Any]) -> Any:
    then, otherwise = (partial(runner.run, body, operands) for body in (yes, no))
    return control.choose(runner.value(condition), then, otherwise, runner.select)


def _while_loop(
    runner: Interpreter, test: Body, body: Body, carried: Sequence[Any], fixed: Sequence[Any]
) -> Any:
    return control.loop(
        lambda now: looping.terms(runner.value(*runner.run(test, [*now, *fixed]))),
        lambda now: runner.run(body, [*now, *fixed]),
        carried,
        runner.select,
        runner.form,
    )


def _scan(
    runner: Interpreter, body: Body, carried: Sequence[Any], scanned: Sequence[Any], fixed: Any
) -> Any:
    if isinstance(length := plain(scanned[0].shape[0]), Dim):

        def body_at(at: Value, now: Sequence[Any]) -> Any:
            rows = (runner.form.item(x, indexing.gather(runner.form.value(x), at)) for x in scanned)
            return runner.run(body, [*now, *rows, *fixed])

        return looping.counted(ops.constant(length, int32), body_at, carried, runner.form)
    check_steps(length)
    frames = (runner.aten("unbind.int", x) for x in scanned)
    carried, emitted = control.scan(lambda now: runner.run(body, [*now, *fixed]), carried, frames)
    stacked = [runner.aten("stack.default", list(parts)) for parts in zip(*emitted, strict=True)]
    return [*carried, *stacked]


def _map(runner: Interpreter, body: Body, mapped: Sequence[Any], fixed: Sequence[Any]) -> Any:
    return _scan(runner, body, [], mapped, fixed)


_CONTROL_FLOW: dict[str, Callable[..., Any]] = {
    "wrap_with_set_grad_enabled": _with_grad_mode,
    "wrap_with_autocast": _with_autocast,
    "with_effects": _with_effects,
    "cond": _cond,
    "while_loop": _while_loop,
    "scan": _scan,
    "map_impl": _map,
}
