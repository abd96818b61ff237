"""ONNX Runtime's operators for attention, which take [batch, tokens, heads * features]."""

from bridge.exporters.onnx.builder import MICROSOFT, Builder, Wire, exports, ints
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import same
from bridge.ir.types import Shape, float32, int32
from bridge.lower import fused, shapes

_BY_TOKEN = (0, 2, 1, 3)


def _merged(g: Builder, x: Value) -> Wire:
    batch, heads, tokens, features = x.shape
    merged = (batch, tokens, heads * features)
    if same(tokens, 1):
        return g.reshape(x, merged)
    return g.reshape(g.transpose(x, _BY_TOKEN), merged, (batch, tokens, heads, features))


def _split(g: Builder, x: Wire, shape: Shape) -> Wire:
    batch, heads, tokens, features = shape
    merged = (batch, tokens, heads * features)
    if same(tokens, 1):
        return g.reshape(x, shape, merged)
    return g.transpose(g.reshape(x, (batch, tokens, heads, features), merged), _BY_TOKEN)


@exports(fused.rotary_by_halves)
def rotary_by_halves(g: Builder, input: Value, cos: Value, sin: Value) -> Wire:
    operands = [_merged(g, input), *(g.own(x) for x in (ints([0]), cos, sin))]
    sizes = {"num_heads": input.shape[1], "rotary_embedding_dim": input.shape[3]}
    [rotated] = g.call(f"{MICROSOFT}.RotaryEmbedding", operands, [float32], sizes)
    return _split(g, rotated, input.shape)


@exports(fused.flash_attention)
def flash_attention(g: Builder, query: Value, key: Value, value: Value, scale: float) -> Wire:
    rows = [_merged(g, x) for x in (query, key, value)]
    sizes = {"num_heads": query.shape[1], "scale": scale}
    [attended] = g.call(f"{MICROSOFT}.MultiHeadAttention", rows, [float32], sizes)
    return _split(g, attended, query.shape)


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
