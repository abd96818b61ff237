"""ONNX Runtime's operators for attention, which take [batch, tokens, heads * features]."""

from bridge.exporters.onnx.builder import MICROSOFT, Builder, Wire, exports, ints
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import same
from bridge.ir.types import Shape, float32, int32
from bridge.lower import fused, shapes

_BY_TOKEN = (0, 2, 1, 3)


def _merged(g: Builder, x: Value) -> Wire:
    """The runtime cancels this transpose against the one that split the heads."""
    batch, heads, tokens, features = x.shape
    rows = x if same(tokens, 1) else ops.transpose(x, permutation=_BY_TOKEN)
    return g.own(shapes.reshape(rows, [batch, tokens, heads * features]))


def _split(g: Builder, x: Wire, shape: Shape) -> Wire:
    _, heads, tokens, features = shape
    if same(tokens, 1):
        return g.op("Reshape", x, ints([0, heads, 1, features]))
    return g.transpose(g.op("Reshape", x, ints([0, 0, heads, features])), _BY_TOKEN)


@exports(fused.rotary_by_halves)
def rotary_by_halves(g: Builder, input: Value, cos: Value, sin: Value) -> Wire:
    operands = [_merged(g, input), *(g.own(x) for x in (ints([0]), cos, sin))]
    sizes = {"num_heads": input.shape[1], "rotary_embedding_dim": input.shape[3]}
    [rotated] = g.call(f"{MICROSOFT}.RotaryEmbedding", operands, [float32], sizes)
    return _split(g, rotated, input.shape)


@exports(fused.cached_attention)
def cached_attention(
    g: Builder,
    query: Value,
    key: Value,
    value: Value,
    past_key: Value,
    past_value: Value,
    position: Value,
    mask: Value,
    scale: float,
) -> list[Wire]:
    tokens, slots = query.shape[2], past_key.shape[2]
    zero, length, end = (ops.sizes([n], [1], int32) for n in (0, tokens, slots))
    start = ops.max(ops.min(position, end - 1), zero)
    count = ops.min(end - start, length)
    rows = [_merged(g, x) for x in (query, key, value)]
    bias = g.own(shapes.reshape(mask, (1,) * (4 - mask.rank) + mask.shape))
    if has_padding := not same(tokens, 1):  # which may pass the end of the cache
        rows = [g.op("Slice", x, zero, count, ops.constant([1], int32)) for x in rows]
        bias = g.op("Slice", bias, zero, count, ops.constant([2], int32))
    lengths = [g.own(x) for x in (past_key, past_value, start + count - 1, ops.reshape(end, []))]
    attended, *presents = g.call(
        f"{MICROSOFT}.GroupQueryAttention",
        [*rows, *lengths, None, None, None, bias],
        [float32] * 3,
        {"num_heads": query.shape[1], "kv_num_heads": key.shape[1], "scale": scale},
    )
    if has_padding:
        widths = g.cast(length - count, "int64")
        attended = g.op("Pad", attended, g.op("Concat", ints([0] * 4), widths, ints([0]), axis=0))
    return [_split(g, attended, query.shape), *presents]
