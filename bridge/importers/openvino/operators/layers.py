"""Products, reductions, normalizations and attention."""

from functools import partial

from bridge.errors import Unsupported
from bridge.importers.common import named
from bridge.importers.openvino.registry import REGISTRY, handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import number, numbers
from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.schema import Ints
from bridge.ir.types import int32
from bridge.lower import attention, matrix, normalization, reduction, shapes, special


@handles("MatMul")
def matmul(a: Value, b: Value, *, transpose_a: bool = False, transpose_b: bool = False) -> Value:
    a = shapes.swap_axes(a, -1, -2) if transpose_a and a.rank > 1 else a
    if transpose_b and b.rank == 2 and b.is_static and b.dtype.is_float:
        return matrix.linear(a, b)
    return matrix.matmul(a, shapes.swap_axes(b, -1, -2) if transpose_b and b.rank > 1 else b)


def _axes(x: Value, axes: Value) -> list[int]:
    return sorted(set(shapes.axes_of(x, numbers(axes, "the axes"))))


def _reduce(
    op: AnyOp, x: Value, axes: Value, *, context: Context, keep_dims: bool = False
) -> Value:
    return reduction.reduce(op, x, _axes(x, axes), keep_dims, context.element(0) == "bool")


_REDUCTIONS = {
    "L1": ops.reduce_l1, "L2": ops.reduce_l2, "LogicalAnd": ops.reduce_min,
    "LogicalOr": ops.reduce_max, "Max": ops.reduce_max, "Mean": ops.reduce_mean,
    "Min": ops.reduce_min, "Prod": ops.reduce_product, "Sum": ops.reduce_sum,
}  # fmt: skip
REGISTRY.adopts(
    named("CumSum Einsum"),
    {f"Reduce{name}": partial(_reduce, op) for name, op in _REDUCTIONS.items()},
)
handles("LogSoftmax")(lambda x, *, axis=1: special.log_softmax(x, axis))
handles("Softmax")(lambda x, *, axis=1: ops.softmax(x, shapes.axis_of(x, axis)))


@handles("MVN")
def mvn_by_channel(
    x: Value,
    *,
    eps: float,
    across_channels: bool = False,
    normalize_variance: bool = False,
    reduction_axes: Ints = (),
) -> Value:
    axes = ops.constant(reduction_axes or list(range(1 if across_channels else 2, x.rank)), int32)
    return mvn(x, axes, eps=eps, normalize_variance=normalize_variance, eps_mode="inside_sqrt")


@handles("MVN", since=6)
def mvn(x: Value, axes: Value, *, eps: float, normalize_variance: bool, eps_mode: str) -> Value:
    if normalize_variance and eps_mode == "inside_sqrt":
        return normalization.layer_norm(x, _axes(x, axes), None, None, eps)
    mean, variance = normalization.moments(x, _axes(x, axes))
    return (x - mean) / (ops.sqrt(variance) + eps) if normalize_variance else x - mean


@handles("GroupNormalization")
def group_norm(x: Value, scale: Value, bias: Value, *, num_groups: int, epsilon: float) -> Value:
    return normalization.group_norm(x, num_groups, scale, bias, epsilon)


@handles("BatchNormInference", since=5)
def batch_norm(
    x: Value, scale: Value, bias: Value, mean: Value, variance: Value, *, epsilon: float
) -> Value:
    return ops.batch_normalization(x, mean, variance, scale=scale, bias=bias, epsilon=epsilon)


@handles("NormalizeL2", note="with at least one axis")
def normalize_l2(x: Value, axes: Value, *, eps: float, eps_mode: str) -> Value:
    if not axes.size:
        raise Unsupported("it has no axes")
    squares = ops.reduce_sum_square(x, axes=_axes(x, axes), keep_dimensions=True)
    return x / ops.sqrt({"add": ops.add, "max": ops.max}[eps_mode](squares, x.scalar(eps)))


@handles("LRN", note="along one axis, with an odd size")
def lrn(x: Value, axes: Value, *, alpha: float, beta: float, bias: float, size: int) -> Value:
    if axes.size != 1 or size % 2 == 0:
        raise Unsupported("only a window of an odd size along one axis is supported")
    reach, axis = size // 2, number(axes, "the axis")
    return normalization.local_response_norm(x, reach, reach, alpha / size, beta, bias, axis)


@handles("ScaledDotProductAttention", note="without sinks")
def scaled_dot_product_attention(
    query: Value,
    key: Value,
    value: Value,
    mask: Value | None = None,
    scale: Value | None = None,
    *,
    causal: bool = False,
) -> Value:
    """A causal one ignores its mask, and a scalar stands for none."""
    mask = mask if mask and mask.rank and not causal else None
    if scale and not scale.is_static:
        query, scale = query * scale, scale.scalar(1)
    factor = number(scale, "the scale") if scale else None
    return attention.attention(query, key, value, mask=mask, scale=factor, causal=causal)
