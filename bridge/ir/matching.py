"""Helps a pass or an importer to recognise how a value was computed."""

import math
from collections.abc import Hashable, Iterator

from bridge.ir import Graph, Node, Value, ops, rewrite, static
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.op import AnyOp


def made_by(value: Value, *makers: AnyOp) -> Args | None:
    """The arguments of a value's node, if its operator is one of these."""
    return value.node.args if value.node.op in makers else None


def either_order(value: Value, op: AnyOp) -> Iterator[tuple[Value, Value]]:
    """Both orders of a commutative operator's operands; nothing for another operator."""
    if args := made_by(value, op):
        yield args["a"], args["b"]
        yield args["b"], args["a"]


def number(value: Value) -> float | None:
    """The number in a static value of one element."""
    return static(value).item() if value.is_static and value.size == 1 else None


def is_near(found: float | None, wanted: float) -> bool:
    """Whether a number is `wanted` as float32 rounds it, give or take the last digit."""
    return found is not None and abs(found - wanted) <= 3e-7 * abs(wanted)


def unscaled(value: Value) -> tuple[Value, float]:
    """A value as `base * factor`, looking through one product or quotient with a number."""
    for base, other in either_order(value, ops.mul):
        if (factor := number(other)) is not None:
            return base, factor
    if (args := made_by(value, ops.div)) and (divisor := number(args["b"])):
        return args["a"], 1 / divisor
    return value, 1.0


def unreshaped(value: Value) -> Value:
    while inner := made_by(value, ops.reshape):
        value = inner["input"]
    return value


def requantized(input: Value, scale: Value, zero_point: Value) -> tuple[Value, float, float] | None:
    """The float32 value, scale and zero point, if these undo the same 8-bit quantization."""
    before = made_by(input, ops.quantize_linear)
    if not (before and input.dtype.bits == 8 and scale.dtype == before["scale"].dtype == "float32"):
        return None
    step, zero = number(scale), number(zero_point)
    if step is None or zero is None or not 0 < step < math.inf:
        return None
    is_same = (step, zero) == (number(before["scale"]), number(before["zero_point"]))
    return (before["input"], step, zero) if is_same else None


def eliminate_common_subexpressions(graph: Graph) -> Graph:
    """Keep one of each set of nodes that make the same call."""
    first: dict[Hashable, Node] = {}

    def visit(node: Node) -> Replacement:
        is_constant = node.op is ops.stored
        key = node.args["tensor"].key if is_constant else (node.op, *node.args.values())
        return first.setdefault(key, node).outputs

    return rewrite(graph, visit)
