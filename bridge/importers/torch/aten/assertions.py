"""A program's assertions about its data, as checks. Those about its inputs' sizes narrow them."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import torch

from bridge.importers.torch.dynamic_shapes.symbols import plain
from bridge.importers.torch.program import Node, Ref, refs_in
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_data_dependent, surely
from bridge.ir.types import float32, int64, uint8
from bridge.lower import arithmetic, shapes

_aten = torch.ops.aten
ASSERTS = (_aten._assert_scalar.default, _aten._assert_async.default, _aten._assert_async.msg)
_ITEMS = (_aten.item.default, _aten._local_scalar_dense.default)
_COMPARISONS: dict[Any, Callable[..., Value]] = {
    operator.eq: ops.equal,
    operator.ne: ops.not_equal,
    operator.lt: ops.lesser,
    operator.le: ops.lesser_or_equal,
    operator.gt: ops.greater,
    operator.ge: ops.greater_or_equal,
}
# Python's operators, on scalars of one type. A truth value is 0 or 1.
_IN_GRAPH: dict[Any, Callable[..., Value]] = {
    **_COMPARISONS,
    **{op: op for op in (operator.add, operator.sub, operator.mul, operator.neg)},
    operator.truediv: lambda a, b: shapes.cast(a, float32) / shapes.cast(b, float32),
    operator.floordiv: arithmetic.floor_divide,
    operator.mod: arithmetic.remainder,
    operator.and_: ops.min,
    operator.or_: ops.max,
    torch.sym_not: lambda a: 1 - a,
    torch.sym_float: lambda a: shapes.cast(a, float32),
    torch.sym_min: ops.min,
    torch.sym_max: ops.max,
    torch.sym_ite: lambda test, a, b: b + test * (a - b),
}


def operands(node: Node, nodes: Mapping[str, Node]) -> Iterator[str]:
    """The tensors and sizes that an assertion's Python arithmetic begins with."""
    for name in refs_in(node.args):
        is_scalar = name in nodes and (nodes[name].op in _IN_GRAPH or nodes[name].op in _ITEMS)
        yield from operands(nodes[name], nodes) if is_scalar else [name]


def state(node: Node, nodes: Mapping[str, Node], read: Callable[[str], Any]) -> None:
    """Add an assertion's check. `read` gives a tensor as an IR value, and a number as it is."""

    def scalar(given: Any) -> Any:
        if not isinstance(given, Ref):
            return given
        made = nodes.get(given.name)
        if made is None or not (made.op in _IN_GRAPH or made.op in _ITEMS):
            return plain(read(given.name))
        args = [scalar(x) for x in made.args]
        if made.op in _ITEMS:
            return shapes.reshape(args[0], ())
        if not any(isinstance(x, Value) for x in args):
            if made.op in _COMPARISONS and surely(made.op(*args)):
                return 1
            if made.op in (operator.add, operator.sub, operator.mul):
                return made.op(*args)
        is_float = any(x.dtype.is_float if isinstance(x, Value) else type(x) is float for x in args)
        dtype = float32 if is_float else int64
        alike = (
            shapes.cast(x, dtype) if isinstance(x, Value) else ops.constant(x, dtype) for x in args
        )
        return _IN_GRAPH[made.op](*alike)

    begins = [read(name) for name in operands(node, nodes)]
    if not any(isinstance(x, Value) or _is_data_dependent(x) for x in begins):
        return
    if isinstance(holds := scalar(node.args[0]), Value):
        truth = holds if holds.dtype == uint8 else ops.not_equal(holds, holds.scalar(0))
        # `torch._check` does not keep its message.
        checks.that(truth, node.args[1] if node.op is _aten._assert_async.msg else "")


def _is_data_dependent(number: Any) -> bool:
    return isinstance(number, torch.SymInt) and is_data_dependent(plain(number))
