"""Canonicalizes attention of any form: takes the scale off the scores, and shares key heads.

The scores are the largest tensor in a transformer. Their scale goes into the weights of the query's
or the key's projection where it can, and onto the query otherwise.
"""

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, made_by, unscaled
from bridge.ir.shapes.dim import typical
from bridge.ir.types import float32
from bridge.lower.attention import stacks_queries
from bridge.optimize.peephole import Context, Patterns
from bridge.optimize.simplify import reshaped

ATTENTION = Patterns()
# How many reshapes, transposes and biases may lie between a projection and the scores.
_DEPTH = 6
_SWAPPED = (0, 1, 3, 2)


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


@ATTENTION.on(ops.matmul)
def grouped_heads(node: Node, context: Context) -> Replacement:
    """Stacks the queries that share a key or value head, instead of repeating that head."""
    queries, repeated = node.operands
    if queries.rank != 4 or queries.shape[:2] != repeated.shape[:2]:
        return None
    flipped = made_by(repeated, ops.transpose)
    is_key = flipped is not None and flipped["permutation"] == _SWAPPED
    heads = unrepeated(repeated.node.operands[0] if is_key else repeated)
    if heads is None or not stacks_queries(queries):
        return None
    batch, count, rows, depth = queries.shape
    stacked = reshaped(queries, [batch, heads.shape[1], count // heads.shape[1] * rows, depth])
    product = stacked @ (ops.transpose(heads, permutation=_SWAPPED) if is_key else heads)
    return reshaped(product, node.output.shape)


def unrepeated(value: Value) -> Value | None:
    """[batch, groups, positions, features], if the value has each of those groups several times."""
    if value.rank != 4 or not made_by(value, ops.reshape):
        return None
    batch, _, positions, features = value.shape
    (spread,) = value.node.operands
    expanded = made_by(spread, ops.expand)
    if not expanded or spread.shape[:1] + spread.shape[3:] != (batch, positions, features):
        return None
    groups = spread.shape[1]
    if expanded["input"].shape != (batch, groups, 1, positions, features):
        return None
    return reshaped(expanded["input"], [batch, groups, positions, features])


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
    is_cheaper = key is not args["b"] or (
        product is not scores and typical(query.size) < typical(scores.size)
    )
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
