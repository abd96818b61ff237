"""Recognises spelled-out attention, and takes its scale off the score matrix.

The scores are the largest tensor in a transformer. Their scale goes into the weights of the query's
or the key's projection where it can, and onto the query otherwise.
"""

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.types import float32
from bridge.lower.matching import either_order, made_by, unscaled
from bridge.optimize.peephole import Context, Patterns

ATTENTION = Patterns()
# How many reshapes, transposes and biases may lie between a projection and the scores.
_DEPTH = 6


@ATTENTION.on(ops.softmax)
def attention_scale(node: Node, context: Context) -> Replacement:
    logits = node.args["input"]
    if logits.dtype != float32 or not context.sole_use(logits):
        return None
    for scores, mask in [(logits, None), *either_order(logits, ops.add)]:
        if (restated := _restated(scores, context)) is not None:
            return ops.softmax(restated if mask is None else restated + mask, node.args["axis"])
    return None


@ATTENTION.on(ops.mul, ops.div)
def scaled_projection(node: Node, context: Context) -> Replacement:
    """Some models scale the query before they split it into heads."""
    base, factor = unscaled(node.output)
    fits = base.type == node.output.type and base.dtype == float32 and not base.is_static
    return _absorbed(base, factor, context) if fits and 0 < abs(factor) < 1 else None


def _restated(scores: Value, context: Context) -> Value | None:
    product, factor = unscaled(scores)
    args = made_by(product, ops.matmul)
    if not args or product.type != scores.type or not all(map(context.sole_use, (scores, product))):
        return None
    (query, query_factor), (key, key_factor) = unscaled(args["a"]), unscaled(args["b"])
    factor *= query_factor * key_factor
    if not 0 < abs(factor) < 1 or (query.type, key.type) != (args["a"].type, args["b"].type):
        return None
    if context.sole_use(args["a"]) and (scaled := _absorbed(query, factor, context)):
        return scaled @ key
    if context.sole_use(args["b"]) and (scaled := _absorbed(key, factor, context)):
        return query @ scaled
    is_cheaper = key is not args["b"] or (product is not scores and query.size < scores.size)
    return (query * factor) @ key if is_cheaper else None


def _absorbed(value: Value, factor: float, context: Context, depth: int = _DEPTH) -> Value | None:
    """`value * factor`, if scaling constants alone gives it."""
    node = value.node
    if not context.sole_use(value) or not depth:
        return None
    if value.is_constant:
        return as_constant(value * factor)
    if node.op in (ops.reshape, ops.transpose):
        names = ["input"]
    elif node.op in (ops.matmul, ops.gemm):
        names = [name for name in ("b", "c") if node.args.get(name)]
    elif node.op is ops.add:
        names = ["a", "b"]
    else:
        return None
    scaled = {name: _absorbed(node.args[name], factor, context, depth - 1) for name in names}
    return node.with_args(scaled).output if all(scaled.values()) else None
