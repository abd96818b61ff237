"""Runs a float32 graph in float16, except where half precision would overflow.

Convolutions and matrix products run in float16. Operators that cannot make values much larger
follow their operands. Everything else, such as powers, sums and normalizations, stays in float32,
and so do the ports.
"""

import math
from collections.abc import Mapping

import numpy as np

from bridge.ir import Array, Graph, Node, Value, ops, rebuild, static
from bridge.ir.evaluate import bind_inputs, for_inputs, trace
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.node import Args
from bridge.ir.op import AnyOp
from bridge.ir.types import float16, float32
from bridge.optimize.peephole import Accepts
from bridge.quantization.exact import exact_nodes, is_embedding
from bridge.quantization.weights import HALF_MAX, as_half, largest_magnitude

_LEADS: frozenset[AnyOp] = frozenset(
    {ops.conv2d, ops.conv3d, ops.conv_transpose2d, ops.gemm, ops.matmul}
)
_FOLLOWS: frozenset[AnyOp] = frozenset({
    ops.add, ops.clamp, ops.concat, ops.elu, ops.expand, ops.gather, ops.gelu, ops.hard_sigmoid,
    ops.hard_swish, ops.leaky_relu, ops.max, ops.max_pool2d, ops.min, ops.neg, ops.relu,
    ops.resample2d, ops.reshape, ops.sigmoid, ops.slice, ops.split, ops.sub, ops.tanh,
    ops.transpose, ops.gelu_tanh,
})  # fmt: skip
# Other inputs will give other values than the examples did.
_HEADROOM = 8


def to_half_precision(
    graph: Graph, accepts: Accepts, examples: Mapping[str, Array] | None = None
) -> Graph:
    """With `examples`, a value that comes near float16's limit on them stays in float32."""
    too_large = _large_on(graph, examples) if examples else set()
    too_large |= _may_hold_large_constants(graph) | _amplified(graph)
    exact = exact_nodes(graph)

    def visit(node: Node, args: Args) -> Replacement:
        is_large = not too_large.isdisjoint((*node.operands, *node.outputs))
        if node.output.dtype != float32 or is_large or node in exact:
            return None
        current = node.with_args(args)
        runtime = [v for v in current.operands if v.dtype == float32 and not v.is_static]
        follows = node.op in _FOLLOWS and runtime and all(map(_half_behind, runtime))
        if not (node.op in _LEADS or is_embedding(node) or follows):
            return None
        half = current.with_args(current.map_operands(_narrowed))
        return [ops.cast(value, float32) for value in half.outputs] if accepts(half) else None

    return rebuild(graph, visit)


def _half_behind(value: Value) -> Value | None:
    args = made_by(value, ops.cast)
    return args["input"] if args and args["input"].dtype == float16 else None


def _narrowed(value: Value) -> Value:
    if value.dtype != float32:
        return value
    if value.is_constant:
        return as_half(value.node.args["tensor"])
    if value.is_static and made_by(value, ops.transpose):
        # A tied weight: its other user narrows the same tensor, so it is still stored once.
        return value.node.with_args(value.node.map_operands(_narrowed)).output
    return _half_behind(value) or ops.cast(value, float16)


def _large_on(graph: Graph, examples: Mapping[str, Array]) -> set[Value]:
    sized = for_inputs(graph, examples)
    own = dict(zip(sized.nodes, graph.nodes, strict=True))
    roots, given = list(sized.outputs.values()), bind_inputs(sized, examples)
    return {
        value
        for node, arrays in trace(roots, given, binders=sized.binders)
        for value, array in zip(own[node].outputs, arrays, strict=True)
        if value.dtype == float32 and not np.abs(array).max(initial=0) <= HALF_MAX / _HEADROOM
    }


def _amplified(graph: Graph) -> set[Value]:
    """The values that two layers in a row could take from about 1 to float16's limit.

    T5's feed-forward layers do. A value's gain is that of the last layer behind it, with the
    factors since. Any other operator, such as a normalization's division, starts anew.
    """
    gains: dict[Value, float] = {}
    large: set[Value] = set()
    for node in graph.nodes:
        known = [gains[x] for x in node.operands if x in gains]
        is_large = not large.isdisjoint(node.operands)
        if node.op in (ops.sigmoid, ops.tanh):
            gain, is_large = 1.0, False
        elif node.op in (ops.gemm, ops.matmul) and (own := _longest_column(node)) is not None:
            gain = own
            is_large |= own * gains.get(node.operands[0], 1) > HALF_MAX / _HEADROOM
        elif node.op is ops.mul and len(known) == 2:
            gain = math.prod(known)
        elif (
            node.op is ops.mul
            and node.output.dtype == float32
            and (factors := [x for x in node.operands if x.is_constant])
        ):
            gain = math.prod(known) * largest_magnitude(factors[0].node.args["tensor"])
        elif node.op in _FOLLOWS and known:
            gain = max(known)
        else:
            continue
        gains |= dict.fromkeys(node.outputs, gain)
        if is_large or gain > HALF_MAX / _HEADROOM:
            large.update(node.outputs)
    return large


def _longest_column(product: Node) -> float | None:
    """The norm of the weights of one result, at most."""
    weights = product.operands[1]
    if not (weights.is_constant and weights.rank == 2 and weights.dtype == float32):
        return None
    matrix = static(weights)
    squares = np.einsum(
        "ij,ij->i" if product.args.get("b_transpose") else "ij,ij->j", matrix, matrix
    )
    return math.sqrt(squares.max(initial=0))


def _may_hold_large_constants(graph: Graph) -> set[Value]:
    """Constants beyond float16, such as an attention mask's, and the values that they flow into."""
    large: set[Value] = set()
    bounded = (ops.softmax, ops.sigmoid, ops.tanh, ops.layer_normalization)
    for node in graph.nodes:
        if node.output.dtype != float32 or node.op in bounded:
            continue
        numbers = [abs(given) for given in node.args.values() if isinstance(given, float)]
        if node.output.is_constant:
            numbers = [largest_magnitude(node.args["tensor"])]
        own = node.op is not ops.clamp and not all(n <= HALF_MAX / _HEADROOM for n in numbers)
        if own or not large.isdisjoint(node.operands):
            large.update(node.outputs)
    return large
