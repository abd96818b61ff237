"""Recognizes attention, RMS normalization and rotary embedding, as fused operators."""

from typing import Any

from bridge.errors import GraphError
from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, made_by, number, unscaled
from bridge.ir.patterns import Pattern, call, variables
from bridge.ir.shapes.dim import same
from bridge.lower import fused
from bridge.optimize.attention import unrepeated
from bridge.optimize.peephole import Context, Patterns
from bridge.optimize.recognition import mean_of, square_of
from bridge.optimize.simplify import reshaped, transposed

FUSIONS = Patterns()
x, epsilon, cos, sin, first, second, axis = variables("x epsilon cos sin first second axis")
query, key, value, mask, scores, logits, weights = variables(
    "query key value mask scores logits weights"
)


def _regrouped(of: Pattern) -> Pattern:
    """Query heads that share a key head may be stacked as more rows, and taken apart again."""
    return of | call(ops.reshape, of)


_logits = logits & (scores | scores + mask)
_weights = weights & call(ops.softmax, _logits, axis=3)
_attention = call(ops.matmul, _regrouped(_weights), value)
_scores = _regrouped(call(ops.matmul, query, key))


@FUSIONS.on(ops.matmul)
def attention(node: Node, context: Context) -> Replacement:
    for found in _attention.matches(node.output):
        product, scale = unscaled(found.scores)
        inner = (found.weights, found.logits, found.scores, product, node.operands[0])
        if product.type != found.weights.type or not all(map(context.sole_use, inner)):
            continue
        for factors in _scores.matches(product):
            if whole := _whole_attention(node.output, found, factors, scale):
                return reshaped(whole, node.output.shape) if context.accepts(whole.node) else None
    return None


def _whole_attention(result: Value, found: Any, factors: Any, scale: float) -> Value | None:
    stacked, flipped, values = factors.query, factors.key, found.value
    if {x.rank for x in (found.weights, stacked, flipped, values)} != {4}:
        return None
    (batch, heads, queries, keys), groups = found.weights.shape, stacked.shape[1]
    # Both products must stack the same heads, and broadcast nothing but a single key head.
    if not same(stacked.shape[:3], result.shape[:3]) or not same(stacked.shape[0], batch):
        return None
    if not same((stacked.shape[2] * groups, flipped.shape[3]), (heads * queries, keys)):
        return None
    rows = reshaped(stacked, (batch, heads, queries, stacked.shape[3]))
    base, factor = unscaled(rows)
    if base.type == rows.type:
        rows, scale = base, scale * factor
    pair = (transposed(flipped, (0, 1, 3, 2)), values)
    shared = [unrepeated(x) or x for x in pair]
    k, v = shared if same(shared[0].shape[1], shared[1].shape[1]) else pair
    try:
        return fused.attention(rows, k, v, mask=getattr(found, "mask", None), scale=scale)
    except GraphError:  # the keys or the values broadcast
        return None


_root = call(ops.sqrt, mean_of(square_of(x)) + epsilon)
_unit = x / _root | x * call(ops.reciprocal, _root) | x * call(ops.div, 1, _root)


@FUSIONS.on(ops.mul, ops.div)
def rms_normalization(node: Node, context: Context) -> Replacement:
    for found in _unit.matches(node.output):
        guard = number(found.epsilon)
        is_last = found.axes == (found.x.rank - 1,)
        if guard is not None and is_last and found.x.type == node.output.type:
            return fused.rms_normalization(found.x, epsilon=guard)
    return None


@FUSIONS.on(ops.mul)
def rms_normalization_scale(node: Node, context: Context) -> Replacement:
    for unit, scale in either_order(node.output, ops.mul):
        args = made_by(unit, fused.rms_normalization)
        if not args or args["scale"] or not context.sole_use(unit) or not scale.is_constant:
            continue
        width = unit.shape[-1]
        if unit.type == node.output.type and same((scale.size, *scale.shape[-1:]), (width, width)):
            return unit.node.with_args({"scale": as_constant(reshaped(scale, [width]))}).output
    return None


_rotary = x * cos + call(ops.concat, inputs=(call(ops.neg, second), first), axis=axis) * sin


@FUSIONS.on(ops.add)
def rotary_embedding(node: Node, context: Context) -> Replacement:
    for found in _rotary.matches(node.output):
        halves = enumerate((found.first, found.second))
        fits = found.x.type == node.output.type and found.axis == found.x.rank - 1
        if fits and found.x.dtype.is_float and all(_is_half(h, found.x, i) for i, h in halves):
            return fused.rotary_embedding(found.x, found.cos, found.sin)
    return None


def _is_half(part: Value, whole: Value, index: int) -> bool:
    """Whether `part` is the first or the second half of the last axis."""
    args = made_by(part, ops.slice, ops.split)
    if not args or args["input"] is not whole:
        return False
    if not same((*part.shape[:-1], 2 * part.shape[-1]), whole.shape):
        return False
    if part.node.op is ops.split:
        return len(part.node.outputs) == 2 and part.index == index
    return set(args["strides"]) == {1} and same(args["starts"][-1], index * part.shape[-1])
