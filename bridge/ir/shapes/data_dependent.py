"""Names for the sizes that the data decides, as an import meets them."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

import numpy as np

from bridge.ir import ops
from bridge.ir.graph import topological
from bridge.ir.node import Node, Value
from bridge.ir.origin import current_origin
from bridge.ir.shapes.dim import Dim
from bridge.ir.shapes.scope import UNBOUNDED, Scope
from bridge.ir.shapes.symbolic import settled, symbolic
from bridge.ir.types import Array, int32

_LONGEST_SHAPE = 64
_ARITHMETIC = (ops.add, ops.mul, ops.neg, ops.sub)


@dataclass
class Binding:
    scope: Scope
    binders: list[Value] = field(default_factory=list)
    checks: list[Value] = field(default_factory=list)
    # What has been named already, by whatever decides it.
    sizes: dict[object, int] = field(default_factory=dict)
    streams: Iterator[int] = field(default_factory=itertools.count)


current: ContextVar[Binding] = ContextVar("binding")


@contextmanager
def binding(scope: Scope | None = None) -> Iterator[Binding]:
    """Only an import may bind sizes and state checks. Its graph must be given both."""
    token = current.set(made := Binding(scope or Scope()))
    try:
        yield made
    finally:
        current.reset(token)


def size_from(
    value: Value, hint: str, low: int = 0, high: int = UNBOUNDED, key: object = None
) -> int:
    """The size that an integer of one element is. An equal `key` gives the same name."""
    value = settled(value)
    if value.is_static or value.node.op is ops.sizes:
        return symbolic(value).item()  # type: ignore[no-any-return]
    now, key = current.get(), key or value
    if key not in now.sizes:
        now.sizes[key] = new_dimension(value, hint, low, high)
    return now.sizes[key]


def new_dimension(value: Value, hint: str, low: int = 0, high: int = UNBOUNDED) -> int:
    """A new size, which has the value of an integer of one element."""
    now = current.get()
    names = (f"{hint}_{n}" if n > 1 else hint for n in itertools.count(1))
    name = next(name for name in names if name not in now.scope.ranges)
    now.scope.data_dependent[name] = current_origin.get()
    size = now.scope.size(name, low, min(high, UNBOUNDED))
    if value.dtype.bits > 32:  # the type's end stands for "all"
        value = ops.clamp(value, min_value=-UNBOUNDED, max_value=UNBOUNDED)
    now.binders.append(ops.bind(ops.reshape(ops.cast(value, int32), [1]), size))
    return size


def sizes_from(value: Value, hint: str, signed: bool = False) -> Array:
    """A few integers as numbers and sizes. Those that only a run can tell are bound.

    The nodes that pack them into a vector are followed, so that the others stay known.
    """

    def is_followed(node: Node) -> bool:
        tensors = (*node.operands, *node.outputs)
        if not all(type(x.size) is int and x.size <= _LONGEST_SHAPE for x in tensors):
            return False
        if node.op in (ops.equal, ops.where):
            # How ONNX's exporters write that -1 keeps an axis.
            test = node if node.op is ops.equal else node.operands[0].node
            return test.op is ops.equal and not signed and _is_all(test.args["b"], -1)
        if any(x.dtype.is_float or x.dtype.bits < 32 for x in tensors) or not node.operands:
            return False
        if "indices" in node.args:
            return bool(node.args["indices"].is_static)
        return node.op.moves_data or node.op is ops.cast or (signed and node.op in _ARITHMETIC)

    def restated(x: Value) -> Value:
        return new.get(x, x)

    new: dict[Value, Value] = {}
    for node in topological([value], lambda n: not (n.reads_data and is_followed(n))):
        if not node.reads_data:
            continue
        if is_followed(node):
            made = node.with_args(node.map_operands(restated)).outputs
        else:
            made = tuple(_named(x, hint, signed) for x in node.outputs)
        new |= dict(zip(node.outputs, made, strict=True))
    return symbolic(restated(value), f"the {hint}")


def _is_all(value: Value, number: int) -> bool:
    return value.is_static and not value.dtype.is_float and bool(np.all(symbolic(value) == number))


def _named(value: Value, hint: str, signed: bool) -> Value:
    if value.dtype.is_float or isinstance(value.size, Dim) or value.size > _LONGEST_SHAPE:
        return value
    flat, low = ops.reshape(value, [value.size]), -UNBOUNDED if signed else 0
    sizes = [
        size_from(ops.slice(flat, [at], [1]), hint, low, key=(value, at))
        for at in range(value.size)
    ]
    return ops.constant(np.array(sizes, object).reshape(value.shape), value.dtype)
